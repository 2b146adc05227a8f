#include "animate/key_sheet.h"
#include "furiko/document/model_edits.h"
#include "support/editor_driver.h"
#include "support/script.h"
#include "support/streamer_model.h"

#include <QElapsedTimer>

#include <benchmark/benchmark.h>

using namespace furiko;
using namespace furiko::test;

namespace {

/// Returns the model with 100 groups, with a loop of ten seconds that has 300 curves and 10,200 keys.
Document heavilyAnimated()
{
    const Document document = streamerModel();
    Model model = *document.loadedModel();
    change(model.rig, [](Rig &rig) {
        while (rig.parameters.size() < 300)
            rig.parameters.push_back({{"ParamSpare_" + std::to_string(rig.parameters.size())}});
    });
    Random random(1);
    Motion motion{.name = "heavy", .group = "Idle", .duration = 10, .restrictedBeziers = true};
    for (const Parameter &parameter : std::span(model.rig->parameters).first(300)) {
        for (int key = 0; key < 33; ++key)
            setKey(motion, {.id = parameter.id},
                   {motion.frameTimeAt(0.3f * static_cast<float>(key)),
                    random.between(parameter.minimum, parameter.maximum)},
                   0);
    }
    closeLoop(motion);
    motion.numberKeys();
    model.motions = {std::move(motion)};
    return withModel(document, std::move(model));
}

/// It times a step of the drag of a key that physics reads, until the sheet and the stage have been
/// repainted.
void dragKey(benchmark::State &state, bool inGraph)
{
    const UserHome home;
    Editor editor({1920, 1080});
    editor.begin(heavilyAnimated());
    editor.clickTab("Workspaces", "Animate");
    editor.window().animation().seek(3.2f);
    if (inGraph)
        editor.key(Qt::Key_G);
    auto *sheet = editor.find<KeySheet>();
    const int id = editor.window().animation().motion()->curve({.id = "ParamAngleX"})->keys[10].id;
    const QPointF from = findIn(sheet->places().marks, std::vector{id}, &SheetLayout::Mark::keys)->at;
    editor.session().selectKeys({id});
    editor.press(sheet, from);
    const float before = editor.shown("ParamAngleX");
    std::vector<double> milliseconds;
    for ([[maybe_unused]] auto iteration : state) {
        QElapsedTimer clock;
        clock.start();
        editor.moveTo(sheet, from + QPointF(static_cast<qreal>(8 + milliseconds.size() % 5 * 4), 0));
        milliseconds.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    if (editor.shown("ParamAngleX") == before)
        state.SkipWithError("the key did not move");
    std::ranges::sort(milliseconds);
    state.counters["p99_ms"] = milliseconds[milliseconds.size() * 99 / 100];
}

void exportVideo(benchmark::State &state, const char *name)
{
    if (!std::filesystem::exists(referenceDir() / "models/Hiyori")) {
        state.SkipWithError("skipped: this needs the sample model Hiyori");
        return;
    }
    const UserHome home;
    Script script;
    script.open(referenceDir() / "models/Hiyori");
    const Motion &motion = *script.document().loadedModel()->motions.front();
    for ([[maybe_unused]] auto iteration : state)
        script.call("take_export", Json{{"take", motion.name},
                                        {"path", toUtf8(script / name)},
                                        {"size", "1080x1080"},
                                        {"framing", "figure"}}
                                       .dump());
    state.counters["of_real_time"] =
        benchmark::Counter(motion.duration, benchmark::Counter::kIsIterationInvariantRate);
}

} // namespace

BENCHMARK_CAPTURE(dragKey, DopeSheet, false)->Iterations(300)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(dragKey, Graph, true)->Iterations(300)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(exportVideo, WebM, "a.webm")->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(exportVideo, WebP, "a.webp")->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(exportVideo, Gif, "a.gif")->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(exportVideo, Frames, "####.png")->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
