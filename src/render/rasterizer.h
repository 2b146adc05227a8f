#pragma once

#include "furiko/core/geometry.h"
#include "furiko/core/image.h"

#include <array>

namespace furiko {

/// Pixels from `first` up to `end`, along a row or a column.
struct Extent {
    int first = 0;
    int end = 0;

    /// Those within `limit` whose centres are from `from` up to `to`.
    static Extent covered(float from, float to, Extent limit);

    int size() const { return end - first; }
    bool isEmpty() const { return end <= first; }
};

/// The pixels that a triangle covers. Two that share an edge leave no gap and take no pixel twice.
class TriangleRows
{
public:
    explicit TriangleRows(std::array<Vec2, 3> corners);

    Extent rows(Extent limit) const { return Extent::covered(m_corners[0].y, m_corners[2].y, limit); }
    Extent columns(int row, Extent limit) const;

private:
    std::array<Vec2, 3> m_corners; ///< From the top.
};

/// Reads a texture across a triangle as a graphics card does: bilinear, between two mipmaps, repeating.
class TriangleSampler
{
public:
    TriangleSampler(const Texture &texture, const std::array<Vec2, 3> &corners,
                    const std::array<Vec2, 3> &uvs);

    /// Fills `out` with the pixels of a row, from `column` on.
    void sample(int column, int row, std::span<Rgba> out) const;

private:
    Vec2 m_corner;
    Vec2 m_cornerUv;
    Vec2 m_uvAcross; ///< For each pixel.
    Vec2 m_uvDown;
    const Image *m_finer;
    const Image *m_coarser;
    unsigned m_coarseShare; ///< In 256ths.
};

} // namespace furiko
