// furiko-screenshots IMAGES FRAMES: makes the manual's pictures, and the frames of the README's.

#include "check/check_panel.h"
#include "furiko/authoring/pieces.h"
#include "furiko/core/text.h"
#include "parameters/parameters_view.h"
#include "picture/path_overlay.h"
#include "preview/model_view.h"
#include "support/art.h"
#include "support/editor_driver.h"
#include "support/streamer_model.h"
#include "support/tracker_packets.h"
#include "tracking/mapping_list.h"
#include <QListWidget>

#include <QStatusBar>
#include <QTest>
#include <QtWidgets>
#include <iostream>

using namespace furiko;
using namespace furiko::test;

namespace {

class Studio : public UserHome, public Editor
{
public:
    explicit Studio(const QDir &folder)
        : Editor({1600, 900})
        , m_folder(folder)
    {
        click("Open the Demo");
        clickMesh("Side hair L");
        key(Qt::Key_Escape);
        session().selectObjects({});
        selectGroup("Side hair L");
        key(QKeySequence("Ctrl+H"));
    }

    void shoot(const QString &name, QWidget *widget = nullptr)
    {
        if (!(widget ? widget : &window())->grab().save(m_folder.filePath(name + ".png")))
            throw std::runtime_error("cannot write " + name.toStdString());
    }

    void selectGroup(const std::string &name)
    {
        session().selectGroup((*std::ranges::find(document().groups, name, [](const auto &entry) {
                                  return entry->group->name;
                              }))->key);
    }

    void clickMesh(const std::string &layer)
    {
        auto *view = find<ModelView>();
        click(view,
              view->toPixels(
                  boundsOf(playback().player().poser(), std::array{meshOf(document(), layer)}).centre()));
    }

    void playMotion(const QString &name)
    {
        auto *picker = find<QComboBox>("Motion");
        picker->setCurrentText(name);
        emit picker->activated(picker->currentIndex());
    }

    /// Holds the model in the middle of a swing.
    void playTo(float seconds)
    {
        playMotion("Pull");
        playback().control()->seek(seconds - 0.3f);
        for (int frame = 0; frame < 18; ++frame)
            playback().stepFrame();
        waitUntil([this] { return window().checker().hasFindings(); });
        QTest::qWait(500);
    }

    QPointF pointer; ///< A film shows a drag at this place in the window.

private:
    QDir m_folder;
};

/// A lock is tuned by a handle on its path, and the model looks from side to side. Then a motion plays, with
/// the physics under its keys.
void filmTuning(const QDir &folder)
{
    constexpr int frameCount = 40;
    Studio studio(folder);
    int shot = 100;
    const auto film = [&](const std::function<void(float phase)> &act) {
        for (int frame = 0; frame < frameCount; ++frame) {
            act(2 * pi * static_cast<float>(frame) / frameCount);
            studio.window().statusBar()->clearMessage();
            QPixmap picture = studio.window().grab();
            QPainter painter(&picture);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(Qt::white, 2));
            painter.setBrush(QColor(255, 255, 255, 70));
            if (studio.session().isPreviewing())
                painter.drawEllipse(studio.pointer, 16, 16);
            painter.end();
            if (!picture.save(folder.filePath(QString::number(shot++) + ".png")))
                throw std::runtime_error("cannot write a frame");
        }
    };
    const auto dragTo = [&](QWidget *widget, const QPointF &point) {
        studio.moveTo(widget, point);
        studio.pointer = widget->mapTo(&studio.window(), point);
    };
    const auto lookAround = [&](float phase) {
        studio.playback().control()->lookAt(
            {std::clamp(2 * std::sin(phase), -0.9f, 0.9f), 0.2f * std::sin(2 * phase)});
        for (int step = 0; step < 4; ++step)
            studio.playback().stepFrame();
    };

    auto *view = studio.find<ModelView>();
    studio.waitUntil([&] { return studio.window().checker().hasFindings(); });
    PathOverlay &path = *view->findChild<PathOverlay *>();
    const QPointF from = path.placeOf(PathOverlay::ForthExtreme).value(),
                  way = from - path.placeOf(PathOverlay::BackExtreme).value();
    studio.press(view, from);
    film([&](float phase) { dragTo(view, from - way * 0.3 * std::sin(phase / 2.2)); });
    studio.release(view, view->mapFrom(&studio.window(), studio.pointer));
    film(lookAround);

    studio.session().run(AddMotion{.ready = ReadyMotion::Shake});
    studio.settle();
    studio.clickTab("Workspaces", "Animate");
    Animation &animation = studio.window().animation();
    film([&](float phase) {
        animation.seek(animation.motion()->duration * phase / (2 * pi));
        studio.settle();
    });
}

void shootPhysics(const QDir &folder)
{
    Studio studio(folder);
    studio.playTo(1.25f);
    studio.shoot("workspace");
    studio.window().registry()["view.frame"]->trigger();
    QTest::qWait(800);
    studio.shoot("path", studio.find<ModelView>());
    studio.key(QKeySequence("Ctrl+0"));
    studio.playMotion("Live");

    studio.expectTyping(pathText(dataFile("sample.physics3.json")));
    studio.expect([&](QWidget *dialog) {
        studio.shoot("import", dialog);
        dialog->close();
    });
    studio.key(QKeySequence("Ctrl+I"));

    studio.selectGroup("Back hair");
    studio.click("Library");
    QTest::qWait(1500);
    studio.moveTo(studio.find("Twin tails"), {40, 40});
    QTest::qWait(1300);
    studio.shoot("library");
    studio.click("Twin tails");
    studio.click("Compare");
    studio.playTo(0.45f);
    studio.shoot("compare");
    studio.click("Timeline");
    QTest::qWait(500);
    studio.shoot("takes");
}

void shootHundredGroups(const QDir &folder)
{
    Studio studio(folder);
    studio.window().resize(1920, 1020);
    studio.begin(streamerModel());
    studio.window().registry()["window.resetLayout"]->trigger();
    studio.session().run(SortGroups{SortGroups::Part});
    const std::vector<GroupKey> keys = studio.document().keys();
    studio.session().run(LinkFamily{keys[5], {keys.begin() + 4, keys.begin() + 10}});
    studio.settle();
    studio.selectGroup("6");
    studio.enter(studio.find<QLineEdit>("Settle"), "2");
    studio.session().pointAt({GroupKey{72}});
    QTest::qWait(900);
    studio.shoot("hundred");
}

void shootTracking(const QDir &folder)
{
    Studio studio(folder);
    studio.key(QKeySequence("Alt+0"));
    studio.session().editSelected(SetVtsPhysics{.fps = 30, .multiplier = 1.4f});
    studio.click("Play It So");
    const int port = freePort();
    const Replay replay(port,
                        [](float time) { return openSeeFacePacket(176, 14 * std::sin(3 * time), 94, 0.2f); });
    studio.find<QComboBox>("Tracker")->setCurrentText("OpenSeeFace");
    studio.enter(studio.find<QLineEdit>("Tracker's port"), QString::number(port));
    studio.clickRow(studio.find<MappingList>(), 0);
    QTest::qWait(2600);
    studio.shoot("tracking");
}

/// The demo as a client might send it, with a few faults.
void shootCheck(const QDir &folder)
{
    Studio studio(folder);
    const TempDir work;
    const std::filesystem::path manifest = work / "demo.model3.json";
    studio.session().run(Export{manifest});
    studio.settle();
    const std::string idle = "demo.motions/idle.motion3.json";
    work.write(idle, replaced(contentOf(work / idle), "\"CurveCount\": 7", "\"CurveCount\": 5"));
    work.write("demo.model3.json", replaced(contentOf(manifest), "\"ParamMouthOpenY\"", ""));
    work.write("invoice.pdf", std::string(48'000, ' '));
    studio.open(manifest);
    studio.session().run(
        SetOutput{{studio.document().keys()[0], studio.document().keys()[1]}, 1, {&Output::scale, 9}});
    studio.session().run(SetTarget{DeliveryTarget::Native});
    studio.click("Check");
    studio.waitUntil([&] { return studio.window().checker().isCurrent(); });
    QTest::qWait(800);
    studio.window().statusBar()->clearMessage();
    studio.shoot("check");
    studio.expect([&](QWidget *sheet) {
        studio.find<QLineEdit>("Where", sheet)->setText("demo.zip");
        QTest::qWait(800);
        studio.shoot("export", sheet);
        sheet->close();
    });
    studio.key(QKeySequence("Ctrl+E"));
}

void shootRigging(const QDir &folder)
{
    Studio studio(folder);
    studio.key(QKeySequence::NextChild);
    studio.click("Roles");
    studio.shoot("roles");
    studio.key(Qt::Key_Return);
    studio.expect([&](QWidget *sheet) {
        studio.waitUntil([&] { return sheet->findChild<QListWidget *>()->count() > 0; });
        studio.shoot("contacts", sheet);
        sheet->close();
    });
    studio.click("Contact Sheet…");
    studio.window().activateWindow();
    studio.clickMesh("Side hair L");
    studio.key(Qt::Key_S);
    studio.shoot("swing");
    studio.key(Qt::Key_Escape);
    studio.window().session().selectObjects({{ObjectRef::DeformerKind, "HeadFeatures"}});
    studio.find<ParametersView>()->reveal("ParamAngleX");
    studio.playback().control()->setPose(*studio.document().parameters->indexOf("ParamAngleX"), 30);
    QTest::qWait(100);
    studio.shoot("rig");

    studio.key(QKeySequence::NextChild);
    studio.window().session().selectObjects({meshOf(studio.document(), "Leg L")});
    studio.expectMenuChoice("Capsule");
    studio.click("Add a collider");
    studio.commit(setWind(studio.document(), {.speed = 2}));
    studio.click("Bake");
    studio.window().session().selectObjects({});
    QTest::qWait(1500);
    studio.shoot("simulation");

    studio.window().session().run(AddMotion{.ready = ReadyMotion::Idle, .settings = {.duration = 4}});
    for (const ReadyMotion ready : {ReadyMotion::Nod, ReadyMotion::Laugh})
        studio.window().session().run(AddMotion{ready});
    studio.settle();
    studio.key(QKeySequence::NextChild);
    studio.window().animation().seek(1.2f);
    QTest::qWait(300);
    studio.window().statusBar()->clearMessage();
    studio.shoot("animate");
}

} // namespace

int main(int argc, char *argv[])
try {
    if (argc != 3)
        throw std::runtime_error("usage: furiko-screenshots IMAGES FRAMES");
    shootPhysics(QDir(argv[1]));
    shootHundredGroups(QDir(argv[1]));
    shootTracking(QDir(argv[1]));
    shootCheck(QDir(argv[1]));
    shootRigging(QDir(argv[1]));
    filmTuning(QDir(argv[2]));
    return 0;
} catch (const std::exception &failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
