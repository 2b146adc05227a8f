#include "furiko/authoring/bake.h"

#include "bake/bake_fit.h"
#include "bake/bake_motion.h"
#include "bake/bake_names.h"
#include "furiko/authoring/pieces.h"
#include "furiko/core/parallel.h"
#include "furiko/document/generator_results.h"
#include "furiko/document/model_edits.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/keyforms.h"
#include "furiko/rig/mesh_edits.h"
#include "furiko/rig/rest_spaces.h"
#include "generators/keyform_generator.h"

#include <atomic>

namespace furiko {

namespace {

constexpr Message nothingMovesIt{Severity::Error, "never-moves",
                                 FURIKO_TEXT("no parameter moves “%1”, so nothing would make it swing")};
constexpr Message hardlyMoves{Severity::Error, "never-moves",
                              FURIKO_TEXT("“%1” hardly swings; pin less of it, or make it softer")};
constexpr Message noPendulumFits{Severity::Error, "no-fit",
                                 FURIKO_TEXT("no pendulum moves like “%1”; pin more of it, or damp it")};
constexpr Message noRoomForKeys{Severity::Error, "too-many",
                                FURIKO_TEXT("a mesh of “%1” has too many keyforms to take more")};

/// Holds the linear part of a map near one point.
struct Slope {
    Vec2 across{1, 0};
    Vec2 down{0, 1};

    Vec2 map(Vec2 step) const { return across * step.x + down * step.y; }
    Vec2 unmap(Vec2 step) const
    {
        const float area = cross(across, down);
        return std::abs(area) > 1e-3f * (dot(across, across) + dot(down, down))
                   ? Vec2{cross(step, down), cross(across, step)} / area
                   : Vec2{};
    }
};

/// Converts offsets of a piece's vertices between model space and their meshes' own, where keyforms live.
/// Offsets are fitted as they would look in the default pose, so that all weigh alike.
class OffsetSpace
{
public:
    OffsetSpace(const Piece &piece, const Poser &rest)
    {
        const Rig &rig = *rest.drawList().rig;
        for (const std::string &id : piece.meshes) {
            const Mesh &mesh = *rig.meshes[*indexOf(rig, {ObjectRef::MeshKind, id})];
            for (const Vec2 point :
                 mesh.keyed.forms[nearestForm(mesh.keyed.axes, rig.parameterTable().defaultPose())].points) {
                const Space *space = rest.spaceOf(mesh.parent);
                m_vertices.push_back({mesh.parent, point, space ? slopeOf(*space, point) : Slope()});
            }
        }
    }

    /// Appends x and y for each vertex.
    void sample(const Poser &poser, const Body &body, std::vector<float> &offsets) const
    {
        for (std::size_t i = 0; i < m_vertices.size(); ++i) {
            const Vertex &vertex = m_vertices[i];
            const Vec2 offset = body.positions()[i] - body.targets()[i];
            Vec2 local;
            if (const Space *space = poser.spaceOf(vertex.parent);
                space && body.fabric().particles[i].pin < 1) {
                const Slope slope = slopeOf(*space, vertex.place);
                local = slope.unmap(offset);
                // The offset is corrected, because warps are curved.
                local += slope.unmap(offset - (space->map(vertex.place + local) - space->map(vertex.place)));
            }
            const Vec2 seen = vertex.atRest.map(local);
            const bool isUsable = norm(seen) <= 4 * norm(offset);
            offsets.insert(offsets.end(), {isUsable ? seen.x : 0, isUsable ? seen.y : 0});
        }
    }

    Vec2 localOf(std::span<const float> offsets, std::size_t vertex) const
    {
        return m_vertices[vertex].atRest.unmap({offsets[2 * vertex], offsets[2 * vertex + 1]});
    }

private:
    struct Vertex {
        int parent;
        Vec2 place;
        Slope atRest;
    };

    static Slope slopeOf(const Space &space, Vec2 point)
    {
        const float probe = space.grid().empty() ? std::max(1.0f, norm(point)) : 0.02f;
        const Vec2 here = space.map(point);
        return {(space.map(point + Vec2{probe, 0}) - here) / probe,
                (space.map(point + Vec2{0, probe}) - here) / probe};
    }

    std::vector<Vertex> m_vertices;
};

/// Simulates each input alone and then all together, on all cores. The pendulums see the runs in sequence.
TrainingMotion recordTraining(const Document &document, const Piece &piece, std::span<const BakeInput> inputs,
                              const OffsetSpace &space, Progress &progress)
{
    constexpr int sampleStride = 3;
    constexpr int pauseFrames = 2 * scriptFps;
    struct Run {
        PoseSequence script;
        bool isSideways = false;
        std::vector<float> offsets;
    };
    const ParameterTable &table = *document.parameters;
    const std::vector<int> all = mapped(inputs, &BakeInput::parameter);
    std::vector<Run> runs{{mixedScript(table, all, 9, 1)}, {mixedScript(table, all, 9, 2)}};
    for (const BakeInput &input : inputs)
        runs.push_back({soloScript(table, input.parameter), !input.isVertical});

    std::atomic<double> done = 0;
    forEachInParallel(static_cast<int>(runs.size()), [&](int index, int) {
        Run &run = runs[index];
        World world = worldFor(document, piece);
        const double shareOfFrame = 0.7 / static_cast<double>(runs.size() * run.script.size());
        for (std::size_t frame = 0; frame < run.script.size(); ++frame) {
            world.step(run.script[frame]);
            if (frame % sampleStride == 0) {
                space.sample(world.poser(), *world.bodyOf(piece.id), run.offsets);
                progress.report(done += shareOfFrame * sampleStride);
            }
        }
    });

    TrainingMotion training{document.parameters, document.fps};
    for (const Run &run : runs) {
        for (std::size_t frame = 0; frame < run.script.size(); frame += sampleStride) {
            training.frames.push_back(static_cast<int>(training.script.size() + frame));
            training.isSideways.push_back(run.isSideways);
        }
        training.offsets.insert(training.offsets.end(), run.offsets.begin(), run.offsets.end());
        training.script.insert(training.script.end(), run.script.begin(), run.script.end());
        training.script.resize(training.script.size() + pauseFrames, table.defaultPose());
    }
    return training;
}

/// Removes a bake's keyforms. The parameters stay, as other things may name them.
Rig withoutKeyforms(Rig rig, const Bake &bake)
{
    for (const int parameter : rig.parameterTable().indicesOf(bake.allParameters())) {
        for (Shared<Mesh> &mesh : rig.meshes) {
            if (axisOn(mesh->keyed.axes, parameter))
                change(mesh, [&](Mesh &own) {
                    dropAxis(own.keyed, parameter, rig.parameters[parameter].defaultValue);
                });
        }
    }
    return rig;
}

int roomForModes(const Rig &rig, const Piece &piece)
{
    std::size_t forms = 1;
    for (const std::string &id : piece.meshes)
        forms = std::max(forms, rig.meshes[*indexOf(rig, {ObjectRef::MeshKind, id})]->keyed.forms.size());
    int modes = 0;
    while (modes < 4 && (forms *= 3) <= keyformLimit)
        ++modes;
    return modes;
}

/// A mode keeps the parameter that it had, under whatever id that now has.
Rig withParameters(Rig rig, const Piece &piece, const Bake &old, Fit &fit, Bake &bake)
{
    const auto claim = [&](Output &output, const std::string &oldId, const std::string &suffix) {
        Parameter parameter{bakedParameterId(piece.id, suffix), -modeRange, modeRange, 0,
                            piece.name + ' ' + suffix,          "Sway"};
        if (const std::optional<int> index = rig.parameterTable().indexOf(oldId)) {
            const Parameter &own = rig.parameters[*index];
            parameter = {own.id, -modeRange, modeRange, 0, own.name, own.folder};
            rig = changeParameter(rig, *index, parameter).value_or(rig);
        } else {
            while (rig.parameterTable().contains(parameter.id))
                parameter.id += '_';
            rig = addParameter(rig, parameter).value_or(rig);
        }
        return output.parameter = parameter.id;
    };
    for (Group *group : {&fit.sideways, &fit.lift}) {
        for (Output &output : group->outputs) {
            const std::size_t i = bake.parameters.size();
            if (group == &fit.lift && &output == &group->outputs.back())
                bake.liftParameter = claim(output, old.liftParameter, "Y");
            else
                bake.parameters.push_back(
                    claim(output, i < old.parameters.size() ? old.parameters[i] : "", std::to_string(i + 1)));
        }
    }
    return rig;
}

/// Holds, for each mesh, the shifts of its points in its parent's space, in the order of BakedMesh::offsets.
using BakedShifts = std::vector<std::vector<std::vector<Vec2>>>;

KeyformGenerator generatorShifting(const Bake &bake, const Rig &rig, std::vector<ObjectRef> meshes,
                                   BakedShifts shifts)
{
    KeyformGenerator generator{std::move(meshes)};
    for (const int index : rig.parameterTable().indicesOf(bake.allParameters())) {
        const Parameter &range = rig.parameters[index];
        generator.axes.push_back({index, {range.minimum, range.middle(), range.maximum}});
        generator.neutral.push_back(range.middle());
    }
    generator.shape = [shifts = std::move(shifts),
                       neutral = generator.neutral](std::size_t mesh, const Space &, std::span<Vec2> points,
                                                    std::span<const float> keys) {
        for (std::size_t mode = 0; mode < std::min(keys.size(), shifts[mesh].size() / 2); ++mode) {
            if (keys[mode] != neutral[mode])
                std::ranges::transform(points, shifts[mesh][2 * mode + (keys[mode] < neutral[mode] ? 0 : 1)],
                                       points.begin(), std::plus());
        }
    };
    return generator;
}

KeyformGenerator generatorOfModes(const Bake &bake, const Rig &rig, const Piece &piece,
                                  std::span<const Mode> modes, const OffsetSpace &space)
{
    std::vector<ObjectRef> meshes;
    BakedShifts shifts;
    std::size_t first = 0;
    for (const std::string &id : piece.meshes) {
        meshes.push_back({ObjectRef::MeshKind, id});
        const std::size_t count = rig.meshes[*indexOf(rig, meshes.back())]->uvs.size();
        shifts.emplace_back();
        for (const Mode &mode : modes) {
            for (const auto *offsets : {&mode.atMinimum, &mode.atMaximum}) {
                std::vector<Vec2> &own = shifts.back().emplace_back(count);
                for (std::size_t i = 0; i < count; ++i)
                    own[i] = space.localOf(*offsets, first + i);
            }
        }
        first += count;
    }
    return generatorShifting(bake, rig, std::move(meshes), std::move(shifts));
}

/// Returns the offsets for the vertices that the mesh has now.
std::vector<std::vector<Vec2>> offsetsFor(const BakedMesh &baked, const Mesh &mesh)
{
    if (baked.triangles == mesh.triangles && baked.uvs.size() == mesh.uvs.size())
        return baked.offsets;
    Mesh carrier{.uvs = baked.uvs, .triangles = baked.triangles};
    for (const std::vector<Vec2> &offsets : baked.offsets)
        carrier.keyed.forms.push_back({.points = offsets});
    carrier = retiled(std::move(carrier), mesh.uvs, mesh.triangles);
    std::vector<std::vector<Vec2>> offsets(baked.offsets.size());
    std::ranges::transform(carrier.keyed.forms, offsets.begin(), &MeshForm::points);
    return offsets;
}

Result<Document> withGroups(Document document, const Piece &piece, Fit fit)
{
    Result<Document> next = std::move(document);
    for (const bool lifts : {false, true}) {
        Group &group = lifts ? fit.lift : fit.sideways;
        group.id = bakedGroupId(piece.id, lifts);
        group.name = piece.name + (lifts ? " ↕" : "");
        if (next && group.segments.empty())
            next = removeGenerated(std::move(*next), Origin::Simulation,
                                   [&](const std::string &id) { return id == group.id; });
        else if (next)
            next = putGenerated(std::move(*next), Origin::Simulation, std::move(group));
    }
    return next;
}

} // namespace

KeyformGenerator generatorOf(const Bake &bake, const Rig &rig)
{
    const RestSpaces spaces(rig);
    std::vector<ObjectRef> meshes;
    BakedShifts shifts;
    for (const BakedMesh &baked : *bake.meshes) {
        const std::optional<int> index = indexOf(rig, {ObjectRef::MeshKind, baked.id});
        if (!index)
            continue;
        const Mesh &mesh = *rig.meshes[*index];
        const Space &parent = spaces.of(mesh.parent);
        const std::vector<Vec2> &atRest =
            mesh.keyed.forms[nearestForm(mesh.keyed.axes, spaces.pose())].points;
        meshes.push_back({ObjectRef::MeshKind, baked.id});
        for (std::vector<Vec2> &offsets : shifts.emplace_back(offsetsFor(baked, mesh))) {
            std::ranges::transform(offsets, atRest, offsets.begin(), [&](Vec2 offset, Vec2 point) {
                return parent.unmap(parent.map(point) + offset, point) - point;
            });
        }
    }
    return generatorShifting(bake, rig, std::move(meshes), std::move(shifts));
}

Result<Document> bakePiece(const Document &document, const std::string &id, Progress &progress)
{
    const Piece &piece = *document.generators->simulation.piece(id);
    const Bake old = bakeOf(document, id) ? *bakeOf(document, id) : Bake();
    const Document plain = withRig(document, withoutKeyforms(*document.loadedModel()->rig, old));
    const Poser rest(plain.loadedModel()->rig);
    const Fabric fabric = weave(piece, rest.drawList());
    const std::vector<BakeInput> inputs = inputsOf(plain, piece);
    const int room = roomForModes(*rest.drawList().rig, piece);
    if (inputs.empty() || room == 0)
        return refuse(inputs.empty() ? nothingMovesIt : noRoomForKeys, {piece.name});

    const OffsetSpace space(piece, rest);
    const TrainingMotion training = recordTraining(plain, piece, inputs, space, progress);
    if (std::ranges::none_of(training.offsets,
                             [&](float offset) { return std::abs(offset) > 1e-3f * fabric.leash; }))
        return refuse(hardlyMoves, {piece.name});

    Bake bake{.piece = id};
    std::array<std::vector<std::string>, 2> byDirection;
    for (const BakeInput &input : inputs) {
        bake.inputs.push_back((*plain.parameters)[input.parameter].id);
        byDirection[input.isVertical ? 1 : 0].push_back(bake.inputs.back());
    }
    Fit fit = fitPendulums(training, byDirection[0], byDirection[1], room, progress);
    if (fit.modes.empty())
        return refuse(noPendulumFits, {piece.name});

    const Rig current = withParameters(*document.loadedModel()->rig, piece, old, fit, bake);
    const KeyformGenerator generator = generatorOfModes(bake, current, piece, fit.modes, space);
    const Result<Rig> pure = regenerated(withoutKeyforms(current, old), {}, generator, *document.generators);
    const Result<Rig> sculpted =
        regenerated(current, generatorOf(old, current), generator, *document.generators);
    if (!pure || !sculpted)
        return refuse(pure ? sculpted.error() : pure.error());
    bake.meshes = measureBakedMeshes(*pure, bake, piece.meshes);
    Document baked = withRig(document, withoutUnusedParameters(*sculpted, [&](const std::string &parameter) {
                                 return std::ranges::count(old.allParameters(), parameter)
                                        > std::ranges::count(bake.allParameters(), parameter);
                             }));

    // The report is of the fit itself, whatever the user has made of its groups and keyforms.
    Document fitted = withRig(document, *pure);
    fitted.groups.clear();
    Result<Document> played = withGroups(std::move(fitted), piece, fit);
    if (!played)
        return played;
    const Likeness likeness = compareWithSimulation(*played, bake, *played);
    std::tie(bake.r2, bake.amplitude, bake.lag) = std::tie(likeness.r2, likeness.amplitude, likeness.lag);
    stampBake(bake, baked);
    progress.report(1);
    change(baked.generators, [&](Generators &generators) {
        const auto place = std::ranges::find(generators.bakes, id, &Bake::piece);
        (place == generators.bakes.end() ? generators.bakes.emplace_back() : *place) = bake;
    });
    return withGroups(std::move(baked), piece, std::move(fit));
}

} // namespace furiko
