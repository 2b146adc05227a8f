#pragma once

#include <optional>

namespace furiko::test {

/// A test program that starts itself as a helper process sets this. It returns an exit status if the
/// arguments ask for that helper.
inline std::optional<int> (*runAsHelper)(int argc, char **argv) = nullptr;

} // namespace furiko::test
