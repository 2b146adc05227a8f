#pragma once

// Boost.Process, with what version 1.74 needs before it.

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

/// An option of boost::process::child, without which Windows opens a console for a program that the editor
/// runs.
#ifdef _WIN32
inline constexpr auto withoutConsole = boost::process::windows::create_no_window;
#else
inline constexpr boost::process::detail::handler withoutConsole;
#endif

} // namespace furiko
