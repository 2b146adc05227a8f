#pragma once

// This header includes Boost.Process, after the headers that version 1.74 needs.

#include <utility>

#ifdef _WIN32
#include <windows.h>
#include <winternl.h>
#ifndef __kernel_entry // An annotation that MinGW lacks.
#define __kernel_entry
#endif
#endif

#include <boost/process/child.hpp>
#ifdef _WIN32
#include <boost/process/windows.hpp>
#endif

namespace furiko {

/// This option of boost::process::child keeps Windows from opening a console for the child.
#ifdef _WIN32
inline constexpr auto withoutConsole = boost::process::windows::create_no_window;
#else
inline constexpr boost::process::detail::handler withoutConsole;
#endif

} // namespace furiko
