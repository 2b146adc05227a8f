#include "furiko/authoring/library.h"

#include "furiko/core/standard_parameters.h"
#include "furiko/tuning/rod.h"

namespace furiko {

namespace {

/// Describes an entry by how it feels. Periods are in seconds, and damping is the damping ratio. An entry
/// with a damping of 1 follows its input without swinging, and its period is its lag.
struct Design {
    const char *name;
    const char *about;
    InputPreset inputs;
    int segments;
    float length, period, damping, peak;
};

/// Each segment is a little shorter and quicker than the one above, so that the chain does not ring at one
/// period.
Preset presetFor(const Design &design)
{
    constexpr float taper = 0.8f;
    GroupPreset group{.inputs = design.inputs, .peak = design.peak, .dropsUnread = true};
    float share = 1;
    for (int i = 0; i < design.segments; ++i, share *= taper)
        group.pendulum.segments.push_back(design.damping < 1
                                              ? rodWith(std::round(design.length * share * 10) / 10,
                                                        design.period * share, design.damping, group.fps)
                                              : followerWith(design.length, design.period, group.fps));
    return {design.name, std::move(group)};
}

std::vector<LibraryEntry> designedEntries()
{
    using enum Standard;
    const auto push = [](Standard id, float weight) { return Input{standardId(id), weight, Channel::X}; };
    const auto tilt = [](Standard id, float weight) { return Input{standardId(id), weight, Channel::Angle}; };
    const Normalization large{-6, 0, 6}, small{-3, 0, 3}, slight{-1, 0, 1}, wide{-30, 0, 30};
    const Normalization unused{-0.01f, 0, 0.01f}; // The runtimes' dead zone is a share of this range.
    const InputPreset head{{push(AngleX, 60), tilt(AngleZ, 60), push(BodyAngleX, 40), tilt(BodyAngleZ, 40)},
                           large};
    const InputPreset light{head.inputs, small};
    const InputPreset hanging{head.inputs, small, wide};
    const InputPreset body{{push(BodyAngleX, 80), push(AngleX, 20), tilt(BodyAngleZ, 50)}, large};
    const InputPreset bodyHanging{body.inputs, large, wide};
    const InputPreset vertical{{push(BodyAngleY, 60), push(AngleY, 40)}, small};
    const InputPreset flapping{
        {push(BodyAngleY, 50), push(BodyAngleX, 30), push(AngleY, 20), tilt(BodyAngleZ, 30)}, large};
    const InputPreset ears{
        {push(AngleX, 50), push(AngleY, 30), push(EyeLOpen, 4), push(EyeROpen, 4), tilt(AngleZ, 40)}, small};
    const InputPreset eyes{{push(EyeLOpen, 50), push(EyeROpen, 50)}, slight};
    const InputPreset breath{{{standardId(Breath), 100, Channel::Angle}}, unused, {0, 5, 10}};
    const InputPreset leader{{{standardId(AngleX), 100, Channel::Angle}}, unused};

    std::vector<LibraryEntry> entries;
    const auto shelve = [&](const char *shelf, std::initializer_list<Design> designs) {
        for (const Design &design : designs)
            entries.push_back({presetFor(design), shelf, design.about});
    };
    shelve(FURIKO_TEXT("Hair"),
           {{FURIKO_TEXT("Fringe"), FURIKO_TEXT("Short hair that gives one flick and lies still."), light, 1,
             6, 0.5f, 0.35f, 70},
            {FURIKO_TEXT("Bob"), FURIKO_TEXT("Hair to the chin, with a soft bounce."), head, 2, 9, 0.68f,
             0.27f, 65},
            {FURIKO_TEXT("Long straight"), FURIKO_TEXT("Long hair that trails behind the head."), head, 3, 14,
             1.15f, 0.24f, 50},
            {FURIKO_TEXT("Heavy ponytail"), FURIKO_TEXT("A thick tail of hair with one slow, weighty swing."),
             head, 3, 16, 1.45f, 0.42f, 70},
            {FURIKO_TEXT("Twin tails"), FURIKO_TEXT("Lively tails that swing on for a while."), head, 3, 13,
             0.92f, 0.15f, 50},
            {FURIKO_TEXT("Braid"), FURIKO_TEXT("A stiff rope of hair that soon hangs still."), head, 4, 10,
             0.88f, 0.45f, 65},
            {FURIKO_TEXT("Cowlick"), FURIKO_TEXT("A springy strand that quivers."), light, 2, 4, 0.36f, 0.12f,
             80}});
    shelve(
        FURIKO_TEXT("Clothes"),
        {{FURIKO_TEXT("Light skirt"), FURIKO_TEXT("Thin cloth that flutters with the body."), body, 2, 10,
          0.7f, 0.16f, 70},
         {FURIKO_TEXT("Heavy skirt"), FURIKO_TEXT("Thick cloth that sways once and settles."), body, 2, 14,
          1.1f, 0.42f, 60},
         {FURIKO_TEXT("Sleeve"), FURIKO_TEXT("A wide sleeve that drifts after the arm."), body, 2, 10, 0.86f,
          0.3f, 60},
         {FURIKO_TEXT("Cape"), FURIKO_TEXT("Long cloth that billows slowly."), body, 3, 18, 1.6f, 0.3f, 80}});
    shelve(FURIKO_TEXT("Accessories"),
           {{FURIKO_TEXT("Ribbon"), FURIKO_TEXT("Light ends that flick quickly."), light, 2, 5, 0.48f, 0.16f,
             80},
            {FURIKO_TEXT("Tie"), FURIKO_TEXT("It hangs from the chest and swings a little."), bodyHanging, 2,
             9, 0.62f, 0.33f, 70},
            {FURIKO_TEXT("Earring"), FURIKO_TEXT("It hangs straight down and swings for a long time."),
             hanging, 1, 5, 0.55f, 0.07f, 65},
            {FURIKO_TEXT("Pendant"), FURIKO_TEXT("A weight on a chain, with a slow, even swing."),
             bodyHanging, 1, 9, 0.9f, 0.1f, 65}});
    shelve(FURIKO_TEXT("Body"),
           {{FURIKO_TEXT("Animal ear"), FURIKO_TEXT("It twitches when the head moves or the eyes blink."),
             ears, 2, 4, 0.34f, 0.22f, 55},
            {FURIKO_TEXT("Tail"), FURIKO_TEXT("A wave runs from the root to the tip."), body, 4, 12, 1.3f,
             0.2f, 70},
            {FURIKO_TEXT("Wing"), FURIKO_TEXT("One broad, slow beat when the body moves."), flapping, 2, 18,
             1.8f, 0.45f, 65},
            {FURIKO_TEXT("Soft chest"), FURIKO_TEXT("It bobs a few times when the body rises and falls."),
             vertical, 1, 8, 0.58f, 0.14f, 35},
            {FURIKO_TEXT("Firm chest"), FURIKO_TEXT("It gives one small, quick bounce."), vertical, 1, 6,
             0.4f, 0.3f, 30},
            {FURIKO_TEXT("Breath follow"), FURIKO_TEXT("It rises and falls a moment after the breath."),
             breath, 1, 10, 0.35f, 1, 90},
            {FURIKO_TEXT("Body follow"), FURIKO_TEXT("It turns a moment after the head, without a wobble."),
             leader, 1, 10, 0.2f, 1, 100}});
    shelve(FURIKO_TEXT("Face"),
           {{FURIKO_TEXT("Jelly eyes"), FURIKO_TEXT("The eyes wobble after each blink."), eyes, 2, 3, 0.4f,
             0.16f, 65},
            {FURIKO_TEXT("Highlight"), FURIKO_TEXT("A glint that trembles after each blink."), eyes, 1, 3,
             0.27f, 0.09f, 55}});
    return entries;
}

} // namespace

const std::vector<LibraryEntry> &libraryEntries()
{
    static const std::vector<LibraryEntry> entries = designedEntries();
    return entries;
}

} // namespace furiko
