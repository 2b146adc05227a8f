#include "widgets/controls.h"

#include "look/icons.h"
#include "look/text.h"
#include "look/theme.h"

#include "look/flat_style.h"
#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QHelpEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScrollArea>
#include <QStylePainter>
#include <QToolButton>
#include <QToolTip>
#include <QWheelEvent>

namespace furiko {

namespace {

QToolButton *flatButton()
{
    auto *button = new QToolButton;
    button->setAutoRaise(true);
    button->setIconSize({16, 16});
    button->setFixedHeight(controlHeight());
    return button;
}

QBoxLayout *boxOf(QBoxLayout::Direction direction, std::initializer_list<QObject *> items, int spacing)
{
    auto *box = new QBoxLayout(direction);
    box->setContentsMargins({});
    box->setSpacing(spacing);
    for (QObject *item : items) {
        if (auto *widget = qobject_cast<QWidget *>(item))
            box->addWidget(widget);
        else if (auto *layout = qobject_cast<QLayout *>(item))
            box->addLayout(layout);
        else
            box->addStretch();
    }
    return box;
}

} // namespace

QLabel *plainLabel(const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel *captionLabel(const QString &text, const QString &tip)
{
    auto *label = new ElidedLabel(text);
    label->setFont(smallFont(label->font()));
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setToolTip(plainTip(tip));
    return label;
}

QWidget *headingRow(const QString &first, const QList<Heading> &others)
{
    auto *widget = new QWidget;
    QBoxLayout *row = rowOf({}, 3);
    row->addWidget(captionLabel(first), 1, Qt::AlignBottom);
    for (const Heading &heading : others) {
        QLabel *label = hintLabel(heading.text);
        label->setFont(smallFont(label->font()));
        label->setFixedWidth(std::max(heading.width, label->minimumSizeHint().width())); // Its longest word.
        label->setAlignment(Qt::AlignLeft | Qt::AlignBottom);
        row->addWidget(label);
    }
    widget->setLayout(row);
    return widget;
}

QLabel *hintLabel(const QString &text)
{
    QLabel *label = plainLabel(text);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QToolButton *iconButton(const char *iconName, const QString &name)
{
    QToolButton *button = flatButton();
    button->setFixedWidth(controlHeight());
    button->setIcon(icon(iconName));
    button->setToolTip(plainTip(name));
    button->setAccessibleName(name);
    return button;
}

QToolButton *iconButton(QAction *action)
{
    QToolButton *button = flatButton();
    button->setFixedWidth(controlHeight());
    button->setDefaultAction(action);
    const auto name = [=] { button->setAccessibleName(action->iconText()); };
    QObject::connect(action, &QAction::changed, button, name);
    name();
    return button;
}

QToolButton *textButton(const QString &text, const char *iconName)
{
    QToolButton *button = flatButton();
    button->setAutoRaise(false);
    button->setText(text);
    if (iconName) {
        button->setIcon(icon(iconName));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    return button;
}

QToolButton *captionedButton(QAction *action)
{
    QToolButton *button = iconButton(action);
    button->setAutoRaise(false);
    button->setMinimumWidth(0);
    button->setMaximumWidth(QWIDGETSIZE_MAX);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

void attachMenu(QToolButton *button, QMenu *menu)
{
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
}

QLineEdit *searchField(const QString &name)
{
    auto *field = new QLineEdit;
    field->setPlaceholderText(name);
    field->setAccessibleName(name);
    field->setClearButtonEnabled(true);
    field->setFixedHeight(controlHeight());
    field->addAction(icon("search"), QLineEdit::LeadingPosition)->setEnabled(false);
    return field;
}

void giveKeysToStage(const QWidget *from)
{
    if (auto *stage = from->window()->findChild<QWidget *>(stageName); stage && stage->isVisible())
        stage->setFocus();
}

bool cancelsGesture(const QKeyEvent *event)
{
    return event->key() == Qt::Key_Escape || event->matches(QKeySequence::Undo);
}

QBoxLayout *rowOf(std::initializer_list<QObject *> items, int spacing)
{
    return boxOf(QBoxLayout::LeftToRight, items, spacing);
}

QBoxLayout *columnOf(std::initializer_list<QObject *> items, int spacing)
{
    return boxOf(QBoxLayout::TopToBottom, items, spacing);
}

QScrollArea *scrolled(QBoxLayout *column)
{
    column->addStretch(1);
    auto *content = new QWidget;
    content->setLayout(column);
    column->setContentsMargins(10, 0, 0, 0);
    auto *area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    return area;
}

int fieldWidth(int digits)
{
    return QFontMetrics(QApplication::font()).horizontalAdvance(QString(digits, u'0')) + 10;
}

int controlHeight()
{
    return std::max(22, QFontMetrics(QApplication::font()).height() + 6);
}

Card::Card(QWidget *parent)
    : QWidget(parent)
{
    setAttribute(Qt::WA_NoMousePropagation);
}

void Card::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBox(painter, rect(), palette().color(QPalette::Window), edgeColor(palette()), 6);
}

ChoiceBox::ChoiceBox(const QString &name)
{
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(controlHeight());
    setMinimumWidth(fieldWidth(6));
}

void ChoiceBox::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

QString ChoiceBox::shownText() const
{
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const int room =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width();
    return fontMetrics().elidedText(currentText(), Qt::ElideRight, room + 4);
}

void ChoiceBox::paintEvent(QPaintEvent *)
{
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    option.currentText = shownText();
    painter.setPen(palette().color(QPalette::Text));
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

bool ChoiceBox::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || shownText() == currentText())
        return QComboBox::event(event);
    QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), plainTip(currentText()), this);
    return true;
}

ElidedLabel::ElidedLabel(const QString &text)
{
    setTextFormat(Qt::PlainText);
    setText(text);
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {0, fontMetrics().height()};
}

bool ElidedLabel::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || !toolTip().isEmpty()
        || fontMetrics().horizontalAdvance(text()) <= contentsRect().width())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), plainTip(text()), this);
    return true;
}

void ElidedLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    painter.drawText(contentsRect(), static_cast<int>(alignment()) | Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

} // namespace furiko
