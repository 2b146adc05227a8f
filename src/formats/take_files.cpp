#include "furiko/formats/take_files.h"

#include "furiko/core/text.h"
#include "furiko/formats/motion3.h"
#include "furiko/formats/trace_csv.h"

namespace furiko {
namespace {

constexpr Message movesNothing{Severity::Error, "empty-take",
                               FURIKO_TEXT("it has values for none of this rig's parameters")};
constexpr Message lastsTooLong{
    Severity::Error, "too-long",
    FURIKO_TEXT("it lasts %1 s, but a take can last %2 s at most; times are read as seconds")};

/// An empty cell is no key, so the curve runs straight past it.
Motion motionOf(const FrameTable &table)
{
    Motion motion;
    for (const std::string &id : table.parameters)
        motion.curves.push_back({.id = id});

    double time = 0;
    for (std::size_t row = 0; row < table.seconds.size(); ++row) {
        time = table.hasTimes ? table.seconds[row] - table.seconds.front()
               : row == 0     ? 0
                              : time + table.seconds[row];
        motion.duration = narrowed(time).value_or(std::numeric_limits<float>::max());
        for (std::size_t column = 0; column < motion.curves.size(); ++column) {
            if (const std::optional<float> &value = table.values[row * motion.curves.size() + column])
                motion.curves[column].keys.push_back({{motion.duration, *value}});
        }
    }
    std::erase_if(motion.curves, [](const Curve &curve) { return curve.keys.empty(); });
    return motion;
}

} // namespace

Take readTakeFile(const std::filesystem::path &path, const ParameterTable &parameters, Diagnostics &notes)
{
    Motion motion = nameEndsWith(path, ".json")
                        ? readMotion3(readFile(path, motion3SizeLimit), path)
                        : motionOf(readFrameTable(readFile(path, FrameTable::sizeLimit), path, parameters,
                                                  notes, TimeColumn::StepOrTime));
    if (std::ranges::none_of(motion.curves,
                             [&](const Curve &curve) { return parameters.contains(curve.id); }))
        throw Error({movesNothing, {}, {path}});
    if (motion.duration > limits::takeSeconds)
        throw Error(
            {lastsTooLong, {formatNumber(motion.duration), formatNumber(limits::takeSeconds)}, {path}});
    motion.name = bareName(path);
    return takeFrom(std::move(motion));
}

std::string writeTakeCsv(const BakedTake &baked, const ParameterTable &parameters,
                         std::span<const int> columns)
{
    std::string text = "time";
    for (const int column : columns)
        text += ',' + csvCell(parameters[column].id);
    for (int frame = 0; frame < baked.clock().frameCount; ++frame) {
        text += '\n' + formatFixed(frame / static_cast<double>(baked.clock().fps), 6);
        for (const int column : columns)
            text += ',' + formatNumber(baked.pose(frame)[column] + 0.0f); // Adding zero turns -0 into 0.
    }
    return text + '\n';
}

} // namespace furiko
