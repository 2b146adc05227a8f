#pragma once

#include "furiko/core/diagnostic.h"

#include <functional>
#include <system_error>

namespace furiko {

/// Runs `step`, and retries for a moment while another program holds its file open, as a virus scanner does
/// with new files. On failure it throws an Error: `failure` with the cause, or one saying that `named` is
/// held.
void runPatiently(const std::function<std::error_code()> &step, const Message &failure,
                  const std::filesystem::path &named);

} // namespace furiko
