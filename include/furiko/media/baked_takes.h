#pragma once

#include "furiko/core/progress.h"
#include "furiko/media/pictures.h"
#include "furiko/playback/document_scene.h"

namespace furiko {

// Takes out of a document, with its physics baked in. Each throws Error.

/// Where a take comes from.
enum class TakeSource { Project, TestMotion, Model };
inline constexpr std::array<std::string_view, 3> takeSourceNames{"project", "test", "model"};

/// Those of one source, in order.
std::vector<std::string> takeNamesOf(const Document &document, TakeSource source);
/// One of a face comes as that, and needs playedTake() before it is played or baked.
Shared<Take> takeAt(const Document &document, TakeSource source, int index);

/// The first of that name among the document's takes, its model's motions and the test motions; or else the
/// motion3.json or CSV at that path.
Shared<Take> resolveTake(const Document &document, const std::string &name, Diagnostics &notes,
                         const std::filesystem::path &directory = {});

/// The take's own curves, but for those that physics overrides, and one for each output.
Motion bakedMotion(const Document &document, const Shared<Take> &take);

/// A column for each parameter that the take sets, and for each output.
std::string bakedCsv(const Document &document, const Shared<Take> &take);

/// At no more than 60 frames a second. The document must have a model.
std::string bakedApng(const Document &document, const Shared<Take> &take, std::span<const float> pose,
                      PictureSize size, Progress &progress);

/// The longer side of an animation for which no size is given.
inline constexpr int usualAnimationSide = 720;

} // namespace furiko
