#include "rigging/menus/shape_actions.h"

#include "actions/action_registry.h"
#include "furiko/rig/keyform_edits.h"
#include "session/playback.h"
#include "session/session.h"

#include "furiko/commands/rig_commands.h"
#include "furiko/rig/key_edits.h"
#include <QMenu>

namespace furiko {

namespace {

/// In the order of Tool.
constexpr std::array toolIds{"tool.select", "tool.lasso", "tool.push",  "tool.smooth", "tool.mesh",
                             "tool.roles",  "tool.path",  "tool.knife", "tool.bones"};

} // namespace

ShapeActions::ShapeActions(ActionRegistry &actions, Session &session, Playback &playback, QObject *parent)
    : QObject(parent)
    , m_actions(actions)
    , m_session(session)
    , m_playback(playback)
{
    addTools(actions);
    addKeyformActions(actions);
    addObjectActions(actions);
    connect(&session, &Session::stageChanged, this, &ShapeActions::refresh);
    refresh();
}

void ShapeActions::addTools(ActionRegistry &actions)
{
    QMenu *menu = actions.addMenu("tool.menu", tr("Tool"));
    const auto add = [&](Tool tool, const QString &text, const char *key, const char *iconName) {
        QAction *action =
            actions.add(toolIds[static_cast<int>(tool)], text, {{key}}, iconName, ShortcutScope::Rig);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this,
                [this, tool](bool isOn) { m_session.setTool(isOn ? tool : Tool::Select); });
        menu->addAction(action);
    };
    using enum Tool;
    add(Select, tr("Select and Drag"), "V", "pointer");
    add(Lasso, tr("Lasso"), "Q", "lasso");
    add(Push, tr("Push Brush"), "B", "push");
    add(Smooth, tr("Smooth Brush"), "Shift+B", "smooth");
    add(Mesh, tr("Edit Vertices"), "N", "vertex");
    add(Path, tr("Deform Path"), "D", "bend");
    add(Knife, tr("Split along a Line"), "Shift+N", "knife");
    add(Bones, tr("Bones"), "J", "bones");
    add(Roles, tr("Roles"), "Shift+R", "roles");
}

void ShapeActions::addKeyformActions(ActionRegistry &actions)
{
    QMenu *menu = actions.addMenu("key.more", tr("More on Keyforms"));
    const auto add = [&](const char *id, const QString &text, const QList<QKeySequence> &keys, auto act) {
        menu->addAction(actions.add(id, text, keys, nullptr, ShortcutScope::Rig));
        connect(actions[id], &QAction::triggered, this, act);
    };
    const auto paste = [this](float share) {
        return [=, this] {
            m_session.editSelected(PasteKeyforms{{}, m_playback.namedPose(), m_copiedForms, share});
        };
    };
    add("key.copy", tr("Copy Keyform"), {QKeySequence::Copy}, [this] {
        m_session.editSelected(CopyKeyforms{.at = m_playback.namedPose()},
                               [this](const std::vector<CopiedKeyform> &copies) {
                                   m_copiedForms = copies;
                                   refresh();
                               });
    });
    add("key.paste", tr("Paste Keyform"), {QKeySequence::Paste}, paste(1));
    add("key.blend", tr("Blend Halfway to the Copied Keyform"), {{"Ctrl+Shift+V"}}, paste(0.5f));
    QAction *allKeys = actions.add("key.all", tr("Edit at All Keys of the Parameter"), {{"Shift+K"}},
                                   "all-keys", ShortcutScope::Rig);
    allKeys->setCheckable(true);
    connect(allKeys, &QAction::toggled, this,
            [this](bool isOn) { m_session.setToolSetting(&ToolSettings::editsAllKeys, isOn); });
    menu->addSeparator();
    add("key.corners", tr("Synthesize Corners"), {}, [this] {
        const std::vector<RigParameter> &parameters = m_session.rig().parameters;
        const auto [across, up] = *pairOf(*m_session.document().parameters, *m_session.parameter());
        m_session.editSelected(SynthesizeCorners{.parameters = {parameters[across].id, parameters[up].id}});
    });
    add("key.addShape", tr("Add Blend Shape Key"), {}, [this] {
        const int parameter = *m_session.parameter();
        const Parameter &range = m_session.rig().parameters[parameter];
        const float value = m_playback.player().pose()[parameter];
        // At the default it would add nothing.
        const float key = value != range.defaultValue ? value
                          : value == range.maximum    ? range.minimum
                                                      : range.maximum;
        m_session.editSelected(AddKey{.parameter = range.id, .value = key, .isBlendShape = true},
                               [=, this] { m_playback.control()->setPose(parameter, key); });
    });
}

void ShapeActions::addObjectActions(ActionRegistry &actions)
{
    const auto add = [&](const char *id, const QString &text, const QList<QKeySequence> &keys, auto act) {
        connect(actions.add(id, text, keys, nullptr, ShortcutScope::Rig), &QAction::triggered, this, act);
    };
    const auto duplicate = [this](bool flips) {
        return [=, this] {
            m_session.editSelected(DuplicateObjects{.flips = flips},
                                   std::bind_front(&Session::selectObjects, &m_session));
        };
    };
    add("object.duplicate", tr("Duplicate Object"), {{"Ctrl+D"}}, duplicate(false));
    add("object.flip", tr("Duplicate and Flip"), {{"Ctrl+Shift+D"}}, duplicate(true));
    add("object.glue", tr("Glue the Two Meshes"), {{"G"}}, [this] {
        const ObjectRef &mesh =
            m_session.objects()[m_session.pointsOf(*m_session.currentObject()).empty() ? 0 : 1];
        const ObjectRef &other = m_session.objects()[mesh == *m_session.currentObject() ? 0 : 1];
        m_session.run(PutGlue{mesh.id, other.id, m_session.pointsOf(mesh), m_playback.namedPose()});
    });

    add("object.split", tr("Split into Islands"), {}, [this] {
        m_session.run(SplitMesh{*m_session.currentObject()},
                      std::bind_front(&Session::selectObjects, &m_session));
    });
    add("object.parent", tr("Select the Deformer Around It"), {{"U"}}, [this] {
        const Rig &rig = m_session.rig();
        const ObjectRef &object = *m_session.currentObject();
        const std::optional<KeysElsewhere> keys = keysElsewhere(rig, object, m_playback.player().pose());
        m_session.selectObjects(
            {keys ? keys->deformer
                  : ObjectRef{ObjectRef::DeformerKind, rig.deformers[parentDeformerOf(rig, object)]->id}});
    });

    add("mirror.selection", tr("The Selection onto Its Twins"), {{"Shift+M"}},
        [this] { m_session.editSelected(MirrorObjects()); });
    add("mirror.chosen", tr("The First Selected onto the Second"), {}, [this] {
        m_session.run(MirrorObjects{.objects = std::vector{m_session.objects().front()},
                                    .onto = m_session.objects().back()});
    });
    add("mirror.left", tr("All from the Character's Left to Right"), {},
        [this] { m_session.run(MirrorObjects{.from = MirrorObjects::Left}); });
    add("mirror.right", tr("All from the Character's Right to Left"), {},
        [this] { m_session.run(MirrorObjects{.from = MirrorObjects::Right}); });
    actions.fill(actions.addMenu("mirror.menu", tr("Mirror onto the Other Side")),
                 {"mirror.selection", "mirror.chosen", "mirror.left", "mirror.right"});

    actions.fill(actions.addMenu("object.menu", tr("The Selection")),
                 {"object.parent", "object.rename", "object.hide", "object.lock", "-", "object.duplicate",
                  "object.flip", "object.split", "object.glue", "skeleton.hold", "-", "object.hitArea",
                  "object.poseGroup", "-", "swing.flatten", "swing.delete", "skeleton.delete",
                  "object.delete"});
    QMenu *remesh = actions.addMenu("object.remesh", tr("Remesh the Selection"));
    for (const auto &[density, text] :
         {std::pair(0.5f, tr("Coarse")), {1.0f, tr("Normal")}, {1.5f, tr("Fine")}, {2.5f, tr("Very Fine")}})
        remesh->addAction(text, this,
                          [this, wanted = density] { m_session.editSelected(Remesh{.density = wanted}); });
}

void ShapeActions::refresh()
{
    const Document &document = m_session.document();
    const std::vector<ObjectRef> &objects = m_session.objects();
    const bool shapes = m_session.mode() == Mode::Shape;
    const auto meshes = std::ranges::count(objects, ObjectRef::MeshKind, &ObjectRef::kind);
    const bool hasShapes =
        !objects.empty() && std::ranges::count(objects, ObjectRef::PartKind, &ObjectRef::kind) == 0;
    const std::optional<int> parameter = m_session.parameter();
    for (int tool = 0; tool < std::ssize(toolIds); ++tool) {
        m_actions[toolIds[tool]]->setEnabled(document.loadedModel());
        m_actions[toolIds[tool]]->setChecked(shapes && tool == static_cast<int>(m_session.tool()));
    }
    m_actions.setEnabled({"tool.roles"}, !document.generators->layers.empty());
    m_actions.setEnabled({"mirror.menu", "mirror.left", "mirror.right"}, document.loadedModel());
    m_actions.setEnabled({"key.copy", "object.duplicate", "object.flip", "mirror.selection"}, hasShapes);
    m_actions.setEnabled({"key.paste", "key.blend"}, hasShapes && shapes && !m_copiedForms.empty());
    m_actions.setEnabled({"key.corners"}, hasShapes && parameter && pairOf(*document.parameters, *parameter));
    m_actions.setEnabled({"key.addShape"}, hasShapes && shapes && parameter);
    m_actions.setEnabled({"key.all"}, document.loadedModel());
    m_actions.setEnabled({"mirror.chosen"}, hasShapes && objects.size() == 2);
    m_actions.setEnabled({"object.split"}, meshes == 1 && objects.size() == 1);
    m_actions.setEnabled({"object.parent"},
                         !objects.empty() && parentDeformerOf(m_session.rig(), objects.back()) != noIndex);
    m_actions.setEnabled({"object.glue"}, meshes == 2 && objects.size() == 2);
    m_actions.setEnabled({"object.remesh"}, meshes > 0 && meshes == std::ssize(objects));
}

} // namespace furiko
