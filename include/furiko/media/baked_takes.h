#pragma once

#include "furiko/core/progress.h"
#include "furiko/media/pictures.h"
#include "furiko/playback/document_scene.h"

namespace furiko {

// These functions export a document's takes with its physics baked in. Each throws Error.

/// Says where a take comes from.
enum class TakeSource { Project, TestMotion, Model };
inline constexpr std::array<std::string_view, 3> takeSourceNames{"project", "test", "model"};

/// Returns the names of the takes from one source, in order.
std::vector<std::string> takeNamesOf(const Document &document, TakeSource source);
/// Returns one take of a source. A take of face tracking needs playedTake() before it is played or baked.
Shared<Take> takeAt(const Document &document, TakeSource source, int index);

/// Returns the first take of that name among the document's takes, its model's motions and the test motions.
/// Failing that, it reads the motion3.json or CSV at that path.
Shared<Take> resolveTake(const Document &document, const std::string &name, Diagnostics &notes,
                         const std::filesystem::path &directory = {});

/// Returns the take's own curves, except those that physics overrides, and a curve for each output.
Motion bakedMotion(const Document &document, const Shared<Take> &take);

/// Returns a table with a column for each parameter that the take sets, and for each output.
std::string bakedCsv(const Document &document, const Shared<Take> &take);

/// Renders the take as an animated PNG at up to 60 frames a second. The document must have a model.
std::string bakedApng(const Document &document, const Shared<Take> &take, std::span<const float> pose,
                      PictureSize size, Progress &progress);

/// An animation's longer side has this many pixels if no size is given.
inline constexpr int usualAnimationSide = 720;

} // namespace furiko
