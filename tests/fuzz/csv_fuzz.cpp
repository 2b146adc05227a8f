#include "furiko/formats/text/take_csv.h"
#include "furiko/formats/text/trace_csv.h"
#include "furiko/model/motion.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace {

using namespace furiko;

/// A table must have a cell for each row and column, and only finite numbers.
bool isSoundOrRefusedAsTable(std::string_view text)
{
    try {
        const FrameTable table = readFrameTable(text, {});
        return table.values.size() == table.seconds.size() * table.parameters.size()
               && std::ranges::all_of(table.seconds, [](double step) { return std::isfinite(step); })
               && std::ranges::all_of(
                   table.values, [](std::optional<float> value) { return std::isfinite(value.value_or(0)); });
    } catch (const Error &) {
        return true;
    }
}

/// A curve must have keys with finite values, in the order of their times and within the take.
bool isSoundCurve(const Curve &curve, float duration)
{
    float time = 0;
    for (const CurveKey &key : curve.keys) {
        if (!(key.point.x >= time && key.point.x <= duration && std::isfinite(key.point.y)))
            return false;
        time = key.point.x;
    }
    return !curve.keys.empty();
}

bool isSoundOrRefusedAsTake(std::string_view text)
{
    // The first two are in the seeds, and the last two differ only in their spelling.
    static const ParameterTable parameters({{"ParamAngleX"}, {"ParamAngleZ"}, {"time"}, {"a_b"}, {"AB"}});
    try {
        Diagnostics notes;
        const Motion take = readTakeCsv(text, {}, parameters, notes);
        return std::isfinite(take.duration) && std::ranges::all_of(take.curves, [&](const Curve &curve) {
                   return parameters.contains(curve.id) && isSoundCurve(curve, take.duration);
               });
    } catch (const Error &) {
        return true;
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char *bytes, std::size_t size)
{
    if (!isSoundOrRefusedAsTable({bytes, size}) || !isSoundOrRefusedAsTake({bytes, size}))
        std::abort();
    return 0;
}
