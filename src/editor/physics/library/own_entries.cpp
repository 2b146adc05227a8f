#include "physics/library/own_entries.h"

#include "files/guarded_write.h"
#include "furiko/commands/pendulum_commands.h"
#include "furiko/core/file_names.h"
#include "furiko/storage/preset_library.h"
#include "look/text.h"
#include "session/refusals.h"
#include "session/session.h"
#include "widgets/dialogs.h"

#include <QMenu>
#include <QMessageBox>

namespace furiko {

OwnEntries::OwnEntries(Session &session, QWidget *panel)
    : QObject(panel)
    , m_session(session)
    , m_panel(panel)
{}

void OwnEntries::list()
{
    using Listed = std::pair<std::vector<Preset>, Diagnostics>;
    const auto read = [](Progress &) {
        Listed listed;
        listed.first = PresetLibrary(userPresetFolder()).list(std::nullopt, listed.second);
        return listed;
    };
    m_session.tasks().start<Listed>(this, {}, read, [this](const Result<Listed> &listed) {
        const Diagnostics notes = listed ? listed->second : Diagnostics{listed.error()};
        for (const Diagnostic &note : std::exchange(m_told, notes) != notes ? notes : Diagnostics())
            m_session.tell(note.message.severity, wording(note));
        if (listed && std::exchange(m_presets, listed->first) != listed->first)
            emit changed();
    });
}

/// Runs a command that changes the entries, and asks before it overwrites one.
template <typename C>
void OwnEntries::change(const C &command, const QString &done)
{
    const auto listAgain = [this, done] {
        if (!done.isEmpty())
            m_session.tell(done);
        list();
    };
    m_session.run(command, listAgain, [=, this](const Diagnostic &why) {
        if constexpr (requires { command.overwrites; }) {
            C overwriting = command;
            overwriting.overwrites = true;
            if (why.message == presetNameTaken)
                return ask(m_panel->window(),
                           tr("Overwrite the entry “%1”?").arg(toQString(why.arguments.front())),
                           tr("This cannot be undone."),
                           {{tr("Overwrite"), QMessageBox::DestructiveRole,
                             [=, this] { change(overwriting, done); }}});
        }
        showsError(m_session, m_panel->window(), tr("That did not work."))(why);
    });
}

void OwnEntries::saveCurrentGroup()
{
    askName(m_panel->window(), tr("Save in the Library"), toQString(m_session.currentGroup()->label()),
            [this, key = *m_session.selection().current](const QString &name) {
                change(SavePreset{key, PresetKind::Group, name.toStdString()},
                       tr("Saved “%1” in the Library").arg(name));
            });
}

void OwnEntries::fillMenu(QMenu *menu, const Preset &preset)
{
    const QString name = toQString(preset.name);
    if (const std::optional<GroupKey> key = m_session.selection().current)
        menu->addAction(tr("&Overwrite with the Selected Group"), this,
                        [=, this] { change(SavePreset{*key, preset.kind(), preset.name}); });
    menu->addAction(tr("&Rename…"), this, [=, this] {
        askName(m_panel->window(), tr("Rename Entry"), name, [=, this](const QString &newName) {
            if (newName != name)
                change(RenamePreset{preset.kind(), preset.name, newName.toStdString()});
        });
    });
    menu->addAction(tr("&Share as a File…"), this, [=, this] { exportFile(&preset); });
    menu->addAction(tr("&Delete"), this, [=, this] {
        ask(m_panel->window(), tr("Delete the entry “%1”?").arg(name), tr("This cannot be undone."),
            {{tr("Delete"), QMessageBox::DestructiveRole,
              [=, this] { change(DeletePreset{preset.kind(), preset.name}); }}});
    });
}

void OwnEntries::importFile()
{
    askOpenPath(m_panel->window(), tr("Import Entries"), {}, tr("Furiko presets (*.json)"),
                [this](const std::filesystem::path &path) {
                    const auto done = [this](int added) {
                        m_session.tell(tr("New in the Library: %1").arg(added));
                        list();
                    };
                    m_session.run(ImportPresets{path}, done,
                                  showsError(m_session, m_panel->window(), tr("That did not work.")));
                });
}

void OwnEntries::exportFile(const Preset *only)
{
    const ExportPresets wish = only ? ExportPresets{only->kind(), {}, only->name} : ExportPresets();
    askSavePath(m_panel->window(), tr("Share as a File"),
                toQString(safeFileName(wish.name.value_or("furiko-presets")) + ".json"),
                tr("Furiko presets (*.json)"), QStringLiteral("json"),
                [this, wish](const std::filesystem::path &path) {
                    ExportPresets command = wish;
                    command.path = path;
                    GuardedWrite{m_session, m_panel->window()}.run(command, [this, path] {
                        m_session.tell(tr("Exported %1").arg(pathText(path.filename())));
                    });
                });
}

} // namespace furiko
