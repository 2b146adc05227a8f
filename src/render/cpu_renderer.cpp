#include "furiko/render/cpu_renderer.h"

#include "furiko/core/parallel.h"
#include "pixel_lanes.h"

#include <algorithm>

namespace furiko {

struct CpuRenderer::Frame {
    const DrawList &list;
    const Textures &textures;
    const Backdrop &backdrop;
    std::span<const Vec2> pixels;
    std::span<const Box> bounds;
    Extent rows, columns; ///< Only these are drawn.
    Image &target;
    bool swapsRedAndBlue;
};

/// Draws a few rows of a frame from back to front. Its masks and layers are as small, and stay in the cache.
class CpuRenderer::Band
{
public:
    static constexpr int height = 32;

    void draw(const Frame &frame, int top)
    {
        m_frame = &frame;
        m_strip = {
            {top, std::min(top + height, frame.rows.end)}, frame.columns, frame.target.width + pixelsAtOnce};
        m_masks = nullptr;
        m_picture.resize(bufferSize());
        fillBackdrop();
        if (frame.list.needsOwnLayer)
            beginLayer();
        for (const DrawList::Step &step : frame.list.steps) {
            if (step.kind == DrawList::Step::DrawMesh)
                drawMesh(step.index);
            else if (step.kind == DrawList::Step::BeginLayer)
                beginLayer();
            else
                endLayer(frame.list.layers[step.index].look,
                         frame.list.rig->parts[step.index]->offscreen->compositing);
        }
        if (frame.list.needsOwnLayer)
            endLayer({}, {});
        for (int row = m_strip.rows.first; row < m_strip.rows.end; ++row) {
            const std::span drawn(&m_picture[m_strip.offsetOf(m_strip.columns.first, row)],
                                  m_strip.columns.size());
            if (frame.swapsRedAndBlue)
                swapRedAndBlue(drawn);
            std::ranges::copy(drawn, frame.target.row(row) + m_strip.columns.first);
        }
    }

private:
    /// A layer is blank outside `used`, and entirely blank while it is not open.
    struct Layer {
        std::vector<Rgba> pixels;
        Extent used;
    };

    std::size_t bufferSize() const { return static_cast<std::size_t>(height) * m_strip.stride; }

    /// Returns the pixels of the innermost open layer, or else those of the picture.
    Rgba *targetFor(Extent columns)
    {
        if (m_depth == 0)
            return m_picture.data();
        Layer &layer = m_layers[m_depth - 1];
        layer.used = layer.used.joinedWith(columns);
        return layer.pixels.data();
    }

    void fillBackdrop()
    {
        const Backdrop &backdrop = m_frame->backdrop;
        const int width = m_frame->target.width, cell = backdrop.first == backdrop.second
                                                            ? std::max(width, m_strip.rows.end)
                                                            : backdrop.cell;
        for (int y = m_strip.rows.first; y < m_strip.rows.end; ++y) {
            Rgba *row = &m_picture[m_strip.offsetOf(0, y)];
            if (y > m_strip.rows.first && y % cell != 0) {
                std::copy_n(row - m_strip.stride, width, row);
                continue;
            }
            for (int x = 0; x < width; x += cell)
                std::fill_n(row + x, std::min(cell, width - x),
                            (x / cell + y / cell) % 2 == 0 ? backdrop.first : backdrop.second);
        }
    }

    /// Returns the columns that a mesh covers, or none if it does not reach this band's rows.
    Extent columnsOf(int mesh) const
    {
        const Box &box = m_frame->bounds[mesh];
        // A column is added on each side, because edges are rounded.
        return Extent::covered(box.min.y, box.max.y, m_strip.rows).isEmpty()
                   ? Extent()
                   : Extent::covered(box.min.x - 1, box.max.x + 1, m_strip.columns);
    }

    PlacedMesh placed(int index) const
    {
        const Mesh &mesh = *m_frame->list.rig->meshes[index];
        return {mesh, textureOf(mesh, m_frame->textures),
                m_frame->pixels.data() + m_frame->list.firstVertex[index]};
    }

    /// Returns how much of each pixel the masks leave uncovered, or null if there are no masks.
    const std::uint8_t *drawMasks(const std::vector<int> &masks)
    {
        if (masks.empty())
            return nullptr;
        if (const std::vector<int> *drawn = std::exchange(m_masks, &masks); !drawn || *drawn != masks) {
            m_uncovered.assign(bufferSize(), 255);
            for (const int mask : masks) {
                if (m_frame->list.meshes[mask].on && !columnsOf(mask).isEmpty())
                    paintMask(placed(mask), m_strip, m_uncovered.data());
            }
        }
        return m_uncovered.data();
    }

    void drawMesh(int index)
    {
        Extent columns = columnsOf(index);
        if (columns.isEmpty())
            return;
        const Compositing &compositing = m_frame->list.rig->meshes[index]->compositing;
        if (!compositing.masks.empty() && !compositing.invertedMask) {
            Extent masked;
            for (const int mask : compositing.masks)
                masked = masked.joinedWith(columnsOf(mask));
            columns = {std::max(columns.first, masked.first), std::min(columns.end, masked.end)};
        }
        if (!columns.isEmpty())
            paintMesh(placed(index),
                      {m_frame->list.meshes[index].look, compositing, drawMasks(compositing.masks)},
                      {m_strip.rows, columns, m_strip.stride}, targetFor(columns));
    }

    void beginLayer()
    {
        m_layers.resize(std::max<std::size_t>(m_layers.size(), ++m_depth));
        m_layers[m_depth - 1].pixels.resize(bufferSize());
        m_layers[m_depth - 1].used = {};
    }

    void endLayer(const Look &look, const Compositing &compositing)
    {
        Layer &layer = m_layers[--m_depth];
        if (!layer.used.isEmpty())
            paintLayer(layer.pixels.data(), {look, compositing, drawMasks(compositing.masks)},
                       {m_strip.rows, layer.used, m_strip.stride}, targetFor(layer.used));
    }

    const Frame *m_frame = nullptr;
    Strip m_strip;
    std::vector<Rgba> m_picture;
    const std::vector<int> *m_masks = nullptr; ///< `m_uncovered` was drawn from these masks.
    std::vector<std::uint8_t> m_uncovered;
    std::vector<Layer> m_layers;
    int m_depth = 0;
};

CpuRenderer::CpuRenderer(bool swapsRedAndBlue)
    : m_swapsRedAndBlue(swapsRedAndBlue)
    , m_bands(workerCount())
{}

CpuRenderer::~CpuRenderer() = default;

void CpuRenderer::draw(const DrawList &list, const Textures &textures, const View &view,
                       const Backdrop &backdrop, Image &target)
{
    constexpr float endless = std::numeric_limits<float>::infinity();
    drawWithin({{-endless, -endless}, {endless, endless}}, list, textures, view, backdrop, target);
}

void CpuRenderer::drawWithin(const Box &region, const DrawList &list, const Textures &textures,
                             const View &view, const Backdrop &backdrop, Image &target)
{
    const Vec2 from = view.toPixels(region.min), to = view.toPixels(region.max);
    const Extent rows = Extent::covered(from.y - 1, to.y + 1, {0, target.height}),
                 columns = Extent::covered(from.x - 1, to.x + 1, {0, target.width});
    if (rows.isEmpty() || columns.isEmpty())
        return;
    if (Progress unwatched;
        !areDecoded(textures)) // Otherwise all bands would wait for one texture at a time.
        decodeAll(textures, unwatched);
    m_pixels.resize(list.vertices.size());
    m_bounds.assign(list.meshes.size(), Box());
    const auto place = [&](int mesh) {
        if (!m_bounds[mesh].isEmpty())
            return;
        const std::span pixels =
            std::span(m_pixels).subspan(list.firstVertex[mesh], list.verticesOf(mesh).size());
        std::ranges::transform(list.verticesOf(mesh), pixels.begin(),
                               [&](Vec2 point) { return view.toPixels(point); });
        m_bounds[mesh].include(pixels);
    };
    for (const DrawList::Step &step : list.steps) { // A thumbnail draws only a few of the meshes.
        const bool isMesh = step.kind == DrawList::Step::DrawMesh;
        if (isMesh)
            place(step.index);
        std::ranges::for_each((isMesh ? list.rig->meshes[step.index]->compositing
                                      : list.rig->parts[step.index]->offscreen->compositing)
                                  .masks,
                              place);
    }

    const Frame frame{list, textures, backdrop, m_pixels, m_bounds, rows, columns, target, m_swapsRedAndBlue};
    forEachInParallel((rows.size() + Band::height - 1) / Band::height, [&](int band, int worker) {
        m_bands[worker].draw(frame, rows.first + band * Band::height);
    });
}

} // namespace furiko
