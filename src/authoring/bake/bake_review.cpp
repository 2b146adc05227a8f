// These functions measure how good a bake is, and whether it is still up to date.

#include "bake/bake_motion.h"
#include "bake/bake_names.h"
#include "furiko/authoring/bake.h"
#include "furiko/core/noise.h"
#include "furiko/core/text.h"
#include "furiko/physics/engine.h"
#include "furiko/rig/keyforms.h"

#include <bit>

namespace furiko {

namespace {

/// Returns a digest of all settings that the simulation of a bake reads.
std::string settingsDigestOf(const Setup &setup, Piece piece)
{
    std::uint32_t digest = 0;
    const auto add = [&](auto... numbers) {
        ((digest = scrambled(digest + 1 + std::bit_cast<std::uint32_t>(static_cast<float>(numbers) + 0.0f))),
         ...);
    };
    add(piece.material.kind, piece.root, piece.hold, piece.pins.size());
    for (const BoundedField<Material> &field : materialFields)
        add(piece.material.*field.value);
    for (const std::vector<Dab> *dabs : {&piece.pins, &piece.stiffness}) {
        for (const Dab &dab : *dabs)
            add(dab.at.x, dab.at.y, dab.radius, dab.value);
    }
    piece.enabled = true;
    for (const Collider &collider : setup.colliders) {
        if (collider.mode != Collider::Solid || !meet(piece, collider))
            continue;
        add(collider.from.x, collider.from.y, collider.to.x, collider.to.y, collider.radius,
            collider.friction);
        for (const char letter : collider.anchor.value_or(ObjectRef()).id)
            add(static_cast<unsigned char>(letter));
    }
    return std::to_string(digest);
}

/// Returns a scrambled sum of the vertices, in pixels, at rest and at each input's ends. Unlike a hash it can
/// be compared loosely, as another machine rounds differently.
std::vector<float> shapeDigestOf(const Document &document, const Piece &piece, const Bake &bake)
{
    Poser poser(document.loadedModel()->rig);
    std::vector<float> digest;
    const auto addPose = [&](const std::vector<float> &pose) {
        double sum = 0;
        std::uint32_t bits = 0;
        for (const Vec2 point : verticesOf(piece, poser.pose(pose))) {
            for (const float coordinate : {point.x, point.y}) {
                bits = scrambled(bits + 1);
                sum += coordinate * (1 + bits % 1024 / 1024.0) * ((bits & 1024) != 0 ? 1 : -1);
            }
        }
        digest.push_back(narrowed(sum * poser.drawList().rig->canvas.pixelsPerUnit).value_or(0));
    };
    addPose(document.parameters->defaultPose());
    for (const int input : document.parameters->indicesOf(bake.inputs)) {
        for (const float end :
             {(*document.parameters)[input].minimum, (*document.parameters)[input].maximum}) {
            std::vector<float> pose = document.parameters->defaultPose();
            pose[input] = end;
            addPose(pose);
        }
    }
    return digest;
}

using Frames = std::vector<std::vector<Vec2>>;

/// Returns the sum of the frames' products, with `second` taken `shift` frames later.
double overlapOf(const Frames &first, const Frames &second, int shift = 0)
{
    double sum = 0;
    for (int frame = std::max(0, -shift); frame < std::ssize(first) - std::max(0, shift); ++frame) {
        for (std::size_t i = 0; i < first[frame].size(); ++i)
            sum += dot(first[frame][i], second[frame + shift][i]);
    }
    return sum;
}

/// Returns the lag in frames: the top of a parabola through the best overlap and its neighbours.
double lagOf(const Frames &simulated, const Frames &baked)
{
    constexpr int reach = 10;
    std::array<double, 2 * reach + 1> overlaps{};
    for (int i = 0; i < std::ssize(overlaps); ++i)
        overlaps[i] = overlapOf(simulated, baked, i - reach);
    const auto best = std::max_element(overlaps.begin() + 1, overlaps.end() - 1);
    const double curve = best[-1] - 2 * best[0] + best[1];
    return static_cast<double>(best - overlaps.begin() - reach)
           + (curve < 0 ? std::clamp((best[-1] - best[1]) / (2 * curve), -1.0, 1.0) : 0);
}

} // namespace

void stampBake(Bake &bake, const Document &document)
{
    const Piece &piece = *document.generators->simulation.piece(bake.piece);
    bake.settingsDigest = settingsDigestOf(document.generators->simulation, piece);
    bake.shapeDigest = shapeDigestOf(document, piece, bake);
}

bool isStale(const Document &document, const Bake &bake)
{
    const Piece *piece = document.generators->simulation.piece(bake.piece);
    if (!piece)
        return true;
    const std::vector<int> parameters = document.parameters->indicesOf(bake.allParameters());
    for (const std::string &mesh : piece->meshes) {
        const std::vector<Axis> axes = axesOf(*document.loadedModel()->rig, {ObjectRef::MeshKind, mesh});
        if (std::ranges::find_first_of(axes, parameters, {}, &Axis::parameter) == axes.end())
            return true;
    }
    Bake fresh = bake;
    stampBake(fresh, document);
    constexpr float roundingGap = 0.2f; // A digest moves a little when a project is saved and opened.
    return fresh.settingsDigest != bake.settingsDigest
           || !std::ranges::equal(fresh.shapeDigest, bake.shapeDigest,
                                  [](float a, float b) { return std::abs(a - b) < roundingGap; });
}

Likeness compareWithSimulation(const Document &source, const Bake &bake, const Document &played)
{
    constexpr unsigned unseenSeed = 99;
    const Piece &piece = *source.generators->simulation.piece(bake.piece);
    World world = worldFor(source, piece);
    Poser poser(played.loadedModel()->rig);
    std::vector<const Group *> groups;
    for (const Shared<GroupEntry> &entry : played.groups) {
        if (bakedGroupsOf(piece.id)(entry->group->id))
            groups.push_back(&*entry->group);
    }
    Engine engine(groups, *played.parameters, played.fps);
    std::vector<float> pose = played.parameters->defaultPose();
    engine.stabilize(pose);

    Frames simulated;
    Frames baked;
    for (const std::vector<float> &frame :
         mixedScript(*source.parameters, source.parameters->indicesOf(bake.inputs), 10, unseenSeed)) {
        world.step(frame);
        engine.play(pose = frame, Body::stepSeconds);
        const Body &body = *world.bodyOf(piece.id);
        const auto offsetsOf = [&](std::span<const Vec2> points) {
            std::vector<Vec2> offsets(points.size());
            for (std::size_t i = 0; i < points.size(); ++i)
                offsets[i] = body.fabric().particles[i].mass > 0 ? points[i] - body.targets()[i] : Vec2{};
            return offsets;
        };
        simulated.push_back(offsetsOf(body.positions()));
        baked.push_back(offsetsOf(verticesOf(piece, poser.pose(pose))));
    }

    const double whole = overlapOf(simulated, simulated);
    const double own = overlapOf(baked, baked);
    const auto figure = [](double value) {
        return std::isfinite(value) ? rounded(std::clamp(value, -1e6, 1e6), 3) : 0;
    };
    return {figure((2 * overlapOf(simulated, baked) - own) / whole), figure(std::sqrt(own / whole)),
            figure(lagOf(simulated, baked) / scriptFps)};
}

} // namespace furiko
