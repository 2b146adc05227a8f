#include "furiko/document/vts_settings.h"

namespace furiko {
namespace {

void mergeMapping(const Mapping &base, const Mapping &ours, Mapping &theirs)
{
    const auto merge = [&](auto... members) {
        ((theirs.*members = (ours.*members == base.*members ? theirs : ours).*members), ...);
    };
    merge(&Mapping::name, &Mapping::input, &Mapping::inputLower, &Mapping::inputUpper, &Mapping::outputLower,
          &Mapping::outputUpper, &Mapping::smoothing, &Mapping::clampsInput, &Mapping::clampsOutput,
          &Mapping::blinks, &Mapping::breathes);
}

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
        const auto earlier = std::ranges::find(base, mapping.output, &Mapping::output);
        if (same != theirs.end() && earlier != base.end())
            mergeMapping(*earlier, mapping, *same);
        else
            (same == theirs.end() ? theirs.emplace_back() : *same) = mapping;
    }
    return theirs;
}

} // namespace

float nearestVtsRate(float fps)
{
    return fps == 0 ? 0 : std::ranges::min(std::span(VtsSettings::rates).first(3), {}, [&](float rate) {
        return std::abs(rate - fps);
    });
}

VtsSettings withGroupsRenamed(VtsSettings settings, std::span<const GroupRename> renames)
{
    for (const auto list : vtsMultiplierLists) {
        const VtsSettings::Multipliers old = settings.*list;
        for (const GroupRename &rename : renames) {
            (settings.*list).erase(rename.to);
            if (!rename.isShared)
                (settings.*list).erase(rename.from);
        }
        for (const GroupRename &rename : renames) {
            if (old.contains(rename.from))
                (settings.*list)[rename.to] = old.at(rename.from);
        }
    }
    return settings;
}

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
