#pragma once

#include <cstddef>

namespace furiko::test {

/// How often this program has called operator new. Only programs built with allocation_counter.cpp have it.
std::size_t allocationCount();

} // namespace furiko::test
