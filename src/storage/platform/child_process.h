#pragma once

#include <utility> // Asio 1.74 uses it without including it.

#include <boost/process/child.hpp>

#ifdef _WIN32
#include <boost/process/windows.hpp>
#endif

namespace furiko {

/// An option of boost::process::child, without which Windows opens a console for a program that the editor
/// runs.
#ifdef _WIN32
inline constexpr auto withoutConsole = boost::process::windows::create_no_window;
#else
inline constexpr boost::process::detail::handler withoutConsole;
#endif

} // namespace furiko
