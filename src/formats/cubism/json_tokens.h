#pragma once

#include <string_view>
#include <vector>

namespace furiko {

/// Describes a string, a word or a mark in the text of valid JSON.
struct Token {
    std::size_t start = 0;
    std::string_view text;
    int depth = 0;
};

/// Splits valid JSON into its tokens. It passes over comments.
std::vector<Token> tokensOf(std::string_view json);

} // namespace furiko
