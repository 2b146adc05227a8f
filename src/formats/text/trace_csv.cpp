#include "furiko/formats/text/trace_csv.h"

#include "furiko/core/text.h"
#include "text/text_decoding.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <utility>

namespace furiko {

namespace {

constexpr Message noDtColumn{Severity::Error, "no-header",
                             FURIKO_TEXT("no header row with a column %2 was found in the first %1 lines")};
constexpr Message repeatedColumn{Severity::Error, "repeated-column",
                                 FURIKO_TEXT("the column %1 is there twice")};
constexpr Message cellNotNumber{Severity::Error, "wrong-type",
                                FURIKO_TEXT("expected a number for %1, found “%2”")};
constexpr Message wrongCellCount{Severity::Error, "row-length",
                                 FURIKO_TEXT("the row has %1 cells, but the header has %2")};
constexpr Message tooManyCells{Severity::Error, "too-many", FURIKO_TEXT("too many values; the limit is %1")};

constexpr Message unusedColumn{Severity::Notice, "unknown-column",
                               FURIKO_TEXT("the column %1 is ignored, as there is no such parameter")};

constexpr Message timeGoesBack{Severity::Error, "bad-value",
                               FURIKO_TEXT("the time must rise from row to row, but here it is “%1”")};
constexpr Message timeMayBeGrouped{
    Severity::Error, "time-unit",
    FURIKO_TEXT("the time “%1” may have decimals or a thousands separator; save the times without thousands "
                "separators, and with the same number of decimals in each row")};
constexpr Message timeUnitUnclear{
    Severity::Error, "time-unit",
    FURIKO_TEXT("%1 is “%2” here, and the rows are too far apart to be sure that these are seconds; name the "
                "column “%1 (ms)” if they are milliseconds, or “%1 (s)” if they are seconds")};

constexpr int headerSearchLines = 20;

/// Finds the first line end outside a quoted cell. A quote elsewhere, as in a title, opens no cell.
std::size_t rowEnd(std::string_view text)
{
    constexpr std::string_view cellBounds = ",;\t|\n";
    const auto isBound = [&](std::size_t at) {
        return at >= text.size() || cellBounds.find(text[at]) != std::string_view::npos;
    };
    std::size_t at = 0;
    for (; at < text.size() && text[at] != '\n'; ++at) {
        if (text[at] != '"' || (at > 0 && !isBound(at - 1)) || text.starts_with("# "))
            continue;
        std::size_t close = text.find('"', at + 1);
        while (close != std::string_view::npos && text.substr(close).starts_with("\"\""))
            close = text.find('"', close + 2);
        if (close == std::string_view::npos || !isBound(close + 1))
            return text.find('\n', at);
        at = close;
    }
    return at;
}

/// Splits one row. Quotes may surround a cell, and a doubled one stands for itself.
std::vector<std::string> splitCells(std::string_view line, char separator)
{
    std::vector<std::string> cells(1);
    bool quoted = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (quoted && line.substr(i).starts_with("\"\""))
            cells.back() += line[++i];
        else if (line[i] == '"')
            quoted = !quoted;
        else if (line[i] == separator && !quoted)
            cells.emplace_back();
        else
            cells.back() += line[i] == '\n' ? ' ' : line[i];
    }
    for (std::string &cell : cells)
        cell = std::string(trimmed(cell));
    return cells;
}

std::string looseSpelling(std::string_view id)
{
    std::string loose = lowerCase(id);
    std::erase_if(loose,
                  [](char c) { return std::string_view(" \t\r\n_-").find(c) != std::string_view::npos; });
    return loose;
}

/// Returns a heading without the apostrophe that csvCell() puts before some ids.
std::string unescapedHeading(const std::string &heading)
{
    return heading.substr(heading.starts_with('\'') ? 1 : 0);
}

/// Holds what the heading of a time column says.
struct TimeHeading {
    bool isStep = false;                  ///< The column has each row's length, and not its time.
    std::optional<double> unitsPerSecond; ///< It is empty if the heading names no unit.
};

/// Reads "dt" or "time", which a unit may follow, as in "time (ms)", "Time [s]" or "dt_ms".
std::optional<TimeHeading> timeHeadingOf(std::string_view heading)
{
    static const std::map<std::string, double> units{
        {"s", 1},    {"sec", 1},    {"secs", 1},     {"seconds", 1},
        {"ms", 1e3}, {"msec", 1e3}, {"millis", 1e3}, {"milliseconds", 1e3},
        {"us", 1e6}, {"µs", 1e6},   {"μs", 1e6},     {"microseconds", 1e6}};
    const std::string lower = lowerCase(heading);
    for (const std::string_view name : {"dt", "time"}) {
        if (!lower.starts_with(name))
            continue;
        std::string unit = lower.substr(name.size());
        if (unit.empty())
            return TimeHeading{name == "dt"};
        const bool isPlural = unit == "s"; // "Times" names no unit.
        for (const std::string_view mark : {" ", "_", "-", "/", "(", ")", "[", "]", "（", "）", "　"}) {
            for (std::size_t at = unit.find(mark); at != std::string::npos; at = unit.find(mark, at))
                unit.erase(at, mark.size());
        }
        if (!isPlural && units.contains(unit))
            return TimeHeading{name == "dt", units.at(unit)};
    }
    return std::nullopt;
}

/// Recordings have many rows a second, and keys that were typed by hand seldom go on for long. So a long
/// table with rows a second or more apart is more likely in milliseconds or in frames.
bool isPlausibleInSeconds(const FrameTable &table)
{
    constexpr double longestSparseTable = 30; // Seconds.
    std::vector<double> steps = table.seconds;
    if (table.hasTimes && !steps.empty()) {
        std::adjacent_difference(steps.begin(), steps.end(), steps.begin());
        steps.front() = 0;
    }
    std::erase_if(steps, [](double step) { return step <= 0; });
    const auto longSteps = std::ranges::count_if(steps, [](double step) { return step >= 1; });
    return 2 * longSteps <= std::ssize(steps)
           || std::accumulate(steps.begin(), steps.end(), 0.0) <= longestSparseTable;
}

/// Gives the parameter for a column's heading, or an empty id if the column is not wanted.
using ColumnNamer = std::function<std::string(const std::string &)>;

class FrameReader
{
public:
    FrameReader(std::string_view text, const std::filesystem::path &file, ColumnNamer namer,
                TimeColumn accepted)
        : m_rest(text)
        , m_place{file}
        , m_namer(std::move(namer))
        , m_accepted(accepted)
    {}

    FrameTable read()
    {
        findHeader();
        while (!m_rest.empty()) {
            const std::string_view line = takeLine();
            const std::vector<std::string> cells = splitCells(line, m_separator);
            if (!line.starts_with("# ") && !std::ranges::all_of(cells, &std::string::empty))
                readRow(cells);
        }
        if (!m_unitsPerSecond && !isPlausibleInSeconds(m_table))
            throw Error({timeUnitUnclear, {m_header[m_stepColumn], excerpt(m_sampleTime)}, m_samplePlace});
        return std::move(m_table);
    }

private:
    std::string_view takeLine()
    {
        const std::string_view line = m_rest.substr(0, rowEnd(m_rest));
        m_rest.remove_prefix(std::min(line.size() + 1, m_rest.size()));
        m_place.line += 1 + std::exchange(m_breaksInRow, static_cast<int>(std::ranges::count(line, '\n')));
        return line;
    }

    /// The header is the first line that some separator splits into cells of which one is for the time.
    void findHeader()
    {
        while (!m_rest.empty() && m_place.line < headerSearchLines) {
            const std::string_view line = takeLine();
            for (const char separator : {',', ';', '\t', '|'}) {
                m_separator = separator;
                m_header = splitCells(line, separator);
                m_stepColumn = timeColumn(true);
                m_table.hasTimes = m_stepColumn == m_header.size() && m_accepted == TimeColumn::StepOrTime;
                if (m_table.hasTimes)
                    m_stepColumn = timeColumn(false);
                if (m_stepColumn < m_header.size()) {
                    m_unitsPerSecond = timeHeadingOf(m_header[m_stepColumn])->unitsPerSecond;
                    nameColumns();
                    return;
                }
            }
        }
        throw Error({noDtColumn,
                     {std::to_string(headerSearchLines), m_accepted == TimeColumn::Step ? "dt" : "time / dt"},
                     {m_place.file}});
    }

    std::size_t timeColumn(bool isStep) const
    {
        const auto isIt = [&](const std::string &heading) {
            const std::optional<TimeHeading> time = timeHeadingOf(heading);
            return time && time->isStep == isStep;
        };
        return std::ranges::find_if(m_header, isIt) - m_header.begin();
    }

    void nameColumns()
    {
        std::set<std::string> seen;
        for (std::size_t i = 0; i < m_header.size(); ++i) {
            if (i != m_stepColumn && !m_header[i].empty())
                m_header[i] = m_namer(m_header[i]);
            if (m_header[i].empty())
                continue;
            m_namedWidth = i + 1;
            if (i == m_stepColumn)
                continue;
            if (!seen.insert(m_header[i]).second)
                throw Error({repeatedColumn, {excerpt(m_header[i])}, m_place});
            m_table.parameters.push_back(m_header[i]);
        }
    }

    void readRow(const std::vector<std::string> &cells)
    {
        // Too many cells may be decimal commas, and too few a file that was cut off.
        if (cells.size() < m_namedWidth
            || !std::all_of(cells.begin() + std::min(m_header.size(), cells.size()), cells.end(),
                            std::mem_fn(&std::string::empty)))
            throw Error(
                {wrongCellCount, {std::to_string(cells.size()), std::to_string(m_header.size())}, m_place});
        if (m_table.values.size() + m_table.seconds.size() + m_namedWidth > FrameTable::cellLimit)
            throw Error({tooManyCells, {std::to_string(FrameTable::cellLimit)}, m_place});

        for (std::size_t i = 0; i < m_namedWidth; ++i) {
            if (i == m_stepColumn)
                m_table.seconds.push_back(secondsIn(cells));
            else if (!m_header[i].empty())
                m_table.values.push_back(cells[i].empty() ? std::nullopt : narrowed(numberIn(cells, i)));
        }
        const std::vector<double> &seconds = m_table.seconds;
        const bool goesBack =
            m_table.hasTimes ? seconds.size() > 1 && seconds.back() < seconds.end()[-2] : seconds.back() < 0;
        if (goesBack && m_accepted == TimeColumn::StepOrTime)
            throw Error({timeGoesBack, {excerpt(cells[m_stepColumn])}, m_place});
        if (seconds.size() <= 2)
            std::tie(m_sampleTime, m_samplePlace) = std::tie(cells[m_stepColumn], m_place);
    }

    /// A program pads either all times with zeros or none, so “1,500” after a plain “750” is probably in
    /// thousands.
    double secondsIn(const std::vector<std::string> &cells)
    {
        const std::string &text = cells[m_stepColumn];
        const double time = numberIn(cells, m_stepColumn);
        const std::size_t mark = text.find_first_of(".,");
        m_hasWholeTime |= mark == std::string::npos;
        if (m_unitsPerSecond > 1 && m_hasWholeTime && mark <= 3 && text.size() == mark + 4
            && text.ends_with('0'))
            throw Error({timeMayBeGrouped, {text}, m_place});
        return time / m_unitsPerSecond.value_or(1);
    }

    /// A comma is a decimal comma: parameter values are never written in thousands.
    double numberIn(const std::vector<std::string> &cells, std::size_t column) const
    {
        constexpr std::string_view typographicMinus = "−";
        std::string text = cells[column];
        std::ranges::replace(text, ',', '.');
        if (text.starts_with(typographicMinus))
            text.replace(0, typographicMinus.size(), "-");
        const std::optional<double> number = parseNumber(text);
        if (!number || !narrowed(*number))
            throw Error({cellNotNumber, {excerpt(m_header[column]), excerpt(cells[column])}, m_place});
        return *number;
    }

    std::string_view m_rest;
    Place m_place;
    int m_breaksInRow = 0;
    ColumnNamer m_namer;
    TimeColumn m_accepted;
    char m_separator = ',';
    std::vector<std::string> m_header;
    std::size_t m_stepColumn = 0;
    std::optional<double> m_unitsPerSecond;
    bool m_hasWholeTime = false;
    std::string m_sampleTime; ///< The time in the second row, to quote if its unit is unclear.
    Place m_samplePlace;
    std::size_t m_namedWidth = 0; ///< This counts the columns up to the last that has a name.
    FrameTable m_table;
};

} // namespace

FrameTable readFrameTable(std::string_view bytes, const std::filesystem::path &file)
{
    return FrameReader(decodeText(bytes, file).text, file, unescapedHeading, TimeColumn::Step).read();
}

FrameTable readFrameTable(std::string_view bytes, const std::filesystem::path &file,
                          const ParameterTable &parameters, Diagnostics &notes, TimeColumn accepted)
{
    std::multimap<std::string, std::string> idsByLooseSpelling;
    for (const Parameter &parameter : parameters)
        idsByLooseSpelling.emplace(looseSpelling(parameter.id), parameter.id);

    const auto namer = [&](const std::string &heading) -> std::string {
        // A spreadsheet may or may not keep the apostrophe when it saves the table again.
        for (const std::string &id : {unescapedHeading(heading), heading}) {
            if (parameters.contains(id))
                return id;
        }
        if (const std::string loose = looseSpelling(unescapedHeading(heading));
            idsByLooseSpelling.count(loose) == 1)
            return idsByLooseSpelling.find(loose)->second;
        notes.push_back({unusedColumn, {excerpt(heading)}, {file}});
        return {};
    };
    return FrameReader(decodeText(bytes, file).text, file, namer, accepted).read();
}

std::string csvCell(std::string_view text)
{
    // A spreadsheet may trim a cell before it looks for a formula, and East Asian ones take the wide signs
    // too.
    constexpr std::array escapedStarts{"=",  "+", "-",  "@",  "＝", "＋", "－",
                                       "＠", " ", "\t", "\r", "\n", "'"};
    const bool isEscaped = timeHeadingOf(text) || std::ranges::any_of(escapedStarts, [&](const char *start) {
                               return text.starts_with(start);
                           });
    if (!isEscaped && text.find_first_of(",;|\t\"\r\n") == std::string_view::npos)
        return std::string(text);
    std::string cell = isEscaped ? "\"'" : "\"";
    for (const char c : text)
        cell.append(c == '"' ? 2 : 1, c);
    return cell + '"';
}

} // namespace furiko
