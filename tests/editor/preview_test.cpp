#include "editor_test.h"
#include "furiko/formats/image/png.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/poser.h"
#include "preview/model_view.h"
#include "preview/surfaces.h"
#include "support/model_folder.h"
#include "support/rigs.h"
#include "widgets/banner.h"

#include <iostream>

#include "preview/play_overlay.h"
#include <QOpenGLFunctions>
#include <QOpenGLWidget>

namespace {

struct DollEditor : UserHome, Editor {
    DollEditor() { begin(dollDocument()); }

    ModelView *view() { return find<ModelView>(); }
    QPointF at(Vec2 point)
    {
        const Vec2 pixel = view()->view().toPixels(point);
        return {pixel.x, pixel.y};
    }
    QColor colorAt(Vec2 point) { return view()->grab().toImage().pixelColor(at(point).toPoint()); }
    void choose(const QString &box, Qt::Key direction)
    {
        find<QComboBox>(box)->setFocus();
        key(direction);
    }
};

/// The mean difference of a channel, and the share of channels that differ visibly.
std::pair<double, double> compareRenderers(const Model &model, const View &view)
{
    const Poser poser(model.rig);
    const FrameSource source = [&] {
        return ModelFrame{poser.drawList(), model.textures, view, {{40, 90, 60, 255}, {200, 190, 180, 255}}};
    };
    CpuSurface cpu(source, nullptr);
    GlSurface gl(source, nullptr);
    cpu.resize(600, 600);
    gl.resize(600, 600);
    const QImage a = cpu.grab().toImage().convertToFormat(QImage::Format_RGB888);
    const QImage b = gl.grabFramebuffer().convertToFormat(QImage::Format_RGB888);
    REQUIRE(a.size() == b.size());

    double sum = 0;
    double visible = 0;
    for (qsizetype i = 0; i < a.sizeInBytes(); ++i) {
        const int difference = std::abs(a.bits()[i] - b.bits()[i]);
        sum += difference;
        visible += difference > 16 ? 1 : 0;
    }
    const auto count = static_cast<double>(a.sizeInBytes());
    std::cout << "OpenGL against the CPU: mean " << sum / count
              << " of 255, share over 16: " << visible / count << '\n';
    return {sum / count, visible / count};
}

} // namespace

TEST_CASE_METHOD(DollEditor, "the model is drawn, and its hair swings as the mouse moves or drags")
{
    CHECK(colorAt({0, 0}) == Qt::blue);
    CHECK(colorAt({0, -0.5f}) == Qt::red);

    moveTo(view(), QPoint(view()->width() - 2, view()->height() / 2));
    CHECK(
        waitUntil([&] { return colorAt({0.32f, -0.5f}) == Qt::red || colorAt({-0.32f, -0.5f}) == Qt::red; }));

    click("Follow the Mouse");
    REQUIRE(waitForRest());
    hold(view(), at({}), at({}) - QPointF(200, 0));
    CHECK(waitUntil([&] { return shown("ParamAngleX") == -1; }));
    release(view(), at({}));
    CHECK_FALSE(session().pickedMesh());
}

TEST_CASE_METHOD(DollEditor, "a click on a mesh lists what shapes it and selects the groups that drive it")
{
    click("Follow the Mouse");
    CHECK(view()->findChild<PlayOverlay *>()->movedMeshes().empty());

    click(view(), at({0, 0.6f}));
    CHECK(group().id == "End");
    CHECK(view()->findChild<PlayOverlay *>()->movedMeshes() == std::vector{2});
    CHECK(session().selection().groups.size() == 1);
    const QWidget *strip = find("What moves this");
    CHECK(find<QToolButton>("End (ParamTip)", strip)->isChecked());
    CHECK(strip->geometry().bottomLeft() == view()->rect().bottomLeft() + QPoint(10, -10));
    click("Hair (ParamHairFront)", strip); // The group upstream.
    CHECK(group().id == "Hair");
    click("End (ParamTip)", strip);

    click(view(), at({0, -0.25f}));
    CHECK(group().id == "Hair");
    CHECK(view()->findChild<PlayOverlay *>()->movedMeshes()
          == std::vector{1, 2}); // The tip too, by way of the second group.
    click(view(), at({0, -0.25f}));
    CHECK(session().pickedMesh() == 0); // The face behind the fringe.
    expectMenuChoice("ParamAngleX");
    click("Parameters of the mesh");
    CHECK(parameters()->hasFocus());

    click(view(), at({0.5f, 0.35f}));
    CHECK(all<QToolButton>({}, strip).isEmpty());
    CHECK(steps() == 0);
}

TEST_CASE_METHOD(DollEditor, "the outlines can be hidden and the background changed")
{
    click("Follow the Mouse");
    clickRow(find<QListView>("Groups"), 1);
    const QImage outlined = view()->grab().toImage();
    key(QKeySequence("Ctrl+H"));
    CHECK(view()->grab().toImage() != outlined);
    CHECK_FALSE(settings::showsOutlines());

    expectMenuChoice("White");
    click("Background");
    CHECK(colorAt({0.5f, 0.35f}) == Qt::white);
    CHECK(settings::background() == settings::Background::White);
}

TEST_CASE_METHOD(DollEditor, "the wheel zooms about the pointer, Shift and a drag pan, and Fit goes back")
{
    const View fitted = view()->view();
    wheel(view(), 3);
    CHECK(view()->view().pixelsPerUnit > 1.5 * fitted.pixelsPerUnit);
    const QPoint centre = view()->rect().center();
    const Vec2 pointer{static_cast<float>(centre.x()), static_cast<float>(centre.y())};
    CHECK(norm(view()->view().toModel(pointer) - fitted.toModel(pointer)) < 1e-4);

    const Vec2 before = view()->view().origin;
    press(view(), {300, 300}, Qt::ShiftModifier);
    moveTo(view(), {330, 290});
    release(view(), {330, 290});
    CHECK(norm(view()->view().origin - before - Vec2{30, -10}) < 0.01);

    key(QKeySequence("Ctrl+0"));
    CHECK(view()->view() == fitted);
}

TEST_CASE_METHOD(DollEditor, "a motion plays, pauses, steps and slows down, and an expression shows")
{
    choose("Expression", Qt::Key_Down);
    CHECK(waitUntil([&] { return shown("ParamEyeLOpen") == 0.5f; }));

    choose("Motion", Qt::Key_End);
    click("Pause");
    click(find("Time in the motion"), {1, 8});
    REQUIRE(waitForRest());
    CHECK(find<QComboBox>("Motion")->currentText() == "Turn");
    click("Step One Frame");
    click("Step One Frame");
    CHECK(shown("ParamAngleX") == Approx(2.0 / 60));

    expectMenuChoice("0.25×");
    click("Speed");
    CHECK(playback().speed() == 0.25);
    click("Play");
    CHECK(waitUntil([&] { return shown("ParamAngleX") > 0.06; }));
    choose("Motion", Qt::Key_Home);
    CHECK(waitUntil([&] { return shown("ParamAngleX") == 0; }));
}

TEST_CASE_METHOD(DollEditor, "a new scale shows in the hair at once, even while paused")
{
    playback().control()->playMotion(0);
    REQUIRE(waitUntil([&] { return std::abs(shown("ParamHairFront")) > 0.05; }));
    click("Pause");
    enter(find("Scale"), "0");
    CHECK(waitUntil([&] { return playback().player().drawList().verticesOf(1)[0].x == -0.3f; }));
}

TEST_CASE("an export that the model does not name offers to link it")
{
    const UserHome home;
    const ModelFolder model;
    const std::string before = contentOf(model.manifest);
    Editor editor;
    editor.open(model.folder.path());
    editor.expectTyping(pathText(model.folder / "new.physics3.json"));
    editor.key(QKeySequence("Ctrl+E"));
    CHECK(contentOf(model.manifest) == before);

    editor.click("Link It");
    CHECK(contentOf(model.manifest) == replaced(before, "rig.physics3", "new.physics3"));
    CHECK(contentOf(model.folder / "rig.model3.json.bak") == before);
}

TEST_CASE("a project whose model has moved offers to locate it")
{
    const UserHome home;
    const ModelFolder model;
    const std::filesystem::path project = home / "rig.furiko";
    const std::filesystem::path moved = model.folder / "moved.model3.json";
    Editor editor;
    editor.open(model.manifest);
    editor.commit(orThrow(setFps(editor.document(), 90)));
    editor.expectTyping(pathText(project));
    editor.key(QKeySequence::Save);
    const float fitted = editor.find<ModelView>()->view().pixelsPerUnit;
    std::filesystem::rename(model.manifest, moved);
    editor.open(project);
    const Document adrift = editor.document();
    REQUIRE_FALSE(adrift.loadedModel());

    editor.expectTyping(pathText(moved));
    editor.click("Locate the Model…");
    REQUIRE(editor.waitUntil([&] { return editor.steps() == 1; }));
    CHECK(editor.document().groups == adrift.groups);
    CHECK(editor.document().fps == 90);
    CHECK(editor.find<ModelView>()->view().pixelsPerUnit == fitted);
    editor.key(QKeySequence::Save);
    CHECK(openFile(project).notes.empty());

    editor.key(QKeySequence::Undo);
    CHECK(editor.document() == adrift);
    CHECK(editor.all<ModelView>().isEmpty());
}

TEST_CASE("physics for an edited rig does not replace the original model's unasked")
{
    const UserHome home;
    const ModelFolder model;
    const std::string before = contentOf(model.physics);
    Editor editor;
    editor.open(model.physics);
    editor.session().run(PutParameter{"ParamNew"});
    editor.commit(orThrow(setFps(editor.document(), 90)));
    editor.expectAnswer("Cancel");
    editor.key(QKeySequence("Ctrl+Shift+E"));
    CHECK(contentOf(model.physics) == before);

    editor.expectAnswer("Export Only the Physics");
    editor.key(QKeySequence("Ctrl+Shift+E"));
    CHECK(contentOf(model.physics) != before);
}

// These need a display, which ctest gives them through xvfb-run.

TEST_CASE("OpenGL and the CPU draw every blend mode, mask and layer alike", "[.opengl]")
{
    const UserHome home;
    REQUIRE(GlSurface::support() != GlSurface::Support::None);
    const auto [mean, visible] = compareRenderers(blendingSampler(), {{300, 300}, 300});
    CHECK(mean < 1);
    CHECK(visible < 0.002);
}

TEST_CASE("OpenGL and the CPU draw the sample characters alike", "[.reference]")
{
    const std::filesystem::path reference = referenceDirOrSkip();
    const UserHome home;
    for (const std::string &name : sampleCharacters) {
        const Document document = openFile(reference / "models" / name).document;
        const Model &model = *document.loadedModel();
        const auto [mean, visible] =
            compareRenderers(model, View::fitting(model.rig->canvas.bounds(), {600, 600}));
        CHECK(mean < 1);
        CHECK(visible < 0.002);
    }
}

TEST_CASE_METHOD(DollEditor, "where there is no OpenGL the CPU draws, even if OpenGL is asked for",
                 "[.without-opengl]")
{
    REQUIRE(GlSurface::support() == GlSurface::Support::None);
    view()->setUsesOpenGl(true);
    settle();
    CHECK_FALSE(view()->usesOpenGl());
    CHECK(colorAt({0, 0}) == Qt::blue);
}

static void switchRenderer(Editor &editor)
{
    editor.expect([&](QWidget *preferences) {
        auto *box = editor.find<QCheckBox>("Draw with OpenGL", preferences);
        editor.click(box, QPointF(8, box->height() / 2.0));
        preferences->close();
    });
    editor.key(QKeySequence("Ctrl+,"));
}

TEST_CASE_METHOD(DollEditor, "the window changes between OpenGL and the CPU, and remembers which",
                 "[.opengl]")
{
    for (int round = 0; round < 2; ++round) {
        const bool before = view()->usesOpenGl();
        switchRenderer(*this);
        CHECK(view()->usesOpenGl() != before);
        CHECK(settings::usesOpenGl() == !before);
        CHECK(colorAt({0, 0}) == Qt::blue);
    }
}

TEST_CASE_METHOD(DollEditor,
                 "a texture that the graphics card cannot take is drawn by the CPU, with a notice",
                 "[.opengl]")
{
    if (!view()->usesOpenGl()) {
        switchRenderer(*this);
    }
    // Qt calls OpenGL through this table, for all contexts that share their textures.
    struct Table : QOpenGLFunctions {
        using QOpenGLFunctions::QOpenGLFunctions;
        auto &upload() { return d_ptr->f.TexImage2D; }
    };
    auto *surface = find<QOpenGLWidget>();
    surface->makeCurrent();
    Table table(surface->context());
    static std::remove_reference_t<decltype(table.upload())> realUpload;
    realUpload = std::exchange(table.upload(), [](GLenum target, GLint level, GLint kind, GLsizei width,
                                                  GLsizei height, GLint border, GLenum format, GLenum type,
                                                  const GLvoid *pixels) {
        realUpload(target, level, kind, pixels ? -1 : width, height, border, format, type, pixels);
    });

    begin(dollDocument());
    REQUIRE(waitUntil([&] { return !view()->usesOpenGl(); }));
    CHECK(logText().contains("without OpenGL"));
    CHECK(colorAt({0, 0}) == Qt::blue);
}
