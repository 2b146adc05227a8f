#pragma once

#include <set>
#include <string>

namespace furiko {

/// Holds the words of a label. Those that riggers often use are in English, whatever the label's language.
struct Words {
    std::set<std::string> things;     ///< These words say what is moved.
    std::multiset<std::string> marks; ///< These are sides, axes and numbers.
};

/// Reads a label in English, Japanese, Chinese or Korean.
Words meaningOf(const std::string &label);

/// Returns whether a label has all the words of a search, in English, Japanese, Chinese or Korean. A ponytail
/// and the like count as hair.
bool mentions(const std::string &label, const std::string &search);

} // namespace furiko
