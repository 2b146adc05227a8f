#include "furiko/formats/cubism/moc3.h"
#include "furiko/rig/objects.h"
#include "fuzz/moc3_exercise.h"
#include "support/catch.h"
#include "support/samples.h"
#include "support/test_files.h"

#include <cstring>

using namespace furiko;
using namespace furiko::test;

namespace {

std::string cornersMoc(int version)
{
    const std::string name = "Corners" + std::to_string(version);
    return contentOf(dataFile("models/" + name + "/" + name + ".moc3"));
}

std::string withElement(std::string moc, int section, int element, auto value)
{
    std::uint32_t offset = 0;
    std::memcpy(&offset, &moc[64 + 4 * section], sizeof offset);
    std::memcpy(&moc[offset + sizeof value * element], &value, sizeof value);
    return moc;
}

} // namespace

TEST_CASE("each kind of damage to a moc3 is refused with its place and its cause")
{
    const std::string moc = cornersMoc(6);
    const std::vector<std::pair<std::string, std::string>> cases{
        {"MOC", "not a moc3"},
        {std::string(moc).replace(4, 1, "\x07"), "version 7 is unknown"},
        {std::string(moc).replace(5, 1, "\x01"), "big-endian"},
        {moc.substr(0, moc.size() / 2), "past the end"},
        {withElement(moc, 0, 4, -1), "section 0[4]: the moc3 is damaged: a count is negative"},
        {withElement(moc, 0, 10, 0x7FFFFFFF), "past the end"},
        {withElement(moc, 16, 0, 0), "section 16[0]"}, // A deformer that is its own parent.
        {withElement(moc, 23, 0, 0), "rows and columns"},
        {withElement(moc, 36, 0, 0), "number of keyforms"},
        {withElement(moc, 41, 0, -1), "section 41[0]"},
        {withElement(moc, 52, 0, 1e9f), "minimum"},
        {withElement(moc, 71, 0, NAN), "NaN"},
        {withElement(moc, 79, 0, std::uint16_t{60000}), "section 79[0]"},
        {withElement(moc, 82, 0, 0), "exactly one place"},
        {withElement(moc, 153, 0, 99), "blend mode"},
        {withElement(moc, 33, 0,
                     std::to_array("................................................................")),
         "no end"}};
    for (const auto &[bytes, cause] : cases)
        CHECK_THROWS_WITH(readMoc3(bytes, "a.moc3"), Says("a.moc3") && Says(cause));
}

TEST_CASE("a moc3 that is damaged at random is refused, or poses and draws")
{
    constexpr std::array numbers{0, 1, 2, -1, 7, 1000, 0x7FFFFFFF, 0x7F7FFFFF, -0x7FFFFFFF};
    int refused = 0;
    int drawn = 0;
    for (const int version : {2, 4, 5, 6}) {
        const std::string moc = cornersMoc(version);
        Random random(version);
        for (int round = 0; round < 150; ++round) {
            std::string bytes = moc;
            for (int i = 0; i < 6; ++i)
                std::memcpy(&bytes[4 * random.below(bytes.size() / 4)], &random.pick(numbers), 4);
            ++(exerciseMoc3(round % 5 == 0 ? damaged(moc, random) : bytes) ? drawn : refused);
        }
    }
    CHECK(refused > 100);
    CHECK(drawn > 100);
}

TEST_CASE("a small rig is written in the sizes that the official Core was seen to accept")
{
    const auto warpForm = [](float e) {
        return WarpForm{{}, {{-0.2f + e, -0.2f}, {0.2f + e, -0.2f}, {-0.2f, 0.2f}, {0.2f, 0.2f}}};
    };
    const auto turn = [](float angle) { return RotationForm{{}, {0.5f, 0.5f}, angle, 0.001f}; };
    const auto mesh = [](const char *id, int parent, float order, const std::vector<Vec2> &points,
                         std::vector<Triangle> triangles) {
        return Mesh{.id = id,
                    .part = 0,
                    .parent = parent,
                    .uvs = std::vector<Vec2>(points.size()),
                    .triangles = std::move(triangles),
                    .keyed = {.forms = {{{}, order, points}}}};
    };
    Rig rig{
        .parameters = {{{"Sway", -1, 1}}, {{"Swing", -30, 30}}},
        .parts = {Part{"Part"}},
        .deformers = {Deformer{"Warp", 0, noIndex, true,
                               Warp{1, 1, true, {{{0, {-1, 1}}}, {warpForm(-0.1f), warpForm(0.1f)}}}},
                      Deformer{"Turn", 0, 0, true, Rotation{0, {{{1, {-30, 30}}}, {turn(-30), turn(30)}}}}},
        .meshes = {mesh("Body", 0, 500, {{0, 0}, {1, 0}, {0, 1}, {1, 1}}, {{0, 1, 2}, {1, 3, 2}}),
                   mesh("Rod", 1, 600, {{-10, 0}, {10, 0}, {0, 300}}, {{0, 1, 2}})},
        .groups = {{{{0}, {1}}}}};
    int version = 1;
    for (const std::size_t size : {8128, 8128, 9088, 9600, 13632}) {
        const std::string bytes = writeMoc3(rig, ++version);
        CHECK(bytes.size() == size);
        Poser poser(readMoc3(bytes, {}));
        const Vec2 tip = poser.pose(std::array{1.0f, 30.0f}).verticesOf(1)[2];
        CHECK(norm(tip - Vec2{-0.158534f, 0.215670f}) < 1e-5f);
    }

    // Version 1 has no bilinear warps.
    CHECK(moc3VersionFor(rig) == 2);
    change(rig.deformers[0], [](Deformer &deformer) { std::get<Warp>(deformer.kind).bilinear = false; });
    CHECK(writeMoc3(rig).size() == 8064);
}
