#pragma once

#include "furiko/document/model_source.h"
#include "furiko/formats/bytes.h"

namespace furiko {

inline constexpr std::uintmax_t oneFileLimit = 512 * megabyte;

/// Lists the files in a folder, in a zip or in memory, by their paths from the model's folder.
struct Listing {
    std::filesystem::path folder;
    std::map<std::string, NearbyFile> files;
    std::optional<std::string> folderInZip; ///< See ModelSource.
    std::string entry;                      ///< This is the model3.json, or a moc3 that none names.

    /// Makes the file of that name read as `bytes`.
    void put(const std::string &name, const Shared<std::string> &bytes);
    /// Returns whether that file is a model3.json, by its name or else by its content.
    bool isManifest(const std::string &name) const;
};

// Each of these throws Error.

/// Lists the folder of a model3.json or a moc3, and the files elsewhere that a model3.json names.
Listing listingAround(const std::filesystem::path &entry);
/// Lists a zip from the model that is nearest its top.
Listing listingOfZip(std::string bytes, const std::filesystem::path &file, Diagnostics &notes);
/// Lists all that a source holds or knows of, without its repairs.
Listing listingOf(const ModelSource &source);

/// Returns the model3.json files that are nearest the top of a folder, or else the moc3 files.
std::vector<std::filesystem::path> modelsIn(const std::filesystem::path &folder);
/// Throws an Error with advice if the file, or a file in the folder, looks supported but is not.
void refuseLookalikes(const std::filesystem::path &path);

} // namespace furiko
