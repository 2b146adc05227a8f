#pragma once

#include <filesystem>
#include <string_view>

// Paths by their spelling alone. Use these and not the standard's lexical functions, which in libstdc++ take
// the network path //server/share for the folder /server/share.

namespace furiko {

bool isNetworkPath(const std::filesystem::path &path);
/// As in "D:/Models", whichever system this is.
bool startsWithDrive(std::string_view path);

/// Without "." and "..".
std::filesystem::path normalPath(const std::filesystem::path &path);

/// Where `named` leads from `folder`. One that names a drive or a share stands alone, on any system.
std::filesystem::path pathFrom(const std::filesystem::path &folder, const std::filesystem::path &named);

/// The way from `folder` to `path`, or `path` itself if that is on another drive or share.
std::filesystem::path relativePath(const std::filesystem::path &path, const std::filesystem::path &folder);

bool isInside(const std::filesystem::path &path, const std::filesystem::path &folder);

} // namespace furiko
