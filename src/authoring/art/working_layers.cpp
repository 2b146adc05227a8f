#include "art/working_layers.h"

#include "art/layer_meshes.h"
#include "furiko/authoring/roles.h"

#include <set>

namespace furiko {

namespace {

/// Returns the outermost hidden one among a layer and its folders, or `noIndex` if it shows.
int hiddenOwnerOf(const Art &art, int layer)
{
    int hidden = noIndex;
    for (; layer != noIndex; layer = art.layers[layer].folder)
        hidden = art.layers[layer].visible ? hidden : layer;
    return hidden;
}

/// Returns whether `matches` holds for the name of a layer, or for that of a folder that it is in.
bool isNamed(const Art &art, int layer, bool (*matches)(std::string_view))
{
    while (layer != noIndex && !matches(art.layers[layer].name))
        layer = art.layers[layer].folder;
    return layer != noIndex;
}

/// Japanese character packs mark the layers that exclude each other with a star.
bool namesChoice(std::string_view name)
{
    return name.starts_with('*') || namesVariant(name);
}

/// Returns whether the paint fills its bounds, as that of a photo or a background does.
bool isRectangle(const Image &image)
{
    constexpr double leastShare = 0.95;
    return static_cast<double>(std::ranges::count_if(image.pixels, &Rgba::a))
           >= leastShare * static_cast<double>(image.pixels.size());
}

class WorkingLayerFinder
{
public:
    WorkingLayerFinder(const Art &art, std::span<const Role> roles)
        : m_art(art)
        , m_roles(roles)
    {
        for (int i = 0; i < std::ssize(art.layers); ++i) {
            const int hidden = hiddenOwnerOf(art, i);
            if (hidden == noIndex && roles[i] != Role::Background)
                m_figure.include(paintedBoxOf(art.layers[i]));
            else if (hidden != noIndex && isNamedAsFigure(i))
                m_variants.insert(hidden);
        }
    }

    WorkingLayer judge(int layer) const
    {
        const ArtLayer &own = m_art.layers[layer];
        const int hidden = hiddenOwnerOf(m_art, layer);
        if (own.image.pixels.empty())
            return WorkingLayer::No;
        if (hidden == noIndex)
            return isPaper(layer) ? WorkingLayer::Paper : WorkingLayer::No;
        if (m_roles[layer] == Role::Background || isNamed(m_art, layer, namesWorkingMaterial))
            return WorkingLayer::Surely;
        if (isNamedAsFigure(layer) || m_figure.isEmpty())
            return WorkingLayer::No;

        const Box box = paintedBoxOf(own);
        const Vec2 canvas{static_cast<float>(m_art.width), static_cast<float>(m_art.height)};
        const bool isSolid = isRectangle(own.image);
        if (isSolid && box.contains({}) && box.contains(canvas))
            return WorkingLayer::Surely;
        if (m_variants.contains(hidden) || m_art.nearestBaseOf(layer))
            return WorkingLayer::No;
        // A prop has an outline of its own, touches the figure, and is smaller than a sketch of all of it.
        constexpr float largestProp = 0.7f;
        const float overlap = overlapOf(box, m_figure);
        const bool isSmall =
            box.size().x * box.size().y < largestProp * m_figure.size().x * m_figure.size().y;
        return !isSolid && overlap > 0 && isSmall ? WorkingLayer::No : WorkingLayer::Probably;
    }

private:
    /// The paper fills the canvas behind a figure, and is either named as paper or plain white.
    bool isPaper(int layer) const
    {
        constexpr int darkestWhite = 240;
        const ArtLayer &own = m_art.layers[layer];
        const auto isWhite = [](Rgba pixel) { return std::min({pixel.r, pixel.g, pixel.b}) >= darkestWhite; };
        const auto isOfFigure = [](Role role) { return role != Role::Other && role != Role::Background; };
        const Box box = paintedBoxOf(own);
        return box.contains({})
               && box.contains({static_cast<float>(m_art.width), static_cast<float>(m_art.height)})
               && !isOfFigure(m_roles[layer]) && std::ranges::any_of(m_roles.subspan(layer + 1), isOfFigure)
               && isRectangle(own.image)
               && (namesWorkingMaterial(own.name) || std::ranges::all_of(own.image.pixels, isWhite));
    }

    bool isNamedAsFigure(int layer) const
    {
        return !isNamed(m_art, layer, namesWorkingMaterial) && m_roles[layer] != Role::Background
               && (m_roles[layer] != Role::Other || isNamed(m_art, layer, namesChoice));
    }

    const Art &m_art;
    std::span<const Role> m_roles;
    Box m_figure;             ///< This bounds all that shows, except the background.
    std::set<int> m_variants; ///< These hidden folders hold something named as part of the figure.
};

} // namespace

std::vector<WorkingLayer> findWorkingLayers(const Art &art, std::span<const Role> roles)
{
    const WorkingLayerFinder finder(art, roles);
    std::vector<WorkingLayer> verdicts;
    for (int i = 0; i < std::ssize(art.layers); ++i) {
        // What is clipped to working material never shows without it.
        const std::optional<int> base = art.nearestBaseOf(i);
        verdicts.push_back(std::max(finder.judge(i), base ? verdicts[*base] : WorkingLayer::No));
    }
    return verdicts;
}

} // namespace furiko
