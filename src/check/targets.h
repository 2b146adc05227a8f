#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/document/delivery.h"

#include <algorithm>

namespace furiko {

/// Gives a fault the severity `there` if the target is among `hurt`, and makes it a notice for any other
/// target. With no target the fault stays as it is.
inline Diagnostic forTargets(Diagnostic fault, const Delivery &delivery,
                             std::initializer_list<DeliveryTarget> hurt, Severity there = Severity::Error)
{
    if (delivery.target)
        fault.message.severity = std::ranges::count(hurt, *delivery.target) > 0 ? there : Severity::Notice;
    return fault;
}

/// Returns the newest moc3 version that the delivery's Cubism Core loads.
inline int newestMocFor(const Delivery &delivery)
{

    const float core = delivery.coreVersion.value_or(Delivery::usualCore);
    return core < 4 ? 2 : core < 4.2f ? 3 : core < 5 ? 4 : core < Delivery::coreOfMoc6 ? 5 : 6;
}

} // namespace furiko
