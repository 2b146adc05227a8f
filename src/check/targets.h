#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/document/delivery.h"

#include <algorithm>

namespace furiko {

/// A fault that hurts only in some places is an error if the model is going to one of them, and a notice if
/// it is going elsewhere. With no target it stays as it is.
inline Diagnostic forTargets(Diagnostic fault, const Delivery &delivery,
                             std::initializer_list<DeliveryTarget> hurt, Severity there = Severity::Error)
{
    if (delivery.target)
        fault.message.severity = std::ranges::count(hurt, *delivery.target) > 0 ? there : Severity::Notice;
    return fault;
}

/// The newest moc3 version that the model's Cubism Core loads.
inline int newestMocFor(const Delivery &delivery)
{

    const float core = delivery.coreVersion.value_or(Delivery::usualCore);
    return core < 4 ? 2 : core < 4.2f ? 3 : core < 5 ? 4 : core < Delivery::coreOfMoc6 ? 5 : 6;
}

} // namespace furiko
