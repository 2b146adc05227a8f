#include "furiko/sim/contacts.h"

namespace furiko {

void ContactTracker::step(const std::map<ContactPair, Vec2> &touches)
{
    std::map<ContactPair, Contact> next;
    for (const auto &[pair, way] : touches) // Touches on opposite sides may cancel.
        next[pair] = {pair, Contact::Begin, norm(way) > 0 ? way / norm(way) : Vec2{0, -1}};
    for (const Contact &last : m_events) {
        if (last.phase == Contact::End)
            continue;
        const auto [contact, hasEnded] = next.try_emplace(last.pair, Contact{last.pair, Contact::End});
        if (!hasEnded)
            contact->second.phase = Contact::Stay;
    }
    m_events.clear();
    for (auto &[pair, contact] : next)
        m_events.push_back(std::move(contact));
}

} // namespace furiko
