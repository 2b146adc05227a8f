#include "furiko/commands/picture_commands.h"
#include "furiko/rig/objects.h"
#include "furiko/tuning/keep_out.h"
#include "running/command_fields.h"

namespace furiko {
namespace {

constexpr Message tooManyRegions{Severity::Error, "too-many",
                                 FURIKO_TEXT("a project holds at most %1 regions")};
constexpr Message noSuchRegion{Severity::Error, "bad-argument", FURIKO_TEXT("there is no region “%1”")};
constexpr Message noRegionFound{
    Severity::Notice, "nothing-found",
    FURIKO_TEXT("the model has no standard parameter that tells where its eyes are")};

/// Each region replaces any that has its name.
Result<Document> withRegions(Document document, std::span<const Region> regions)
{
    change(document.delivery, [&](Delivery &delivery) {
        for (const Region &region : regions) {
            Region *same = findIn(delivery.regions, region.name, &Region::name);
            (same ? *same : delivery.regions.emplace_back()) = region;
        }
    });
    if (std::ssize(document.delivery->regions) > Region::most)
        return refuse(tooManyRegions, {std::to_string(Region::most)});
    return document;
}

} // namespace

void PutRegion::define(CommandFields &fields)
{
    fields.declare(this, "region_put", FURIKO_TEXT("Mark a Region"), Edits,
                   "Mark an ellipse that no swing should come to cover. The check then finds any that does.");
    fields("name", name, "A region of that name is replaced");
    fields("centre*", centre, "In model units, with y down, in the default pose")
        .within(-hugeValue, hugeValue);
    fields("radii*", radii).within(1e-6f, hugeValue);
}

Result<Change> PutRegion::run(const Call &call) const
{
    modelOf(call.document);
    Region region{name.value_or(""), centre, radii};
    for (int number = 1; region.name.empty(); ++number) {
        const std::string free =
            describe(Phrase(FURIKO_TEXT("Region %1"), {std::to_string(number)}), translate);
        region.name = findIn(call.document.delivery->regions, free, &Region::name) ? "" : free;
    }
    return stepTo(withRegions(call.document, {&region, 1}), about(region.name, FURIKO_TEXT("Mark a Region")));
}

void SuggestRegions::define(CommandFields &fields)
{
    fields.declare(this, "region_suggest", FURIKO_TEXT("Mark the Eyes and the Face"), Edits | Slow,
                   "Mark the eyes and the face as regions that no swing should come to cover.");
}

Result<Change> SuggestRegions::run(const Call &call) const
{
    modelOf(call.document);
    const std::vector<Region> regions = suggestedRegions(call.document, translate);
    if (regions.empty())
        call.notes.push_back({noRegionFound});
    return stepTo(withRegions(call.document, regions), FURIKO_TEXT("Mark the Eyes and the Face"));
}

void DeleteRegions::define(CommandFields &fields)
{
    fields.declare(this, "region_delete", FURIKO_TEXT("Delete Region"), Removes,
                   "Remove regions that were marked to be kept clear.");
    fields("names", names, "By default all").atMost(Region::most);
}

Result<Change> DeleteRegions::run(const Call &call) const
{
    for (const std::string &name : names) {
        if (!findIn(call.document.delivery->regions, name, &Region::name))
            return refuse(noSuchRegion, {name});
    }
    Document next = call.document;
    change(next.delivery, [&](Delivery &delivery) {
        std::erase_if(delivery.regions,
                      [&](const Region &region) { return names.empty() || findIn(names, region.name); });
    });
    return stepTo(std::move(next), FURIKO_TEXT("Delete Region"));
}

} // namespace furiko
