// `./dev bench against` builds this file into an earlier release too, so it uses only what that has.

#include "furiko/render/cpu_renderer.h"
#include "furiko/rig/objects.h"
#include "furiko/rig/poser.h"
#include "furiko/storage/open.h"
#include "support/samples.h"
#include "support/test_files.h"

#if __has_include("support/cmo3_project.h")
#define FURIKO_WRITES_CMO3
#include "furiko/formats/cubism/cmo3.h"
#include "support/cmo3_project.h"
#endif

#include <benchmark/benchmark.h>

using namespace furiko;
using namespace furiko::test;

namespace {

std::optional<Document> sampleModel(benchmark::State &state, std::string_view name)
{
    const char *large = std::getenv("FURIKO_LARGE_DIR");
    const std::filesystem::path folder =
        name == "Large" && large ? std::filesystem::path(large) / "model" : referenceDir() / "models" / name;
    if (std::filesystem::exists(folder))
        return openFile(folder).document;
    state.SkipWithError("skipped: there is no such model");
    return std::nullopt;
}

using Poses = std::vector<std::vector<float>>;

/// Every parameter is somewhere else in each.
Poses randomPoses(const Rig &rig)
{
    Random random(1);
    Poses poses(64);
    for (std::vector<float> &pose : poses) {
        for (const Parameter &parameter : rig.parameters)
            pose.push_back(random.between(parameter.minimum, parameter.maximum));
    }
    return poses;
}

void poseInTurn(benchmark::State &state, const Shared<Rig> &rig, const Poses &poses)
{
    Poser poser(rig);
    std::size_t frame = 0;
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(poser.pose(poses[frame++ % poses.size()]).vertices.data());
}

void poseModel(benchmark::State &state, const char *name)
{
    if (const std::optional<Document> document = sampleModel(state, name))
        poseInTurn(state, document->loadedModel()->rig, randomPoses(*document->loadedModel()->rig));
}

/// The parameters that have "Hair" in their ids change. The others stay somewhere between their keys.
void poseHair(benchmark::State &state, const char *name)
{
    const std::optional<Document> document = sampleModel(state, name);
    if (!document)
        return;
    const Shared<Rig> &rig = document->loadedModel()->rig;
    Poses poses = randomPoses(*rig);
    for (std::vector<float> &pose : poses) {
        for (std::size_t i = 0; i < pose.size(); ++i)
            pose[i] = rig->parameters[i].id.find("Hair") == std::string::npos ? poses[0][i] : pose[i];
    }
    poseInTurn(state, rig, poses);
}

void drawInTurn(benchmark::State &state, const Model &model)
{
    const Poses poses = randomPoses(*model.rig);
    Poser poser(model.rig);
    const View view = View::fitting(poser.drawList().framing(), {720, 1080});
    CpuRenderer renderer;
    Image image(720, 1080);
    renderer.draw(poser.drawList(), model.textures, view, {}, image); // This decodes the textures.
    std::size_t frame = 0;
    for ([[maybe_unused]] auto iteration : state)
        renderer.draw(poser.pose(poses[frame++ % poses.size()]), model.textures, view, {}, image);
}

void drawModel(benchmark::State &state, const char *name)
{
    if (const std::optional<Document> document = sampleModel(state, name))
        drawInTurn(state, *document->loadedModel());
}

/// The large model so many times over, in one place.
std::optional<Model> copiesOfLarge(benchmark::State &state)
{
    const std::optional<Document> document = sampleModel(state, "Large");
    if (!document)
        return std::nullopt;
    const Rig &one = *document->loadedModel()->rig;
    Rig rig = one;
    for (int copy = 1; copy < state.range(); ++copy) {
        const auto deformers = static_cast<int>(rig.deformers.size()),
                   meshes = static_cast<int>(rig.meshes.size());
        for (const Shared<Deformer> &original : one.deformers) {
            Deformer deformer = *original;
            deformer.parent += deformer.parent == noIndex ? 0 : deformers;
            rig.deformers.emplace_back(std::move(deformer));
        }
        for (const Shared<Mesh> &original : one.meshes) {
            Mesh mesh = *original;
            mesh.parent += deformers;
            std::ranges::for_each(mesh.compositing.masks, [=](int &mask) { mask += meshes; });
            rig.groups[0].items.push_back({static_cast<int>(rig.meshes.size())});
            rig.meshes.emplace_back(std::move(mesh));
        }
    }
    return Model{std::move(rig), document->loadedModel()->textures};
}

void poseScaling(benchmark::State &state)
{
    if (const std::optional<Model> model = copiesOfLarge(state))
        poseInTurn(state, model->rig, randomPoses(*model->rig));
}

#ifdef FURIKO_WRITES_CMO3
void readProjectScaling(benchmark::State &state)
{
    std::optional<Model> model = copiesOfLarge(state);
    if (!model)
        return;
    change(model->rig, [](Rig &rig) { // The copies need ids of their own.
        for (int i = 0; Shared<Mesh> & mesh : rig.meshes)
            change(mesh, [&](Mesh &own) { own.id = "Mesh" + std::to_string(i++); });
        for (int i = 0; Shared<Deformer> & deformer : rig.deformers)
            change(deformer, [&](Deformer &own) { own.id = "Deformer" + std::to_string(i++); });
    });
    std::ranges::fill(model->textures, Texture());
    const std::string bytes = cmo3Of(*model);
    for ([[maybe_unused]] auto iteration : state)
        state.counters["meshes"] = static_cast<double>(readCmo3(bytes, {}).model.value().rig->meshes.size());
}

BENCHMARK(readProjectScaling)->Arg(1)->Arg(10)->Iterations(2)->UseRealTime()->Unit(benchmark::kMillisecond);
#endif

void drawScaling(benchmark::State &state)
{
    if (const std::optional<Model> model = copiesOfLarge(state))
        drawInTurn(state, *model);
}

} // namespace

BENCHMARK_CAPTURE(poseModel, Hiyori, "Hiyori")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(poseModel, Mao, "Mao")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(poseModel, Large, "Large")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(poseHair, Hiyori, "Hiyori")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(poseHair, Mao, "Mao")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(poseHair, Large, "Large")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(drawModel, Hiyori, "Hiyori")->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(drawModel, Mao, "Mao")->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(drawModel, Ren, "Ren")->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(drawModel, Large, "Large")->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(poseScaling)->Arg(1)->Arg(10)->Unit(benchmark::kMicrosecond);
BENCHMARK(drawScaling)->Arg(1)->Arg(10)->UseRealTime()->Unit(benchmark::kMillisecond);
