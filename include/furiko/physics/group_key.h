#pragma once

namespace furiko {

/// Tells groups apart across edits. Ids cannot: they repeat in real files.
enum class GroupKey : int {};

} // namespace furiko
