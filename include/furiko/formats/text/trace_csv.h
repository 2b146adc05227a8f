#pragma once

#include "furiko/core/parameters.h"
#include "furiko/formats/bytes.h"

#include <vector>

namespace furiko {

/// Holds frames to play: a column "dt" with each frame's length in seconds, and a column for each parameter.
struct FrameTable {
    static constexpr std::uintmax_t sizeLimit = 256 * megabyte;
    static constexpr std::size_t cellLimit = 32'000'000;

    std::vector<std::string> parameters;
    std::vector<double> seconds;
    bool hasTimes = false; ///< `seconds` holds each row's time, from a column "time", and not its length.
    /// The values are stored row by row. An empty cell has no value.
    std::vector<std::optional<float>> values;
};

enum class TimeColumn { Step, StepOrTime };

/// Reads comma-, semicolon- or tab-separated text as spreadsheets save it. The heading of the time may name
/// its unit, as in "dt (ms)". The default is seconds, and a table that is implausible in seconds is refused.
/// Throws Error.
FrameTable readFrameTable(std::string_view bytes, const std::filesystem::path &file);

/// Reads a table, keeping only the columns that name one of `parameters`, if need be with other letter case
/// or spacing. The other columns may hold anything, and are reported in `notes`.
FrameTable readFrameTable(std::string_view bytes, const std::filesystem::path &file,
                          const ParameterTable &parameters, Diagnostics &notes,
                          TimeColumn accepted = TimeColumn::Step);

/// Returns an id as the heading of a column. It gets an apostrophe before it if a spreadsheet would take it
/// for a formula, or readFrameTable() for the time; reading takes that off again.
std::string csvCell(std::string_view text);

} // namespace furiko
