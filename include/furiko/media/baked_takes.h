#pragma once

#include "furiko/core/progress.h"
#include "furiko/media/pictures.h"
#include "furiko/playback/baked_swing.h"
#include "furiko/playback/document_scene.h"

namespace furiko {

// These functions export a document's takes with its physics baked in. Each throws Error.

/// Says where a take comes from.
enum class TakeSource { Project, TestMotion, Model };
inline constexpr std::array<std::string_view, 3> takeSourceNames{"project", "test", "model"};

/// Returns the names of the takes from one source, in order.
std::vector<std::string> takeNamesOf(const Document &document, TakeSource source);
/// Returns one take of a source. It needs playedTake() before it is played.
Shared<Take> takeAt(const Document &document, TakeSource source, int index);

/// Returns the first take of that name among the document's takes, its model's motions and the test motions.
/// Failing that, it reads the motion3.json or CSV at that path.
Shared<Take> resolveTake(const Document &document, const std::string &name, Diagnostics &notes,
                         const std::filesystem::path &directory = {});

/// Bakes the swing of a take that is ready to play, from rest or as a closed loop.
BakedSwing swingOf(const Scene &scene, const Take &take, std::span<const float> pose, bool closes);

/// Returns the motion with a curve for each output, within `percent` of its half range, and all else as it
/// is. By default the swing is closed if closesLoop() says so.
Motion bakedMotion(const Document &document, const Shared<Motion> &motion, float percent = usualBakePercent,
                   std::optional<bool> closes = {});

/// Returns a table with a column for each parameter that the take sets, and for each output.
std::string bakedCsv(const Document &document, const Shared<Take> &take);

} // namespace furiko
