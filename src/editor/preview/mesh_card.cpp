#include "preview/mesh_card.h"

#include "furiko/authoring/swing.h"
#include "look/flat_style.h"
#include "look/text.h"
#include "look/theme.h"
#include "session/session.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QToolButton>
#include <QTreeWidget>

namespace furiko {

MeshCard::MeshCard(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_title(new ElidedLabel)
    , m_caption(captionLabel({}))
    , m_list(new QTreeWidget)
    , m_swing(textButton({}, "swing"))
{
    setAttribute(Qt::WA_NoMousePropagation);
    m_title->setFont(boldFont(font()));
    m_list->setAccessibleName(tr("What moves this"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->setRootIsDecorated(false);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->viewport()->setAutoFillBackground(false);

    QToolButton *close = iconButton("close", tr("Close"));
    QBoxLayout *head = rowOf({m_title, close});
    head->setStretch(0, 1);
    setLayout(columnOf({head, m_caption, m_list, rowOf({m_swing, nullptr})}, 2));
    layout()->setContentsMargins(10, 5, 5, 8);
    setFixedWidth(fieldWidth(34));
    hide();

    const auto chooseItem = [this](const QTreeWidgetItem *item) {
        choose(item->data(0, Qt::UserRole).toInt());
    };
    connect(m_list, &QTreeWidget::itemClicked, this, chooseItem);
    connect(m_list, &QTreeWidget::itemActivated, this, chooseItem);
    connect(m_swing, &QToolButton::clicked, this, &MeshCard::swingWanted);
    connect(close, &QToolButton::clicked, this, &MeshCard::closed);
    connect(&session, &Session::historyChanged, this, &MeshCard::refresh);
}

void MeshCard::showMesh(const Rig &rig, int index, std::vector<int> parameters)
{
    const Mesh &mesh = *rig.meshes[index];
    const std::string part = mesh.part == noIndex ? std::string() : rig.parts[mesh.part]->name;
    const ObjectRef object{ObjectRef::MeshKind, mesh.id};
    const QString name = toQString(labelOf(rig, object));
    m_title->setText(part.empty() ? name : QStringLiteral("%1 · %2").arg(toQString(part), name));
    m_swing->setText(swingOf(m_session.document(), object) ? tr("Edit Swing") : tr("Add Swing"));
    m_swing->setAccessibleName(m_swing->text());
    m_parameters = std::move(parameters);
    show();
    refresh();
}

void MeshCard::refresh()
{
    constexpr int mostRows = 7;
    if (isHidden())
        return;

    const Document &document = m_session.document();
    m_list->clear();
    int driven = 0;
    for (const int index : m_parameters) {
        const Parameter &parameter = (*document.parameters)[index];
        const std::span<const int> drivers = m_session.status().driversOf(parameter.id);
        auto *item = new QTreeWidgetItem(
            {toQString(parameter.label()),
             drivers.empty() ? QString() : toQString(document.groups[drivers.back()]->group->label())});
        item->setData(0, Qt::UserRole, index);
        item->setToolTip(0, plainTip(parameterSummary(parameter)));
        item->setSizeHint(0, {0, controlHeight()});
        item->setForeground(1, accentColor(palette()));
        m_list->insertTopLevelItem(drivers.empty() ? m_list->topLevelItemCount() : driven++, item);
    }

    const int count = m_list->topLevelItemCount();
    m_caption->setText(count == 0 ? tr("No parameter moves it")
                                  : tr("Parameters: %1 · driven by physics: %2").arg(count).arg(driven));
    m_list->setVisible(count > 0);
    m_list->setFixedHeight(std::min(count, mostRows) * controlHeight());
    adjustSize();
}

void MeshCard::choose(int parameter)
{
    const std::string id = (*m_session.document().parameters)[parameter].id;
    if (const std::span<const int> drivers = m_session.status().driversOf(id); !drivers.empty())
        m_session.selectGroup(m_session.document().groups[drivers.back()]->key);
    emit parameterWanted(toQString(id));
}

void MeshCard::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBox(painter, rect(), withAlpha(palette().color(QPalette::Window), 0.95f), lineColor(palette()), 8);
}

} // namespace furiko
