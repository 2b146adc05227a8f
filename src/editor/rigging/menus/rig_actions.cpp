#include "rigging/menus/rig_actions.h"

#include "actions/action_registry.h"
#include "furiko/authoring/skeleton.h"
#include "furiko/authoring/swing.h"
#include "session/session.h"

#include <algorithm>

namespace furiko {

RigActions::RigActions(ActionRegistry &actions, Session &session, QObject *parent)
    : QObject(parent)
    , m_actions(actions)
    , m_session(session)
{
    const auto on = [this](QAction *action, auto act) {
        connect(action, &QAction::triggered, this, act);
        return action;
    };
    const auto switchesTo = [this](Mode mode) {
        return [this, mode](bool enters) { m_session.setMode(enters ? mode : Mode::Play); };
    };
    on(actions.add("mode.shape", tr("&Edit Shapes"), {{"E"}}, "shape"), switchesTo(Mode::Shape))
        ->setCheckable(true);
    on(actions.add("simulation.bakeAll", tr("&Bake All Simulations")),
       [this] { m_session.run(BakePieces()); });
    on(actions.add("mode.simulate", tr("Sim&ulate Live"), {{"Shift+E"}}, "wind"), switchesTo(Mode::Simulate))
        ->setCheckable(true);

    const auto addForRig = [&](const char *id, const QString &text, const QList<QKeySequence> &keys = {},
                               const char *iconName = nullptr) {
        return actions.add(id, text, keys, iconName, ShortcutScope::Rig);
    };
    addForRig("object.find", tr("Find &Object"), {QKeySequence::Find});
    addForRig("object.rename", tr("Rename Object"), {{"F2"}});
    on(addForRig("object.hide", tr("Show or &Hide"), {{"H"}}), [this] {
        m_session.editSelected(SetObjects{.shown = !isShown(m_session.rig(), *m_session.currentObject())});
    });
    on(addForRig("object.lock", tr("Lock or Unlock"), {{"Shift+H"}}), [this] {
        const bool isLocked = readObject(m_session.rig(), *m_session.currentObject(),
                                         [](const auto &own) { return own.locked; });
        m_session.editSelected(SetObjects{.locked = !isLocked});
    });
    on(addForRig("object.addWarp", tr("Add &Warp Deformer"), {}, "warp"),
       [this] { wrap(WrapObjects::InWarp); });
    on(addForRig("object.addRotation", tr("Add &Rotation Deformer"), {}, "rotation"),
       [this] { wrap(WrapObjects::InRotation); });
    on(addForRig("object.delete", tr("&Delete Object"), {QKeySequence::Delete}), [this] {
        m_session.editSelected(DeleteObjects());
    })->setShortcutContext(Qt::WidgetShortcut);

    on(actions.add("swing.put", tr("Add &Swing"), {{"S"}}, "swing"),
       [this] { selectedSwing() ? m_session.setDraft(*selectedSwing()) : m_session.draftNewSwing(); });
    on(actions.add("swing.editOfGroup", tr("Edit Its S&wing")),
       [this] { m_session.setDraft(*swingOf(m_session.document(), *m_session.currentEntry())); });
    on(actions.add("swing.flatten", tr("Turn Swing into &Plain Keyforms")),
       [this] { m_session.run(DeleteSwing{.id = selectedSwing()->id, .keepsKeyforms = true}); });
    on(actions.add("swing.delete", tr("Remo&ve Swing")),
       [this] { m_session.run(DeleteSwing{selectedSwing()->id}); });
    on(actions.add("skeleton.addTail", tr("Add &Tail Skeleton")), [this] { addSkeleton(Limb::Tail); });
    on(actions.add("skeleton.addWing", tr("Add W&ing Skeleton")), [this] { addSkeleton(Limb::Wing); });
    on(actions.add("skeleton.addArm", tr("Add &Arm Skeleton")), [this] { addSkeleton(Limb::Arm); });
    on(actions.add("skeleton.delete", tr("Remove S&keleton")),
       [this] { m_session.run(DeleteSkeleton{selectedSkeleton()->id}); });

    connect(&session, &Session::stageChanged, this, &RigActions::refresh);
    refresh();
}

const Swing *RigActions::selectedSwing() const
{
    const ObjectRef *object = m_session.currentObject();
    return object ? swingOf(m_session.document(), *object) : nullptr;
}

const Skeleton *RigActions::selectedSkeleton() const
{
    const ObjectRef *object = m_session.currentObject();
    return object && object->kind == ObjectRef::MeshKind ? skeletonOf(m_session.document(), object->id)
                                                         : nullptr;
}

void RigActions::refresh()
{
    const Document &document = m_session.document();
    const GroupEntry *group = m_session.currentEntry();
    const bool hasShapes = std::ranges::any_of(
        m_session.objects(), [](const ObjectRef &object) { return object.kind != ObjectRef::PartKind; });

    m_actions.setEnabled({"mode.shape", "mode.simulate", "object.find"}, document.loadedModel());
    m_actions.setEnabled({"simulation.bakeAll"}, !document.generators->simulation.pieces.empty());
    m_actions["mode.shape"]->setChecked(m_session.mode() == Mode::Shape);
    m_actions["mode.simulate"]->setChecked(m_session.mode() == Mode::Simulate);
    m_actions.setEnabled({"object.rename", "object.hide", "object.lock"}, m_session.currentObject());
    m_actions.setEnabled({"object.addWarp", "object.addRotation", "object.delete"}, hasShapes);
    m_actions.setEnabled({"swing.put"}, m_session.currentObject() && !m_session.draft());
    if (const QString text = selectedSwing() ? tr("Edit &Swing") : tr("Add &Swing");
        text != m_actions["swing.put"]->text())
        ActionRegistry::relabel(m_actions["swing.put"], text);
    m_actions.setEnabled({"swing.editOfGroup"}, group && document.loadedModel() && swingOf(document, *group));
    m_actions.setEnabled({"swing.flatten", "swing.delete"}, selectedSwing());
    m_actions.setEnabled({"skeleton.addTail", "skeleton.addWing", "skeleton.addArm"},
                         m_session.currentObject() && !selectedSkeleton());
    m_actions.setEnabled({"skeleton.delete"}, selectedSkeleton());
}

void RigActions::wrap(WrapObjects::Kind kind)
{
    m_session.editSelected(WrapObjects{.kind = kind}, [this](const std::string &id) {
        m_session.selectObjects({{ObjectRef::DeformerKind, id}});
    });
}

void RigActions::addSkeleton(Limb limb)
{
    m_session.run(PutSkeleton{.values = {&Skeleton::meshes, m_session.selectedMeshes()}, .limb = limb},
                  [this](const Skeleton &skeleton) {
                      m_session.selectObjects({{ObjectRef::MeshKind, skeleton.meshes.front()}});
                  });
}

} // namespace furiko
