#include "compare/side_box.h"

#include "app/settings.h"
#include "furiko/core/text.h"
#include "look/text.h"
#include "session/session.h"
#include "widgets/dialogs.h"

namespace furiko {

SideBox::SideBox(Session &session, Role role)
    : ChoiceBox(role == Earlier ? tr("Side A") : tr("Side B"))
    , m_session(session)
    , m_role(role)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(this, &QComboBox::activated, this, &SideBox::activate);
    connect(&session, &Session::documentReplaced, this, [this] {
        m_files.clear();
        m_chosen.clear();
    });
    connect(&session, &Session::historyChanged, this, &SideBox::refill);
    refill();
}

Json SideBox::side() const
{
    return Json::parse(currentData().toString().toStdString());
}

std::string SideBox::revision() const
{
    return side().value("revision", "");
}

void SideBox::chooseRevision(const std::string &name)
{
    choose({{"revision", name}});
}

void SideBox::choose(const Json &side)
{
    m_chosen = toQString(jsonText(side));
    refill();
    emit chosen();
}

void SideBox::activate(int index)
{
    if (itemData(index).isValid())
        return choose(side());
    refill(); // In case no file is chosen.
    askOpenPath(
        this, tr("Compare With"), settings::lastFolder(),
        tr("Physics, models and projects (*physics3.json *model3.json *.zip *.furiko *.cmo3);;All files (*)"),
        [this](const std::filesystem::path &path) {
            std::erase(m_files, path);
            m_files.push_back(path);
            choose({{"path", toUtf8(path)}});
        });
}

void SideBox::refill()
{
    clear();
    const auto add = [this](const QString &text, const Json &side) {
        addItem(text, toQString(jsonText(side)));
    };
    add(tr("Now"), {{"state", "now"}});
    if (m_session.hasSideA())
        add(tr("As pinned"), {{"state", "pinned"}});
    add(tr("As opened"), {{"state", "opened"}});
    for (const Shared<Revision> &revision : m_session.committed().revisions)
        add(tr("Revision: %1").arg(toQString(revision->name)), {{"revision", revision->name}});
    const int latest = count() - 1;
    for (const std::filesystem::path &file : m_files) {
        add(tr("File: %1").arg(pathText(file.parent_path().filename() / file.filename())),
            {{"path", toUtf8(file)}});
        setItemData(count() - 1, plainTip(pathText(file)), Qt::ToolTipRole);
    }
    addItem(tr("Another File…"));
    const int chosen = m_chosen.isEmpty() ? -1 : findData(m_chosen);
    setCurrentIndex(chosen >= 0 ? chosen : m_role == Earlier ? latest : 0);
}

} // namespace furiko
