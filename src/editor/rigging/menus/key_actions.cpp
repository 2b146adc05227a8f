#include "rigging/menus/key_actions.h"

#include "actions/action_registry.h"
#include "furiko/commands/rig_commands.h"
#include "furiko/commands/shape_commands.h"
#include "furiko/rig/key_edits.h"
#include "parameters/parameter_dialog.h"
#include "session/playback.h"
#include "session/session.h"
#include "widgets/dialogs.h"

namespace furiko {

KeyActions::KeyActions(ActionRegistry &actions, Session &session, const Playback &playback, QWidget *window)
    : QObject(window)
    , m_actions(actions)
    , m_session(session)
    , m_playback(playback)
    , m_window(window)
{
    const auto add = [&](const char *id, const QString &text, const QList<QKeySequence> &keys,
                         const char *iconName, auto act) {
        connect(actions.add(id, text, keys, iconName, ShortcutScope::Rig), &QAction::triggered, this, act);
    };
    add("key.add", tr("Add &Key"), {{"I"}}, "key-add",
        [this] { m_session.editSelected(AddKey{{}, parameterId(), value()}); });
    add("key.delete", tr("Remove Ke&y"), {{"Shift+I"}}, "key-remove",
        [this] { m_session.editSelected(DeleteKey{{}, parameterId(), value()}); });
    add("key.mirror", tr("Mirror Key&form"), {{"M"}}, "mirror",
        [this] { m_session.editSelected(MirrorKeyform{{}, parameterId(), m_playback.namedPose()}); });
    add("key.onionSkin", tr("&Onion Skin"), {{"O"}}, "onion",
        [this](bool shows) { m_session.setToolSetting(&ToolSettings::showsOnionSkin, shows); });
    actions["key.onionSkin"]->setCheckable(true);
    add("parameter.add", tr("&New Parameter…"), {}, "add", [this] { askForParameter({}); });
    add("parameter.change", tr("&Change Parameter…"), {}, nullptr,
        [this] { askForParameter(m_session.parameter()); });
    add("parameter.delete", tr("Delete Parameter"), {}, nullptr,
        [this] { m_session.run(DeleteParameter{parameterId()}); });

    connect(&session, &Session::stageChanged, this, &KeyActions::refresh);
    connect(&playback, &Playback::framePlayed, this, [this] {
        if (m_playback.player().isPosing())
            refresh();
    });
    refresh();
}

const std::string &KeyActions::parameterId() const
{
    return m_session.rig().parameters[*m_session.parameter()].id;
}

float KeyActions::value() const
{
    return m_playback.player().pose()[*m_session.parameter()];
}

void KeyActions::refresh()
{
    const std::optional<int> parameter = m_session.parameter();
    const bool shapes = m_session.mode() == Mode::Shape;
    bool anyOnKey = false;
    bool anyOffKey = false;
    for (const ObjectRef &object : m_session.objects()) {
        if (shapes && parameter && object.kind != ObjectRef::PartKind)
            (hasKey(m_session.rig(), object, *parameter, value()) ? anyOnKey : anyOffKey) = true;
    }
    m_actions["key.add"]->setEnabled(anyOffKey);
    m_actions["key.delete"]->setEnabled(anyOnKey);
    m_actions["key.mirror"]->setEnabled(anyOnKey
                                        && value() != m_session.rig().parameters[*parameter].defaultValue);
    m_actions["key.onionSkin"]->setEnabled(shapes);
    m_actions["parameter.add"]->setEnabled(m_session.document().loadedModel());
    m_actions["parameter.change"]->setEnabled(parameter.has_value());
    m_actions["parameter.delete"]->setEnabled(parameter.has_value());
}

void KeyActions::askForParameter(std::optional<int> index)
{
    auto *dialog = new ParameterDialog(
        m_session, index ? std::optional((*m_session.committed().parameters)[*index]) : std::nullopt,
        m_window);
    openDialog(dialog, [this, dialog] { m_session.selectParameter(dialog->parameter().id); });
}

} // namespace furiko
