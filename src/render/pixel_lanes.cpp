// Highway compiles this file once for each instruction set.
#include "pixel_lanes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pixel_lanes.cpp"
#include <hwy/foreach_target.h>

// These must come after foreach_target.h.
#include "blending-inl.h"
#include "sampling-inl.h"

HWY_BEFORE_NAMESPACE();
namespace furiko::HWY_NAMESPACE {

/// The pixels that a triangle covers. Two that share an edge leave no gap and take no pixel twice.
class TriangleRows
{
public:
    HWY_INLINE explicit TriangleRows(std::array<Vec2, 3> corners)
    {
        for (const int upper : {0, 1, 0}) {
            if (corners[upper + 1].y < corners[upper].y)
                std::swap(corners[upper], corners[upper + 1]);
        }
        m_long = {corners[0], corners[2]};
        m_upper = {corners[0], corners[1]};
        m_lower = {corners[1], corners[2]};
    }

    /// Finds the covered columns of the rows whose centres are at `y`, rounding as Extent::covered() does.
    HWY_INLINE void findColumns(Floats y, Extent limit, Wholes &first, Wholes &end) const
    {
        const Floats one = m_long.at(y),
                     other = IfThenElse(y < all(m_lower.top.y), m_upper.at(y), m_lower.at(y));
        first =
            Clamp(ConvertTo(WholeTag(), Ceil(Min(one, other) - all(0.5f))), all(limit.first), all(limit.end));
        end = Clamp(ConvertTo(WholeTag(), Ceil(Max(one, other) - all(0.5f))), first, all(limit.end));
    }

private:
    /// An edge is always computed from its upper end, so that both of its triangles get the same bits.
    struct Edge {
        Edge() = default;
        HWY_INLINE Edge(Vec2 upper, Vec2 lower)
            : top(upper)
            , slope((lower.x - upper.x) / (lower.y - upper.y))
        {}
        HWY_INLINE Floats at(Floats y) const { return all(top.x) + all(slope) * (y - all(top.y)); }

        Vec2 top;
        float slope = 0;
    };

    Edge m_long, m_upper, m_lower;
};

/// Calls `use(pixels, offset)` for each vector of pixels that the mesh paints.
HWY_INLINE void rasterize(const PlacedMesh &placed, const Strip strip, const auto &use)
{
    const Mesh &mesh = placed.mesh;
    const std::span<const Image> levels = placed.texture.levels();
    const Floats steps = Iota(FloatTag(), 0);
    Samples samples;
    for (const auto [a, b, c] : mesh.triangles) {
        const std::array corners{placed.vertices[a], placed.vertices[b], placed.vertices[c]};
        const float top = std::min(std::min(corners[0].y, corners[1].y), corners[2].y),
                    bottom = std::max(std::max(corners[0].y, corners[1].y), corners[2].y);
        if (bottom < static_cast<float>(strip.rows.first) || top > static_cast<float>(strip.rows.end))
            continue;
        const Extent rows = Extent::covered(top, bottom, strip.rows);
        const Vec2 toB = corners[1] - corners[0], toC = corners[2] - corners[0];
        const float area = cross(toB, toC);
        if (rows.isEmpty() || !(area > 0 || (area < 0 && mesh.doubleSided)))
            continue;

        const std::array uvs{mesh.uvs[a], mesh.uvs[b], mesh.uvs[c]};
        const Vec2 uvB = uvs[1] - uvs[0], uvC = uvs[2] - uvs[0];
        const Vec2 uvAcross = (uvB * toC.y - uvC * toB.y) * (1 / area),
                   uvDown = (uvC * toB.x - uvB * toC.x) * (1 / area);
        const Mipmaps mipmaps(levels, uvs, uvAcross, uvDown);
        if (!samples.isFor(mipmaps)) {
            samples.flush(use);
            samples.turnTo(mipmaps);
        }

        const TriangleRows triangle(corners);
        for (int row = rows.first; row < rows.end; row += pixelsInVector) {
            const Floats y = all(static_cast<float>(row) + 0.5f) + steps, down = y - all(corners[0].y);
            Wholes first, end;
            triangle.findColumns(y, strip.columns, first, end);
            HWY_ALIGN int firsts[pixelsInVector], ends[pixelsInVector];
            HWY_ALIGN float us[pixelsInVector],
                vs[pixelsInVector]; // Straight above or below the first corner.
            Store(first, WholeTag(), firsts);
            Store(end, WholeTag(), ends);
            Store(all(uvs[0].x) + all(uvDown.x) * down, FloatTag(), us);
            Store(all(uvs[0].y) + all(uvDown.y) * down, FloatTag(), vs);
            for (int i = 0; i < std::min(pixelsInVector, rows.end - row); ++i) {
                int column = firsts[i];
                do {
                    if (HWY_UNLIKELY(samples.isFull()))
                        samples.flush(use);
                    const Floats across = all(static_cast<float>(column)) + steps - all(corners[0].x - 0.5f);
                    samples.add({strip.offsetOf(column, row + i), std::min(pixelsInVector, ends[i] - column)},
                                all(us[i]) + all(uvAcross.x) * across, all(vs[i]) + all(uvAcross.y) * across,
                                all(mipmaps.finerShare));
                    column += pixelsInVector;
                } while (column < ends[i]);
            }
        }
    }
    samples.flush(use);
}

HWY_FLATTEN void paintMeshLanes(const PlacedMesh &mesh, const Paint &paint, const Strip &strip, Rgba *target)
{
    const Blender blender(paint);
    rasterize(mesh, strip,
              [&](Pixels pixels, int offset) HWY_ATTR { blender.blend(pixels, target, offset); });
}

HWY_FLATTEN void paintMaskLanes(const PlacedMesh &mesh, const Strip &strip, std::uint8_t *uncovered)
{
    rasterize(mesh, strip, [=](Pixels pixels, int offset) HWY_ATTR {
        const hn::Rebind<std::uint8_t, PixelTag> bytes;
        const Halves left = times(BitCast(HalfTag(), loadBytes(uncovered + offset)),
                                  BitCast(HalfTag(), all(255) - alphaOf(widened(pixels))));
        StoreU(DemoteTo(bytes, BitCast(WholeTag(), left)), bytes, uncovered + offset);
    });
}

HWY_FLATTEN void paintLayerLanes(Rgba *layer, const Paint &paint, const Strip &strip, Rgba *target)
{
    const Blender blender(paint);
    for (int row = strip.rows.first; row < strip.rows.end; ++row) {
        for (int offset = strip.offsetOf(strip.columns.first, row), end = offset + strip.columns.size();
             offset < end; offset += pixelsInVector) {
            auto *source = reinterpret_cast<std::uint32_t *>(layer + offset);
            if (const Pixels pixels = LoadU(PixelTag(), source); !areBlank(pixels)) {
                blender.blend(pixels, target, offset);
                StoreU(Zero(PixelTag()), PixelTag(), source);
            }
        }
    }
}

void swapRedAndBlueLanes(std::span<Rgba> pixels)
{
    for (std::size_t i = 0; i < pixels.size(); i += pixelsInVector) {
        auto *words = reinterpret_cast<std::uint32_t *>(&pixels[i]);
        const Wide wide = widened(LoadU(PixelTag(), words));
        StoreU(narrowed({Reverse2(HalfTag(), wide.redBlue), wide.greenAlpha}), PixelTag(), words);
    }
}

} // namespace furiko::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace furiko {

HWY_EXPORT(paintMeshLanes);
HWY_EXPORT(paintMaskLanes);
HWY_EXPORT(paintLayerLanes);
HWY_EXPORT(swapRedAndBlueLanes);

void paintMesh(const PlacedMesh &mesh, const Paint &paint, const Strip &strip, Rgba *target)
{
    HWY_DYNAMIC_DISPATCH(paintMeshLanes)(mesh, paint, strip, target);
}

void paintMask(const PlacedMesh &mesh, const Strip &strip, std::uint8_t *uncovered)
{
    HWY_DYNAMIC_DISPATCH(paintMaskLanes)(mesh, strip, uncovered);
}

void paintLayer(Rgba *layer, const Paint &paint, const Strip &strip, Rgba *target)
{
    HWY_DYNAMIC_DISPATCH(paintLayerLanes)(layer, paint, strip, target);
}

void swapRedAndBlue(std::span<Rgba> pixels)
{
    HWY_DYNAMIC_DISPATCH(swapRedAndBlueLanes)(pixels);
}

} // namespace furiko
#endif
