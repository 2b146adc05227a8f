// Highway compiles this file once for each instruction set.
#include "image/png_filter_lanes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "image/png_filter_lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <algorithm>

HWY_BEFORE_NAMESPACE();
namespace furiko::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using namespace hn;

// Each pixel waits for the one to its left, so a vector holds the channels of one pixel.
using ChannelTag = hn::Full64<std::int16_t>;
using ByteTag = hn::Rebind<std::uint8_t, ChannelTag>;
using Channels = hn::Vec<ChannelTag>;

HWY_INLINE void addPredictions(const std::uint8_t *stored, const std::uint8_t *above, std::uint8_t *row,
                               std::size_t size, const auto &predict)
{
    const hn::Repartition<std::uint8_t, ChannelTag> halves; // Summing bytes drops the carry.
    Channels left = Zero(ChannelTag()), corner = left;
    for (std::size_t i = 0; i < size; i += sizeof(Rgba)) {
        const Channels upper = PromoteTo(ChannelTag(), LoadU(ByteTag(), above + i));
        const Channels difference = PromoteTo(ChannelTag(), LoadU(ByteTag(), stored + i));
        left = BitCast(ChannelTag(),
                       BitCast(halves, difference) + BitCast(halves, predict(left, upper, corner)));
        corner = upper;
        StoreU(DemoteTo(ByteTag(), left), ByteTag(), row + i);
    }
}

HWY_FLATTEN void unfilterLanes(PngFilter filter, const std::uint8_t *stored, const std::uint8_t *above,
                               std::uint8_t *row, std::size_t size)
{
    switch (filter) {
    case PngFilter::None:
        std::copy_n(stored, size, row);
        return;
    case PngFilter::Above:
        std::transform(stored, stored + size, above, row, std::plus<std::uint8_t>());
        return;
    case PngFilter::Left:
        return addPredictions(stored, above, row, size,
                              [](Channels left, Channels, Channels) HWY_ATTR { return left; });
    case PngFilter::Mean:
        return addPredictions(stored, above, row, size, [](Channels left, Channels upper, Channels) HWY_ATTR {
            return ShiftRight<1>(left + upper);
        });
    case PngFilter::Paeth:
        // This takes the neighbour that is nearest to left + upper - corner, with no absolute values.
        return addPredictions(
            stored, above, row, size, [](Channels left, Channels upper, Channels corner) HWY_ATTR {
                const Channels edge = corner + corner + corner - upper - left;
                const Channels least = Min(left, upper), most = Max(left, upper);
                // A sign that is spread over its lane chooses sooner than a comparison does.
                return IfVecThenElse(BroadcastSignBit(least - edge),
                                     IfVecThenElse(BroadcastSignBit(edge - most), corner, least), most);
            });
    }
}

} // namespace furiko::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace furiko {

HWY_EXPORT(unfilterLanes);

void unfilterRow(PngFilter filter, const std::uint8_t *stored, const Rgba *above, std::span<Rgba> row)
{
    HWY_DYNAMIC_DISPATCH(unfilterLanes)(filter, stored, &above->r, &row.front().r, row.size_bytes());
}

} // namespace furiko
#endif
