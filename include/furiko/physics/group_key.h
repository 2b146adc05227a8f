#pragma once

namespace furiko {

/// Identifies a group across edits. Ids cannot do that, because they repeat in real files.
enum class GroupKey : int {};

} // namespace furiko
