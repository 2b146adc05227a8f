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
        m_chosen.reset();
    });
    connect(&session, &Session::historyChanged, this, &SideBox::refill);
    refill();
}

void SideBox::choose(const ComparedSide &side)
{
    m_chosen = side;
    refill();
    emit chosen();
}

void SideBox::activate(int index)
{
    if (index < std::ssize(m_sides))
        return choose(side());
    refill(); // In case no file is chosen.
    askOpenPath(
        this, tr("Compare With"), settings::lastFolder(),
        tr("Physics, models and projects (*physics3.json *model3.json *.zip *.furiko *.cmo3);;All files (*)"),
        [this](const std::filesystem::path &path) {
            std::erase(m_files, path);
            m_files.push_back(path);
            choose({path});
        });
}

void SideBox::refill()
{
    clear();
    m_sides.clear();
    const auto add = [this](const QString &text, const ComparedSide &side) {
        addItem(text);
        m_sides.push_back(side);
    };
    add(tr("Now"), {.state = ComparedSide::Now});
    if (m_session.hasSideA())
        add(tr("As pinned"), {.state = ComparedSide::Pinned});
    add(tr("As opened"), {.state = ComparedSide::Opened});
    for (const Shared<Revision> &revision : m_session.committed().revisions)
        add(tr("Revision: %1").arg(toQString(revision->name)), {.revision = revision->name});
    const int latest = count() - 1;
    for (const std::filesystem::path &file : m_files) {
        add(tr("File: %1").arg(pathText(file.parent_path().filename() / file.filename())), {file});
        setItemData(count() - 1, plainTip(pathText(file)), Qt::ToolTipRole);
    }
    addItem(tr("Another File…"));
    const auto chosen = std::ranges::find(m_sides, m_chosen);
    setCurrentIndex(chosen != m_sides.end() ? static_cast<int>(chosen - m_sides.begin())
                    : m_role == Earlier     ? latest
                                            : 0);
}

} // namespace furiko
