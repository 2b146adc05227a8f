#pragma once

#include "furiko/core/diagnostic.h"

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <optional>
#include <span>

namespace furiko {

/// For writing: members stay in the order in which they are added.
using Json = nlohmann::ordered_json;

/// Indented text with a final line end. Bytes that are not UTF-8 become U+FFFD.
std::string jsonText(const Json &json);

inline constexpr Message numberOutOfRange{Severity::Error, "bad-value",
                                          FURIKO_TEXT("expected a number from %1 to %2, but found %3")};

class JsonFile;

/// A value inside a JsonFile. Asking it for what it is not throws an Error that names the file and the path.
class JsonNode
{
public:
    /// A member that must be there.
    JsonNode operator[](std::string_view key) const;
    /// A member that may be absent or null.
    std::optional<JsonNode> find(std::string_view key) const;
    /// The names of an object's members, sorted.
    std::vector<std::string> keys() const;

    /// An array's elements. More than `limit` are refused.
    std::vector<JsonNode> elements(int limit) const;
    /// The elements of a member that may be absent.
    std::vector<JsonNode> elementsOf(std::string_view key, int limit) const;

    bool isObject() const;

    /// Also takes a number in quotes.
    float toFloat() const;
    /// Also refuses what is beyond those.
    float toFloat(float least, float most) const;
    int toInt() const;
    /// Also takes 0 and 1, and any of these in quotes.
    bool toBool() const;
    const std::string &toText() const;
    /// Which of `words` this is, in any letter case.
    int toChoice(std::span<const std::string_view> words) const;

    /// The same, or nothing if it is none of them.
    std::optional<int> findChoice(std::span<const std::string_view> words) const;

    float floatOr(std::string_view key, float fallback) const;
    bool boolOr(std::string_view key, bool fallback) const;
    std::string textOr(std::string_view key, std::string fallback = {}) const;

    /// Notes a member that is not among `known`, as the reader will drop it.
    void expectOnly(std::initializer_list<std::string_view> known) const;

    /// Tells the user something about this value, once for each kind of message.
    void note(const Message &message, std::vector<std::string> arguments = {}) const;
    [[noreturn]] void fail(const Message &message, std::vector<std::string> arguments = {}) const;
    /// Calls `check`, and gives this value's place to an Error that it throws.
    void within(const auto &check) const
    {
        try {
            check();
        } catch (const Error &error) {
            fail(error.diagnostic().message, error.diagnostic().arguments);
        }
    }

private:
    friend class JsonFile;

    JsonNode(JsonFile &file, const nlohmann::json &value)
        : m_file(&file)
        , m_value(&value)
    {}

    const nlohmann::json &object() const;
    double toDouble() const;

    JsonFile *m_file;
    const nlohmann::json *m_value;
};

/// JSON as people save it: UTF-8 or UTF-16, any line ends, comments, trailing commas, trailing NULs.
class JsonFile
{
public:
    static constexpr int depthLimit = 64;
    /// Unless a reader has its own. Counted by commas. A parsed value takes many times the room of its text.
    static constexpr int valueLimit = 4'000'000;

    /// Throws Error. `file` is only for messages.
    JsonFile(std::string_view bytes, std::filesystem::path file, int mostValues = valueLimit);
    /// For JSON that came from no file, such as the arguments of a command.
    explicit JsonFile(const nlohmann::json &value);
    ~JsonFile();

    JsonNode root();
    /// For a reader that takes things as they come.
    const nlohmann::json &value() const { return *m_root; }

    /// Whatever was forgiven while reading that Cubism runtimes do not forgive.
    const Diagnostics &notes() const { return m_notes; }

private:
    friend class JsonNode;

    Place placeOf(const nlohmann::json &value) const;

    std::filesystem::path m_file;
    std::unique_ptr<nlohmann::json> m_root;
    Diagnostics m_notes;
};

/// What a JsonFile would read, with its members in their order, to be changed and written again. Throws
/// Error.
Json editableJson(std::string_view bytes, const std::filesystem::path &file,
                  int mostValues = JsonFile::valueLimit);

} // namespace furiko
