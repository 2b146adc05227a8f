#pragma once

#include "furiko/core/diagnostic.h"

#include <tl/expected.hpp>

namespace furiko {

/// A value, or the reason why there is none.
template <typename T>
using Result = tl::expected<T, Diagnostic>;

inline tl::unexpected<Diagnostic> refuse(Diagnostic why)
{
    return tl::make_unexpected(std::move(why));
}

inline tl::unexpected<Diagnostic> refuse(const Message &message, std::vector<std::string> arguments = {})
{
    return refuse(Diagnostic{message, std::move(arguments)});
}

/// For code that reports with Error, as readers do.
template <typename T>
T orThrow(Result<T> result)
{
    if (!result)
        throw Error(std::move(result.error()));
    return std::move(*result);
}

/// What `work` returns, or the reason for whatever it throws. `work` may itself return a Result<T>.
template <typename T>
Result<T> attempt(const auto &work)
{
    try {
        return work();
    } catch (...) {
        return refuse(diagnosticOf(std::current_exception()));
    }
}

} // namespace furiko
