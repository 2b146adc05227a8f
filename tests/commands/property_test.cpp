#include "furiko/storage/project_file.h"
#include "support/catch.h"
#include "support/random_commands.h"
#include "support/script.h"

#include <set>

using namespace furiko;
using namespace furiko::test;

namespace {

/// All but those that take seconds, or need a file.
std::vector<const Command *> commandsToTry()
{
    const std::set<std::string> passedOver{"check",
                                           "check_fix",
                                           "diff",
                                           "physics_adjust",
                                           "check_intend",
                                           "physics_retime",
                                           "simulation_bake",
                                           "art_density",
                                           "art_reload",
                                           "new",
                                           "open",
                                           "model_locate",
                                           "physics_import",
                                           "take_import",
                                           "preset_list",
                                           "physics_paste",
                                           "take_track",
                                           "vts_status",
                                           "vts_play",
                                           "model_reload",
                                           "physics_recover",
                                           "files_list"};
    std::vector<const Command *> chosen;
    for (const Command &command : commands()) {
        if (!command.is(Command::Writes) && !passedOver.contains(command.name))
            chosen.push_back(&command);
    }
    return chosen;
}

} // namespace

TEST_CASE_METHOD(Script, "after any commands nothing names what is gone, and the project reopens equal")
{
    const std::vector<const Command *> choice = commandsToTry();
    std::set<std::string> done;
    REQUIRE(danglingReferences(demo()).empty());
    for (unsigned seed = 0; seed < 6; ++seed) {
        session = OpenDocument(Opened{demo()});
        Random random(seed);
        for (int round = 0; round < 300; ++round) {
            const Command &command = *random.pick(choice);
            const nlohmann::json arguments = randomArguments(command, document(), random);
            INFO("seed " << seed << ", round " << round << ": " << command.name << ' ' << arguments);
            const Document before = document();
            if (const Result<ToolOutcome> outcome = tryTo(command.name, arguments)) {
                REQUIRE(Json::parse(outcome->result.dump())
                        == outcome->result); // NaN would come back as null.
                REQUIRE(danglingReferences(document()).empty());
                done.insert(command.name);
            } else {
                REQUIRE(outcome.error().message.code != "internal");
                REQUIRE((document() == before));
            }
        }
        const std::filesystem::path file = *this / "rig.furiko";
        REQUIRE((projectAt(file, projectBytesFor(file, document())) == document()));
    }
    CHECK(done.size() > choice.size() * 3 / 4);
}
