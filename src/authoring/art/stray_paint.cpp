#include "art/stray_paint.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace furiko {
namespace {

constexpr int strayCell = 4; // Paint is judged in squares of this many pixels.

/// Returns the alpha up to which paint counts as haze. It is lower for a layer that is all faint, such as a
/// blush.
int hazeAlphaOf(const Image &image)
{
    constexpr int strongestHaze = 12, usualOverHaze = 8;
    std::array<std::int64_t, 256> paint{};
    std::int64_t total = 0;
    // Some rows tell enough about a large layer.
    for (int y = 0; y < image.height; y += image.height / 64 + 1) {
        for (const Rgba pixel : std::span(image.row(y), image.width)) {
            paint[pixel.a] += pixel.a;
            total += pixel.a;
        }
    }
    int usual = 0;
    for (std::int64_t fainter = 0; 2 * (fainter + paint[usual]) < total; ++usual)
        fainter += paint[usual];
    return std::min(strongestHaze, usual / usualOverHaze);
}

/// Holds squares of paint that touch one another.
struct PaintPatch {
    std::vector<int> cells;
    Box box;      ///< The box is in pixels.
    int area = 0; ///< This counts the pixels that are more than haze.
};

struct CellGrid {
    int columns, rows;

    /// Calls `use` with each cell that is at most `reach` cells from `cell`.
    void around(int cell, int reach, const auto &use) const
    {
        const int x = cell % columns, y = cell / columns;
        for (int row = std::max(0, y - reach); row <= std::min(rows - 1, y + reach); ++row) {
            for (int column = std::max(0, x - reach); column <= std::min(columns - 1, x + reach); ++column)
                use(row * columns + column);
        }
    }
    std::size_t count() const { return static_cast<std::size_t>(columns) * rows; }
    int cellOf(int x, int y) const { return y / strayCell * columns + x / strayCell; }
};

std::vector<PaintPatch> patchesOf(const Image &image, const CellGrid &grid)
{
    std::vector<std::uint8_t> areas(grid.count());
    const int haze = hazeAlphaOf(image);
    std::vector<std::uint8_t> columns(static_cast<std::size_t>(grid.columns) * strayCell);
    for (int top = 0; top < image.height; top += strayCell) {
        std::ranges::fill(columns, 0);
        for (int y = top; y < std::min(top + strayCell, image.height); ++y)
            std::transform(image.row(y), image.row(y) + image.width, columns.begin(), columns.begin(),
                           [haze](Rgba pixel, std::uint8_t count) {
                               return static_cast<std::uint8_t>(count + (pixel.a > haze ? 1 : 0));
                           });
        for (int x = 0; x < image.width; x += strayCell)
            areas[grid.cellOf(x, top)] =
                static_cast<std::uint8_t>(std::accumulate(&columns[x], &columns[x] + strayCell, 0));
    }
    std::vector<PaintPatch> patches;
    for (int first = 0; first < std::ssize(areas); ++first) {
        if (areas[first] == 0)
            continue;
        PaintPatch &patch = patches.emplace_back();
        const auto take = [&](int cell) {
            if (areas[cell] == 0)
                return;
            const std::div_t place = std::div(cell, grid.columns);
            const Vec2 corner =
                Vec2{static_cast<float>(place.rem), static_cast<float>(place.quot)} * strayCell;
            patch.area += std::exchange(areas[cell], 0);
            patch.box.include(Box{corner, corner + Vec2{strayCell, strayCell}});
            patch.cells.push_back(cell);
        };
        take(first);
        for (std::size_t next = 0; next < patch.cells.size();)
            grid.around(patch.cells[next++], 1, take);
    }
    return patches;
}

} // namespace

bool eraseStrayPaint(ArtLayer &layer, int canvasWidth, int canvasHeight)
{
    constexpr int fringeCells = 2; // A soft edge keeps this much of its haze.
    Image &image = layer.image;
    const CellGrid grid{(image.width + strayCell - 1) / strayCell,
                        (image.height + strayCell - 1) / strayCell};
    std::vector<PaintPatch> patches = patchesOf(image, grid);
    if (patches.empty())
        return false;

    // Freckles and stars are small too, but they are all alike, or lie among the rest of their layer.
    const auto side = static_cast<float>(std::max(canvasWidth, canvasHeight));
    const float speckSide = std::max(3.0f, side / 500);
    const int largest = std::ranges::max_element(patches, {}, &PaintPatch::area)->area;
    const auto isSmall = [&](const PaintPatch &patch) {
        return static_cast<float>(patch.area) <= speckSide * speckSide && 8 * patch.area <= largest;
    };
    Box body;
    for (const PaintPatch &patch : patches)
        body.include(isSmall(patch) ? Box() : patch.box);
    const Box near = body.grown(Vec2{1, 1} * (side / 30));
    const bool hasSpecks =
        std::erase_if(patches, [&](const PaintPatch &patch) { return !near.contains(patch.box.centre()); })
        > 0;

    std::vector<std::uint8_t> isKept(grid.count());
    for (const PaintPatch &patch : patches) {
        for (const int cell : patch.cells)
            isKept[cell] = 1;
    }
    const std::vector<std::uint8_t> isPainted = isKept;
    for (int cell = 0; cell < std::ssize(isPainted); ++cell) {
        const auto isPaintedAt = [&](int other) {
            return other >= 0 && other < std::ssize(isPainted) && isPainted[other] != 0;
        };
        if (isPaintedAt(cell)
            && !std::ranges::all_of(std::array{cell - 1, cell + 1, cell - grid.columns, cell + grid.columns},
                                    isPaintedAt))
            grid.around(cell, fringeCells, [&](int other) { isKept[other] = 1; });
    }
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; x += strayCell) {
            if (isKept[grid.cellOf(x, y)] == 0)
                std::fill_n(image.row(y) + x, std::min(strayCell, image.width - x), Rgba());
        }
    }
    layer.trim(canvasWidth, canvasHeight);
    return hasSpecks;
}

} // namespace furiko
