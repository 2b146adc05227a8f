#include "furiko/formats/project/presets.h"
#include "furiko/storage/preset_library.h"
#include "support/catch.h"
#include "support/samples.h"
#include "support/test_files.h"

using namespace furiko;
using namespace furiko::test;

namespace {

struct Library {
    Strings names(PresetKind kind = PresetKind::Pendulum)
    {
        Strings result;
        for (const Preset &preset : PresetLibrary(folder / "presets").list(kind, notes))
            result.push_back(preset.name);
        return result;
    }

    const TempDir folder;
    PresetLibrary library{folder / "presets"};
    Diagnostics notes;
    const PendulumPreset slow{{{20, 0.9f, 0.5f, 1}}};
    const PendulumPreset quick{{{4, 0.7f, 1.5f, 2}}};
};

} // namespace

TEST_CASE("presets of format version 1 are read whole")
{
    Diagnostics notes;
    CHECK(loadPresets(dataFile("versions/presets-1.json"), notes)
          == std::vector<Preset>{
              {"ツインテール", PendulumPreset{{{12, 0.93f, 0.8f, 1.4f}, {9, 0.9f, 0.85f, 1.1f}}}},
              {"Lean",
               InputPreset{{{"ParamBodyAngleZ", 70, Channel::Angle, true}}, {-5, 0, 5}, {-20, 2, 25}}}});
    CHECK(notes.empty());
}

TEST_CASE("every built-in preset survives being exported and imported")
{
    const TempDir folder;
    Diagnostics notes;
    folder.write("all.json", writePresets(builtInPresets()));
    CHECK(loadPresets(folder / "all.json", notes) == builtInPresets());
}

TEST_CASE_METHOD(Library,
                 "a user's presets are added, overwritten, renamed and deleted, whatever their names")
{
    library.put({"../b/\"揺れ\"", slow});
    library.put({"A", slow});
    library.put({"A", quick});
    library.put({"A", InputPreset{}});
    CHECK(names() == Strings{"../b/\"揺れ\"", "A"});
    CHECK(library.list(PresetKind::Pendulum, notes)[1] == Preset{"A", quick});

    library.rename(PresetKind::Pendulum, "A", "C");
    library.remove(PresetKind::Pendulum, "../b/\"揺れ\"");
    CHECK(names() == Strings{"C"});
    CHECK(names(PresetKind::Inputs) == Strings{"A"});
    CHECK(entriesOf(folder.path()).size() == 1);
}

TEST_CASE_METHOD(Library, "importing never overwrites, and importing twice adds nothing")
{
    library.put({"A", slow});
    const std::vector<Preset> arriving{{"A", quick}, {"B", slow}};
    CHECK(library.merge(arriving) == 2);
    CHECK(library.merge(arriving) == 0);
    CHECK(names() == Strings{"A", "A 2", "B"});
}

TEST_CASE_METHOD(Library, "one broken preset loses no others, and is itself left as it is")
{
    const std::string fixture = contentOf(dataFile("versions/presets-1.json"));
    folder.write("presets/cut.json", fixture.substr(0, 100));
    folder.write("presets/half.json", replaced(fixture, "0.93", "\"soft\""));
    library.put({"A", slow});

    CHECK(names() == Strings{"A"});
    CHECK(codesOf(notes) == Strings{"preset-skipped", "preset-skipped"});
    CHECK_THAT(describe(notes[1]), Says("half.json: presets[0].segments[0].mobility"));
    CHECK(names(PresetKind::Inputs) == Strings{"Lean"});
    CHECK(contentOf(folder / "presets/cut.json") == fixture.substr(0, 100));
}

TEST_CASE_METHOD(Library, "a library never fails to list, however its files are damaged")
{
    library.put({"Sound", InputPreset{}});
    const std::string fixture = contentOf(dataFile("versions/presets-1.json"));
    for (unsigned seed = 0; seed < 200; ++seed) {
        folder.write("presets/damaged.json", damaged(fixture, seed));
        REQUIRE(std::ranges::count(names(PresetKind::Inputs), "Sound") == 1);
    }
}
