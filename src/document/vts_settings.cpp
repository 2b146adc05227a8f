#include "furiko/document/vts_settings.h"

namespace furiko {
namespace {

Mappings mergeMappings(const Mappings &base, const Mappings &ours, Mappings theirs)
{
    if (theirs == base)
        return ours;
    std::erase_if(theirs, [&](const Mapping &mapping) {
        return std::ranges::count(base, mapping.output, &Mapping::output) > 0
               && std::ranges::count(ours, mapping.output, &Mapping::output) == 0;
    });
    for (const Mapping &mapping : ours) {
        if (std::ranges::count(base, mapping) > 0)
            continue;
        const auto same = std::ranges::find(theirs, mapping.output, &Mapping::output);
        (same == theirs.end() ? theirs.emplace_back() : *same) = mapping;
    }
    return theirs;
}

} // namespace

VtsSettings mergeVts(const VtsSettings &base, const VtsSettings &ours, VtsSettings theirs)
{
    theirs.mappings = mergeMappings(*base.mappings, *ours.mappings, *theirs.mappings);
    if (ours.fps != base.fps)
        theirs.fps = ours.fps;
    if (ours.strength != base.strength)
        theirs.strength = ours.strength;
    for (const auto list : vtsMultiplierLists) {
        std::erase_if(theirs.*list, [&](const auto &entry) {
            return (base.*list).contains(entry.first) && !(ours.*list).contains(entry.first);
        });
        for (const auto &[id, value] : ours.*list) {
            if (!(base.*list).contains(id) || (base.*list).at(id) != value)
                (theirs.*list)[id] = value;
        }
    }
    return theirs;
}

} // namespace furiko
