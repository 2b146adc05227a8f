#include "furiko/physics/batch.h"

#include "furiko/core/parallel.h"
#include "swing_lanes.h"

#include <memory>

namespace furiko {

void swingBatch(const Drive &drive, std::span<const Segment> candidates, int segmentCount, Threads threads,
                const std::function<void(int, const Bends &)> &visit)
{
    const std::size_t count = candidates.size() / segmentCount;
    const std::size_t frameStride = segmentCount * tileWidth;
    std::vector<std::unique_ptr<float[]>> buffers(workerCount());

    const auto swing = [&](int tile, int worker) {
        const std::size_t first = tile * tileWidth;
        std::vector<TileLink> chain(segmentCount + 1);
        for (std::size_t lane = 0; lane < tileWidth; ++lane) {
            const std::size_t candidate = std::min(first + lane, count - 1); // Spare lanes repeat the last.
            for (int i = 1; i <= segmentCount; ++i) {
                const Segment &segment = candidates[candidate * segmentCount + i - 1];
                chain[i].length[lane] = segment.length;
                chain[i].mobility[lane] = segment.mobility;
                chain[i].delay[lane] = segment.delay;
                chain[i].acceleration[lane] = segment.acceleration;
                chain[i].y[lane] = chain[i - 1].y[lane] + segment.length;
            }
        }

        std::unique_ptr<float[]> &bends = buffers[worker];
        if (!bends)
            bends = std::make_unique_for_overwrite<float[]>(drive.frames.size() * frameStride);
        swingTile(drive, chain, bends.get());
        for (std::size_t lane = 0; lane < std::min(tileWidth, count - first); ++lane)
            visit(static_cast<int>(first + lane),
                  {bends.get() + lane, static_cast<int>(drive.frames.size()), frameStride, tileWidth});
    };

    const auto tiles = static_cast<int>((count + tileWidth - 1) / tileWidth);
    if (threads == Threads::All) {
        forEachInParallel(tiles, swing);
        return;
    }
    for (int tile = 0; tile < tiles; ++tile)
        swing(tile, 0);
}

} // namespace furiko
