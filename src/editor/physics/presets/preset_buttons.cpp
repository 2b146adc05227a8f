#include "physics/presets/preset_buttons.h"

#include "files/guarded_write.h"
#include "furiko/core/text.h"
#include "furiko/storage/preset_library.h"
#include "look/text.h"
#include "session/refusals.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"

#include "furiko/commands/pendulum_commands.h"
#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace furiko {

PresetButtons::PresetButtons(Session &session, PresetKind kind)
    : m_session(session)
    , m_kind(kind)
    , m_applyMenu(new QMenu(this))
    , m_manageMenu(new QMenu(this))
{
    const bool pendulum = kind == PresetKind::Pendulum;
    QToolButton *applyButton = textButton(tr("Presets"));
    applyButton->setAccessibleName(pendulum ? tr("Pendulum presets") : tr("Input presets"));
    QToolButton *manageButton =
        iconButton("more", pendulum ? tr("Manage pendulum presets") : tr("Manage input presets"));
    attachMenu(applyButton, m_applyMenu);
    attachMenu(manageButton, m_manageMenu);
    setLayout(rowOf({applyButton, manageButton}, 2));

    // Listed again as they open, so that they show what another window has added.
    for (QMenu *menu : {m_applyMenu, m_manageMenu})
        connect(menu, &QMenu::aboutToShow, this, &PresetButtons::listOwnPresets);
    connect(&session, &Session::documentReplaced, this, &PresetButtons::listOwnPresets);
    fillApplyMenu();
    fillManageMenu();
}

void PresetButtons::listOwnPresets()
{
    const auto list = [kind = m_kind](Progress &progress) {
        return runCommand(ListPresets{kind}, {}, progress);
    };
    m_session.tasks().start<Outcome>(this, {}, list, [this](const Result<Outcome> &listed) {
        const Diagnostics notes = listed ? listed->notes : Diagnostics{listed.error()};
        for (const Diagnostic &note : std::exchange(m_told, notes) != notes ? notes : Diagnostics())
            m_session.tell(note.message.severity, wording(note));
        const std::vector<std::string> own =
            listed ? std::any_cast<ListPresets::Report>(listed->report).own : m_own;
        if (std::exchange(m_own, own) == own)
            return;
        fillApplyMenu();
        fillManageMenu();
    });
}

void PresetButtons::fillApplyMenu()
{
    const auto offer = [this](const QString &caption, const std::string &name, bool isOwn) {
        m_applyMenu->addAction(plainCaption(caption), this,
                               [=, this] { m_session.editSelected(ApplyPreset{{}, m_kind, name, isOwn}); });
    };
    m_applyMenu->clear();
    for (const Preset &preset : builtInPresets()) {
        if (preset.kind() == m_kind)
            offer(translated(preset.name.c_str()), preset.name, false);
    }
    m_applyMenu->addSeparator();
    for (const std::string &name : m_own)
        offer(toQString(name), name, true);
}

void PresetButtons::fillManageMenu()
{
    for (QMenu *submenu : m_manageMenu->findChildren<QMenu *>(Qt::FindDirectChildrenOnly))
        submenu->deleteLater();
    m_manageMenu->clear();
    const auto addSubmenu = [this](const QString &title, void (PresetButtons::*act)(const std::string &)) {
        QMenu *submenu = m_manageMenu->addMenu(title);
        submenu->setEnabled(!m_own.empty());
        for (const std::string &name : m_own)
            submenu->addAction(plainCaption(toQString(name)), this,
                               [this, act, name] { (this->*act)(name); });
    };
    m_manageMenu->addAction(tr("&Add as Preset…"), this, &PresetButtons::add);
    addSubmenu(tr("&Overwrite"), &PresetButtons::store);
    addSubmenu(tr("&Rename"), &PresetButtons::rename);
    addSubmenu(tr("&Delete"), &PresetButtons::remove);
    m_manageMenu->addSeparator();
    m_manageMenu->addAction(tr("&Import Presets…"), this, &PresetButtons::importFile);
    m_manageMenu->addAction(tr("&Export Presets…"), this, &PresetButtons::exportFile)
        ->setEnabled(!m_own.empty());
}

void PresetButtons::add()
{
    askName(window(), tr("Add Preset"), toQString(m_session.currentGroup()->label()),
            [this](const QString &name) { store(name.toStdString()); });
}

void PresetButtons::change(auto command, const QString &done)
{
    const auto listAgain = [this, done] {
        if (!done.isEmpty())
            m_session.tell(done);
        listOwnPresets();
    };
    m_session.run(command, listAgain, [=, this](const Diagnostic &why) {
        if (why.message != presetNameTaken)
            return showsError(m_session, window(), tr("That did not work."))(why);
        auto overwriting = command;
        if constexpr (requires { overwriting.overwrites; })
            overwriting.overwrites = true;
        ask(window(), tr("Overwrite the preset “%1”?").arg(toQString(why.arguments.front())),
            tr("This cannot be undone."),
            {{tr("Overwrite"), QMessageBox::DestructiveRole, [=, this] { change(overwriting, done); }}});
    });
}

void PresetButtons::store(const std::string &name)
{
    if (const std::optional<GroupKey> key = m_session.selection().current)
        change(SavePreset{*key, m_kind, name}, tr("Saved the preset “%1”").arg(toQString(name)));
}

void PresetButtons::rename(const std::string &name)
{
    askName(window(), tr("Rename Preset"), toQString(name), [this, name](const QString &newName) {
        if (newName != toQString(name))
            change(RenamePreset{m_kind, name, newName.toStdString()});
    });
}

void PresetButtons::remove(const std::string &name)
{
    ask(window(), tr("Delete the preset “%1”?").arg(toQString(name)), tr("This cannot be undone."),
        {{tr("Delete"), QMessageBox::DestructiveRole, [this, name] { change(DeletePreset{m_kind, name}); }}});
}

void PresetButtons::importFile()
{
    askOpenPath(window(), tr("Import Presets"), {}, tr("Furiko presets (*.json)"),
                [this](const std::filesystem::path &path) {
                    const auto done = [this](int added) {
                        m_session.tell(tr("Imported %n new preset(s)", nullptr, added));
                        listOwnPresets();
                    };
                    m_session.run(ImportPresets{path}, done,
                                  showsError(m_session, window(), tr("That did not work.")));
                });
}

void PresetButtons::exportFile()
{
    askSavePath(window(), tr("Export Presets"), QStringLiteral("furiko-presets.json"),
                tr("Furiko presets (*.json)"), QStringLiteral("json"),
                [this](const std::filesystem::path &path) {
                    const auto done = [this] {
                        m_session.tell(tr("Exported %n preset(s)", nullptr, static_cast<int>(m_own.size())));
                    };
                    GuardedWrite{m_session, window()}.run(ExportPresets{m_kind, path}, done);
                });
}

} // namespace furiko
