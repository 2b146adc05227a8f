// Highway compiles this file once for each instruction set.
#include "pixel_lanes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pixel_lanes.cpp"
#include <hwy/foreach_target.h>

// These must come after it.
#include "blending-inl.h"
#include "sampling-inl.h"

HWY_BEFORE_NAMESPACE();
namespace furiko::HWY_NAMESPACE {

/// Calls `use(pixels, offset)` for each vector of pixels that the mesh paints.
HWY_INLINE void rasterize(const PlacedMesh &placed, const Strip strip, const auto &use)
{
    const Mesh &mesh = placed.mesh;
    for (const auto [a, b, c] : mesh.triangles) {
        const std::array corners{placed.vertices[a], placed.vertices[b], placed.vertices[c]};
        const Extent rows = Extent::covered(std::min({corners[0].y, corners[1].y, corners[2].y}),
                                            std::max({corners[0].y, corners[1].y, corners[2].y}), strip.rows);
        if (rows.isEmpty())
            continue;
        if (const float area = cross(corners[1] - corners[0], corners[2] - corners[0]);
            !(area > 0 || (area < 0 && mesh.doubleSided)))
            continue;
        const TriangleRows triangle(corners);
        const TriangleSampler sampler(placed.texture, corners, {mesh.uvs[a], mesh.uvs[b], mesh.uvs[c]});
        for (int row = rows.first; row < rows.end; ++row) {
            const auto useInRow = [&](Pixels pixels, int column)
                                      HWY_ATTR { use(pixels, strip.offsetOf(column, row)); };
            const Extent columns = triangle.columns(row, strip.columns);
            sampler.wraps() ? sampler.sample<true>(columns, row, useInRow)
                            : sampler.sample<false>(columns, row, useInRow);
        }
    }
}

HWY_FLATTEN void paintMeshLanes(const PlacedMesh &mesh, const Paint &paint, const Strip &strip, Rgba *target)
{
    const Blender blender(paint);
    rasterize(mesh, strip,
              [&](Pixels pixels, std::size_t offset) HWY_ATTR { blender.blend(pixels, target, offset); });
}

HWY_FLATTEN void paintMaskLanes(const PlacedMesh &mesh, const Strip &strip, std::uint8_t *uncovered)
{
    rasterize(mesh, strip, [=](Pixels pixels, std::size_t offset) HWY_ATTR {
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
        for (std::size_t offset = strip.offsetOf(strip.columns.first, row),
                         end = offset + strip.columns.size();
             offset < end; offset += pixelsInVector) {
            auto *source = reinterpret_cast<std::uint32_t *>(layer + offset);
            if (const Pixels pixels = LoadU(PixelTag(), source); !areBlank(pixels)) {
                blender.blend(pixels, target, offset);
                StoreU(Zero(PixelTag()), PixelTag(), source);
            }
        }
    }
}

} // namespace furiko::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace furiko {

HWY_EXPORT(paintMeshLanes);
HWY_EXPORT(paintMaskLanes);
HWY_EXPORT(paintLayerLanes);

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

} // namespace furiko
#endif
