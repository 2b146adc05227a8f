#include "art/flatten_art.h"

#include "furiko/core/parallel.h"

#include <algorithm>
#include <ranges>

namespace furiko {

namespace {

constexpr Message cutWithin{Severity::Notice, "faded-as-one",
                            FURIKO_TEXT("runtimes cannot fade or blend “%1” as one picture, so what its "
                                        "layers cover of each other is cut away")};

/// Measures how much other layers cover each pixel of one layer.
class Cover
{
public:
    explicit Cover(ArtLayer &layer)
        : m_layer(layer)
    {}

    void add(const ArtLayer &other, float opacity = 1)
    {
        const int left = std::max(m_layer.left, other.left),
                  right = std::min(m_layer.left + m_layer.image.width, other.left + other.image.width);
        const int bottom = std::min(m_layer.top + m_layer.image.height, other.top + other.image.height);
        for (int y = std::max(m_layer.top, other.top); y < bottom && left < right; ++y) {
            m_shares.resize(m_layer.image.pixels.size());
            std::uint8_t *shares = &m_shares[static_cast<std::size_t>(y - m_layer.top) * m_layer.image.width];
            for (int x = left; x < right; ++x) {
                std::uint8_t &share = shares[x - m_layer.left];
                share += static_cast<std::uint8_t>(std::lround(
                    static_cast<float>((255 - share) * other.image.row(y - other.top)[x - other.left].a)
                    * opacity / 255));
            }
        }
    }

    /// Scales each pixel by what `factor` makes of its cover, from 0 to 1. Returns whether much paint went.
    bool scale(const auto &factor)
    {
        constexpr int visibleLoss = 64;
        constexpr int fringeShare = 200; // Less than one pixel in so many is a fringe.
        std::size_t lost = 0;
        for (std::size_t i = 0; i < m_layer.image.pixels.size(); ++i) {
            Rgba &pixel = m_layer.image.pixels[i];
            const int before = pixel.a;
            const float kept =
                before == 0 ? 1 : factor(m_shares.empty() ? 0 : static_cast<float>(m_shares[i]) / 255);
            for (std::uint8_t *channel : {&pixel.r, &pixel.g, &pixel.b, &pixel.a})
                *channel = static_cast<std::uint8_t>(std::lround(static_cast<float>(*channel) * kept));
            lost += before - pixel.a > visibleLoss ? 1 : 0;
        }
        return lost * fringeShare > m_layer.image.pixels.size();
    }

private:
    ArtLayer &m_layer;
    std::vector<std::uint8_t> m_shares; ///< It is empty until something overlaps.
};

/// Returns the index after a folder's last layer. A folder's layers follow it without a gap.
int endOf(const Art &art, int layer)
{
    int end = layer + 1;
    while (end < std::ssize(art.layers) && art.isWithin(end, layer))
        ++end;
    return end;
}

/// Returns a layer's opacity times those of its folders below `level`, or 0 if one of them is hidden.
float opacityBelow(const Art &art, int layer, int level)
{
    float opacity = 1;
    for (; layer > level; layer = art.layers[layer].folder)
        opacity *= art.layers[layer].visible ? art.layers[layer].opacity * art.layers[layer].fill : 0;
    return opacity;
}

void clipTo(Art &art, int layer, int base)
{
    Cover cover(art.layers[layer]);
    for (const int shape : shapeLayersOf(art, base))
        cover.add(art.layers[shape]);
    cover.scale([](float share) { return share; });
}

/// Describes a layer or a folder, with what is clipped to it, that is faded or blended as one picture.
struct FadedUnit {
    int first, end;

    bool holds(int layer) const { return layer >= first && layer < end; }
};

std::vector<FadedUnit> fadedUnitsOf(const Art &art)
{
    std::vector<FadedUnit> units;
    for (int i = 0; i < std::ssize(art.layers); ++i) {
        const ArtLayer &layer = art.layers[i];
        if (layer.opacity == 1 && layer.blend == ColorBlend::Normal)
            continue;
        int end = endOf(art, i);
        while (end < std::ssize(art.layers) && art.baseOf(end) == i)
            end = endOf(art, end);
        if (end > i + 1)
            units.push_back({i, end});
    }
    return units;
}

/// Leaves each layer with the alpha that, drawn at the unit's opacity under the others, gives what the unit
/// would.
bool cutOverlaps(Art &art, const FadedUnit &unit)
{
    const ArtLayer &head = art.layers[unit.first];
    const float faded = head.blend == ColorBlend::Normal ? head.opacity : 0;
    const auto shareOf = [&](int layer) {
        const bool isPlain = layer == unit.first || art.layers[layer].blend == ColorBlend::Normal;
        return isPlain ? opacityBelow(art, layer, unit.first) : 0;
    };
    bool hasCut = false;
    for (int layer = unit.first; layer < unit.end; ++layer) {
        Cover cover(art.layers[layer]);
        for (int above = layer + 1; above < unit.end && !art.layers[layer].isFolder; ++above) {
            if (const float share = shareOf(above); share > 0)
                cover.add(art.layers[above], share);
        }
        hasCut |= cover.scale([faded](float covered) { return (1 - covered) / (1 - faded * covered); });
    }
    return hasCut;
}

} // namespace

std::vector<int> shapeLayersOf(const Art &art, int base)
{
    std::vector<int> layers;
    const int folder = art.layers[base].folder;
    for (int own = art.clipsToAllBelow ? folder + 1 : base; own <= base; ++own) {
        const ArtLayer &sibling = art.layers[own];
        if (own != base && (sibling.folder != folder || sibling.clipped || !sibling.visible))
            continue;
        for (int i = own, end = endOf(art, own); i < end; ++i) {
            const bool counts =
                i == own || (opacityBelow(art, i, own) > 0 && art.nearestBaseOf(i).value_or(own) <= own);
            if (counts && !art.layers[i].image.pixels.empty())
                layers.push_back(i);
        }
    }
    return layers;
}

Art withFoldersIsolated(Art art)
{
    for (auto i = static_cast<int>(art.layers.size()) - 1; i >= 0 && std::ssize(art.layers) < Art::layerLimit;
         --i) {
        int folder = art.layers[i].folder;
        while (folder != noIndex && !art.layers[folder].isIsolated)
            folder = art.layers[folder].folder;
        const bool isBase = i + 1 < std::ssize(art.layers) && art.baseOf(i + 1) == i;
        if (folder == noIndex || art.layers[i].isFolder || art.layers[i].blend == ColorBlend::Normal || isBase
            || art.nearestBaseOf(i) > folder)
            continue;
        ArtLayer plain = art.layers[i];
        const auto coverOf = [&](ArtLayer &layer) {
            Cover cover(layer);
            for (int below = folder + 1; below < i; ++below)
                cover.add(art.layers[below], opacityBelow(art, below, folder));
            return cover;
        };
        ArtLayer blended = art.layers[i];
        if (!coverOf(blended).scale([](float share) { return share; }))
            continue;
        coverOf(plain).scale([](float share) { return 1 - share; });
        std::tie(plain.blend, plain.id) = std::pair(ColorBlend::Normal, 0);
        for (ArtLayer *layer : {&plain, &blended})
            layer->trim(art.width, art.height);
        art.layers[i] = std::move(blended);
        art.layers.insert(art.layers.begin() + i + 1, std::move(plain));
        for (ArtLayer &later : art.layers | std::views::drop(i + 2))
            later.folder += later.folder > i ? 1 : 0;
    }
    return art;
}

std::vector<bool> bakeGroups(Art &art, const std::function<bool(int base)> &needsItsMasks, Diagnostics &notes)
{
    const std::vector<FadedUnit> units = fadedUnitsOf(art);
    std::vector<bool> isMasked(art.layers.size());
    for (int layer = 0; layer < std::ssize(art.layers); ++layer) {
        const std::optional<int> nearest =
            art.layers[layer].isFolder ? std::nullopt : art.nearestBaseOf(layer);
        if (!nearest)
            continue;
        // A base that is cut, or masked itself, would no longer mask with the shape that it shows.
        const auto isCut = [&](const FadedUnit &unit) {
            return unit.holds(*nearest) || art.isWithin(unit.first, *nearest);
        };
        isMasked[layer] = std::ranges::none_of(units, isCut) && !needsItsMasks(*nearest);
        for (int owner = layer; owner != noIndex; owner = art.layers[owner].folder) {
            if (const std::optional<int> base = art.baseOf(owner);
                base && (base != nearest || !isMasked[layer]))
                clipTo(art, layer, *base);
        }
    }
    for (const FadedUnit &unit : std::views::reverse(units)) {
        if (cutOverlaps(art, unit))
            notes.push_back({cutWithin, {art.layers[unit.first].name}});
    }
    forEachInParallel(static_cast<int>(art.layers.size()),
                      [&](int index, int) { art.layers[index].trim(art.width, art.height); });
    return isMasked;
}

} // namespace furiko
