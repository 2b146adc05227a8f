#include "furiko/authoring/bake.h"
#include "furiko/authoring/pieces.h"
#include "furiko/sim/world.h"
#include "furiko/storage/export.h"
#include "furiko/storage/open.h"
#include "support/art.h"
#include "support/rigs.h"
#include "support/test_files.h"

#include <benchmark/benchmark.h>

using namespace furiko;
using namespace furiko::test;

namespace {

/// The figures are of the exported files, opened again.
void bake(benchmark::State &state, Document document, const std::string &mesh, const char *material)
{
    if (const Piece *old = pieceOf(document, mesh))
        document = orThrow(removePiece(document, old->id));
    Piece piece = orThrow(proposePiece(document, {mesh}));
    piece.material = materialNamed(material);
    document = orThrow(putPiece(document, piece));

    Document baked;
    Progress progress;
    for ([[maybe_unused]] auto iteration : state)
        baked = orThrow(bakePiece(document, piece.id, progress));

    const TempDir folder;
    const std::filesystem::path file = folder / "baked.model3.json";
    orThrow(writePlan(planModel(baked, file)));
    const Bake &made = *bakeOf(baked, piece.id);
    const Likeness likeness = compareWithSimulation(baked, made, openFile(file, Pixels::Skip).document);
    state.counters = {{"r2", likeness.r2},
                      {"amplitude", likeness.amplitude},
                      {"lag_ms", likeness.lag * 1000},
                      {"modes", static_cast<double>(made.allParameters().size())},
                      {"vertices", static_cast<double>(pointsAt(baked, {ObjectRef::MeshKind, mesh}).size())}};
}

void bakeDemo(benchmark::State &state, const char *layer, const char *material)
{
    bake(state, demo(), meshOf(demo(), layer).id, material);
}

void bakeHiyori(benchmark::State &state, const char *mesh)
{
    if (const std::filesystem::path folder = referenceDir() / "models/Hiyori";
        std::filesystem::exists(folder))
        bake(state, openFile(folder).document, mesh, "hair");
    else
        state.SkipWithError("skipped: FURIKO_REFERENCE_DIR has no such model");
}

/// A sheet of so many particles that is shaken, in wind, against two colliders.
void simulateFrame(benchmark::State &state, const char *material)
{
    const int rows = static_cast<int>(state.range()) / 40;
    const Rig rig = rigOf(
        {shiftedBy(sheet("SourceLayer", {{-0.4f, -0.5f}, {0.4f, 0.5f}}, 40, rows), 0, {0.2f, 0})}, {"Shake"});
    World world(rig, {{{.id = "Piece", .meshes = {"SourceLayer"}, .material = materialNamed(material)}},
                      {{.id = "A", .from = {0.5f, 0}, .to = {0.5f, 0.5f}},
                       {.id = "B", .from = {-0.5f, 0.4f}, .to = {-0.5f, 0.4f}}},
                      {.speed = 1}});
    for ([[maybe_unused]] auto iteration : state)
        world.step(std::array{std::sin(4 * world.time())});
}

void once(benchmark::internal::Benchmark *benchmark)
{
    benchmark->UseRealTime()->Iterations(2)->Unit(benchmark::kMillisecond);
}

} // namespace

BENCHMARK_CAPTURE(bakeDemo, backHair, "Back hair", "hair")->Apply(once);
BENCHMARK_CAPTURE(bakeDemo, frontHair, "Front hair", "hair")->Apply(once);
BENCHMARK_CAPTURE(bakeDemo, sideHair, "Side hair L", "fine_hair")->Apply(once);
BENCHMARK_CAPTURE(bakeDemo, skirt, "Skirt", "cotton")->Apply(once);
BENCHMARK_CAPTURE(bakeDemo, tail, "Tail", "hair")->Apply(once);
BENCHMARK_CAPTURE(bakeDemo, jellyRibbon, "Ribbon tails", "jelly")->Apply(once);
BENCHMARK_CAPTURE(bakeHiyori, backHair, "ArtMesh64")->Apply(once);
BENCHMARK_CAPTURE(bakeHiyori, thinStrand, "ArtMesh65")->Apply(once);
BENCHMARK_CAPTURE(simulateFrame, cloth, "cotton")->Arg(2000)->Arg(8000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(simulateFrame, jelly, "jelly")->Arg(2000)->Arg(8000)->Unit(benchmark::kMillisecond);
