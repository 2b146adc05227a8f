#pragma once

#include "furiko/core/progress.h"
#include "furiko/document/document.h"
#include "furiko/formats/text/json.h"
#include "furiko/render/view.h"
#include "furiko/tuning/response.h"

namespace furiko {

// A document's model in one pose, for scripts. Each throws Error.

/// The default pose, but for the settings, each of which is "ID=VALUE".
std::vector<float> poseFrom(const ParameterTable &table, std::span<const std::string> settings);

/// Meshes and offscreens as Cubism Core reports them, with +y up. Every part is at full opacity, unless it is
/// to be as the moc3 has it.
Json poseJson(const Model &model, std::span<const float> pose, bool hidesParts = false);

/// The size of a picture in pixels.
struct PictureSize {
    int width = 0;
    int height = 0;

    /// From "WxH". An empty text gives the shape of the model's canvas, with `longerSide` pixels at most.
    static PictureSize from(std::string_view text, const Canvas &canvas, int longerSide);
    View viewOf(const Canvas &canvas) const;
};

/// The model's whole canvas on a transparent ground, with one part of each pose3 set.
Image renderPicture(const Model &model, std::span<const float> pose, PictureSize size);

/// For each group, the art that its own outputs move, at rest and alone. It is empty where they move none.
std::vector<Image> renderThumbnails(const Document &document, PictureSize size, const Progress &progress);

/// Okabe and Ito's colours, as 0xRRGGBB, which the outputs of a plot take in turn.
inline constexpr std::array<std::uint32_t, 6> plotColors{0x0072B2, 0xE69F00, 0x009E73,
                                                         0xCC79A7, 0xD55E00, 0x56B4E9};

/// Each output over time, from the bottom of its range to the top, with the motion in grey and a line at each
/// second.
Image plotResponse(const Response &response, PictureSize size);

} // namespace furiko
