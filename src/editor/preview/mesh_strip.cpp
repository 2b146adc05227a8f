#include "preview/mesh_strip.h"

#include "furiko/authoring/swing.h"
#include "furiko/document/movers.h"
#include "look/text.h"
#include "look/theme.h"
#include "preview/play_overlay.h"
#include "session/session.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace furiko {

MeshStrip::MeshStrip(Session &session, PlayOverlay &overlay)
    : m_session(session)
    , m_overlay(overlay)
    , m_title(new ElidedLabel)
    , m_parameters(textButton({}))
    , m_menu(new QMenu(this))
    , m_swing(textButton({}, "swing"))
    , m_groups(rowOf({}, 3))
{
    setAccessibleName(tr("What moves this"));
    attachMenu(m_parameters, m_menu);
    m_parameters->setAccessibleName(tr("Parameters of the mesh"));
    QBoxLayout *head = rowOf({m_title, m_parameters, m_swing});
    head->setStretch(0, 1);
    setLayout(columnOf({head, m_groups}, 4));
    layout()->setContentsMargins(10, 6, 6, 6);
    m_title->setFont(boldFont(font()));
    setFixedWidth(fieldWidth(64));

    connect(m_menu, &QMenu::aboutToShow, this, &MeshStrip::fillParameters);
    connect(m_swing, &QToolButton::clicked, &overlay, &PlayOverlay::swingWanted);
    connect(&session, &Session::stageChanged, this, [this, shown = session.pickedMesh()]() mutable {
        if (std::exchange(shown, m_session.pickedMesh()) != m_session.pickedMesh())
            refresh();
        setVisible(shown && m_session.mode() == Mode::Play);
    });
    hide();
    connect(&session, &Session::historyChanged, this, &MeshStrip::refresh);
    connect(&session, &Session::changed, this, &MeshStrip::markSelected);
    refresh();
}

void MeshStrip::refresh()
{
    m_buttons.clear();
    while (const std::unique_ptr<QLayoutItem> item{m_groups->takeAt(0)})
        delete item->widget();
    const std::optional<int> picked = m_session.pickedMesh();
    if (!picked)
        return;
    const Document &document = m_session.document();
    const Rig &rig = *document.loadedModel()->rig;
    const Mesh &mesh = *rig.meshes[*picked];
    const ObjectRef object{ObjectRef::MeshKind, mesh.id};
    const std::string part = mesh.part == noIndex ? std::string() : rig.parts[mesh.part]->name;
    const QString name = toQString(labelOf(rig, object));
    m_title->setText(part.empty() ? name : QStringLiteral("%1 · %2").arg(toQString(part), name));
    const auto count = static_cast<int>(m_overlay.influence().parametersOf(*picked).size());
    m_parameters->setText(tr("%n parameter(s)", nullptr, count));
    m_parameters->setEnabled(count > 0);
    m_swing->setText(swingOf(document, object) ? tr("Edit Swing") : tr("Add Swing"));
    m_swing->setAccessibleName(m_swing->text());

    const std::vector<GroupKey> direct =
        groupsMoving(document, m_session.status(), m_overlay.influence(), *picked);
    addGroups(direct.empty() ? tr("No group moves it.") : tr("Moved by"), direct);
    if (const std::vector<GroupKey> upstream = groupsFeeding(document, m_session.status(), direct);
        !upstream.empty())
        addGroups(tr("fed by"), upstream);
    m_groups->addStretch();
    markSelected();
}

void MeshStrip::addGroups(const QString &caption, std::span<const GroupKey> keys)
{
    constexpr std::size_t mostButtons = 2;
    m_groups->addWidget(captionLabel(caption));
    QMenu *more = nullptr;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const Document &document = m_session.document();
        const QString name = toQString(tellingName(*document.find(keys[i])->group, *document.parameters));
        const auto select = [this, key = keys[i]] {
            m_session.selectGroup(key);
            markSelected();
        };
        if (i < mostButtons) {
            QToolButton *button = textButton(plainCaption(
                fontMetrics().elidedText(name, Qt::ElideRight, fieldWidth(keys.size() == 1 ? 20 : 11))));
            button->setCheckable(true);
            button->setAccessibleName(name);
            button->setToolTip(plainTip(name));
            connect(button, &QToolButton::clicked, this, select);
            m_groups->addWidget(button);
            m_buttons.emplace_back(keys[i], button);
            continue;
        }
        if (!more) {
            QToolButton *button = iconButton("more", tr("More groups"));
            attachMenu(button, more = new QMenu(button));
            m_groups->addWidget(button);
        }
        more->addAction(plainCaption(name), this, select);
    }
}

void MeshStrip::markSelected()
{
    for (const auto &[key, button] : m_buttons)
        button->setChecked(m_session.selection().contains(key));
}

void MeshStrip::fillParameters()
{
    m_menu->clear();
    for (const int index : m_overlay.influence().parametersOf(*m_session.pickedMesh())) {
        const Parameter &parameter = (*m_session.document().parameters)[index];
        m_menu->addAction(plainCaption(toQString(parameter.label())), this,
                          [this, id = toQString(parameter.id)] { emit m_overlay.parameterWanted(id); });
    }
}

} // namespace furiko
