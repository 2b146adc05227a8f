#pragma once

#include <filesystem>
#include <string_view>

// These functions look only at a path's spelling. Use them and not the standard's lexical functions, which in
// libstdc++ take the network path //server/share for the folder /server/share.

namespace furiko {

bool isNetworkPath(const std::filesystem::path &path);
/// Returns whether the path starts with a drive letter, as "D:/Models" does, on any system.
bool startsWithDrive(std::string_view path);

/// Returns the path with "." and ".." resolved.
std::filesystem::path normalPath(const std::filesystem::path &path);

/// Resolves `named` against `folder`. A path that names a drive or a share is absolute on any system.
std::filesystem::path pathFrom(const std::filesystem::path &folder, const std::filesystem::path &named);

/// Returns `path` relative to `folder`, or `path` itself if it is on another drive or share.
std::filesystem::path relativePath(const std::filesystem::path &path, const std::filesystem::path &folder);

bool isInside(const std::filesystem::path &path, const std::filesystem::path &folder);

} // namespace furiko
