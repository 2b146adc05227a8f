#include "physics/preset_buttons.h"

#include "app/context.h"
#include "app/settings.h"
#include "look/text.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QMenu>
#include <QToolButton>

namespace furiko {

PresetButtons::PresetButtons(Context &context, PresetKind kind)
    : m_context(context)
    , m_kind(kind)
    , m_library(settings::presetFolder())
{
    const bool pendulum = kind == PresetKind::Pendulum;
    QToolButton *applyButton = textButton(tr("Presets"));
    applyButton->setAccessibleName(pendulum ? tr("Pendulum presets") : tr("Input presets"));
    QToolButton *manageButton =
        iconButton("more", pendulum ? tr("Manage pendulum presets") : tr("Manage input presets"));
    setLayout(rowOf({applyButton, manageButton}, 2));

    // Filled as they open, so that they show what another window has added.
    const auto addMenu = [this](QToolButton *button, void (PresetButtons::*fill)(QMenu *)) {
        auto *menu = new QMenu(this);
        attachMenu(button, menu);
        connect(menu, &QMenu::aboutToShow, this, [=, this] {
            qDeleteAll(menu->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
            menu->clear();
            (this->*fill)(menu);
        });
    };
    addMenu(applyButton, &PresetButtons::fillApplyMenu);
    addMenu(manageButton, &PresetButtons::fillManageMenu);
}

std::vector<Preset> PresetButtons::ownPresets()
{
    Diagnostics notes;
    std::vector<Preset> presets = m_library.list(m_kind, notes);
    if (std::exchange(m_told, notes) != notes)
        m_context.log.add(notes);
    return presets;
}

void PresetButtons::fillApplyMenu(QMenu *menu)
{
    const auto offer = [&](const Preset &preset, const QString &name) {
        menu->addAction(plainCaption(name), this, [=, this] { apply(preset, name); });
    };
    for (const Preset &preset : builtInPresets()) {
        if (preset.kind() == m_kind)
            offer(preset, translated(preset.name.c_str()));
    }
    menu->addSeparator();
    for (const Preset &preset : ownPresets())
        offer(preset, toQString(preset.name));
}

void PresetButtons::fillManageMenu(QMenu *menu)
{
    const std::vector<Preset> presets = ownPresets();
    const auto addSubmenu = [&](const QString &title, void (PresetButtons::*act)(const std::string &)) {
        QMenu *submenu = menu->addMenu(title);
        submenu->setEnabled(!presets.empty());
        for (const Preset &preset : presets)
            submenu->addAction(plainCaption(toQString(preset.name)), this,
                               [this, act, name = preset.name] { (this->*act)(name); });
    };
    menu->addAction(tr("&Add as Preset…"), this, &PresetButtons::add);
    addSubmenu(tr("&Overwrite"), &PresetButtons::overwrite);
    addSubmenu(tr("&Rename"), &PresetButtons::rename);
    addSubmenu(tr("&Delete"), &PresetButtons::remove);
    menu->addSeparator();
    menu->addAction(tr("&Import Presets…"), this, &PresetButtons::importFile);
    menu->addAction(tr("&Export Presets…"), this, &PresetButtons::exportFile)->setEnabled(!presets.empty());
}

void PresetButtons::apply(const Preset &preset, const QString &name)
{
    Session &session = m_context.session;
    session.editSelected(tr("Apply Preset “%1”").arg(name), [&](Group group) {
        return applyPreset(std::move(group), preset, session.committed());
    });
}

void PresetButtons::add()
{
    const std::optional<QString> name =
        askName(this, tr("Add Preset"), toQString(m_context.session.currentGroup()->label()));
    if (name && mayTake(name->toStdString()))
        store(name->toStdString());
}

void PresetButtons::overwrite(const std::string &name)
{
    if (mayTake(name))
        store(name);
}

void PresetButtons::store(const std::string &name)
{
    attempt([&] {
        m_library.put(presetFrom(*m_context.session.currentGroup(), m_kind, name));
        m_context.log.add(Severity::Notice, tr("Saved the preset “%1”").arg(toQString(name)));
    });
}

void PresetButtons::rename(const std::string &name)
{
    const std::optional<QString> newName = askName(this, tr("Rename Preset"), toQString(name));
    if (newName && newName->toStdString() != name && mayTake(newName->toStdString()))
        attempt([&] { m_library.rename(m_kind, name, newName->toStdString()); });
}

void PresetButtons::remove(const std::string &name)
{
    if (ask(this, tr("Delete the preset “%1”?").arg(toQString(name)), tr("This cannot be undone."),
            {{tr("Delete"), QMessageBox::DestructiveRole}}))
        attempt([&] { m_library.remove(m_kind, name); });
}

void PresetButtons::importFile()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Import Presets"), {}, tr("Furiko presets (*.json)"));
    if (path.isEmpty())
        return;
    attempt([&] {
        Diagnostics notes;
        const int added = m_library.merge(readPresets(toPath(path), notes));
        m_context.log.add(Severity::Notice, tr("Imported %n new preset(s)", nullptr, added));
        m_context.log.add(notes);
    });
}

void PresetButtons::exportFile()
{
    const QString path = askSavePath(this, tr("Export Presets"), QStringLiteral("furiko-presets.json"),
                                     tr("Furiko presets (*.json)"), QStringLiteral("json"));
    if (path.isEmpty())
        return;
    attempt([&] {
        const std::vector<Preset> presets = ownPresets();
        writePresets(toPath(path), presets);
        m_context.log.add(Severity::Notice,
                          tr("Exported %n preset(s)", nullptr, static_cast<int>(presets.size())));
    });
}

bool PresetButtons::mayTake(const std::string &name)
{
    return !m_library.contains(m_kind, name)
           || ask(this, tr("Overwrite the preset “%1”?").arg(toQString(name)), tr("This cannot be undone."),
                  {{tr("Overwrite"), QMessageBox::DestructiveRole}});
}

void PresetButtons::attempt(const std::function<void()> &change)
{
    try {
        change();
    } catch (const Error &error) {
        m_context.log.add({error.diagnostic()});
        showError(this, tr("That did not work."), wording(error.diagnostic()));
    }
}

} // namespace furiko
