#pragma once

#include "furiko/formats/text/json.h"

#include <nlohmann/json.hpp>

/// The part of JSON Schema that the commands are described in.
namespace furiko::schema {

/// Of a wrong argument in a message.
inline constexpr std::size_t longestQuote = 60;

using Members = std::vector<std::pair<std::string, Json>>;

Json text(const std::string &about = {});
Json truth(const std::string &about = {});
Json number(const std::string &about = {});
Json number(const std::string &about, float least, float most);
Json whole(const std::string &about = {});
Json whole(const std::string &about, int least, int most);
Json choice(const std::string &about, std::span<const std::string_view> words);
Json list(const std::string &about, Json item);
/// An object with any keys.
Json table(const std::string &about, Json value);
Json orNull(Json schema);

/// An argument. A name that ends in * is required, and no others are allowed.
Json object(const Members &members, const std::string &about = {});
/// A result. The same, but it may have more than it says.
Json result(const Members &members = {});

/// Throws an Error that says what would be right.
void check(const nlohmann::json &value, const Json &schema, const std::string &path = {});

} // namespace furiko::schema
