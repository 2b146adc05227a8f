#pragma once

// This header includes Catch2, in version 2 or 3, and tells it how to print Furiko's values.

#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
using Catch::Approx;
#else
#include <catch2/catch.hpp>
#endif

#include "furiko/core/result.h"

#include <algorithm>
#include <filesystem>

template <>
struct Catch::StringMaker<furiko::Diagnostic> {
    static std::string convert(const furiko::Diagnostic &diagnostic) { return furiko::describe(diagnostic); }
};

namespace furiko::test {

/// Matches a string that has `text` in it.
inline auto Says(const std::string &text)
{
#if CATCH_VERSION_MAJOR >= 3
    return Catch::Matchers::ContainsSubstring(text);
#else
    return Catch::Matchers::Contains(text);
#endif
}

using Strings = std::vector<std::string>;

inline Strings codesOf(const Diagnostics &diagnostics)
{
    Strings codes;
    for (const Diagnostic &diagnostic : diagnostics)
        codes.emplace_back(diagnostic.message.code);
    return codes;
}

/// Returns the reason for a refusal in English, or an empty string if the result is a success.
template <typename T>
std::string refusalOf(const Result<T> &result)
{
    return result ? "" : describe(result.error());
}

} // namespace furiko::test
