#pragma once

#include "furiko/core/diagnostic.h"

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <optional>
#include <span>

namespace furiko {

/// This type is for writing: members stay in the order in which they are added.
using Json = nlohmann::ordered_json;

/// Returns indented text with a final line end. Bytes that are not UTF-8 become U+FFFD.
std::string jsonText(const Json &json);

inline constexpr Message numberOutOfRange{Severity::Error, "bad-value",
                                          FURIKO_TEXT("expected a number from %1 to %2, but found %3")};

class JsonFile;

/// Refers to a value in a JsonFile. Reading it as the wrong type throws an Error naming the file and path.
class JsonNode
{
public:
    /// Returns a member that must exist.
    JsonNode operator[](std::string_view key) const;
    /// Returns a member, or nothing if it is absent or null.
    std::optional<JsonNode> find(std::string_view key) const;
    /// Returns the names of an object's members, sorted.
    std::vector<std::string> keys() const;

    /// Returns an array's elements. Refuses more than `limit`.
    std::vector<JsonNode> elements(int limit) const;
    /// Returns the elements of a member that may be absent.
    std::vector<JsonNode> elementsOf(std::string_view key, int limit) const;

    bool isObject() const;

    /// Returns a number, which may be in quotes.
    float toFloat() const;
    /// Returns a number, and refuses one outside `least` to `most`.
    float toFloat(float least, float most) const;
    int toInt() const;
    /// Returns a boolean. It also accepts 0 and 1, and any of these in quotes.
    bool toBool() const;
    const std::string &toText() const;
    /// Returns the index of this text among `words`, in any letter case.
    int toChoice(std::span<const std::string_view> words) const;

    /// Returns the index of this text among `words`, or nothing if it is none of them.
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

/// Parses JSON as people save it: UTF-8 or UTF-16, any line ends, comments, trailing commas, trailing NULs.
class JsonFile
{
public:
    static constexpr int depthLimit = 64;
    /// This default limit counts values by commas. A parsed value takes many times the room of its text.
    static constexpr int valueLimit = 4'000'000;

    /// Throws Error. `file` is only for messages.
    JsonFile(std::string_view bytes, std::filesystem::path file, int mostValues = valueLimit);
    /// Wraps JSON that came from no file, such as the arguments of a command.
    explicit JsonFile(const nlohmann::json &value);
    ~JsonFile();

    JsonNode root();
    /// Returns the parsed JSON without any checks of its types.
    const nlohmann::json &value() const { return *m_root; }

    /// Returns the faults that were forgiven while reading, but that Cubism runtimes do not forgive.
    const Diagnostics &notes() const { return m_notes; }

private:
    friend class JsonNode;

    Place placeOf(const nlohmann::json &value) const;

    std::filesystem::path m_file;
    std::unique_ptr<nlohmann::json> m_root;
    Diagnostics m_notes;
};

/// Parses JSON as JsonFile does, but keeps the members in order so that it can be rewritten. Throws Error.
Json editableJson(std::string_view bytes, const std::filesystem::path &file,
                  int mostValues = JsonFile::valueLimit);

} // namespace furiko
