#pragma once

#include "furiko/document/edits.h"

namespace furiko {

// A document as VTube Studio will play it, and edits of its settings there.

/// As edited here, or else as the model's file has them, or else the default mappings.
VtsSettings vtsOf(const Document &document);
/// The same without the edits.
VtsSettings uneditedVtsOf(const Document &document);
/// Whether the preview, the curves, the solver and the check go by them.
bool playsAsVts(const Document &document);
/// The rate that those play at.
float playedFps(const Document &document);
float multiplierOf(const VtsSettings &settings, const Group &group);
/// What a group's inputs are multiplied by there. The formula is unpublished, so this is approximate.
float vtsGainOf(const VtsSettings &settings, const Group &group);
/// Of the model, by the bare file name that the settings give. Of several, the shallowest.
std::optional<int> motionNamed(const Document &document, const std::string &file);
std::optional<int> expressionNamed(const Document &document, const std::string &file);

/// How VTube Studio will play it differently from the plain file.
struct VtsDifferences {
    std::optional<Phrase> summary; ///< Nothing if there are none.
    std::optional<float> retimeTo;
    bool hasMultipliers = false;
};
VtsDifferences vtsDifferencesOf(const Document &document);

[[nodiscard]] Document changeVts(Document document, const std::function<void(VtsSettings &)> &change);
/// Moves each group's multiplier into the weights of its inputs, so that it swings the same anywhere.
[[nodiscard]] Result<Document> foldMultipliers(Document document, GroupKeys keys);
/// Keeps multipliers on their groups where ids have changed since `before`.
[[nodiscard]] Document withMultipliersFollowing(Document document, const Document &before);
/// Carries the edits over to a file that has changed since they were made.
[[nodiscard]] Document withVtsEditRebased(Document document);

} // namespace furiko
