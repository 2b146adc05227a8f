#include "furiko/core/standard_parameters.h"
#include "furiko/core/text.h"
#include "model_checks.h"
#include "targets.h"

#include "furiko/model/motion.h"
#include <ranges>

namespace furiko {

namespace {

constexpr Message expressionInVain{
    Severity::Warning, "missing-id",
    FURIKO_TEXT("the expression “%1” sets %2, which the model lacks, so nothing happens there")};
// Motions outlive the parameters that they were made with, and play well enough without.
constexpr Message motionLacksIds{
    Severity::Notice, "missing-id",
    FURIKO_TEXT("the motion “%1” moves %2, which the model lacks, so nothing happens there")};
constexpr Message poseInVain{
    Severity::Warning, "missing-id",
    FURIKO_TEXT("the %1 switches the parts %2, which the model lacks, so nothing happens there")};
constexpr Message hitAreaInVain{
    Severity::Warning, "missing-id",
    FURIKO_TEXT("the hit area “%1” is the mesh %2, which the model lacks, so touching it does nothing")};
constexpr Message groupInVain{
    Severity::Warning, "missing-id",
    FURIKO_TEXT("the group %1 lists %2, which the model lacks, so nothing happens there")};
constexpr Message noBlinkGroup{
    Severity::Warning, "empty-group",
    FURIKO_TEXT("the EyeBlink group is empty, so the model does not blink by itself")};
constexpr Message noLipGroup{Severity::Warning, "empty-group",
                             FURIKO_TEXT("the LipSync group is empty, so the mouth does not follow speech")};

} // namespace

void noteMissingIds(const Message &message, const std::string &owner, const std::vector<std::string> &ids,
                    Findings &findings)
{
    constexpr std::size_t mostListed = 8;
    if (!ids.empty())
        findings.push_back({.diagnostic = {message, {owner, commaList(ids, mostListed)}},
                            .subject = owner + ": " + commaList(ids | std::views::take(mostListed))});
}

std::vector<std::string> usualMembersOf(std::string_view group, const ParameterTable &table)
{
    std::vector<std::string> ids;
    for (const Standard standard : group == Curve::eyeBlink
                                       ? std::vector{Standard::EyeLOpen, Standard::EyeROpen}
                                       : std::vector{Standard::MouthOpenY}) {
        if (const std::optional<int> index = indexOf(table, standard))
            ids.push_back(table[*index].id);
    }
    return ids;
}

void checkIds(const Document &document, Findings &findings)
{
    const Model &model = *document.loadedModel();
    std::set<std::string> parts;
    std::ranges::transform(model.rig->parts, std::inserter(parts, parts.end()),
                           [](const Shared<Part> &part) { return part->id; });
    std::vector<std::string> missing;
    const auto need = [&](bool exists, const std::string &id) {
        if (!exists && !id.empty()) // An empty id is a placeholder.
            missing.push_back(id);
    };
    const auto needPart = [&](const std::string &id) { need(parts.contains(id), id); };
    // Setting a parameter that has a part's id is how a pose3.json is told to show that part.
    const auto needParameter = [&](const std::string &id) {
        need(document.parameters->contains(id) || parts.contains(id), id);
    };
    const auto tell = [&](const Message &message, const std::string &owner) {
        noteMissingIds(message, owner, std::exchange(missing, {}), findings);
    };

    for (const Shared<Expression> &expression : model.expressions) {
        std::ranges::for_each(expression->changes, needParameter, &Expression::Change::parameter);
        tell(expressionInVain, expression->name);
    }
    for (const Shared<Motion> &motion : model.motions) {
        for (const Curve &curve : motion->curves) {
            if (curve.target != Curve::Target::Model)
                needParameter(curve.id);
        }
        tell(motionLacksIds, motion->name);
    }
    for (const std::vector<PartSets::Member> &set : model.partSets.sets) {
        for (const PartSets::Member &member : set) {
            needPart(member.part);
            std::ranges::for_each(member.followers, needPart);
        }
    }
    tell(poseInVain, "pose3.json");
    for (const HitArea &area : model.hitAreas) {
        need(indexOf(*model.rig, {ObjectRef::MeshKind, area.mesh}).has_value(), area.mesh);
        tell(hitAreaInVain, area.name);
    }
    for (const auto &[group, ids, ifEmpty] : {std::tuple(Curve::eyeBlink, &model.eyeBlink, noBlinkGroup),
                                              {Curve::lipSync, &model.lipSync, noLipGroup}}) {
        std::ranges::for_each(*ids, needParameter);
        tell(groupInVain, std::string(group));
        using enum DeliveryTarget; // VTube Studio has mappings of its own instead.
        if (ids->empty() && !usualMembersOf(group, *document.parameters).empty())
            findings.push_back({.diagnostic = forTargets({ifEmpty}, *document.delivery, {Web, Unity, Native},
                                                         Severity::Warning),
                                .subject = std::string(group)});
    }
}

} // namespace furiko
