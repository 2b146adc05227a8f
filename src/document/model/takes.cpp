#include "furiko/document/takes.h"

#include "furiko/core/diagnostic.h"
#include "furiko/core/lists.h"
#include "furiko/core/text.h"
#include "furiko/document/model_edits.h"
#include "furiko/document/status.h"
#include "furiko/document/vts.h"
#include "furiko/model/motion_edits.h"
#include "furiko/model/take.h"

namespace furiko {
namespace {

constexpr Message motionNameTaken{Severity::Error, "name-taken",
                                  FURIKO_TEXT("another motion is called “%1”")};
constexpr Message motionNeedsName{Severity::Error, "bad-value", FURIKO_TEXT("a motion needs a name")};
constexpr Message tooManyTakes{Severity::Error, "too-many", FURIKO_TEXT("a project can hold %1 takes")};
constexpr Message takeTooLong{Severity::Error, "too-long",
                              FURIKO_TEXT("“%1” lasts %2 s, but a take can last %3 s at most")};

const std::string &nameOfMotion(const Shared<Motion> &motion)
{
    return motion->name;
}

Document withMotionsChanged(Document document, bool isInModel, const auto &edit)
{
    if (!isInModel) {
        edit(document.takes);
        return document;
    }
    Model model = *document.loadedModel();
    edit(model.motions);
    return withModel(std::move(document), std::move(model));
}

Result<Document> withMotionAdded(Document document, bool isInModel, Motion motion)
{
    if (motion.duration > limits::takeSeconds)
        return refuse(takeTooLong,
                      {motion.name, formatNumber(motion.duration), formatNumber(limits::takeSeconds)});
    motion.duration = motion.duration > 0 ? motion.duration : briefestMotion;
    motion.file.clear();
    std::ranges::stable_sort(motion.curves, {}, &Curve::target);
    motion.numberKeys();
    return withMotionsChanged(std::move(document), isInModel,
                              [&](std::vector<Shared<Motion>> &all) { all.emplace_back(std::move(motion)); });
}

} // namespace

const Shared<Take> *findTake(const Document &document, std::string_view name)
{
    return findIn(document.takes, name, nameOfMotion);
}

std::optional<MotionPlace> findMotion(const Document &document, std::string_view name, bool prefersModel)
{
    const Model *model = document.loadedModel();
    const std::optional<int> own = model ? indexIn(model->motions, name, nameOfMotion) : std::nullopt;
    if (const std::optional<int> take = indexIn(document.takes, name, nameOfMotion);
        take && !(own && prefersModel))
        return MotionPlace{false, *take};
    return own ? std::optional(MotionPlace{true, *own}) : std::nullopt;
}

const Shared<Motion> &motionAt(const Document &document, MotionPlace place)
{
    return (place.isInModel ? document.loadedModel()->motions : document.takes)[place.index];
}

std::string freeMotionName(const Document &document, const std::string &wanted)
{
    std::string name = wanted;
    for (int number = 2; findMotion(document, name); ++number)
        name = wanted + " " + std::to_string(number);
    return name;
}

Result<Document> addTake(Document document, Motion motion)
{
    if (std::ssize(document.takes) >= limits::takes)
        return refuse(tooManyTakes, {std::to_string(limits::takes)});
    if (findTake(document, motion.name))
        motion.name = freeMotionName(document, motion.name);
    return withMotionAdded(std::move(document), false, std::move(motion));
}

Result<Document> addToModel(Document document, Motion motion)
{
    if (!document.loadedModel())
        return refuse(needsModel);
    if (trimmed(motion.name).empty())
        return refuse(motionNeedsName);
    if (findIn(document.loadedModel()->motions, motion.name, nameOfMotion))
        motion.name = freeMotionName(document, motion.name);
    motion.group = motion.group.value_or("");
    return withMotionAdded(std::move(document), true, std::move(motion));
}

Result<Document> withMotion(Document document, MotionPlace place, Motion motion)
{
    if (motion.name != motionAt(document, place)->name && trimmed(motion.name).empty())
        return refuse(motionNeedsName);
    if (motion.name != motionAt(document, place)->name
        && findIn(place.isInModel ? document.loadedModel()->motions : document.takes, motion.name,
                  nameOfMotion))
        return refuse(motionNameTaken, {motion.name});
    motion.numberKeys();
    return withMotionsChanged(std::move(document), place.isInModel, [&](std::vector<Shared<Motion>> &all) {
        for (Shared<Motion> &other : all) {
            if (&other == &all[place.index] || motion.file.empty() || other->file != motion.file)
                continue;
            Motion twin = motion;
            std::tie(twin.group, twin.listedFadeIn, twin.listedFadeOut, twin.sound) =
                std::tie(other->group, other->listedFadeIn, other->listedFadeOut, other->sound);
            other = std::move(twin);
        }
        all[place.index] = std::move(motion);
    });
}

Document withoutMotion(Document document, MotionPlace place)
{
    return withMotionsChanged(std::move(document), place.isInModel, [&](std::vector<Shared<Motion>> &all) {
        all.erase(all.begin() + place.index);
    });
}

float restingValueOf(const Document &document, const CurveName &curve)
{
    const Model *model = curve.target == Curve::Target::PartOpacity ? document.loadedModel() : nullptr;
    const std::optional<int> part = model ? model->rig->partIndex(curve.id) : std::nullopt;
    if (!part)
        return rangeOf(curve, *document.parameters).defaultValue;
    for (const std::vector<PartSets::Member> &set : model->partSets.sets) {
        if (const std::optional<int> place = indexIn(set, curve.id, &PartSets::Member::part))
            return place == 0 ? 1 : 0;
    }
    return model->rig->parts[*part]->visible ? 1 : 0;
}

std::vector<Override> overridesOf(const Document &document, const Motion &motion,
                                  std::span<const CurveName> curves)
{
    const Status status(document);
    const VtsSettings vts = vtsOf(document);
    const std::optional<int> idle = motionNamed(document, vts.idleAnimation);
    const bool idlesInVts = playsAsVts(document)
                            && (lowerCase(motion.group.value_or("")) == "idle"
                                || (idle && motionAt(document, {true, *idle})->file == motion.file));
    const auto isInPose = [&](const std::string &part) {
        return std::ranges::any_of(document.loadedModel()->partSets.sets, [&](const auto &set) {
            return findIn(set, part, &PartSets::Member::part) != nullptr;
        });
    };
    return mapped(curves, [&](const CurveName &curve) {
        if (curve.target == Curve::Target::PartOpacity && document.loadedModel() && !playsAsVts(document)
            && document.delivery->target != DeliveryTarget::Unity && !isInPose(curve.id))
            return Override::NoPose;
        if (curve.target != Curve::Target::Parameter)
            return Override::None;
        if (!status.driversOf(curve.id).empty())
            return Override::Physics;
        const Mapping *mapping = idlesInVts ? findIn(*vts.mappings, curve.id, &Mapping::output) : nullptr;
        if (mapping && (mapping->blinks || mapping->breathes))
            return Override::Vts;
        return mapping && !mapping->input.empty() ? Override::Tracking : Override::None;
    });
}

} // namespace furiko
