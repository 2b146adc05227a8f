#include "text/json_tidy.h"

#include "furiko/core/text.h"
#include "furiko/formats/text/json.h"
#include "text/text_decoding.h"

#include <algorithm>

namespace furiko {

namespace {

constexpr Message tooDeep{Severity::Error, "too-deep",
                          FURIKO_TEXT("the nesting is too deep; the limit is %1 levels")};
constexpr Message notFinite{Severity::Error, "not-finite", FURIKO_TEXT("%1 is not a finite number")};
constexpr Message beyondDouble{Severity::Error, "number-range",
                               FURIKO_TEXT("the number %1 is too large for a float")};

constexpr Message hasComment{Severity::Notice, "comment", FURIKO_TEXT("it has a comment")};
constexpr Message hasTrailingComma{Severity::Notice, "trailing-comma",
                                   FURIKO_TEXT("it has a trailing comma")};
constexpr Message hasExponent{Severity::Notice, "exponent", FURIKO_TEXT("a number has an exponent")};
constexpr Message hasUnicodeEscape{Severity::Notice, "unicode-escape", FURIKO_TEXT("it has a \\u escape")};
constexpr Message hasLooseNumber{Severity::Notice, "number-end",
                                 FURIKO_TEXT("a number is not followed at once by a comma or a line end")};

class Tidier
{
public:
    Tidier(std::string_view text, const std::filesystem::path &file, Diagnostics &notes)
        : m_text(text)
        , m_file(file)
        , m_notes(notes)
    {
        m_out.reserve(text.size());
    }

    std::string run()
    {
        while (m_at < m_text.size()) {
            const char c = m_text[m_at];
            if (c == ' ' || c == '\t' || c == '\n')
                copy(1);
            else if (c == '/' && (peek(1) == '/' || peek(1) == '*'))
                skipComment();
            else
                takeToken(c);
        }
        return std::move(m_out);
    }

private:
    static bool isWordPart(char c)
    {
        return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '.'
               || c == '-' || c == '+';
    }

    char peek(std::size_t ahead) const { return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : '\0'; }
    Place here() const { return {m_file, lineAt(m_text, m_at)}; }

    void copy(std::size_t count)
    {
        m_out += m_text.substr(m_at, count);
        m_at += count;
    }

    void note(const Message &what)
    {
        if (std::ranges::find(m_notes, what, &Diagnostic::message) == m_notes.end())
            noteUnreadable(m_notes, what, here());
    }

    void takeToken(char c)
    {
        if (c == '{' || c == '[') {
            if (++m_depth > JsonFile::depthLimit)
                throw Error({tooDeep, {std::to_string(JsonFile::depthLimit)}, here()});
        } else if (c == '}' || c == ']') {
            m_depth = std::max(0, m_depth - 1);
            if (m_lastComma) {
                m_out[*m_lastComma] = ' ';
                note(hasTrailingComma);
            }
        }
        m_lastComma = c == ',' ? std::optional(m_out.size()) : std::nullopt;

        if (c == '"')
            takeString();
        else if (isWordPart(c))
            takeWord();
        else
            copy(1);
    }

    void skipComment()
    {
        note(hasComment);
        const std::string_view close = peek(1) == '/' ? "\n" : "*/";
        const std::size_t found = m_text.find(close, m_at + 2);
        for (const std::size_t end = found == std::string_view::npos ? m_text.size() : found + close.size();
             m_at < end; ++m_at)
            m_out += m_text[m_at] == '\n' ? '\n' : ' ';
    }

    void takeString()
    {
        copy(1);
        while (m_at < m_text.size() && peek(0) != '"' && peek(0) != '\n') {
            if (peek(0) == '\\' && peek(1) == 'u')
                note(hasUnicodeEscape);
            if (peek(0) == '\t') { // A raw tab is not valid JSON, but runtimes accept it.
                m_out += "\\t";
                ++m_at;
            } else {
                copy(peek(0) == '\\' ? 2 : 1);
            }
        }
        if (peek(0) == '"')
            copy(1);
    }

    void takeWord()
    {
        std::size_t length = 0;
        while (isWordPart(peek(length)))
            ++length;
        const std::string_view word = m_text.substr(m_at, length);
        const std::string_view bare = word.substr(word.front() == '-' || word.front() == '+' ? 1 : 0);
        if (!bare.empty() && bare.front() >= '0' && bare.front() <= '9')
            checkNumber(word);
        else if (const std::string name = lowerCase(bare);
                 name == "nan" || name == "inf" || name == "infinity")
            throw Error({notFinite, {std::string(word)}, here()});
        copy(length);
    }

    void checkNumber(std::string_view word)
    {
        const bool exponent = word.find_first_of("eE") != std::string_view::npos;
        if (exponent)
            note(hasExponent);
        if (const char next = peek(word.size()); next != ',' && next != '\n')
            note(hasLooseNumber);

        const bool mayBeHuge = (exponent || word.size() > 300) && word.find('-', 1) == std::string_view::npos;
        const bool wellFormed = word.find_first_not_of("0123456789.eE+-") == std::string_view::npos
                                && word.back() >= '0' && word.back() <= '9';
        if (mayBeHuge && wellFormed && !parseNumber(word))
            throw Error({beyondDouble, {excerpt(word)}, here()});
    }

    std::string_view m_text;
    const std::filesystem::path &m_file;
    Diagnostics &m_notes;
    std::string m_out;
    std::size_t m_at = 0;
    int m_depth = 0;
    std::optional<std::size_t> m_lastComma; ///< It is the output position of the last token, if a comma.
};

} // namespace

std::string tidyJson(std::string_view text, const std::filesystem::path &file, Diagnostics &notes)
{
    return Tidier(text, file, notes).run();
}

void noteUnreadable(Diagnostics &notes, const Message &what, const Place &place)
{
    const Message headline{what.severity, what.code,
                           FURIKO_TEXT("Cubism runtimes may not read this file until it is exported again")};
    notes.push_back({headline, {}, place, {{what}}});
}

} // namespace furiko
