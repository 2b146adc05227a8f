#pragma once

#include <functional>

namespace furiko {

/// How many threads forEachInParallel() uses at most.
int workerCount();

/// Calls `work` for each index below `count`, on this and other threads, and returns when all are done.
/// No two calls at once have the same `worker`. If one throws, the rest are dropped and it is thrown here.
void forEachInParallel(int count, const std::function<void(int index, int worker)> &work);

} // namespace furiko
