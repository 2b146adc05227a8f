#pragma once

#include "furiko/document/vts_settings.h"

#include <filesystem>

// What a model in VTube Studio had before Furiko first sent it anything is kept with the user's settings, so
// that it can be restored on any later day. Each function takes the model3.json there, and throws Error.

namespace furiko {

struct VtsOriginal {
    std::string physics;
    std::string vtube;
    VtsSettings documentSettings; ///< These are the document's own settings, as that model had them before.
    bool isRestored = false;      ///< The original has been put back, so the next sync starts anew.
};

/// Returns nothing if nothing was ever sent to the model, or another model has taken its place since.
std::optional<VtsOriginal> vtsOriginalOf(const std::filesystem::path &manifest);
/// Stores the model's original. An empty `original` forgets the stored one.
void keepVtsOriginal(const std::filesystem::path &manifest, const std::optional<VtsOriginal> &original);

} // namespace furiko
