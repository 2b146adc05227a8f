// Opens a model in the editor and makes the main gestures. For each it prints the name, the milliseconds
// until the window has been repainted, and the megabytes by which the peak of memory has grown.

#include "animate/key_sheet.h"
#include "furiko/commands/motion_commands.h"
#include "peak_memory.h"
#include "preview/model_view.h"
#include "preview/surfaces.h"
#include "support/art.h"
#include "support/editor_driver.h"

#include <QElapsedTimer>
#include <QListView>
#include <QSlider>

#include <iostream>

using namespace furiko;
using namespace furiko::test;

namespace {

/// Prints the median time of a gesture, which is told the number of its round.
void timeGesture(const QString &name, int rounds, const std::function<void(int round)> &gesture)
{
    peakMegabytes();
    const double before = peakMegabytes();
    std::vector<double> milliseconds;
    for (QElapsedTimer clock; std::ssize(milliseconds) < rounds;) {
        clock.start();
        gesture(static_cast<int>(milliseconds.size()));
        milliseconds.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(milliseconds);
    std::cout << name.toStdString() << '\t' << milliseconds[rounds / 2] << '\t' << peakMegabytes() - before
              << '\n';
}

constexpr int many = 21;

/// Times the press, the steps and the release of a drag to the right.
void timeDrag(Editor &editor, const QString &name, QWidget *widget, const QPointF &from)
{
    const auto step = [&](int round) { return from + QPointF(10 + 8 * round, 0); };
    timeGesture("press: " + name, 1, [&](int) { editor.press(widget, from); });
    timeGesture("drag: " + name, many, [&](int round) { editor.moveTo(widget, step(round)); });
    if (!editor.session().isPreviewing())
        throw std::runtime_error("nothing followed the drag of " + name.toStdString());
    timeGesture("release: " + name, 1, [&](int) { editor.release(widget, step(many)); });
}

void enter(Editor &editor, const QString &workspace)
{
    timeGesture("workspace: " + workspace, 1, [&](int) { editor.clickTab("Workspaces", workspace); });
}

void tune(Editor &editor)
{
    editor.clickRow(editor.find<QListView>("Groups"), 0);
    timeGesture("select a group", many,
                [&](int round) { editor.key(round % 2 == 0 ? Qt::Key_Down : Qt::Key_Up); });
    timeDrag(editor, "Mobility", editor.find<QSlider>("Mobility"), {20, 8});
    timeGesture("undo and redo", many,
                [&](int round) { editor.key(round % 2 == 0 ? QKeySequence::Undo : QKeySequence::Redo); });
    timeGesture("find a command", 3, [&](int) {
        editor.expect([](QWidget *palette) { palette->close(); });
        editor.key(QKeySequence("Ctrl+K"));
    });
    timeGesture("the Export sheet", 1, [&](int) {
        editor.expect([](QWidget *sheet) { sheet->close(); });
        editor.key(QKeySequence("Ctrl+E"));
    });
}

void rig(Editor &editor)
{
    enter(editor, "Rig");
    auto *view = editor.find<ModelView>();
    const auto meshAt = [&](int round) {
        return ObjectRef{.id = editor.document().loadedModel()->rig->meshes[round % 10]->id};
    };
    timeGesture("select a mesh", many, [&](int round) {
        editor.session().selectObjects({meshAt(round)});
        editor.settle();
    });
    view->setFocus();
    editor.key(QKeySequence::SelectAll);
    timeDrag(editor, "a mesh's points", view,
             view->toPixels(pointsAt(editor.document(), meshAt(many - 1)).front()));
}

void animate(Editor &editor)
{
    editor.session().run(AddMotion{.ready = ReadyMotion::Idle});
    editor.settle();
    enter(editor, "Animate");
    auto *sheet = editor.find<KeySheet>();
    const auto &marks = sheet->places().marks;
    timeDrag(editor, "a key", sheet, QPointF(marks[marks.size() / 2].at));
}

} // namespace

int main(int, char *argv[])
try {
    const UserHome home;
    Editor editor({1920, 1080});
    timeGesture("open", 1, [&](int) { editor.open(argv[1]); });
    if (editor.playback().player().idleOn())
        editor.click("Idle Motion");
    editor.waitForRest();
    auto *view = editor.find<ModelView>();
    timeGesture("zoom", many, [&](int round) { editor.wheel(view, round % 2 == 0 ? 1 : -1); });

    // The other gestures leave out the drawing of the art, which is OpenGL's work on a desktop.
    editor.find<CpuSurface>()->hide();
    tune(editor);
    rig(editor);
    animate(editor);
    for (const char *workspace : {"Simulate", "Deliver", "Physics"})
        enter(editor, workspace);
    return 0;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
