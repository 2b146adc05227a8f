#pragma once

#include "widgets/controls.h"

#include "furiko/commands/compare_commands.h"
#include <filesystem>

namespace furiko {

class Session;

/// Chooses one side of a comparison: a state of the document, a revision or another file.
class SideBox : public ChoiceBox
{
    Q_OBJECT

public:
    enum Role { Earlier, Later };

    SideBox(Session &session, Role role);

    const ComparedSide &side() const { return m_sides[currentIndex()]; }
    /// Returns the name of the chosen revision, or an empty one if something else is chosen.
    std::string revision() const { return side().revision.value_or(""); }
    void choose(const ComparedSide &side);

signals:
    void chosen();

private:
    void activate(int index);
    void refill();

    Session &m_session;
    Role m_role;
    std::vector<std::filesystem::path> m_files;
    std::vector<ComparedSide> m_sides; ///< There is one for each item but the last, which asks for a file.
    std::optional<ComparedSide> m_chosen;
};

} // namespace furiko
