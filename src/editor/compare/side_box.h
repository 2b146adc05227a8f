#pragma once

#include "furiko/formats/text/json.h"
#include "widgets/controls.h"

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

    /// As commands take it.
    Json side() const;
    /// Empty unless a revision is chosen.
    std::string revision() const;
    void chooseRevision(const std::string &name);

signals:
    void chosen();

private:
    void choose(const Json &side);
    void activate(int index);
    void refill();

    Session &m_session;
    Role m_role;
    std::vector<std::filesystem::path> m_files;
    QString m_chosen; ///< The side as JSON. Empty until the user chooses.
};

} // namespace furiko
