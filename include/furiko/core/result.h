#pragma once

#include "furiko/core/diagnostic.h"

#include <tl/expected.hpp>

namespace furiko {

/// Holds a value, or the reason why there is none.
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

/// Returns the value or throws its diagnostic, for code that reports with Error, as file readers do.
template <typename T>
T orThrow(Result<T> result)
{
    if (!result)
        throw Error(std::move(result.error()));
    return std::move(*result);
}

/// Returns the result of `work`, or a diagnostic for whatever it throws. `work` may return a Result<T>.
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
