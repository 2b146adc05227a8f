#include "files/art_check.h"

#include "furiko/authoring/art_rig.h"
#include "furiko/render/cpu_renderer.h"
#include "furiko/rig/picking.h"

#include <map>

namespace furiko {

namespace {

constexpr Message looksDifferent{
    Severity::Notice, "looks-different",
    FURIKO_TEXT(
        "“%1” looks different here from the picture in the file; rasterize or merge what gives it its look")};

/// Returns the lowest and the highest value of a channel in the 3 by 3 pixels around a pixel.
std::pair<int, int> rangeAround(const Image &image, int x, int y, std::uint8_t Rgba::*channel)
{
    std::pair range(255, 0);
    for (int i = 0; i < 9; ++i) {
        const int value = image.row(y - 1 + i / 3)[x - 1 + i % 3].*channel;
        range = {std::min(range.first, value), std::max(range.second, value)};
    }
    return range;
}

/// Edges are passed over, as the two pictures are not made smaller in the same way. So is what is not opaque,
/// since programs differ in what they put behind that.
bool differsAt(const Image &drawn, const Image &merged, int x, int y)
{
    constexpr int plainGap = 24;
    const auto isApart = [&](std::uint8_t Rgba::*channel) {
        const auto [least, most] = rangeAround(drawn, x, y, channel);
        const auto [leastStored, mostStored] = rangeAround(merged, x, y, channel);
        return std::max(least - mostStored, leastStored - most) > plainGap;
    };
    return drawn.row(y)[x] != merged.row(y)[x] && rangeAround(drawn, x, y, &Rgba::a).first >= 250
           && std::ranges::any_of(std::array{&Rgba::r, &Rgba::g, &Rgba::b}, isApart);
}

} // namespace

Diagnostics layersUnlike(const Image &merged, int step, const Document &document)
{
    constexpr std::size_t mostAsked = 400;
    constexpr float leastShare = 0.01f; // This is a share of a layer's painted area.
    if (merged.pixels.empty())
        return {};
    const Model model = drawnModelOf(document);
    const Poser poser(model.rig);
    const View view = View{model.rig->canvas.origin, model.rig->canvas.pixelsPerUnit}.zoomed(
        1 / static_cast<float>(step), {});
    Image drawn(merged.width, merged.height);
    CpuRenderer().draw(poser.drawList(), model.textures, view, {}, drawn);

    std::vector<Vec2> places;
    for (int y = 1; y + 1 < drawn.height; ++y) {
        for (int x = 1; x + 1 < drawn.width; ++x) {
            if (differsAt(drawn, merged, x, y))
                places.push_back(view.toModel({static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f}));
        }
    }
    const std::size_t stride = places.size() / mostAsked + 1;
    std::map<int, float> areas;
    for (std::size_t i = 0; i < places.size(); i += stride) {
        if (const std::vector<int> meshes = meshesAt(poser.drawList(), model.textures, places[i]);
            !meshes.empty())
            areas[meshes.front()] += static_cast<float>(stride * step * step);
    }
    Diagnostics notes;
    for (const auto &[mesh, area] : areas) {
        if (const SourceLayer &layer = document.generators->layers[mesh];
            area > leastShare * layer.paintedArea)
            notes.push_back({looksDifferent, {layer.path}, {document.generators->art}});
    }
    return notes;
}

} // namespace furiko
