#include "furiko/check/official_core.h"
#include "support/helper_process.h"

namespace {

[[maybe_unused]] const bool hostsCore = (furiko::test::runAsHelper = furiko::hostCoreIfAsked) != nullptr;

} // namespace
