#include "art/variants.h"

#include "art/layer_meshes.h"
#include "furiko/authoring/roles.h"
#include "furiko/core/standard_parameters.h"
#include "generators/generated_groups.h"

#include <algorithm>

namespace furiko {

namespace {

constexpr std::size_t mostToggles = 200;
constexpr std::size_t mostTogglesOnLayer = 32;

bool showsByItself(Role role)
{
    return role == Role::ShutEye || role == Role::SmilingEye || role == Role::Cheek;
}

/// Returns whether the name says "open", "shut" or a vowel.
bool namesMouthShape(const std::string &name)
{
    constexpr std::array english{"open", "closed", "close", "shut", "smile", "a", "i", "u", "e", "o"};
    constexpr std::array others{"開", "开", "閉", "闭", "あ", "い", "う", "え", "お"};
    return std::ranges::any_of(wordsOf(name), [&](const std::string &word) {
        return std::ranges::count(english, word) > 0 || std::ranges::any_of(others, [&](const char *mark) {
                   return word.find(mark) != std::string::npos;
               });
    });
}

/// Returns a name's words without a letter such as the B of "Arms B", and whether it had one.
std::pair<std::vector<std::string>, bool> stemOf(const std::string &name)
{
    std::vector<std::string> words = wordsOf(name);
    const bool isLettered = words.size() > 1 && words.back().size() == 1 && words.back() <= "d";
    words.resize(words.size() - (isLettered ? 1 : 0));
    return {std::move(words), isLettered};
}

/// Character packs mark with a star the layers of a folder of which exactly one shows.
bool isChoice(const ArtLayer &layer)
{
    return layer.name.starts_with('*');
}

} // namespace

Art withForcedLayersShown(Art art)
{
    for (ArtLayer &layer : art.layers)
        layer.visible |= layer.name.starts_with('!');
    return art;
}

Variants::Variants(const Art &art, std::span<const std::string> paths, std::span<const Role> roles,
                   std::span<const Toggle> known)
    : m_art(art)
    , m_paths(paths)
    , m_roles(roles)
    , m_bounds(art.layers.size())
    , m_isMouth(art.layers.size())
    , m_shownBy(art.layers.size())
    , m_hiddenBy(art.layers.size())
{
    for (int i = 0; i < std::ssize(art.layers); ++i) {
        for (int owner = i; owner != noIndex; owner = art.layers[owner].folder)
            m_bounds[owner].include(paintedBoxOf(art.layers[i]));
    }
    findMouths();
    for (int i = 0; i < std::ssize(art.layers) && m_toggles.size() < mostToggles; ++i) {
        if (needsToggle(i))
            addToggle(i, known);
    }
}

std::vector<int> Variants::siblingsOf(int layer) const
{
    std::vector<int> siblings;
    for (int i = 0; i < std::ssize(m_art.layers); ++i) {
        if (i != layer && m_art.layers[i].folder == m_art.layers[layer].folder && !m_art.layers[i].clipped
            && !m_bounds[i].isEmpty())
            siblings.push_back(i);
    }
    return siblings;
}

bool Variants::holdsOnly(int layer, bool (*isOfKind)(Role)) const
{
    for (int i = layer; i < std::ssize(m_art.layers) && m_art.isWithin(i, layer); ++i) {
        if (!m_art.layers[i].isFolder && !isOfKind(m_roles[i]))
            return false;
    }
    return true;
}

/// Whole mouths lie on one another in one folder, and some are hidden or are named for their shapes.
void Variants::findMouths()
{
    const auto isWhole = [this](int layer) {
        return m_roles[layer] == Role::Mouth && !m_art.layers[layer].clipped && holdsOnly(layer, isOfMouth);
    };
    const auto isMarked = [this](int layer) {
        return !m_art.layers[layer].visible || namesMouthShape(m_art.layers[layer].name);
    };
    for (int i = 0; i < std::ssize(m_art.layers); ++i) {
        m_isMouth[i] = isWhole(i) && std::ranges::any_of(siblingsOf(i), [&](int other) {
                           const Box near = m_bounds[i].grown(Vec2{0, m_bounds[i].size().x / 2});
                           return isWhole(other) && (isMarked(i) || isMarked(other))
                                  && near.contains(m_bounds[other].centre());
                       });
    }
}

/// Returns whether `second` would be shown in place of `first`.
bool Variants::areAlternatives(int first, int second) const
{
    const ArtLayer &one = m_art.layers[first], &other = m_art.layers[second];
    if (isChoice(one) && isChoice(other))
        return true;
    const auto [oneStem, isOneLettered] = stemOf(one.name);
    const auto [otherStem, isOtherLettered] = stemOf(other.name);
    const bool areArms = m_roles[first] == Role::Arm && m_roles[second] == Role::Arm;
    const float overlap = overlapOf(m_bounds[first], m_bounds[second]);
    // Locks of hair are lettered too, so among visible layers only arms count as alternatives.
    if (other.visible)
        return areArms && oneStem == otherStem && overlap > 0.1f
               && (isOtherLettered || (one.isFolder && other.isFolder && overlap > 0.4f));
    const bool isAsLarge = norm(m_bounds[second].size()) > norm(m_bounds[first].size()) / 2;
    return isAsLarge && overlap > (areArms ? 0.05f : 0.3f)
           && (areArms || (oneStem == otherStem && m_roles[first] != Role::Other));
}

bool Variants::needsToggle(int layer) const
{
    const ArtLayer &own = m_art.layers[layer];
    if (m_bounds[layer].isEmpty() || m_isMouth[layer] || holdsOnly(layer, showsByItself)
        || own.name.starts_with('!'))
        return false;
    const std::vector<int> owners = ownersOf(layer);
    const auto isToggled = [this](int owner) { return !m_shownBy[owner].empty(); };
    // A folder of variants that shows is only there to hold them, and each in it is one.
    const bool isVariant =
        !own.isFolder && !isChoice(own)
        && (namesVariant(own.name) || (own.folder != noIndex && namesVariant(m_art.layers[own.folder].name)));
    return !own.visible
           || (std::ranges::none_of(owners, isToggled)
               && (isVariant || std::ranges::any_of(siblingsOf(layer), [&](int other) {
                       return other < layer && m_art.layers[other].visible && areAlternatives(other, layer);
                   })));
}

void Variants::addToggle(int layer, std::span<const Toggle> known)
{
    // The two tears of two eyes are one thing.
    const auto isTwin = [&](int other) {
        return !m_shownBy[other].empty() && m_art.layers[other].visible == m_art.layers[layer].visible
               && std::ranges::count(withSideSwapped(m_art.layers[other].name), m_art.layers[layer].name) > 0;
    };
    const std::vector<int> siblings = siblingsOf(layer);
    if (const auto twin = std::ranges::find_if(siblings, isTwin); twin != siblings.end()) {
        m_shownBy[layer] = m_shownBy[*twin];
    } else {
        const auto old = std::ranges::find(known, m_paths[layer], &Toggle::path);
        const auto isTaken = [&](const std::string &stem) {
            return std::ranges::count(m_toggles, "ParamShow" + stem, &Toggle::parameter)
                       + std::ranges::count(known, "ParamShow" + stem, &Toggle::parameter)
                   > 0;
        };
        m_shownBy[layer] = old != known.end()
                               ? old->parameter
                               : "ParamShow" + idFrom(m_art.layers[layer].name, "Layer", isTaken);
        m_toggles.push_back({m_shownBy[layer],
                             m_art.layers[layer].name.substr(isChoice(m_art.layers[layer]) ? 1 : 0),
                             m_paths[layer]});
    }
    for (const int other : siblings) {
        if (m_shownBy[other] != m_shownBy[layer] && (other < layer || m_art.layers[other].visible)
            && areAlternatives(other, layer))
            m_hiddenBy[other].push_back(m_shownBy[layer]);
    }
}

std::vector<int> Variants::ownersOf(int layer) const
{
    std::vector<int> owners;
    for (; layer != noIndex; layer = m_art.layers[layer].folder) {
        owners.push_back(layer);
        if (const std::optional<int> base = m_art.baseOf(layer))
            owners.push_back(*base);
    }
    return owners;
}

void Variants::describe(int layer, SourceLayer &source) const
{
    const auto add = [&](std::vector<std::string> &list, const std::string &toggle) {
        if (!toggle.empty()
            && std::ranges::count(source.shownBy, toggle) + std::ranges::count(source.hiddenBy, toggle) == 0
            && source.shownBy.size() + source.hiddenBy.size() < mostTogglesOnLayer)
            list.push_back(toggle);
    };
    const std::vector<int> owners = ownersOf(layer);
    for (const int owner : owners) {
        source.isHidden |= !m_art.layers[owner].visible;
        source.variant = m_isMouth[owner] && source.variant.empty() ? m_paths[owner] : source.variant;
        add(source.shownBy, m_shownBy[owner]);
    }
    for (const int owner : owners) {
        for (const std::string &toggle : m_hiddenBy[owner])
            add(source.hiddenBy, toggle);
    }
}

} // namespace furiko
