#include "furiko/sim/wind.h"
#include "furiko/sim/world.h"
#include "support/art.h"
#include "support/catch.h"
#include "support/rigs.h"
#include "support/samples.h"

using namespace furiko;
using namespace furiko::test;

namespace {

void run(Body &body, float seconds)
{
    const std::vector targets(body.targets().begin(), body.targets().end());
    for (int i = 0; i < std::lround(seconds / Body::stepSeconds); ++i)
        body.step(targets);
}

/// The period and the rate of decay, from the peaks of a measure over eight seconds.
std::pair<float, float> ringOf(Body &body, const std::function<float()> &measure)
{
    std::vector<float> values;
    for (int i = 0; i < 480; ++i) {
        run(body, Body::stepSeconds);
        values.push_back(measure());
    }
    std::vector<int> peaks;
    for (int i = 1; i + 1 < std::ssize(values); ++i) {
        if (values[i] > values[i - 1] && values[i] >= values[i + 1])
            peaks.push_back(i);
    }
    REQUIRE(peaks.size() >= 3);
    const float span = static_cast<float>(peaks.back() - peaks.front()) * Body::stepSeconds;
    return {span / static_cast<float>(peaks.size() - 1),
            std::log(values[peaks.front()] / values[peaks.back()]) / span};
}

/// A free unit square of 4×4 cells.
Fabric patch(float shear, float area)
{
    const Mesh mesh = sheet("", {{0, 0}, {1, 1}}, 5, 5);
    Fabric fabric{.drag = 6};
    for (const Vec2 point : mesh.keyed.forms[0].points)
        fabric.particles.push_back({point, 0.04f});
    for (const auto &[a, b, c] : mesh.triangles)
        fabric.elements.push_back({{a, b, c}, shear, area});
    return fabric;
}

struct Curtain {
    const Rig rig = rigOf(
        {shiftedBy(sheet("SourceLayer", {{-0.1f, -0.5f}, {0.1f, 0.2f}}, 4, 12), 0, {0.3f, 0})}, {"Shake"});
    Piece piece{
        .id = "Piece", .name = "Curtain", .meshes = {"SourceLayer"}, .material = materialNamed("hair")};

    /// The furthest that any particle gets from the rig.
    static float shake(World &world, float strength, int steps)
    {
        float furthest = 0;
        for (int i = 0; i < steps; ++i) {
            world.step(std::array{strength * std::sin(5 * world.time())});
            furthest = std::max(
                furthest, gapBetween(world.bodyOf("Piece")->positions(), world.bodyOf("Piece")->targets()));
        }
        return furthest;
    }
};

} // namespace

TEST_CASE("a mass on a spring has the period and the decay that Hooke's law gives")
{
    constexpr float mass = 2, stiffness = 50, damping = 0.02f;
    Body body(
        {.particles = {{{0, 0}, 1, 1}, {{1, 0}, mass}}, .springs = {{0, 1, stiffness}}, .damping = damping},
        40);
    body.place(std::array<Vec2, 2>{{{0, 0}, {1, 0}}}, std::array<Vec2, 2>{{{0, 0}, {1.4f, 0}}});
    const auto [period, decay] = ringOf(body, [&] { return body.positions()[1].x - 1; });
    CHECK(period == Approx(2 * pi * std::sqrt(mass / stiffness)).epsilon(0.01));
    CHECK(decay == Approx(damping * stiffness / (2 * mass)).epsilon(0.05));
}

TEST_CASE("a pendulum has its textbook period, as a stiff spring and as a woven thread")
{
    constexpr float length = 0.5f, gravity = 9.81f;
    const std::array<Vec2, 2> rest{{{0, 0}, {0, length}}};
    Fabric fabric{.particles = {{rest[0], 1, 1}, {rest[1]}}, .gravity = {0, gravity}};
    if (GENERATE(false, true))
        fabric.threads = {{1, {0, 0}, 0, 1e4f, gravity}};
    else
        fabric.springs = {{0, 1, 1e5f}};
    Body body(fabric);
    body.place(rest, std::array{rest[0], turned(rest[1], 0.1f)});
    CHECK(ringOf(body, [&] { return body.positions()[1].x; }).first
          == Approx(2 * pi * std::sqrt(length / gravity)).epsilon(0.01));
}

TEST_CASE("internal damping calms a free body but keeps its momentum, which air drag takes")
{
    const std::array<Vec2, 3> rest{{{0, 0}, {1, 0}, {0, 1}}};
    const auto after = [&](float drag) {
        Body body({.particles = {{rest[0], 1}, {rest[1], 2}, {rest[2], 3}},
                   .springs = {{0, 1, 40}, {1, 2, 40}, {2, 0, 40}},
                   .damping = 0.2f,
                   .drag = drag});
        body.place(rest, rest, std::array<Vec2, 3>{{{0.3f, 0}, {0.6f, 0}, {0.3f, 0}}});
        run(body, 2);
        const std::span<const Vec2> v = body.velocities();
        return std::pair(v[0] + v[1] * 2 + v[2] * 3,
                         dot(v[1] - v[0], body.positions()[1] - body.positions()[0]));
    };
    const auto [momentum, stretching] = after(0);
    CHECK(norm(momentum - Vec2{2.4f, 0}) < 0.005f);
    CHECK(std::abs(stretching) < 0.001f);
    CHECK(after(1).first.x == Approx(2.4f * std::exp(-2.0f)).epsilon(0.01));
}

TEST_CASE("a patch of elements under an even pull stretches evenly, and as much as its energy says")
{
    constexpr float shear = 2, area = 5, stress = 0.8f;
    Fabric fabric = patch(shear, area);
    for (Fabric::Particle &particle : fabric.particles) {
        const float edge = particle.rest.y == 0 || particle.rest.y == 1 ? 0.125f : 0.25f;
        particle.support.x = stress * edge
                             * (particle.rest.x == 0   ? -1.0f
                                : particle.rest.x == 1 ? 1.0f
                                                       : 0.0f);
    }
    Body body(fabric, 40);
    run(body, 4);

    // Where shear·((s−1)² + (t−1)²) + area/2·(st−1)² − stress·s is least.
    float s = 1, t = 1;
    for (int i = 0; i < 200; ++i) {
        s = (2 * shear + area * t + stress) / (2 * shear + area * t * t);
        t = (2 * shear + area * s) / (2 * shear + area * s * s);
    }
    for (std::size_t i = 0; i < fabric.particles.size(); ++i) {
        const Vec2 rest = fabric.particles[i].rest;
        CHECK(norm(body.positions()[i] - body.positions()[0] - Vec2{rest.x * s, rest.y * t}) < 0.004f);
    }
}

TEST_CASE("elements recover from being turned inside out")
{
    Body body(patch(2, 5));
    std::vector mirrored(body.targets().begin(), body.targets().end());
    for (Vec2 &point : mirrored)
        point.x = -0.6f * point.x + 0.1f * point.y * point.y;
    body.place(std::vector(body.targets().begin(), body.targets().end()), mirrored);
    run(body, 6);
    const std::span<const Vec2> at = body.positions();
    for (const Fabric::Element &element : body.fabric().elements) {
        const auto [a, b, c] = element.corners;
        CHECK(cross(at[b] - at[a], at[c] - at[a]) == Approx(1.0 / 16).epsilon(0.02));
    }
}

TEST_CASE_METHOD(Curtain,
                 "every material keeps its drawn shape under gravity, swings when shaken, and comes back")
{
    for (const NamedMaterial &named : materials) {
        for (const Side root : {Side::Top, Side::Bottom, Side::Left}) {
            INFO(named.name << " held at " << sideNames[static_cast<int>(root)]);
            piece.material = named.material;
            piece.root = root;
            World world(rig, {{piece}});
            CHECK(shake(world, 0, 60) < 1e-4f);
            CHECK(shake(world, 0.5f, 60) > 0.002f);
            shake(world, 0, 600);
            CHECK(shake(world, 0, 1) < 1e-3f);
            CHECK(world.isAtRest());
        }
    }
}

TEST_CASE_METHOD(Curtain, "pins fade from the root along the mesh, and painting changes pins and stiffness")
{
    const DrawList rest = Poser(rig).drawList();
    const Fabric fabric = weave(piece, rest);
    CHECK(fabric.particles.front().pin == 1);
    CHECK((fabric.particles[16].pin > 0 && fabric.particles[16].pin < 1));
    CHECK(fabric.particles.back().pin == 0);

    World plain(rig, {{piece}});
    piece.stiffness = {{{0, 0}, 2, 1}};
    World stiff(rig, {{piece}});
    CHECK(shake(stiff, 0.3f, 120) < 0.7f * shake(plain, 0.3f, 120));

    piece.pins = {{fabric.particles.back().rest, 0.02f, 1}};
    CHECK(weave(piece, rest).particles.back().pin == 1);
    piece.pins = {{{0, 0}, 2, 0}};
    CHECK(codesOf(faultsOf({}, piece, rest)) == Strings{"no-pins"});
    piece.pins = {{{0, 0}, 2, 1}};
    CHECK(codesOf(faultsOf({}, piece, rest)) == Strings{"all-pinned"});
}

TEST_CASE_METHOD(Curtain, "a seed gives the same gusts every time, and they carry the piece")
{
    const Wind wind{.speed = 2};
    CHECK(windAt(wind, {0.3f, 0.4f}, 1.7f) == windAt(wind, {0.3f, 0.4f}, 1.7f));
    CHECK(windAt(wind, {0.3f, 0.4f}, 1.7f) != windAt({.speed = 2, .seed = 2}, {0.3f, 0.4f}, 1.7f));
    CHECK(norm(windAt(wind, {0.3f, 0.4f}, 1.7f) - windAt(wind, {0.3f, 0.4f}, 1.701f)) < 0.02f);
    CHECK(norm(windAt({.speed = 2, .direction = 90, .gusts = 0}, {}, 0) - Vec2{0, 2}) < 1e-5f);

    World first(rig, {{piece}, {}, wind});
    World second(rig, {{piece}, {}, wind});
    CHECK(shake(first, 0, 120) == shake(second, 0, 120));
    CHECK(first.bodyOf("Piece")->positions().back().x > 0.15f);
}

TEST_CASE_METHOD(Curtain, "any settings, broken meshes and swallowing colliders stay bounded")
{
    const Collider maw{.id = "Maw", .name = "Maw", .radius = 5};
    CHECK(codesOf(faultsOf({{piece}, {maw}}, piece, Poser(rig).drawList())) == Strings{"swallowed"});

    for (unsigned seed = 0; seed < 60; ++seed) {
        INFO("seed " << seed);
        Random random(seed);
        Rig broken = rig;
        change(broken.meshes[0], [&](Mesh &mesh) {
            for (MeshForm &form : mesh.keyed.forms) {
                for (int i = random.below(30); i > 0; --i)
                    form.points[random.below(form.points.size())] = random.pick(form.points);
            }
            mesh.triangles.push_back({3, 3, 3});
        });
        piece.material.kind = random.oneIn(2) ? Material::Springs : Material::Elements;
        for (const BoundedField<Material> &field : materialFields)
            piece.material.*field.value = random.pick(std::array{0.0f, field.most, 1e30f, NAN});
        piece.pins = {{{0, 0}, random.between(0, 2), 0}};
        World world(broken, tidied({{piece}, {maw, {.id = "Bar", .to = {1, 0}}}, {.speed = 1e9f}}, broken));
        CHECK(shake(world, 1, 60) < 1);
    }
}
