#include "furiko/render/cpu_renderer.h"

#include "blending.h"
#include "furiko/core/parallel.h"
#include "pixel.h"
#include "rasterizer.h"

#include <algorithm>

namespace furiko {

struct CpuRenderer::Frame {
    const DrawList &list;
    const Textures &textures;
    const Backdrop &backdrop;
    std::span<const Vec2> pixels;
    std::span<const Box> bounds;
    Image &target;
};

/// Draws a few rows of a frame from back to front. Its masks and layers are that small too, and stay in the
/// cache.
class CpuRenderer::Band
{
public:
    static constexpr int height = 32;

    void draw(const Frame &frame, int top)
    {
        m_frame = &frame;
        m_rows = {top, std::min(top + height, frame.target.height)};
        m_width = frame.target.width;
        m_run.resize(m_width);
        m_masks = nullptr;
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
    }

private:
    /// Blank outside `used`, and all blank while it is not open.
    struct Layer {
        std::vector<Rgba> pixels;
        Extent used;
    };

    std::size_t offsetOf(int column, int row) const
    {
        return static_cast<std::size_t>(row - m_rows.first) * m_width + column;
    }

    /// Where a run goes: into the innermost layer, or else the picture.
    Rgba *targetOf(Extent columns, int row)
    {
        if (m_depth == 0)
            return m_frame->target.row(row) + columns.first;
        Layer &layer = m_layers[m_depth - 1];
        layer.used = {std::min(layer.used.first, columns.first), std::max(layer.used.end, columns.end)};
        return &layer.pixels[offsetOf(columns.first, row)];
    }

    void fillBackdrop() const
    {
        const Backdrop &backdrop = m_frame->backdrop;
        const int stride = backdrop.first == backdrop.second ? m_width : backdrop.cell;
        for (int y = m_rows.first; y < m_rows.end; ++y) {
            for (int x = 0; x < m_width; x += stride) {
                const bool even = (x / stride + y / stride) % 2 == 0;
                std::fill_n(m_frame->target.row(y) + x, std::min(stride, m_width - x),
                            even ? backdrop.first : backdrop.second);
            }
        }
    }

    bool reaches(int mesh) const
    {
        const Box &box = m_frame->bounds[mesh];
        return !Extent::covered(box.min.y, box.max.y, m_rows).isEmpty()
               && !Extent::covered(box.min.x, box.max.x, {0, m_width}).isEmpty();
    }

    /// Calls `use(texels, columns, row)` for each run of pixels that the mesh covers.
    void rasterize(int index, const auto &use)
    {
        const Mesh &mesh = *m_frame->list.rig->meshes[index];
        const Texture &texture = textureOf(mesh, m_frame->textures);
        const std::span<const Vec2> pixels = m_frame->pixels.subspan(m_frame->list.firstVertex[index]);
        for (const auto [a, b, c] : mesh.triangles) {
            const std::array corners{pixels[a], pixels[b], pixels[c]};
            const TriangleRows triangle(corners);
            const Extent rows = triangle.rows(m_rows);
            const float area = cross(corners[1] - corners[0], corners[2] - corners[0]);
            if (rows.isEmpty() || !(area > 0 || (area < 0 && mesh.doubleSided)))
                continue;

            const TriangleSampler sampler(texture, corners, {mesh.uvs[a], mesh.uvs[b], mesh.uvs[c]});
            for (int row = rows.first; row < rows.end; ++row) {
                if (const Extent columns = triangle.columns(row, {0, m_width}); !columns.isEmpty()) {
                    const std::span texels = std::span(m_run).first(columns.size());
                    sampler.sample(columns.first, row, texels);
                    use(texels, columns, row);
                }
            }
        }
    }

    void drawMasks(const std::vector<int> &masks)
    {
        if (masks.empty() || (m_masks && *m_masks == masks))
            return;
        m_masks = &masks;
        m_uncovered.assign(offsetOf(0, m_rows.end), 255);
        for (const int mask : masks) {
            if (!m_frame->list.meshes[mask].on || !reaches(mask))
                continue;
            rasterize(mask, [this](std::span<const Rgba> texels, Extent columns, int row) {
                std::uint8_t *uncovered = &m_uncovered[offsetOf(columns.first, row)];
                for (std::size_t i = 0; i < texels.size(); ++i)
                    uncovered[i] = times(uncovered[i], 255 - texels[i].a);
            });
        }
    }

    const std::uint8_t *maskFor(const Compositing &compositing, int column, int row) const
    {
        return compositing.masks.empty() ? nullptr : &m_uncovered[offsetOf(column, row)];
    }

    void drawMesh(int index)
    {
        if (!reaches(index))
            return;
        const Compositing &compositing = m_frame->list.rig->meshes[index]->compositing;
        const Blender blender(m_frame->list.meshes[index].look, compositing);
        drawMasks(compositing.masks);
        rasterize(index, [&](std::span<Rgba> texels, Extent columns, int row) {
            blender.blend(texels, maskFor(compositing, columns.first, row), targetOf(columns, row));
        });
    }

    void beginLayer()
    {
        m_layers.resize(std::max<std::size_t>(m_layers.size(), ++m_depth));
        m_layers[m_depth - 1].pixels.resize(static_cast<std::size_t>(height) * m_width);
        m_layers[m_depth - 1].used = {m_width, 0};
    }

    void endLayer(const Look &look, const Compositing &compositing)
    {
        Layer &layer = m_layers[--m_depth];
        if (layer.used.isEmpty())
            return;
        const Blender blender(look, compositing);
        drawMasks(compositing.masks);
        for (int row = m_rows.first; row < m_rows.end; ++row) {
            const std::span run =
                std::span(layer.pixels).subspan(offsetOf(layer.used.first, row), layer.used.size());
            blender.blend(run, maskFor(compositing, layer.used.first, row), targetOf(layer.used, row));
            std::ranges::fill(run, Rgba());
        }
    }

    const Frame *m_frame = nullptr;
    Extent m_rows;
    int m_width = 0;
    std::vector<Rgba> m_run;
    const std::vector<int> *m_masks = nullptr; ///< Those that `m_uncovered` was drawn from.
    std::vector<std::uint8_t> m_uncovered;
    std::vector<Layer> m_layers;
    int m_depth = 0;
};

CpuRenderer::CpuRenderer()
    : m_bands(workerCount())
{}

CpuRenderer::~CpuRenderer() = default;

void CpuRenderer::draw(const DrawList &list, const Textures &textures, const View &view,
                       const Backdrop &backdrop, Image &target)
{
    m_pixels.resize(list.vertices.size());
    std::ranges::transform(list.vertices, m_pixels.begin(), [&](Vec2 point) { return view.toPixels(point); });
    m_bounds.assign(list.meshes.size(), Box());
    for (int mesh = 0; mesh < std::ssize(m_bounds); ++mesh)
        m_bounds[mesh].include(
            std::span(m_pixels).subspan(list.firstVertex[mesh], list.verticesOf(mesh).size()));

    const Frame frame{list, textures, backdrop, m_pixels, m_bounds, target};
    forEachInParallel((target.height + Band::height - 1) / Band::height,
                      [&](int band, int worker) { m_bands[worker].draw(frame, band * Band::height); });
}

} // namespace furiko
