#pragma once

#include "furiko/core/geometry.h"

#include <map>
#include <string>
#include <vector>

namespace furiko {

/// A piece and a collider, by their ids.
using ContactPair = std::pair<std::string, std::string>;

struct Contact {
    enum Phase { Begin, Stay, End };

    ContactPair pair;
    Phase phase = Begin;
    Vec2 normal; ///< For the piece: a unit vector out of the collider. Zero at the end.

    Vec2 normalForCollider() const { return normal * -1; }

    bool operator==(const Contact &) const = default;
};

/// Turns what touches in each step into events.
class ContactTracker
{
public:
    /// `touches` has the direction out of the collider for each pair that touched in this step.
    void step(const std::map<ContactPair, Vec2> &touches);
    /// Of the last step, in the order of their pairs.
    const std::vector<Contact> &events() const { return m_events; }

private:
    std::vector<Contact> m_events;
};

} // namespace furiko
