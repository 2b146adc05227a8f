#include "support/random_edits.h"

#include "furiko/document/edits.h"
#include "furiko/document/group_edits.h"
#include "furiko/document/import.h"
#include "furiko/document/parameter_edits.h"
#include "furiko/document/presets.h"
#include "furiko/document/takes.h"
#include "furiko/tuning/fit.h"

#include <array>
#include <limits>

namespace furiko::test {

namespace {

float awkwardValue(Random &random)
{
    constexpr std::array extremes{0.0f, -3.0f, 1e-7f, 3e38f, std::numeric_limits<float>::quiet_NaN()};
    return random.oneIn(8) ? random.pick(extremes) : random.between(0.01f, 20);
}

std::string awkwardName(Random &random)
{
    constexpr std::array names{"", "前髪 左", "Hair L", "<b>\"%1\" \\ &amp;</b>", "two\nlines\t", "🎀"};
    return random.pick(names);
}

std::string someParameter(const Document &document, Random &random)
{
    if (document.parameters->size() == 0 || random.oneIn(5))
        return "ParamNew" + std::to_string(random.below(6)) + (random.oneIn(2) ? "L" : "R");
    return random.pick(document.parameters->list()).id;
}

GroupEdit randomGroupEdit(const Document &document, Random &random)
{
    const SegmentChoice segment = random.oneIn(3) ? SegmentChoice() : random.below(5);
    const auto field = static_cast<SegmentField>(random.below(4));
    const int index = random.below(4);
    const float value = awkwardValue(random);
    const std::string parameter = someParameter(document, random);
    const std::string name = awkwardName(random);
    const Preset &preset = random.pick(builtInPresets());

    const std::vector<GroupEdit> edits{
        [=](Group g) { return setSegmentValue(std::move(g), segment, field, value); },
        [=](Group g) { return addSegment(std::move(g), segment); },
        [=](Group g) { return removeSegment(std::move(g), segment); },
        [=](Group g) { return moveSegment(std::move(g), index, segment ? 1 : -1); },
        [=](Group g) { return addInput(std::move(g), parameter); },
        [=](Group g) { return addOutput(std::move(g), parameter, value); },
        [=](Group g) { return removeInput(std::move(g), index); },
        [=](Group g) { return removeOutput(std::move(g), index); },
        [=](Group g) {
            return changeInput(std::move(g), index,
                               [=](Input &i) { i = {parameter, value, Channel::Y, true}; });
        },
        [=](Group g) {
            return changeOutput(std::move(g), index, [=](Output &o) { o.scale = o.weight = value; });
        },
        [&](Group g) { return applyPreset(std::move(g), preset, document); },
        [=](Group g) {
            g.name = name;
            g.angle.centre = value;
            return g;
        },
    };
    return random.pick(edits);
}

} // namespace

Result<Document> randomEdit(const Document &document, Random &random)
{
    std::vector<GroupKey> keys;
    for (int count = 1 + random.below(3); count > 0; --count)
        keys.push_back(document.groups.empty() || random.oneIn(12) ? GroupKey{9999}
                                                                   : random.pick(document.groups)->key);
    const GroupKey key = keys.front();
    const std::string id = "Made" + std::to_string(random.below(3));
    const bool flag = random.oneIn(2);
    const float value = awkwardValue(random);

    switch (random.below(28)) {
    case 0:
        return setEnabled(document, keys, flag);
    case 1:
        return setFreeWiring(document, keys, flag);
    case 2:
        return addBlankGroup(document, awkwardName(random));
    case 3:
        return addCopy(document, key, awkwardName(random));
    case 4:
        return addMirroredCopy(document, key, awkwardName(random));
    case 5:
        return removeGroups(document, keys);
    case 6:
        return moveGroups(document, keys, random.below(document.groupCount() + 2));
    case 7:
        return shiftGroups(document, keys, flag ? 1 : -1);
    case 8:
        return putGenerated(document, flag ? Origin::Swing : Origin::Preset, randomGroup(random, id));
    case 9:
        return restoreGenerated(document, keys);
    case 10:
        return setFps(document, value * 10);
    case 11:
        return setParameterRange(document, someParameter(document, random), -value, 12, 3);
    case 12:
        return importGroups(document, documentOf({randomGroup(random, id)}), {.replaceSameIds = flag})
            .map(&ImportResult::document);
    case 13:
        return fitToTestMotion(document, key, {.keepRatios = flag});
    case 14:
        return addTake(document,
                       {.name = awkwardName(random),
                        .duration = random.between(0, 9),
                        .curves = {{.id = "ParamAngleX", .keys = {{{0, random.between(-30, 30)}}}}}});
    case 15: {
        if (document.takes.empty())
            return document;
        const MotionPlace place{false, random.below(document.takes.size())};
        Take take = *motionAt(document, place);
        take.name = awkwardName(random);
        return withMotion(document, place, take);
    }
    case 16:
        return document.takes.empty() ? document
                                      : withoutMotion(document, {false, random.below(document.takes.size())});
    case 17:
        return withSettingsOf(document, documentOf({randomGroup(random, id)}));
    default:
        return editGroups(document, keys, randomGroupEdit(document, random));
    }
}

} // namespace furiko::test
