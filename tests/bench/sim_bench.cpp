#include "furiko/authoring/bake.h"
#include "furiko/authoring/pieces.h"
#include "furiko/core/text.h"
#include "furiko/rig/influence.h"
#include "furiko/sim/world.h"
#include "furiko/storage/export.h"
#include "furiko/storage/open.h"
#include "support/art.h"
#include "support/rigs.h"
#include "support/samples.h"
#include "support/test_files.h"

#include <benchmark/benchmark.h>

using namespace furiko;
using namespace furiko::test;

namespace {

Piece hung(Document &document, const std::string &mesh, const char *material)
{
    if (const Piece *old = pieceOf(document, mesh))
        document = orThrow(removePiece(document, old->id));
    Piece piece = orThrow(proposePiece(document, {mesh}));
    piece.material = materialNamed(material);
    document = orThrow(putPiece(document, piece));
    return piece;
}

/// The figures are of the exported files, opened again.
void bake(benchmark::State &state, Document document, const std::string &mesh, const char *material)
{
    const Piece piece = hung(document, mesh, material);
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

/// Those that show, are taller than wide, and that a parameter of hair, a skirt or a ribbon moves.
std::vector<std::string> hangingMeshesOf(const Shared<Rig> &rig)
{
    const Influence influence(*rig);
    const Poser poser(rig);
    const auto swings = [&](int parameter) {
        return std::ranges::any_of(std::array{"hair", "skirt", "ribbon"}, [&](const char *word) {
            return lowerCase(rig->parameters[parameter].id).find(word) != std::string::npos;
        });
    };
    std::vector<std::string> meshes;
    for (int mesh = 0; mesh < std::ssize(rig->meshes); ++mesh) {
        Box box;
        box.include(poser.drawList().verticesOf(mesh));
        if (poser.drawList().meshes[mesh].look.opacity > 0 && box.size().y > box.size().x
            && std::ranges::any_of(influence.parametersOf(mesh), swings))
            meshes.push_back(rig->meshes[mesh]->id);
    }
    return meshes;
}

/// Each hanging mesh of the sample characters, as hair.
void bakeSamples(benchmark::State &state)
{
    if (!std::filesystem::exists(referenceDir() / "models"))
        return state.SkipWithError("skipped: FURIKO_REFERENCE_DIR has no models");
    std::vector<double> figures;
    int refused = 0;
    for ([[maybe_unused]] auto iteration : state) {
        for (const std::string &name : sampleCharacters) {
            const Document opened = openFile(referenceDir() / "models" / name, Pixels::Skip).document;
            for (const std::string &mesh : hangingMeshesOf(opened.loadedModel()->rig)) {
                Document document = opened;
                const Piece piece = hung(document, mesh, "hair");
                Progress progress;
                if (const Result<Document> baked = bakePiece(document, piece.id, progress))
                    figures.push_back(bakeOf(*baked, piece.id)->r2);
                else
                    ++refused;
            }
        }
    }
    std::ranges::sort(figures);
    state.counters = {
        {"meshes", static_cast<double>(figures.size())},
        {"refused", refused},
        {"below_0.85", static_cast<double>(std::ranges::lower_bound(figures, 0.85) - figures.begin())},
        {"least_r2", figures.front()},
        {"median_r2", figures[figures.size() / 2]}};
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
BENCHMARK(bakeSamples)->UseRealTime()->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(simulateFrame, cloth, "cotton")->Arg(2000)->Arg(8000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(simulateFrame, jelly, "jelly")->Arg(2000)->Arg(8000)->Unit(benchmark::kMillisecond);
