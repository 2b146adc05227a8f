#pragma once

#include <cstddef>

namespace furiko {

/// Allocates zeroed memory. A large block is made of the system's largest pages, which are much quicker to
/// fill and to sample, and goes back to the system as soon as it is freed.
void *allocatePages(std::size_t bytes);
void freePages(void *block, std::size_t bytes);

/// Allocates for a vector that never grows, and whose values are blank when all their bytes are zero.
template <typename T>
struct PageAllocator {
    using value_type = T;

    T *allocate(std::size_t count) { return static_cast<T *>(allocatePages(count * sizeof(T))); }
    void deallocate(T *block, std::size_t count) { freePages(block, count * sizeof(T)); }
    void construct(T *) {}

    bool operator==(const PageAllocator &) const = default;
};

} // namespace furiko
