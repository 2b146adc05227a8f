#pragma once

#include "furiko/core/geometry.h"

#include <map>
#include <string>
#include <vector>

namespace furiko {

/// Holds the ids of a piece and a collider.
using ContactPair = std::pair<std::string, std::string>;

struct Contact {
    enum Phase { Begin, Stay, End };

    ContactPair pair;
    Phase phase = Begin;
    Vec2 normal; ///< This unit vector points out of the collider. It is zero in the End phase.

    Vec2 normalForCollider() const { return normal * -1; }

    bool operator==(const Contact &) const = default;
};

/// Turns the touches of each step into begin, stay and end events.
class ContactTracker
{
public:
    /// `touches` has the direction out of the collider for each pair that touched in this step.
    void step(const std::map<ContactPair, Vec2> &touches);
    /// Returns the events of the last step, sorted by pair.
    const std::vector<Contact> &events() const { return m_events; }

private:
    std::vector<Contact> m_events;
};

} // namespace furiko
