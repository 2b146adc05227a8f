#include "furiko/core/random.h"
#include "furiko/formats/cubism/moc3.h"
#include "furiko/rig/poser.h"
#include "support/targets.h"
#include "support/test_files.h"

using namespace furiko;
using namespace furiko::test;

namespace {

bool showAlike(const DrawList &first, const DrawList &second)
{
    const auto isAlike = [](const DrawList::State &a, const DrawList::State &b) {
        return a.on == b.on && a.renderOrder == b.renderOrder && (!a.on || a.look == b.look);
    };
    for (int mesh = 0; mesh < std::ssize(first.meshes); ++mesh) {
        if (first.meshes[mesh].on && !std::ranges::equal(first.verticesOf(mesh), second.verticesOf(mesh)))
            return false;
    }
    return std::ranges::equal(first.meshes, second.meshes, isAlike)
           && std::ranges::equal(first.layers, second.layers, isAlike)
           && std::ranges::equal(first.steps, second.steps,
                                 [](const DrawList::Step &a, const DrawList::Step &b) {
                                     return a.kind == b.kind && a.index == b.index;
                                 });
}

} // namespace

TEST_CASE("a pose is the same whatever came before it, and on every instruction set")
{
    int rigs = 0;
    for (const auto &entry : std::filesystem::recursive_directory_iterator(dataFile("models"))) {
        if (entry.path().extension() != ".moc3")
            continue;
        INFO(entry.path().filename());
        const Shared<Rig> rig = readMoc3(contentOf(entry.path()), entry.path());
        Random random(++rigs);
        Poser kept(rig);
        std::vector<float> pose = rig->parameterTable().defaultPose(), opacities(rig->parts.size(), 1);
        for (int round = 0; round < 150; ++round) {
            for (int changes = random.below(3); changes > 0; --changes) {
                const int index = random.below(pose.size());
                const Parameter &range = rig->parameters[index];
                pose[index] = random.pick(std::array{range.minimum, range.defaultValue,
                                                     random.between(range.minimum, range.maximum)});
            }
            if (!opacities.empty() && round % 5 == 0)
                opacities[random.below(opacities.size())] = static_cast<float>(random.below(3)) / 2;
            kept.pose(pose, opacities);
            onEveryTarget([&] { REQUIRE(showAlike(kept.drawList(), Poser(rig).pose(pose, opacities))); });
        }
    }
    CHECK(rigs >= 4);
}
