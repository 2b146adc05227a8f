#include "furiko/document/conversion.h"
#include "furiko/playback/document_scene.h"
#include "furiko/playback/player.h"
#include "furiko/storage/open.h"
#include "support/allocation_counter.h"
#include "support/catch.h"
#include "support/test_files.h"

using namespace furiko;
using namespace furiko::test;

TEST_CASE("a frame allocates nothing")
{
    const Document document = openFile(dataFile("traces/large/100-groups/rig.physics3.json")).document;
    Player player;
    const std::size_t beforeLoading = allocationCount();
    player.load(sceneOf(document, Status(document)));
    player.watch(document.groups[3]->key);
    REQUIRE(allocationCount() > beforeLoading);

    const std::size_t beforePlaying = allocationCount();
    player.setIdleOn(true);
    player.pull({1, 0});
    for (int frame = 0; frame < 100; ++frame)
        player.advance(0.02f);
    player.still();
    const std::size_t afterPlaying = allocationCount();
    CHECK(afterPlaying == beforePlaying);
}
