#pragma once

// Catch2 in version 2 or 3, and how it prints Furiko's values.

#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
using Catch::Approx;
#else
#include <catch2/catch.hpp>
#endif

#include "furiko/core/diagnostic.h"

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

} // namespace furiko::test

/// Declares `name` as the folder of other people's sample files, or ends the test, saying so, if it is
/// absent.
#define REFERENCE_DIR_OR_SKIP(name)                                                                          \
    const std::filesystem::path name = furiko::test::referenceDir();                                         \
    if (!std::filesystem::is_directory(name)) {                                                              \
        WARN("skipped: set FURIKO_REFERENCE_DIR to a folder of Live2D's sample models to run this test");    \
        SUCCEED();                                                                                           \
        return;                                                                                              \
    }
