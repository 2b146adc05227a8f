#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/text.h"

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <utility>

// A three-way merge has a `base` that was read from files, `mine`, which the user made of it in Furiko, and
// `theirs`, which another program has since written to those files.

namespace furiko {

enum class Keep { Mine, Theirs };
inline constexpr std::array<std::string_view, 2> keepNames{"mine", "theirs"};

/// Describes something that both sides changed, each in its own way.
struct Conflict {
    struct Difference {
        Phrase what;
        Phrase mine;
        Phrase theirs;
    };

    std::string id; ///< Repeating a merge gives the conflict the same id.
    Phrase subject;
    std::vector<Difference> differences;
};

/// Holds the user's answers to conflicts.
struct ConflictChoices {
    std::optional<Keep> others; ///< This answers each conflict that `byId` lacks.
    std::map<std::string, Keep> byId;
};

/// Points to one item in the three versions of a list. A pointer is null where that version lacks the item.
template <typename Item>
struct Versions {
    const Item *base = nullptr;
    const Item *mine = nullptr;
    const Item *theirs = nullptr;

    const Item &any() const { return *(mine ? mine : theirs ? theirs : base); }
};

/// Matches the items of three lists by their keys. Items that share a key are matched in their order. The
/// result has the order of `theirs`, followed by what only `mine` has, and then by what only `base` has.
template <typename Item>
std::vector<Versions<Item>> lineUp(const std::vector<Item> &base, const std::vector<Item> &mine,
                                   const std::vector<Item> &theirs, const auto &keyOf)
{
    using Key = std::remove_cvref_t<decltype(std::invoke(keyOf, base.front()))>;
    std::vector<Versions<Item>> rows;
    std::map<std::pair<Key, int>, std::size_t> places;
    const auto add = [&](const std::vector<Item> &list, const Item *Versions<Item>::*side) {
        std::map<Key, int> counts;
        for (const Item &item : list) {
            const Key key = std::invoke(keyOf, item);
            const std::size_t row = places.try_emplace({key, counts[key]++}, rows.size()).first->second;
            rows.resize(std::max(rows.size(), row + 1));
            rows[row].*side = &item;
        }
    };
    add(theirs, &Versions<Item>::theirs);
    add(mine, &Versions<Item>::mine);
    add(base, &Versions<Item>::base);
    return rows;
}

/// Merges the fields of one thing. Where both sides changed a field, it keeps one side and notes the clash.
class FieldMerger
{
public:
    explicit FieldMerger(Keep keep)
        : m_keep(keep)
    {}

    const std::vector<Conflict::Difference> &clashes() const { return m_clashes; }

    /// Notes a clash, and returns whether the user's side is the one to keep.
    bool clash(Phrase what, Phrase mine = FURIKO_TEXT("edited"), Phrase theirs = FURIKO_TEXT("changed"))
    {
        m_clashes.push_back({std::move(what), std::move(mine), std::move(theirs)});
        return m_keep == Keep::Mine;
    }

    template <typename Value>
    Value value(const Phrase &what, const Value &base, const Value &mine, const Value &theirs)
    {
        if (mine == theirs || (m_hasBase && mine == base))
            return theirs;
        if (m_hasBase && theirs == base)
            return mine;
        if constexpr (std::is_same_v<Value, std::string>)
            return clash(what, mine, theirs) ? mine : theirs;
        else if constexpr (std::is_same_v<Value, float>)
            return clash(what, formatNumber(mine), formatNumber(theirs)) ? mine : theirs;
        else if constexpr (std::is_same_v<Value, bool>)
            return clash(what, onOrOff(mine), onOrOff(theirs)) ? mine : theirs;
        else
            return clash(what) ? mine : theirs;
    }

    /// Returns a function that merges one member of the three into `merged`, given its name and its pointer.
    template <typename Item>
    auto membersInto(Item &merged, const Item &base, const Item &mine, const Item &theirs)
    {
        return [&](const Phrase &what, auto member) {
            merged.*member = value(what, base.*member, mine.*member, theirs.*member);
        };
    }

    /// Merges an item that either side may have added or deleted, and returns nothing if it is to go.
    /// `mergeFields(base, mine, theirs)` is called if both sides have it and have changed it differently.
    template <typename Item>
    std::optional<Item> item(const Phrase &what, const Versions<Item> &versions, const auto &mergeFields)
    {
        const auto [base, mine, theirs] = versions;
        const auto copyOf = [](const Item *kept) { return kept ? std::optional(*kept) : std::nullopt; };
        const auto areEqual = [](const Item *a, const Item *b) { return a && b ? *a == *b : a == b; };
        if (areEqual(mine, theirs) || (m_hasBase && areEqual(mine, base)))
            return copyOf(theirs);
        if (m_hasBase && areEqual(theirs, base))
            return copyOf(mine);
        if (!mine || !theirs) {
            const bool keepsMine = clash(what, mine ? FURIKO_TEXT("edited") : FURIKO_TEXT("deleted"),
                                         theirs ? FURIKO_TEXT("changed") : FURIKO_TEXT("deleted"));
            return copyOf(keepsMine ? mine : theirs);
        }
        if (base && m_hasBase)
            return mergeFields(*base, *mine, *theirs);
        // Both sides added it, so each of its differences is a clash.
        const bool hadBase = std::exchange(m_hasBase, false);
        mergeFields(*theirs, *mine, *theirs);
        m_hasBase = hadBase;
        return copyOf(m_keep == Keep::Mine ? mine : theirs);
    }

private:
    static Phrase onOrOff(bool isOn) { return isOn ? FURIKO_TEXT("on") : FURIKO_TEXT("off"); }

    const Keep m_keep;
    bool m_hasBase = true;
    std::vector<Conflict::Difference> m_clashes;
};

/// Settles the conflicts of a merge by the user's choices, and collects those that have no answer yet.
class Arbiter
{
public:
    explicit Arbiter(ConflictChoices choices = {})
        : m_choices(std::move(choices))
    {}

    /// Until the user answers these, the merge keeps the user's side of each.
    const std::vector<Conflict> &unanswered() const { return m_unanswered; }

    bool hasUsedChoices() const { return m_hasUsedChoices; }

    Keep settle(Conflict conflict)
    {
        const auto own = m_choices.byId.find(conflict.id);
        const std::optional<Keep> choice = own == m_choices.byId.end() ? m_choices.others : own->second;
        m_hasUsedChoices |= choice.has_value();
        if (!choice)
            m_unanswered.push_back(std::move(conflict));
        return choice.value_or(Keep::Mine);
    }

    /// Returns what `merge` makes with a FieldMerger. All the clashes in it are one conflict.
    auto merged(std::string id, Phrase subject, const auto &merge)
    {
        FieldMerger keepingMine(Keep::Mine), keepingTheirs(Keep::Theirs);
        auto result = merge(keepingMine);
        if (keepingMine.clashes().empty()
            || settle({std::move(id), std::move(subject), keepingMine.clashes()}) == Keep::Mine)
            return result;
        return merge(keepingTheirs);
    }

private:
    const ConflictChoices m_choices;
    std::vector<Conflict> m_unanswered;
    bool m_hasUsedChoices = false;
};

} // namespace furiko
