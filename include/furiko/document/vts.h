#pragma once

#include "furiko/document/edits.h"

namespace furiko {

// These functions say how VTube Studio will play a document, and edit its VTube Studio settings.

/// Returns the settings as edited in Furiko, or else as the model's file has them, or else the defaults.
VtsSettings vtsOf(const Document &document);
/// Returns the settings as the model's file has them, or else the default mappings.
VtsSettings uneditedVtsOf(const Document &document);
/// Returns whether the preview, the curves, the solver and the check use the VTube Studio settings. They do
/// for that target, and without a target if the model has a .vtube.json.
bool playsAsVts(const Document &document);
/// Returns the frame rate that the preview, the curves, the solver and the check play at.
float playedFps(const Document &document);
float multiplierOf(const VtsSettings &settings, const Group &group);
/// Returns VTube Studio's factor on a group's inputs. The formula is unpublished, so this is approximate.
float vtsGainOf(const VtsSettings &settings, const Group &group);
/// Finds a motion of the model by the bare file name that the settings give. The shallowest file wins.
std::optional<int> motionNamed(const Document &document, const std::string &file);
std::optional<int> expressionNamed(const Document &document, const std::string &file);

/// Describes how VTube Studio will play a document differently from the plain physics file.
struct VtsDifferences {
    std::optional<Phrase> summary; ///< It is empty if there are no differences.
    std::optional<float> retimeTo;
    bool hasMultipliers = false;
};
VtsDifferences vtsDifferencesOf(const Document &document);

[[nodiscard]] Document changeVts(Document document, const std::function<void(VtsSettings &)> &change);
/// Moves each group's multiplier into the weights of its inputs, so that it swings the same anywhere.
[[nodiscard]] Result<Document> foldMultipliers(Document document, GroupKeys keys);
/// Keeps multipliers on their groups where ids have changed since `before`.
[[nodiscard]] Document withMultipliersFollowing(Document document, const Document &before);
/// Carries the edits of the settings over to a .vtube.json that has changed since they were made.
[[nodiscard]] Document withVtsEditRebased(Document document);

} // namespace furiko
