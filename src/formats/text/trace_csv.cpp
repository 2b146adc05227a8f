#include "furiko/formats/text/trace_csv.h"

#include "furiko/core/text.h"
#include "text/text_decoding.h"

#include <algorithm>
#include <map>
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
                               FURIKO_TEXT("the time must rise from row to row")};

constexpr int headerSearchLines = 20;

/// The first line end that is not within a quoted cell. A quote elsewhere, as in a title, opens none.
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
    std::erase_if(loose, [](char c) { return c == ' ' || c == '_' || c == '-'; });
    return loose;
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
                m_stepColumn = columnNamed("dt");
                m_table.hasTimes = m_stepColumn == m_header.size() && m_accepted == TimeColumn::StepOrTime;
                if (m_table.hasTimes)
                    m_stepColumn = columnNamed("time");
                if (m_stepColumn < m_header.size()) {
                    nameColumns();
                    return;
                }
            }
        }
        throw Error({noDtColumn,
                     {std::to_string(headerSearchLines), m_accepted == TimeColumn::Step ? "dt" : "time / dt"},
                     {m_place.file}});
    }

    std::size_t columnNamed(std::string_view name) const
    {
        return std::ranges::find(m_header, name, lowerCase) - m_header.begin();
    }

    void nameColumns()
    {
        std::set<std::string> seen;
        for (std::size_t i = 0; i < m_header.size(); ++i) {
            if (i != m_stepColumn && !m_header[i].empty())
                m_header[i] = m_namer(m_header[i]);
            if (m_header[i].empty())
                continue;
            if (!seen.insert(m_header[i]).second)
                throw Error({repeatedColumn, {excerpt(m_header[i])}, m_place});
            if (i != m_stepColumn)
                m_table.parameters.push_back(m_header[i]);
            m_namedWidth = i + 1;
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
                m_table.seconds.push_back(numberIn(cells, i));
            else if (!m_header[i].empty())
                m_table.values.push_back(cells[i].empty() ? std::nullopt : narrowed(numberIn(cells, i)));
        }
        const std::vector<double> &seconds = m_table.seconds;
        const bool goesBack =
            m_table.hasTimes ? seconds.size() > 1 && seconds.back() < seconds.end()[-2] : seconds.back() < 0;
        if (goesBack && m_accepted == TimeColumn::StepOrTime)
            throw Error({timeGoesBack, {}, m_place});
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
    std::size_t m_namedWidth = 0; ///< Up to the last column that has a name.
    FrameTable m_table;
};

} // namespace

FrameTable readFrameTable(std::string_view bytes, const std::filesystem::path &file)
{
    return FrameReader(decodeText(bytes, file).text, file, std::identity(), TimeColumn::Step).read();
}

FrameTable readFrameTable(std::string_view bytes, const std::filesystem::path &file,
                          const ParameterTable &parameters, Diagnostics &notes, TimeColumn accepted)
{
    std::multimap<std::string, std::string> idsByLooseSpelling;
    for (const Parameter &parameter : parameters)
        idsByLooseSpelling.emplace(looseSpelling(parameter.id), parameter.id);

    const auto namer = [&](const std::string &heading) -> std::string {
        if (parameters.contains(heading))
            return heading;
        if (const std::string loose = looseSpelling(heading); idsByLooseSpelling.count(loose) == 1)
            return idsByLooseSpelling.find(loose)->second;
        notes.push_back({unusedColumn, {excerpt(heading)}, {file}});
        return {};
    };
    return FrameReader(decodeText(bytes, file).text, file, namer, accepted).read();
}

std::string csvCell(std::string_view text)
{
    const bool formula =
        !text.empty() && std::string_view("=+-@\t\r").find(text.front()) != std::string_view::npos;
    if (!formula && text.find_first_of(",\"\r\n") == std::string_view::npos)
        return std::string(text);
    std::string cell = formula ? "\"'" : "\"";
    for (const char c : text)
        cell.append(c == '"' ? 2 : 1, c);
    return cell + '"';
}

} // namespace furiko
