#include "app/settings.h"
#include "editor_test.h"
#include "furiko/storage/open.h"
#include "furiko/storage/preset_library.h"
#include "parameters/parameter_delegate.h"
#include "physics/pendulum/pendulum_canvas.h"
#include "physics/physics_panel.h"
#include "physics/response/response_plot.h"
#include "support/model_folder.h"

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

TEST_CASE("the panel fits its screen, with the curve in view beside the sliders")
{
    const QSize size =
        GENERATE(QSize(1366, 768 - 60), QSize(1920, 1080 - 60)); // Less a title bar and a task bar.
    SampleEditor editor(size);
    editor.click("Advanced");
    auto *scroll = editor.find<QScrollArea>({}, editor.find<PhysicsPanel>());
    scroll->verticalScrollBar()->setValue(0);

    CHECK(editor.window().size() == size);
    CHECK(scroll->horizontalScrollBar()->maximum() == 0);
    CHECK(scroll->viewport()->rect().contains(placeIn(scroll->viewport(), editor.find<ResponsePlot>())));
    CHECK(editor.window().centralWidget()->width() == Approx(size.width() / 3).epsilon(0.1));
    CHECK(dockOf(editor, "physicsDock")->width() == Approx(size.width() / 2).epsilon(0.12));
}

TEST_CASE_METHOD(SampleEditor, "long names do not widen the panel")
{
    const int width = find<PhysicsPanel>()->width();
    const std::string name(300, 'W');
    begin(documentOf({simpleGroup(name, name + "In", {name, name})}));
    click("Advanced");
    CHECK(find<PhysicsPanel>()->width() == width);
    CHECK(find<QScrollArea>({}, find<PhysicsPanel>())->horizontalScrollBar()->maximum() == 0);
}

TEST_CASE_METHOD(SampleEditor, "the wheel scrolls the panel and changes no control, even a focused one")
{
    QScrollBar *bar = find<QScrollArea>({}, find<PhysicsPanel>())->verticalScrollBar();
    for (QWidget *control : {find<QWidget>("Segment to edit"), find<QWidget>("Test motion"), all("Length")[0],
                             all("Length")[1]}) {
        control->setFocus();
        bar->setValue(0);
        wheel(control, -1);
        CHECK(bar->value() > 0);
    }
    CHECK(steps() == 0);
    CHECK_FALSE(session().selection().segment);
    CHECK(find<QComboBox>("Test motion")->currentIndex() == 0);
}

TEST_CASE_METHOD(SampleEditor,
                 "Tab reaches every control of the panel from top to bottom, and each has a name")
{
    click("Advanced");
    auto *panel = find<PhysicsPanel>();
    QList<QWidget *> controls = all({}, panel);
    controls.removeIf([](const QWidget *widget) {
        return !widget->isEnabled() || !(widget->focusPolicy() & Qt::TabFocus);
    });
    REQUIRE(controls.size() > 80);

    find("Physics on or off")->setFocus();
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

    QStringList tips{find<QListView>("Groups")->model()->index(0, 0).data(Qt::ToolTipRole).toString(),
                     find<QTreeView>("Parameters")->model()->index(0, 0).data(Qt::ToolTipRole).toString()};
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
    auto *view = find<QTreeView>("Parameters");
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
    const QAbstractItemModel *rows = find<QTreeView>("Parameters")->model();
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
        editor.expectMenuChoice("Tuning");
        editor.click("Add a workspace");
        CHECK_FALSE(dockOf(editor, "parametersDock")->isVisible());
        editor.expectMenuChoice("Light Theme");
        editor.key(QKeySequence("Alt+W"));
        CHECK(editor.window().palette().window().color().lightness() > 200);
        REQUIRE(editor.window().close());
    }
    applyTheme(Theme::Dark);
    CHECK(settings::theme() == Theme::Light);

    Editor editor;
    editor.click("Open the Demo");
    auto *tabs = editor.find<QTabBar>("Workspaces");
    CHECK(tabs->tabText(tabs->currentIndex()) == "Tuning");
    editor.click(tabs, tabs->tabRect(0).center() - QPoint(10, 0));
    CHECK(dockOf(editor, "logDock")->isVisible());
    editor.expectMenuChoice("Reset Layout");
    editor.key(QKeySequence("Alt+W"));
    CHECK_FALSE(dockOf(editor, "logDock")->isVisible());
    CHECK(dockOf(editor, "parametersDock")->isVisible());
}

TEST_CASE("the settings of version 1 are read whole")
{
    const UserHome home;
    home.write("home/settings.ini", contentOf(dataFile("versions/settings-1.ini")));
    Editor editor;
    editor.click("Open the Demo");

    CHECK(settings::theme() == Theme::Light);
    CHECK(settings::recentFiles() == QStringList{"/art/髪, long.physics3.json", "/art/rig.furiko"});
    CHECK_FALSE(editor.all<QLineEdit>("Group id").isEmpty());
    const auto *tabs = editor.find<QTabBar>("Workspaces");
    CHECK(tabs->count() == 2);
    CHECK(tabs->tabText(tabs->currentIndex()) == "Late shift");
    CHECK(dockOf(editor, "historyDock")->isVisible());
    CHECK_FALSE(dockOf(editor, "parametersDock")->isVisible());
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
