#pragma once

#include <cstddef>

namespace furiko::test {

/// Returns how often operator new was called. Only programs built with allocation_counter.cpp have this.
std::size_t allocationCount();

} // namespace furiko::test
