#pragma once

#include "app/settings.h"
#include "window/workspace.h"

namespace furiko {

/// QMainWindow's state is stored under this number. Layouts from before the built-in workspaces have 0.
inline constexpr int layoutVersion = 1;

/// Converts a layout from before the built-in workspaces into one of the user's own. Returns nothing for a
/// tab that is still as Furiko made it, since `kind` takes its place. It leaves the window's docks in any
/// state.
std::optional<settings::Workspace> convertedLayout(const settings::Workspace &earlier, const Workspace &kind,
                                                   QMainWindow &window, const Docks &docks);

} // namespace furiko
