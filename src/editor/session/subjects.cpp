#include "session/subjects.h"

#include "look/text.h"
#include "session/session.h"

namespace furiko {

bool Subjects::isCurrent() const
{
    const Document &now = m_session.document();
    const auto driveTheSame = [](const Shared<GroupEntry> &a, const Shared<GroupEntry> &b) {
        return a.sharesWith(b)
               || std::ranges::equal(a->group->outputs, b->group->outputs, {}, &Output::parameter,
                                     &Output::parameter);
    };
    // A keyform that is being dragged changes the model many times a second, and hardly what anything is
    // called.
    return (now.loadedModel() == m_document.loadedModel() || m_session.isPreviewing())
           && now.parameters == m_document.parameters
           && std::ranges::equal(now.groups, m_document.groups, driveTheSame);
}

const std::vector<Subject> &Subjects::all() const
{
    if (!isCurrent())
        m_subjects = subjectsOf(m_document = m_session.document());
    return m_subjects;
}

QString Subjects::beyondName(GroupKey key) const
{
    const Document &document = m_session.document();
    const Subject &subject = all()[*document.indexOf(key)];
    const QString name = toQString(document.find(key)->group->label());
    const auto isInName = [&](const QString &thing) { return name.contains(thing, Qt::CaseInsensitive); };
    return isInName(wording(subject.thing)) || isInName(toQString(describe(subject.thing)))
               ? QString()
               : wording(subject.name);
}

QString Subjects::fullName(GroupKey key) const
{
    const Group &group = *m_session.document().find(key)->group;
    const QString moved = group.hasTellingName() ? QString() : beyondName(key);
    return moved.isEmpty() ? toQString(group.label())
                           : toQString(group.label()) + QStringLiteral(" · ") + moved;
}

} // namespace furiko
