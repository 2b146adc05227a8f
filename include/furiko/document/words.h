#pragma once

#include <set>
#include <string>

namespace furiko {

/// Holds the words of a label. Those that riggers often use are in English, whatever the label's language.
struct Words {
    std::set<std::string> things;     ///< These words say what is moved.
    std::multiset<std::string> marks; ///< These are sides, axes and numbers.
    bool saysSwing = false;           ///< The label has a word such as "sway" or "physics".
};

/// Reads a label in English, Japanese, Chinese or Korean.
Words meaningOf(const std::string &label);

/// Sorts what a label names.
enum class Realm {
    Unknown,
    Hanging, ///< It is hair, cloth, an ear or the like.
    Face,
    Trunk, ///< It is the body, or a part that carries others, such as a shoulder.
    Limb,
};

Realm realmOf(const Words &words);

/// Returns whether a label has all the words of a search, in English, Japanese, Chinese or Korean. A ponytail
/// and the like count as hair.
bool mentions(const std::string &label, const std::string &search);

} // namespace furiko
