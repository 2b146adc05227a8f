#include "widgets/parameter_picker.h"

#include "look/text.h"
#include "look/theme.h"
#include "widgets/controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScreen>
#include <QStyleOptionButton>
#include <QStylePainter>
#include <QTreeWidget>

namespace furiko {

ParameterPicker::ParameterPicker(QWidget *anchor, std::vector<ParameterChoice> choices, bool takesNewIds)
    : QFrame(anchor, Qt::Popup)
    , m_choices(std::move(choices))
    , m_takesNewIds(takesNewIds)
    , m_search(searchField(takesNewIds ? tr("Search, or type a new id") : tr("Search parameters")))
    , m_list(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::StyledPanel);
    m_list->setAccessibleName(tr("Parameters"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    setLayout(columnOf({m_search, m_list}));
    layout()->setContentsMargins(5, 5, 5, 5);

    m_search->installEventFilter(this);
    connect(m_search, &QLineEdit::textChanged, this, &ParameterPicker::filter);
    connect(m_search, &QLineEdit::returnPressed, this, &ParameterPicker::pickCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem *item) {
        if (!item->isDisabled())
            pickCurrent();
    });
    filter();
    popUpUnder(anchor);
}

void ParameterPicker::popUpUnder(const QWidget *anchor)
{
    QRect place(anchor->mapToGlobal(anchor->rect().bottomLeft()),
                QSize(fieldWidth(52), 14 * controlHeight()));
    const QRect room = anchor->screen()->availableGeometry();
    place.moveRight(std::min(place.right(), room.right()));
    if (place.bottom() > room.bottom())
        place.moveTop(std::max(room.top(), place.top() - anchor->height() - place.height()));
    setGeometry(place);
    show();
    m_search->setFocus();
}

void ParameterPicker::filter()
{
    const QString wanted = m_search->text().trimmed();
    m_list->clear();
    bool listed = false;
    const auto addItem = [&](const QString &label, const QString &note, const QString &id, bool barred) {
        auto *item = new QTreeWidgetItem(m_list, {label, note});
        item->setData(0, Qt::UserRole, id);
        item->setSizeHint(0, {0, controlHeight()});
        item->setForeground(1, mutedColor(palette()));
        item->setDisabled(barred);
        if (!barred && !m_list->currentItem())
            m_list->setCurrentItem(item);
        return item;
    };

    for (const ParameterChoice &choice : m_choices) {
        const QString id = toQString(choice.parameter.id);
        const QString label = toQString(choice.parameter.label());
        if (!id.contains(wanted, Qt::CaseInsensitive) && !label.contains(wanted, Qt::CaseInsensitive))
            continue;
        const QString note = choice.driver   ? tr("driven by %1").arg(toQString(*choice.driver))
                             : choice.barred ? tr("used by this group")
                             : id != label   ? id
                                             : QString();
        QTreeWidgetItem *item = addItem(label, note, id, choice.barred);
        item->setToolTip(0, plainTip(parameterSummary(choice.parameter)));
        listed = listed || id == wanted;
        if (id == wanted && !choice.barred)
            m_list->setCurrentItem(item);
    }

    if (m_takesNewIds && !listed && isCubismId(wanted))
        addItem(wanted, tr("new parameter"), wanted, false);
}

void ParameterPicker::pickCurrent()
{
    const QTreeWidgetItem *item = m_list->currentItem();
    if (!item)
        return;
    close();
    emit picked(item->data(0, Qt::UserRole).toString().toStdString());
}

bool ParameterPicker::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent *>(event)->key();
    const bool moves =
        key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (moves)
        QApplication::sendEvent(m_list, event);
    return moves;
}

ParameterButton::ParameterButton()
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMinimumWidth(fieldWidth(7));
    setFixedHeight(controlHeight());
}

void ParameterButton::showParameter(const std::string &id, const ParameterTable &table)
{
    const Parameter *parameter = table.find(id);
    const QString label = toQString(parameter ? parameter->label() : id);
    setToolTip(
        plainTip(parameter ? parameterSummary(*parameter) : tr("The model has no parameter %1.").arg(label)));
    if (label == m_label && m_missing == !parameter)
        return;
    m_label = label;
    m_missing = !parameter;
    setAccessibleName(tr("Parameter: %1").arg(label));
    update();
}

void ParameterButton::paintEvent(QPaintEvent *)
{
    QStylePainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    painter.drawPrimitive(QStyle::PE_PanelButtonCommand, option);
    const QRect room = rect().adjusted(6, 0, -4, 0);
    painter.setPen(m_missing ? severityColor(palette(), Severity::Error)
                             : palette().color(QPalette::ButtonText));
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     elidedParameter(m_label, fontMetrics(), room.width()));
}

QString elidedParameter(const QString &label, const QFontMetrics &metrics, int width)
{
    static const QRegularExpression prefix(QStringLiteral("^(Param|PARAM)_?(?=[A-Z])"));
    return metrics.elidedText(QString(label).remove(prefix), Qt::ElideMiddle, width);
}

bool isCubismId(const QString &text)
{
    static const QRegularExpression pattern(QStringLiteral("^[A-Za-z_][A-Za-z0-9_]{0,62}$"));
    return pattern.match(text).hasMatch();
}

} // namespace furiko
