#pragma once

#include "furiko/document/generators.h"
#include "furiko/rig/art.h"

namespace furiko {

/// Character packs mark with "!" a layer that always shows.
[[nodiscard]] Art withForcedLayersShown(Art art);

/// Works out when each layer and folder of a drawing shows: by toggles, or as one of several mouths.
class Variants
{
public:
    /// `paths` and `roles` are those of the layers. A toggle among the `known` keeps its parameter.
    Variants(const Art &art, std::span<const std::string> paths, std::span<const Role> roles,
             std::span<const Toggle> known);

    /// Fills in the members of `source` that say when the layer shows.
    void describe(int layer, SourceLayer &source) const;

    const std::vector<Toggle> &toggles() const { return m_toggles; }

private:
    std::vector<int> siblingsOf(int layer) const;
    bool holdsOnly(int layer, bool (*isOfKind)(Role)) const;
    void findMouths();
    bool areAlternatives(int first, int second) const;
    bool needsToggle(int layer) const;
    void addToggle(int layer, std::span<const Toggle> known);
    /// Returns the layer, its folders, whatever any of those is clipped to, and so on.
    std::vector<int> ownersOf(int layer) const;

    const Art &m_art;
    std::span<const std::string> m_paths;
    std::span<const Role> m_roles;
    std::vector<Box> m_bounds;
    std::vector<bool> m_isMouth;
    std::vector<std::string> m_shownBy;
    std::vector<std::vector<std::string>> m_hiddenBy;
    std::vector<Toggle> m_toggles;
};

} // namespace furiko
