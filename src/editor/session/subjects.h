#pragma once

#include "furiko/document/subjects.h"

#include <QString>

namespace furiko {

class Session;

/// Knows what each group on show moves. That is worked out when it is asked for, and kept until the model or
/// an output changes.
class Subjects
{
public:
    explicit Subjects(const Session &session)
        : m_session(session)
    {}

    const std::vector<Subject> &all() const;
    /// Returns what a group moves, or an empty text if its own name says that already.
    QString beyondName(GroupKey key) const;
    /// Returns a group's name, followed by what it moves if the name is only a number.
    QString fullName(GroupKey key) const;

private:
    bool isCurrent() const;

    const Session &m_session;
    mutable Document m_document;
    mutable std::vector<Subject> m_subjects;
};

} // namespace furiko
