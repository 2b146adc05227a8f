#include "furiko/formats/text/take_csv.h"

#include "furiko/core/text.h"
#include "furiko/formats/text/trace_csv.h"
#include "furiko/model/motion.h"
#include "text/readable.h"

namespace furiko {
namespace {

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

Motion readTakeCsv(std::string_view bytes, const std::filesystem::path &file,
                   const ParameterTable &parameters, Diagnostics &notes)
{
    return motionOf(readFrameTable(bytes, file, parameters, notes, TimeColumn::StepOrTime));
}

std::string writeTakeCsv(std::span<const float> poses, float fps, const ParameterTable &parameters,
                         std::span<const int> columns)
{
    const int frameCount = static_cast<int>(poses.size()) / std::max(1, parameters.size());
    // Rows a second apart are read as seconds only if the heading says so.
    std::string text = fps > 1 ? "time" : "time (s)";
    for (const int column : columns)
        text += ',' + csvCell(parameters[column].id);
    for (int frame = 0; frame < frameCount; ++frame) {
        text += '\n' + formatFixed(frame / static_cast<double>(fps), 6);
        // Adding zero turns -0 into 0.
        for (const int column : columns)
            text += ',' + formatNumber(poses[frame * parameters.size() + column] + 0.0f);
    }
    return requireReadable(std::move(text += '\n'), FrameTable::sizeLimit,
                           FrameTable::cellLimit - frameCount);
}

} // namespace furiko
