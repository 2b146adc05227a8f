#include "check/checker.h"
#include "furiko/storage/open.h"
#include "physics/response/response_plot.h"
#include "preview/model_view.h"
#include "preview/surfaces.h"
#include "preview/wiring_view.h"
#include "support/art.h"
#include "support/editor_driver.h"
#include "support/samples.h"

#include <QEventLoop>
#include <QListView>
#include <QProcess>
#include <QSlider>
#include <QTest>
#include <QTimer>

#include <benchmark/benchmark.h>

using namespace furiko;
using namespace furiko::test;

namespace {

/// Counts the events of one type, for one object or for all.
class EventCounter : public QObject
{
public:
    EventCounter(QObject *watched, QEvent::Type type)
        : m_type(type)
    {
        watched->installEventFilter(this);
    }

    int count = 0;

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        count += event->type() == m_type;
        return false;
    }

private:
    QEvent::Type m_type;
};

void runForSecond()
{
    QEventLoop loop;
    QTimer::singleShot(1000, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// A full-screen window on as many groups as the benchmark's argument says.
struct LargeEditor : UserHome, Editor {
    explicit LargeEditor(const benchmark::State &state)
        : Editor({1920, 1080})
    {
        const Document hundred = openFile(dataFile("traces/large/100-groups/rig.physics3.json")).document;
        begin(multiplied(hundred, static_cast<int>(state.range(0)) / 100));
    }

    /// Times from an input until the whole window, with the curve, has been repainted.
    void measure(benchmark::State &state, const std::function<void(int round)> &input)
    {
        const EventCounter curves(find<ResponsePlot>(), QEvent::Paint);
        std::vector<double> milliseconds;
        for ([[maybe_unused]] auto iteration : state) {
            const int painted = curves.count;
            QElapsedTimer clock;
            clock.start();
            input(static_cast<int>(milliseconds.size()));
            milliseconds.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
            if (curves.count == painted) {
                state.SkipWithError("the curve was not redrawn");
                return;
            }
        }
        std::ranges::sort(milliseconds);
        state.counters["p99_ms"] = milliseconds[milliseconds.size() * 99 / 100];
    }
};

void sliderToCurve(benchmark::State &state)
{
    LargeEditor editor(state);
    auto *slider = editor.find<QSlider>("Mobility");
    editor.press(slider, {20, 8});
    editor.measure(state, [&](int round) { editor.moveTo(slider, QPoint(30 + round % 30 * 4, 8)); });
}

/// It times a step of a slider until the curve, the model and the path of its hair have been repainted.
void sliderToPath(benchmark::State &state)
{
    if (!std::filesystem::exists(referenceDir() / "models/Mao")) {
        state.SkipWithError("skipped: this needs the sample model Mao");
        return;
    }
    const UserHome home;
    Editor editor({1920, 1080});
    editor.open(referenceDir() / "models/Mao");
    editor.session().selectGroup(editor.document().groups[1]->key);
    auto *slider = editor.find<QSlider>("Mobility");
    editor.press(slider, {20, 8});
    for (int round = 0; [[maybe_unused]] auto iteration : state)
        editor.moveTo(slider, QPoint(60 + round++ % 30 * 4, 8));
}

void selectGroup(benchmark::State &state)
{
    LargeEditor editor(state);
    editor.clickRow(editor.find<QListView>("Groups"), 0);
    editor.measure(state, [&](int round) { editor.key(round / 99 % 2 == 0 ? Qt::Key_Down : Qt::Key_Up); });
}

/// It goes round the workspaces with a model of 100 groups, and times each change until the window is
/// repainted.
void changeWorkspace(benchmark::State &state)
{
    const UserHome home;
    Editor editor({1920, 1080});
    editor.begin(streamerModel());
    double slowest = 0;
    for ([[maybe_unused]] auto iteration : state) {
        QElapsedTimer clock;
        clock.start();
        editor.key(QKeySequence::NextChild);
        slowest = std::max(slowest, static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    state.counters["slowest_ms"] = slowest;
}

/// The Library has been open, and is closed again unless the argument is 1.
void libraryAtRest(benchmark::State &state)
{
    SampleEditor editor({1920, 1080});
    editor.click("Library");
    QTest::qWait(2000);
    if (state.range(0) == 0)
        editor.click("Library");
    editor.waitUntil([&] { return !editor.playback().isTicking() && editor.window().checker().isCurrent(); });
    const EventCounter ticks(QCoreApplication::instance(), QEvent::Timer);
    for ([[maybe_unused]] auto iteration : state)
        runForSecond();
    state.counters["timer_ticks"] = ticks.count - static_cast<double>(state.iterations());
}

/// With the window brought up to date after each move.
void panWiring(benchmark::State &state)
{
    const UserHome home;
    Editor editor({1920, 1080});
    editor.begin(streamerRig());
    editor.window().registry()["view.hidePanels"]->trigger();
    editor.window().registry()["view.wiring"]->trigger();
    auto *wiring = editor.find<WiringView>();
    const EventCounter frames(wiring, QEvent::Paint);
    editor.press(wiring, {5, 600});
    int round = 0;
    for ([[maybe_unused]] auto iteration : state)
        editor.moveTo(wiring, QPoint(30, 580 - ++round % 50 * 10));
    state.counters["frames"] = benchmark::Counter(frames.count, benchmark::Counter::kIsRate);
}

/// All the points of the face are dragged, among 300 meshes. The picture under the points is hidden, so that
/// the drawing which OpenGL would do is left out.
void dragPoints(benchmark::State &state)
{
    Art art = figure(4);
    for (Random random(1); art.layers.size() < 300;) {
        const Vec2 corner{random.between(0, 1300), random.between(0, 2000)};
        art.layers.push_back(blob("detail",
                                  {corner, corner + Vec2{random.between(60, 300), random.between(60, 400)}},
                                  {90, 40, 10, 255}));
    }
    const UserHome home;
    Editor editor({1920, 1080});
    editor.begin(rigged(art));
    editor.key(QKeySequence::NextChild);
    const ObjectRef face = meshOf(editor.document(), "face");
    editor.window().session().selectObjects({face});
    auto *view = editor.find<ModelView>();
    editor.find<CpuSurface>()->hide();
    view->setFocus();
    editor.key(QKeySequence::SelectAll);
    const QPointF grip = view->toPixels(pointsAt(editor.document(), face).front());
    editor.press(view, grip);
    int round = 0;
    for ([[maybe_unused]] auto iteration : state) {
        editor.moveTo(view, grip + QPointF(10 + ++round % 50, 0));
        editor.playback().stepFrame();
        view->repaint();
    }
    if (!editor.session().isPreviewing())
        state.SkipWithError("nothing was dragged");
}

/// It opens the large model, which then idles.
void largeModel(benchmark::State &state, const char *name)
{
    const QString folder = qEnvironmentVariable("FURIKO_LARGE_DIR");
    if (folder.isEmpty())
        return state.SkipWithError("skipped: there is no such model");
    const UserHome home;
    Editor editor({1920, 1080});
    QElapsedTimer clock;
    QObject::connect(&editor.session(), &Session::filesChanged,
                     [&] { state.counters["editable_ms"] = static_cast<double>(clock.elapsed()); });
    clock.start();
    editor.open(toPath(folder) / name);
    state.counters["textures_ms"] = static_cast<double>(clock.elapsed());
    const EventCounter frames(editor.find<CpuSurface>(), QEvent::Paint);
    for ([[maybe_unused]] auto iteration : state)
        runForSecond();
    state.counters["fps"] = static_cast<double>(frames.count) / static_cast<double>(state.iterations());
    editor.window().hide();
    const std::clock_t before = std::clock();
    runForSecond();
    state.counters["hidden_cpu_ms"] = 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
}

void secondAtRest(benchmark::State &state)
{
    LargeEditor editor(state);
    editor.waitUntil([&] { return !editor.playback().isTicking() && editor.window().checker().isCurrent(); });
    QTest::qWait(3000); // The picture for the start screen is drawn once.
    const EventCounter ticks(QCoreApplication::instance(), QEvent::Timer);
    for ([[maybe_unused]] auto iteration : state)
        QTest::qWait(1000);
    state.counters["timer_ticks"] = ticks.count;
}

/// With the idle motion off. Its CPU time is that of the whole program.
void demoAtRest(benchmark::State &state)
{
    const UserHome home;
    Editor editor;
    editor.click("Open the Demo");
    editor.click("Idle Motion");
    editor.waitForRest();
    editor.waitUntil([&] { return editor.window().checker().isCurrent(); });
    QTest::qWait(500); // The last frame is still to be painted.
    for ([[maybe_unused]] auto iteration : state)
        runForSecond();
}

/// From starting the editor until it has drawn the model and closed again.
void firstPicture(benchmark::State &state, const std::filesystem::path &model)
{
    for ([[maybe_unused]] auto iteration : state) {
        QProcess editor;
        editor.start(QStringLiteral(FURIKO_FIRST_PICTURE), {pathText(model)});
        if (!std::filesystem::exists(model) || !editor.waitForFinished() || editor.exitCode() != 0) {
            state.SkipWithError("skipped: the model did not open");
            return;
        }
        state.counters["peak_MB"] = editor.readAll().trimmed().toDouble();
    }
}

} // namespace

BENCHMARK(sliderToCurve)->Arg(100)->Arg(1000)->Iterations(396)->Unit(benchmark::kMillisecond);
BENCHMARK(sliderToPath)->UseRealTime()->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK(selectGroup)->Arg(100)->Arg(1000)->Iterations(396)->Unit(benchmark::kMillisecond);
BENCHMARK(changeWorkspace)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(40);
BENCHMARK(libraryAtRest)
    ->Arg(0)
    ->Arg(1)
    ->Unit(benchmark::kMillisecond)
    ->MeasureProcessCPUTime()
    ->Iterations(2);
BENCHMARK(panWiring)->UseRealTime()->Iterations(300)->Unit(benchmark::kMillisecond);
BENCHMARK(dragPoints)->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(largeModel, export, "model")
    ->MeasureProcessCPUTime()
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(largeModel, project, "large.cmo3")
    ->MeasureProcessCPUTime()
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(firstPicture, project, toPath(qEnvironmentVariable("FURIKO_LARGE_DIR")) / "large.cmo3")
    ->UseRealTime()
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(secondAtRest)->Arg(100)->Iterations(2)->Unit(benchmark::kMillisecond);
BENCHMARK(demoAtRest)->MeasureProcessCPUTime()->Iterations(2)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(firstPicture, demo, resourceFile("demo/demo.furiko"))
    ->UseRealTime()
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(firstPicture, Hiyori, referenceDir() / "models/Hiyori")
    ->UseRealTime()
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);
