#include "app/settings.h"
#include "editor_test.h"
#include "furiko/storage/open.h"
#include "furiko/storage/preset_library.h"
#include "parameters/parameter_delegate.h"
#include "physics/inspector.h"
#include "physics/pendulum/pendulum_canvas.h"
#include "physics/response/response_plot.h"
#include "support/model_folder.h"

#include "furiko/commands/take_commands.h"
#include "furiko/storage/project_file.h"
#include "help/manual.h"
#include "help/tour.h"
#include "preview/stage.h"
#include "support/streamer_model.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/section.h"
#include <QFileOpenEvent>
#include <QStandardPaths>

namespace {

QDockWidget *dockOf(Editor &editor, const char *key)
{
    return editor.window().findChild<QDockWidget *>(key);
}

QRect placeIn(const QWidget *outer, const QWidget *widget)
{
    return {widget->mapTo(outer, QPoint()), widget->size()};
}

} // namespace

TEST_CASE("the stage has half of a large window, and a usual group shows whole beside it")
{
    SampleEditor editor({1920, 1080});
    Group group = simpleGroup("Lock", "ParamAngleX", {"Root", "Middle", "Tip"});
    group.inputs.insert(group.inputs.end(), {{"ParamAngleZ"}, {"ParamBodyAngleX"}, {"ParamBodyAngleZ"}});
    editor.begin(documentOf({group}));
    const auto *scroll = editor.find<QScrollArea>({}, editor.find<Inspector>());
    CHECK(editor.window().size() == QSize(1920, 1080));
    CHECK(editor.find<Stage>()->width() >= 960);
    CHECK(scroll->verticalScrollBar()->maximum() == 0);
    CHECK(editor.find<PendulumCanvas>()->size().boundedTo({520, 340}) == QSize(520, 340));
    CHECK(editor.find<ResponsePlot>()->size().boundedTo({520, 200}) == QSize(520, 200));
    CHECK(placeIn(scroll, editor.section("advanced")).bottom() > scroll->height() - controlHeight());
}

TEST_CASE("in a small window the feel and the wiring are two pages, and neither scrolls")
{
    SampleEditor editor({1366, 768 - 60}); // That leaves room for a title bar and a task bar.
    editor.begin(documentOf({simpleGroup("Lock", "ParamAngleX", {"Root", "Middle", "Tip"})}));
    const QScrollBar *bar = editor.find<QScrollArea>({}, editor.find<Inspector>())->verticalScrollBar();
    CHECK(editor.find<Stage>()->width() >= 0.4 * 1366);
    CHECK((editor.all<PendulumCanvas>().size() == 1 && editor.all("Add input").isEmpty()
           && bar->maximum() == 0));
    editor.clickTab("Pages of the group", "Wiring");
    CHECK((editor.all<PendulumCanvas>().isEmpty() && editor.all("Add input").size() == 1
           && bar->maximum() == 0));
}

TEST_CASE_METHOD(SampleEditor, "nothing moves when a banner comes, or when a row is added under the pointer")
{
    const auto places = [&] {
        return QList{placeIn(&window(), find<Stage>()), placeIn(&window(), find("Add input"))};
    };
    const QList<QRect> before = places();
    session().run(DeleteGroups{{document().nextKey()}});
    settle();
    CHECK_FALSE(all<Banner>().isEmpty());
    CHECK(places() == before);
    expectTyping("ParamBreath");
    click("Add input");
    CHECK(group().reads("ParamBreath"));
    CHECK(places() == before);
}

TEST_CASE_METHOD(SampleEditor,
                 "Enter in a field gives the keys back to the stage, where Tab hides the panels")
{
    enter(find<QLineEdit>("Length"), "30");
    key(Qt::Key_A);
    CHECK(session().showsA());
    key(Qt::Key_Tab);
    CHECK(find<Stage>()->width() == window().width());
    key(Qt::Key_Tab);
    CHECK((dockOf(*this, "groupsDock")->isVisible() && dockOf(*this, "physicsDock")->isVisible()));
}

TEST_CASE_METHOD(SampleEditor,
                 "Whole rig is off again in the next document, and the title stays after an export")
{
    click("Whole rig");
    expectTyping(pathText(*this / "other.physics3.json"));
    key(QKeySequence("Ctrl+E"));
    CHECK(window().windowTitle().startsWith("rig.physics3.json"));
    open(file);
    CHECK_FALSE(find<QCheckBox>("Whole rig")->isChecked());
}

TEST_CASE_METHOD(SampleEditor, "the question about unsaved work says what an export would not keep")
{
    session().run(PutTake{"Turn", 1, {{.parameter = "ParamAngleX", .points = {0, 0, 1, 30}}}});
    expect([&](QWidget *dialog) {
        CHECK(all<QAbstractButton>("Export…", dialog).isEmpty());
        click("Cancel", dialog);
    });
    key(QKeySequence::New);
    CHECK(lastDialogText().contains("Not saved: takes.\nAn export would not keep takes"));
}

TEST_CASE("the Edit menu offers what the workspace edits")
{
    const UserHome home;
    Editor editor;
    editor.click("Open the Demo");
    const auto offersPaste = [&] {
        bool offers = false;
        editor.expect([&](QWidget *menu) {
            offers = menu->actions().contains(editor.window().registry()["group.pastePendulum"]);
            menu->close();
        });
        editor.key(QKeySequence("Alt+E"));
        editor.key(Qt::Key_Escape);
        return offers;
    };
    CHECK(offersPaste());
    editor.key(Qt::Key_E); // Editing shapes goes to its own workspace.
    CHECK(dockOf(editor, "rigDock")->isVisible());
    CHECK_FALSE(offersPaste());
}

TEST_CASE("F1 opens the manual at the page of the workspace, and its links lead on")
{
    const UserHome home;
    Editor editor;
    editor.click("Open the Demo");
    editor.clickTab("Workspaces", "Deliver");
    editor.expect([&](QWidget *dialog) {
        auto *manual = static_cast<Manual *>(dialog);
        const auto *text = editor.find<QTextBrowser>({}, dialog);
        CHECK(text->toPlainText().startsWith("Delivering a model"));
        manual->showPage("tuning.md#comparing-versions");
        CHECK(text->cursorForPosition({30, 8}).block().text() == "Comparing versions");
        dialog->close();
    });
    editor.key(Qt::Key_F1);
}

TEST_CASE("the demo opens with a tour of real controls, until it has been seen")
{
    const UserHome home;
    settings::hasSeenTour.set(false);
    Editor editor;
    editor.click("Open the Demo");
    for (int step = 1; step <= 6; ++step) {
        const auto *tour = editor.find<Tour>();
        CHECK(editor.window().rect().contains(tour->geometry()));
        CHECK(editor.all<QLabel>({}, tour).back()->text() == QString("%1 of 6").arg(step));
        editor.click(step < 6 ? "Next" : "Done");
    }
    CHECK((editor.all<Tour>().isEmpty() && settings::hasSeenTour()));
}

TEST_CASE("the start screen shows a picture of a recent model, and opens it")
{
    const UserHome home;
    const std::filesystem::path file =
        home.write("figure.furiko", projectBytesFor(home / "figure.furiko", streamerModel()));
    {
        Editor editor;
        editor.open(file);
        REQUIRE(
            editor.waitUntil([&] { return QFile::exists(pathText(settings::pictureOf(pathText(file)))); }));
    }
    const QImage picture(pathText(settings::pictureOf(pathText(file))));
    CHECK(picture.pixelColor(picture.rect().center()).alpha() == 255);
    Editor editor;
    editor.click("figure.furiko");
    CHECK(editor.document().groupCount() == 100);
}

TEST_CASE_METHOD(SampleEditor, "long names do not widen the panel")
{
    const int width = find<Inspector>()->width();
    const std::string name(300, 'W');
    begin(documentOf({simpleGroup(name, name + "In", {name, name})}));
    click("Advanced");
    CHECK(find<Inspector>()->width() == width);
    CHECK(find<QScrollArea>({}, find<Inspector>())->horizontalScrollBar()->maximum() == 0);
}

TEST_CASE_METHOD(SampleEditor, "the wheel scrolls the panel and changes no control, even a focused one")
{
    click("Advanced");
    QScrollBar *bar = find<QScrollArea>({}, find<Inspector>())->verticalScrollBar();
    for (QWidget *control : {find<QWidget>("Segment to edit"), find<QWidget>("Input type"), all("Length")[0],
                             all("Length")[1]}) {
        control->setFocus();
        bar->setValue(0);
        wheel(control, -1);
        CHECK(bar->value() > 0);
    }
    CHECK(steps() == 0);
    CHECK_FALSE(session().selection().segment);
}

TEST_CASE_METHOD(SampleEditor,
                 "Tab reaches every control of the panel from top to bottom, and each has a name")
{
    click("Advanced");
    auto *panel = find<Inspector>();
    QList<QWidget *> controls = all({}, panel);
    controls.removeIf([](const QWidget *widget) {
        return !widget->isEnabled() || !(widget->focusPolicy() & Qt::TabFocus);
    });
    REQUIRE(controls.size() > 80);

    find("Library", panel)->setFocus();
    const QWidget *viewport = find<QScrollArea>({}, panel)->viewport();
    int lastY = 0;
    for (QWidget *widget = QApplication::focusWidget(); controls.removeOne(widget);
         widget = QApplication::focusWidget()) {
        INFO(widget->metaObject()->className());
        CHECK_FALSE(QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty());
        if (viewport->isAncestorOf(widget)) {
            CHECK(viewport->rect().intersects(placeIn(viewport, widget)));
            const int y = placeIn(find<QScrollArea>({}, panel)->widget(), widget).top();
            CHECK(y > std::exchange(lastY, y) - 8);
        }
        key(Qt::Key_Tab);
    }
    CHECK(controls.isEmpty());
}

TEST_CASE_METHOD(SampleEditor, "a user's text is never taken for markup")
{
    const std::string markup = "<img src=x><b>R&D</b>";
    Group odd = simpleGroup(markup, markup + "In", {markup});
    begin(documentOf({odd, odd}));
    clickRow(find<QListView>("Groups"), 1);
    click("Advanced");

    QStringList tips{find<QListView>("Groups")->model()->index(0, 0).data(Qt::ToolTipRole).toString()};
    tips << parameters()->model()->index(0, 0).data(Qt::ToolTipRole).toString();
    int labels = 0;
    for (const QWidget *widget : all()) {
        if (widget->toolTip().contains("img"))
            tips.append(widget->toolTip());
        if (const auto *label = qobject_cast<const QLabel *>(widget);
            label && label->text().contains("<img")) {
            CHECK(label->textFormat() == Qt::PlainText);
            ++labels;
        }
    }
    CHECK(labels >= 2);
    CHECK(tips.size() >= 4);
    for (const QString &tip : tips)
        CHECK(QTextDocumentFragment::fromHtml(tip).toPlainText().contains(toQString(markup)));
}

TEST_CASE_METHOD(SampleEditor, "the Parameters panel poses the model, and leads to a parameter's driver")
{
    auto *view = parameters();
    const auto firstRow = [&] { return view->visualRect(view->model()->index(0, 0)); };
    const QRect slider = ParameterDelegate::sliderRect(firstRow());
    float swing = 0; // On a slow machine it is over before the drag is.
    const QObject watcher;
    QObject::connect(&playback(), &Playback::framePlayed, &watcher,
                     [&] { swing = std::max(swing, std::abs(shown("ParamHairBack"))); });
    drag(view->viewport(), slider.center(), QPoint(slider.right() + 2, slider.center().y()));
    CHECK(waitUntil([&] { return shown("ParamAngleX") == 30 && swing > 0.2f; }));

    click(view->viewport(), ParameterDelegate::valueRect(firstRow()).center());
    type("-7,5");
    key(Qt::Key_Return);
    CHECK(waitUntil([&] { return shown("ParamAngleX") == -7.5f; }));
    click("Reset Pose");
    CHECK(waitUntil([&] { return shown("ParamAngleX") == 0; }));
    CHECK(steps() == 0);

    enter(find<QLineEdit>("Search parameters"), "skirt");
    CHECK(view->model()
              ->index(0, 0)
              .data(Qt::AccessibleDescriptionRole)
              .toString()
              .contains("guessed\nDriven by Skirt"));
    click(view->viewport(), ParameterDelegate::driverRect(firstRow()).center());
    CHECK(group().name == "Skirt");

    expect([&](QWidget *dialog) { enter(find<QLineEdit>("Maximum", dialog), "30"); });
    doubleClick(view->viewport(), firstRow().topLeft() + QPoint(20, 8));
    CHECK(document().parameters->find("ParamSkirt")->maximum == 30);
    CHECK(steps() == 1);
}

TEST_CASE_METHOD(SampleEditor, "parameters are grouped and named as the model has them")
{
    const ModelFolder model;
    open(model.physics);
    const QAbstractItemModel *rows = parameters()->model();
    CHECK(rows->index(0, 0).data() == "顔");
    CHECK(rows->index(0, 0, rows->index(0, 0)).data() == "角度 <X>");
}

TEST_CASE_METHOD(SampleEditor, "the History panel names the steps and goes to one")
{
    enter(find<QLineEdit>("Length"), "30");
    enter(find<QLineEdit>("Mobility"), "0.5");
    key(QKeySequence("Alt+3"));
    auto *history = find<QListView>("History");
    CHECK(history->model()->index(2, 0).data().toString().contains(
        QRegularExpression(R"(: mobility 0\.9\d+ → 0\.50+$)")));
    clickRow(history, 1);
    CHECK(steps() == 1);
    CHECK(group().segments[0].mobility == 0.93f);
}

TEST_CASE("workspaces, layouts and the theme are remembered, and a layout can be reset")
{
    const UserHome home;
    {
        Editor editor;
        editor.click("Open the Demo");
        editor.key(QKeySequence("Alt+4"));
        editor.expectMenuChoice("New Layout from This One…");
        editor.expectTyping("Mine");
        editor.click("Layouts of your own");
        editor.key(QKeySequence("Alt+4"));
        editor.expect([&](QWidget *dialog) {
            editor.click("Light Theme", dialog);
            dialog->close();
        });
        editor.key(QKeySequence("Ctrl+,"));
        CHECK(editor.window().palette().window().color().lightness() > 200);
        REQUIRE(editor.window().close());
    }
    applyTheme(Theme::Dark);
    CHECK(settings::theme() == Theme::Light);

    Editor editor;
    editor.click("Open the Demo");
    auto *tabs = editor.find<QTabBar>("Workspaces");
    CHECK(tabs->tabText(tabs->currentIndex()) == "Mine");
    CHECK_FALSE(dockOf(editor, "logDock")->isVisible());
    CHECK_FALSE(tabs->tabsClosable());
    editor.clickTab("Workspaces", "Physics");
    CHECK(dockOf(editor, "logDock")->isVisible());
    editor.expectMenuChoice("Reset Layout");
    editor.key(QKeySequence("Alt+V"));
    CHECK_FALSE(dockOf(editor, "logDock")->isVisible());
    CHECK(dockOf(editor, "groupsDock")->isVisible());
}

TEST_CASE("the settings of version 1 are read whole")
{
    const UserHome home;
    home.write("home/settings.ini", contentOf(dataFile("versions/settings-1.ini")));
    settings::hasSeenTour.set(true);
    Editor editor;
    editor.click("Open the Demo");

    CHECK(settings::theme() == Theme::Light);
    CHECK(settings::recentFiles() == QStringList{"/art/髪, long.physics3.json", "/art/rig.furiko"});
    CHECK(static_cast<Section *>(editor.section("advanced"))->isUnfolded());
    const auto *tabs = editor.find<QTabBar>("Workspaces");
    CHECK(tabs->count() == 7);
    CHECK(tabs->tabText(tabs->currentIndex()) == "Late shift");
    CHECK(dockOf(editor, "historyDock")->isVisible());
    CHECK_FALSE(dockOf(editor, "parametersDock")->isVisible());
    CHECK((dockOf(editor, "physicsDock")->isVisible() && dockOf(editor, "groupsDock")->isVisible()));
    editor.clickTab("Workspaces", "Physics, as it was"); // The user had opened the Log there.
    CHECK(dockOf(editor, "logDock")->isVisible());
}

TEST_CASE("tabs of version 1 that were left as they came give way to the built-in workspaces")
{
    const UserHome home;
    home.write("home/settings.ini", contentOf(dataFile("versions/settings-1-usual-tabs.ini")));
    settings::hasSeenTour.set(true);
    Editor editor;
    editor.click("Open the Demo");
    const auto *tabs = editor.find<QTabBar>("Workspaces");
    CHECK(tabs->count() == 5);
    CHECK(tabs->tabText(tabs->currentIndex()) == "Simulate");
}

TEST_CASE("a file that macOS hands over is opened")
{
    const UserHome home;
    Editor editor;
    QFileOpenEvent event(pathText(dataFile("sample.physics3.json")));
    QCoreApplication::sendEvent(qApp, &event);
    CHECK(editor.waitUntil([&] { return !editor.document().groups.empty(); }));
}

TEST_CASE(
    "the window keeps its settings where the command line looks, and unsaved work in a folder of its own")
{
    const UserHome home;
    qunsetenv("FURIKO_HOME");
    QStandardPaths::setTestModeEnabled(false);
    const std::filesystem::path usual =
        toPath(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation));
    const std::filesystem::path data =
        toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
    const std::filesystem::path recovery = settings::recoveryFolder();
    QStandardPaths::setTestModeEnabled(true);
    CHECK(userPresetFolder() == usual / "presets");
    CHECK(recovery == data / "Furiko/recovery");
}
