#include "furiko/authoring/library.h"
#include "furiko/document/edits.h"
#include "furiko/tuning/fit.h"
#include "furiko/tuning/response.h"
#include "support/catch.h"
#include "support/streamer_model.h"

using namespace furiko;

namespace {

Document swingingAt(float fps, const Preset &preset, const std::vector<std::string> &outputs = {"Swing"})
{
    return orThrow(withNewGroup({.fps = fps}, preset, outputs));
}

Feel feelOfFirst(const Document &document)
{
    return measureFeel(GroupWithUpstream(document, Status(document), document.groups[0]->key));
}

const Preset &entryNamed(const std::string &name)
{
    return findIn(libraryEntries(), name, [](const LibraryEntry &entry) { return entry.preset.name; })
        ->preset;
}

} // namespace

TEST_CASE("each entry of the Library feels the same at 30, 60 and 120 frames a second")
{
    REQUIRE(libraryEntries().size() >= 24);
    for (const LibraryEntry &entry : libraryEntries()) {
        const Feel usual = feelOfFirst(swingingAt(60, entry.preset));
        for (const float fps : {30.0f, 120.0f}) {
            INFO(entry.preset.name << " at " << fps);
            const Feel other = feelOfFirst(swingingAt(fps, entry.preset));
            CHECK(other[Measure::Period].value_or(0)
                  == Approx(usual[Measure::Period].value_or(0)).epsilon(0.05));
            CHECK(other[Measure::Peak].value() == Approx(usual[Measure::Peak].value()).epsilon(0.01));
            CHECK(other[Measure::Settle].value()
                  == Approx(usual[Measure::Settle].value()).epsilon(0.1).margin(0.05));
        }
    }
}

TEST_CASE("no two entries of the Library that read the same parameters feel alike")
{
    const auto differ = [](std::optional<float> a, std::optional<float> b) {
        return !a != !b || (a && std::max(*a, *b) > 1.15f * std::min(*a, *b));
    };
    std::vector<std::pair<std::vector<Input>, Feel>> seen;
    for (const LibraryEntry &entry : libraryEntries()) {
        INFO(entry.preset.name);
        const std::vector<Input> &inputs = std::get<GroupPreset>(entry.preset.values).inputs.inputs;
        const Feel feel = swingOf(entry.preset).feel;
        CHECK(feel[Measure::Peak] > 15);
        for (const auto &[others, other] : seen)
            CHECK((others != inputs || differ(feel[Measure::Period], other[Measure::Period])
                   || differ(feel[Measure::Settle], other[Measure::Settle])));
        seen.emplace_back(inputs, feel);
    }
}

TEST_CASE("an entry swings every output of a long chain, without clipping, and comes to rest")
{
    std::vector<std::string> outputs(10);
    for (std::size_t i = 0; i < outputs.size(); ++i)
        outputs[i] = "Lock" + std::to_string(i);
    for (const char *name : {"Bob", "Long straight", "Twin tails", "Tail", "Cape"}) {
        INFO(name);
        const Document document = swingingAt(60, entryNamed(name), outputs);
        CHECK(document.groups[0]->group->segmentCount() == 10);
        for (const OutputResponse &output :
             measureResponse(document, Status(document), document.groups[0]->key).outputs) {
            CHECK(output.peakPercent > 15);
            CHECK(output.peakPercent <= 100);
        }
        CHECK(feelOfFirst(document)[Measure::Settle].has_value());
    }
}

TEST_CASE("an entry keeps its period on a long chain, and settles in less than three times as long")
{
    for (const LibraryEntry &entry : libraryEntries()) {
        const Feel usual = feelOfFirst(swingingAt(60, entry.preset));
        if (std::get<GroupPreset>(entry.preset.values).pendulum.segments.size() == 1
            && !usual[Measure::Period])
            continue;
        for (const auto &[count, fps] : {std::pair(5, 60.0f), {7, 30.0f}, {9, 60.0f}}) {
            INFO(entry.preset.name << " with " << count << " outputs at " << fps);
            std::vector<std::string> outputs(count);
            for (std::size_t i = 0; i < outputs.size(); ++i)
                outputs[i] = "Lock" + std::to_string(i);
            Document document = swingingAt(fps, entry.preset, outputs);
            const GroupKey key = document.groups[0]->key;
            document = orThrow(editGroup(document, key, [&](Group group) {
                group.segments.resize(count, group.segments.front());
                for (int i = 0; i < count; ++i)
                    group.outputs[i].vertex = i + 1;
                return group;
            }));
            const Feel feel = feelOfFirst(orThrow(withPreset(document, key, entry.preset, PresetPart::All)));
            CHECK(feel[Measure::Period].value_or(0)
                  == Approx(usual[Measure::Period].value_or(0)).epsilon(0.1));
            CHECK(feel[Measure::Settle].value_or(100) < 3 * usual[Measure::Settle].value());
        }
    }
}

TEST_CASE("no entry of the Library is far out of its range in lively motion that it was not fitted to")
{
    for (const LibraryEntry &entry : libraryEntries()) {
        for (const float fps : {30.0f, 60.0f, 120.0f}) {
            const Document document = swingingAt(fps, entry.preset, {"Root", "Middle", "Tip"});
            const Reach reach = reachUnderAnyMotion(document, document.groups[0]->key);
            for (const Output &output : document.groups[0]->group->outputs) {
                INFO(entry.preset.name << " at " << fps << ", " << output.parameter);
                CHECK(reachPercent(output, *document.parameters->find(output.parameter), reach) < 130);
            }
        }
    }
}

TEST_CASE("a follower moves the way that its leader does")
{
    const Document document = swingingAt(60, entryNamed("Body follow"));
    const Response response = measureResponse(document, Status(document), document.groups[0]->key);
    const OutputResponse &output = response.outputs.at(0);
    CHECK(output.values[55] > 0.7f * output.parameter.maximum);
}

TEST_CASE("a part of an entry leaves the rest of the group as it is")
{
    const Document before = streamerModel();
    const GroupKey key = before.groups[9]->key;
    const Group &old = *before.find(key)->group;
    const auto taking = [&](PresetPart part) {
        return *orThrow(withPreset(before, key, entryNamed("Cape"), part)).find(key)->group;
    };
    const Group pendulum = taking(PresetPart::Pendulum), inputs = taking(PresetPart::Inputs);
    CHECK(pendulum.segments != old.segments);
    CHECK((pendulum.inputs == old.inputs && pendulum.outputs == old.outputs));
    CHECK(inputs.inputs != old.inputs);
    CHECK((inputs.segments == old.segments && inputs.outputs == old.outputs));
}

TEST_CASE("a group that is saved as an entry gives another parameter the same swing at another rate")
{
    const Document first = swingingAt(60, entryNamed("Twin tails"));
    const Preset saved = presetOf(first, first.groups[0]->key, PresetKind::Group, "Mine");
    const Feel was = feelOfFirst(first), is = feelOfFirst(swingingAt(120, saved, {"Other"}));
    for (const Measure measure : {Measure::Period, Measure::Settle, Measure::Peak})
        CHECK(is[measure].value() == Approx(was[measure].value()).epsilon(0.1));
}
