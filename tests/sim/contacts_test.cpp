#include "furiko/sim/world.h"
#include "support/catch.h"
#include "support/rigs.h"

using namespace furiko;
using namespace furiko::test;

namespace {

/// A strip that "Slide" takes from -1 to 1, past a thin upright sensor at 0.5.
struct Crossing {
    const Rig rig = rigOf({shiftedBy(sheet("Strip", {{-0.01f, -0.3f}, {0.01f, 0.3f}}, 2, 8), 0, {1, 0}),
                           shiftedBy(quad("Hand", {{0, 0}, {0.1f, 0.1f}}), 1, {0, 0.5f})},
                          {"Slide", "Lift"});
    Setup setup{
        {{.id = "Strip", .meshes = {"Strip"}, .material = materialNamed("hair"), .pins = {{{}, 5, 1}}}},
        {{.id = "Post", .from = {0.5f, -1}, .to = {0.5f, 1}, .radius = 0.02f, .mode = Collider::Sensor}}};
    World world{rig, setup};

    /// A letter for each step's event, or a dot.
    std::string slideTo(std::initializer_list<float> places)
    {
        std::string events;
        for (const float place : places) {
            world.step(std::array{place, 0.0f});
            events += world.contacts().empty() ? '.' : "BSE"[world.contacts().front().phase];
        }
        return events;
    }
};

} // namespace

TEST_CASE_METHOD(Crossing, "a contact begins once, stays, ends once, and may begin again")
{
    CHECK(slideTo({0.2f, 0.48f, 0.48f, 0.48f, 0.3f, 0.3f, 0.3f, 0.48f}) == ".BSSSE.B");
}

TEST_CASE_METHOD(Crossing, "a crossing within one step begins and ends, and does not stay")
{
    CHECK(slideTo({0, 1, 1, 1}) == ".BE.");
}

TEST_CASE_METHOD(Crossing, "the normal is opposite for the two sides, and zero at the end")
{
    slideTo({0.475f});
    CHECK(norm(world.contacts().front().normal - Vec2{-1, 0}) < 1e-4f);
    CHECK(norm(world.contacts().front().normalForCollider() - Vec2{1, 0}) < 1e-4f);
    slideTo({0, 0});
    CHECK(world.contacts() == std::vector<Contact>{{{"Strip", "Post"}, Contact::End}});
}

TEST_CASE_METHOD(Crossing, "turning off, deleting or refusing on either side ends a contact")
{
    const std::vector<std::function<void(Setup &)>> partings{
        [](Setup &own) { own.colliders[0].mode = Collider::Off; },
        [](Setup &own) { own.colliders.clear(); },
        [](Setup &own) { own.colliders[0].ignored = {"Strip"}; },
        [](Setup &own) { own.pieces[0].enabled = false; },
        [](Setup &own) { own.pieces.clear(); },
        [](Setup &own) { own.pieces[0].ignored = {"Post"}; }};
    for (const auto &part : partings) {
        world.configure(rig, setup);
        CHECK(slideTo({0.5f}) == "B");
        world.configure(rig, setup);
        CHECK(slideTo({0.5f}) == "S");
        Setup parted = setup;
        part(parted);
        world.configure(rig, parted);
        CHECK(slideTo({0.5f, 0.5f}) == "E.");
    }
}

TEST_CASE_METHOD(Crossing, "events come in the order of their ids, whatever the order of the setup")
{
    setup.colliders.push_back(setup.colliders[0]);
    setup.colliders[1].id = "Another";
    world.configure(rig, setup);
    slideTo({0.5f});
    REQUIRE(world.contacts().size() == 2);
    CHECK(world.contacts()[0].pair.second == "Another");
}

TEST_CASE_METHOD(Crossing, "a collider moves with the mesh that carries it")
{
    setup.colliders[0].anchor = {ObjectRef::MeshKind, "Hand"};
    world.configure(rig, setup);
    world.step(std::array{0.0f, 1.0f});
    CHECK(norm(world.capsules()[0].from - Vec2{0.5f, -0.5f}) < 1e-4f);
}

TEST_CASE("a fast particle cannot jump a thin solid, passes a sensor, and is slowed by friction")
{
    const auto shoot = [](Vec2 velocity, bool isSolid, float friction) {
        const std::array start{Vec2{}};
        Body body({.particles = {{}}, .gravity = {20, 0}});
        body.place(start, start, std::array{velocity});
        const Capsule wall{{0.1f, -50}, {0.1f, 50}, 0.001f};
        std::array obstacles{Obstacle{wall, wall, friction, isSolid}};
        for (int i = 0; i < 30; ++i)
            body.step(start, obstacles);
        CHECK(obstacles[0].touch);
        return body.positions()[0];
    };
    CHECK(shoot({300, 0}, true, 0).x == Approx(0.099f).margin(1e-4));
    CHECK(shoot({300, 0}, false, 0).x > 100);
    CHECK(shoot({1, 2}, true, 0).y == Approx(1).epsilon(0.01));
    CHECK(shoot({1, 2}, true, 0.5f).y < 0.4f);
}
