#include "rigging/menus/part_actions.h"

#include "actions/action_registry.h"
#include "furiko/commands/generator_commands.h"
#include "furiko/commands/rig_commands.h"
#include "look/text.h"
#include "session/session.h"
#include "widgets/dialogs.h"

#include <QCoreApplication>
#include <QMenu>

namespace furiko {
namespace {

class PartActions : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(PartActions)

public:
    PartActions(ActionRegistry &actions, Session &session, QWidget *window)
        : QObject(window)
        , m_actions(actions)
        , m_session(session)
    {
        const auto add = [&](const char *id, const QString &text, const QList<QKeySequence> &keys, auto act) {
            connect(actions.add(id, text, keys, nullptr, ShortcutScope::Rig), &QAction::triggered, this, act);
        };
        const auto showSlider = [this](const std::vector<std::string> &ids) {
            m_session.selectParameter(ids.front());
            m_session.tell(tr("Its slider is under Toggles, and an expression switches it."));
        };
        add("part.add", tr("Put into a New &Part…"), {}, [=, this] {
            askName(window, tr("New Part"), {}, [this](const QString &name) {
                m_session.editSelected(AddPart{.name = name.toStdString()}, [this](const std::string &id) {
                    m_session.selectObjects({{ObjectRef::PartKind, id}});
                });
            });
        });
        add("toggle.add", tr("Make T&oggle"), {{"Shift+T"}}, [=, this] {
            m_session.editSelected(
                AddToggle{.isOnAtRest = isShown(m_session.rig(), m_session.objects().front())}, showSlider);
        });
        add("toggle.outfits", tr("Make O&utfit Set"), {},
            [=, this] { m_session.editSelected(AddOutfitSet(), showSlider); });
        add("object.poseGroup", tr("Make Pose Group"), {},
            [this] { m_session.editSelected(SetPoseGroup()); });
        fillOnShow("object.hitArea", tr("Hit Area"), [=, this](QMenu *menu) { listHitAreas(menu, window); });
        fillOnShow("skeleton.hold", tr("Held by an Arm"), [this](QMenu *menu) { listArms(menu); });
        connect(&session, &Session::stageChanged, this, &PartActions::refresh);
        refresh();
    }

private:
    void fillOnShow(const char *id, const QString &title, const std::function<void(QMenu *)> &fill)
    {
        QMenu *menu = m_actions.addMenu(id, title);
        connect(menu, &QMenu::aboutToShow, this, [=, this] {
            menu->clear();
            if (m_session.currentObject())
                fill(menu);
        });
    }

    void addChoice(QMenu *menu, const QString &text, bool isChosen, const std::function<void()> &act)
    {
        QAction *action = menu->addAction(plainCaption(text), this, act);
        action->setCheckable(true);
        action->setChecked(isChosen);
    }

    void listHitAreas(QMenu *menu, QWidget *window)
    {
        const HitArea *area = findIn(m_session.document().loadedModel()->hitAreas,
                                     m_session.currentObject()->id, &HitArea::mesh);
        const QString present = area ? toQString(area->name) : QString();
        const auto set = [this](const QString &name) {
            m_session.editSelected(SetHitArea{.name = name.toStdString()});
        };
        addChoice(menu, tr("None"), !area, [=] { set({}); });
        // Games look for these two names, in English.
        QStringList names{QStringLiteral("Head"), QStringLiteral("Body")};
        if (!present.isEmpty() && !names.contains(present))
            names << present;
        for (const QString &name : std::as_const(names))
            addChoice(menu, name, name == present, [=] { set(name); });
        menu->addAction(tr("Another Name…"), this, [=] { askName(window, tr("Hit Area"), present, set); });
    }

    void listArms(QMenu *menu)
    {
        const std::vector<std::string> meshes = m_session.selectedMeshes();
        for (const Skeleton &arm : m_session.document().generators->skeletons) {
            if (!arm.isArm)
                continue;
            std::vector<std::string> props = arm.props;
            const bool isHeld =
                std::erase_if(props, [&](const std::string &prop) { return findIn(meshes, prop) != nullptr; })
                > 0;
            if (!isHeld)
                props.insert(props.end(), meshes.begin(), meshes.end());
            addChoice(menu, toQString(arm.name), isHeld,
                      [this, hold = PutSkeleton{arm.id, {&Skeleton::props, props}}] { m_session.run(hold); });
        }
    }

    void refresh()
    {
        const std::vector<ObjectRef> &objects = m_session.objects();
        const auto areAll = [&](ObjectRef::Kind kind) {
            return !objects.empty()
                   && std::ranges::count(objects, kind, &ObjectRef::kind) == std::ssize(objects);
        };
        const Model *model = m_session.document().loadedModel();
        const bool isInPoseGroup =
            model && objects.size() == 1 && std::ranges::any_of(model->partSets.sets, [&](const auto &set) {
                return findIn(set, objects.front().id, &PartSets::Member::part) != nullptr;
            });
        m_actions.setEnabled({"part.add", "toggle.add"}, !objects.empty());
        m_actions.setEnabled({"toggle.outfits"}, objects.size() > 1);
        m_actions.setEnabled({"object.hitArea"}, areAll(ObjectRef::MeshKind));
        m_actions.setEnabled({"object.poseGroup"},
                             areAll(ObjectRef::PartKind) && (objects.size() > 1 || isInPoseGroup));
        if (const QString text = isInPoseGroup ? tr("Take out of Its Pose Group") : tr("Make Pose Group");
            text != m_actions["object.poseGroup"]->text())
            ActionRegistry::relabel(m_actions["object.poseGroup"], text);
        m_actions.setEnabled(
            {"skeleton.hold"},
            !objects.empty()
                && std::ranges::any_of(m_session.document().generators->skeletons, &Skeleton::isArm));
    }

    ActionRegistry &m_actions;
    Session &m_session;
};

} // namespace

void addPartActions(ActionRegistry &actions, Session &session, QWidget *window)
{
    new PartActions(actions, session, window);
}

} // namespace furiko
