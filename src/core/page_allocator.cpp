#include "furiko/core/page_allocator.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <cstdlib>
#include <new>

// The allocators of Windows and macOS hand large blocks back by themselves. That of Linux keeps most of them.

namespace furiko {
namespace {

[[maybe_unused]] constexpr std::size_t minMappedBytes = std::size_t{256} << 10;

} // namespace

void *allocatePages(std::size_t bytes)
{
#ifdef __linux__
    if (bytes >= minMappedBytes) {
        void *pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (pages == MAP_FAILED)
            throw std::bad_alloc();
        madvise(pages, bytes, MADV_HUGEPAGE);
        return pages;
    }
#endif
    void *block = std::calloc(bytes, 1);
    if (!block)
        throw std::bad_alloc();
    return block;
}

void freePages(void *block, [[maybe_unused]] std::size_t bytes)
{
#ifdef __linux__
    if (bytes >= minMappedBytes) {
        munmap(block, bytes);
        return;
    }
#endif
    std::free(block);
}

} // namespace furiko
