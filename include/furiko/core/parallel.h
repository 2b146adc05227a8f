#pragma once

#include <functional>

namespace furiko {

/// Returns the most threads that forEachInParallel() uses.
int workerCount();

/// Calls `work` for each index below `count`, on this and other threads, and returns when all are done.
/// Concurrent calls never share a `worker`. If a call throws, the rest are dropped and this rethrows.
void forEachInParallel(int count, const std::function<void(int index, int worker)> &work);

} // namespace furiko
