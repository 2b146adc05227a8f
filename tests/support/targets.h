#pragma once

#include "support/catch.h"

#include <hwy/targets.h>

#include <functional>

namespace furiko::test {

/// Runs `check` once with each instruction set that this machine has, the widest first.
inline void onEveryTarget(const std::function<void()> &check)
{
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        INFO(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace furiko::test
