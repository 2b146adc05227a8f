#pragma once

#include "furiko/core/diagnostic.h"

#include <functional>
#include <system_error>

namespace furiko {

/// Runs `step`, and again for a moment while it finds that another program holds its file open, as a virus
/// scanner does with each new one. Throws Error if it fails: `failure`, which takes the cause, or else that
/// `named` is held.
void runPatiently(const std::function<std::error_code()> &step, const Message &failure,
                  const std::filesystem::path &named);

} // namespace furiko
