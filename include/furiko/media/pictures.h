#pragma once

#include "furiko/core/progress.h"
#include "furiko/document/document.h"
#include "furiko/render/view.h"
#include "furiko/tuning/response.h"

namespace furiko {

// These functions show a document's model in one pose, for scripts. Each throws Error.

/// Returns the default pose with the settings applied. Each setting has the form "ID=VALUE".
std::vector<float> poseFrom(const ParameterTable &table, std::span<const std::string> settings);

/// Holds the size of a picture in pixels.
struct PictureSize {
    int width = 0;
    int height = 0;

    /// Parses "WxH". An empty text gives the shape of the model's canvas, with `longerSide` pixels at most.
    static PictureSize from(std::string_view text, const Canvas &canvas, int longerSide);
    View viewOf(const Canvas &canvas) const;
};

/// Renders the model's whole canvas on a transparent background, with one part of each pose3 set.
Image renderPicture(const Model &model, std::span<const float> pose, PictureSize size);

/// Renders the top of the figure at rest, as large as its width allows.
Image renderPortrait(const Model &model, PictureSize size);

/// Renders each set of meshes by itself, at rest. The meshes of a set must be in ascending order.
std::vector<Image> renderMeshes(const Model &model, const std::vector<std::vector<int>> &sets,
                                PictureSize size, const Progress &progress);

/// Renders, for each group, only the art that its own outputs move, at rest. The image is empty if none is.
std::vector<Image> renderThumbnails(const Document &document, PictureSize size, const Progress &progress);

/// The outputs of a plot take these colours in turn. They are Okabe and Ito's, as 0xRRGGBB.
inline constexpr std::array<std::uint32_t, 6> plotColors{0x0072B2, 0xE69F00, 0x009E73,
                                                         0xCC79A7, 0xD55E00, 0x56B4E9};

/// Plots each output over time, across its whole range, with the motion in grey and a line at each second.
Image plotResponse(const Response &response, PictureSize size);

} // namespace furiko
