#include "demo_editor.h"
#include "furiko/document/vts.h"
#include "furiko/model/face_take.h"
#include "furiko/storage/user_settings.h"
#include "physics/playback_banner.h"
#include "support/stand_in_vts.h"
#include "support/tracker_packets.h"
#include "tracking/mapping_list.h"

namespace {

struct TrackingEditor : DemoEditor {
    TrackingEditor()
    {
        window().resize(1920, 1080);
        click("Idle Motion");
        key(QKeySequence("Alt+0"));
    }

    void choose(const QString &box, const QString &item)
    {
        auto *choices = find<QComboBox>(box);
        choices->setFocus();
        key(Qt::Key_Home);
        for (int row = 0; row < choices->findText(item); ++row)
            key(Qt::Key_Down);
    }

    void startOpenSeeFace()
    {
        choose("Tracker", "OpenSeeFace");
        enter(find<QLineEdit>("Tracker's port"), QString::number(port));
    }

    bool says(const QString &label, const QString &text)
    {
        return waitUntil(
            [&] { return !all<QLabel>(label).isEmpty() && find<QLabel>(label)->text().contains(text); });
    }

    bool shows(const std::string &parameter, float value)
    {
        return waitUntil([&] { return std::abs(shown(parameter) - value) < 0.05f; });
    }

    const int port = freePort();
};

} // namespace

TEST_CASE_METHOD(TrackingEditor, "a tracked face is recorded and tuned on, and VTube Studio gets the result")
{
    const std::string hair = group().outputs[0].parameter;
    startOpenSeeFace();
    {
        const Replay replay(port,
                            [](float time) { return openSeeFacePacket(180, 15 * std::sin(6 * time), 90); });
        REQUIRE(says("Tracking state", "Tracking"));
        key(Qt::Key_R);
        CHECK(waitUntil([&] { return shown("ParamAngleX") > 10; }));
        CHECK(waitUntil([&] { return shown("ParamAngleX") < -10; }));
        CHECK(waitUntil([&] { return std::abs(shown(hair)) > 0.1f; }));
        key(Qt::Key_R);
    }
    REQUIRE(document().takes.size() == 1);
    CHECK(isOfFace(*document().takes[0]));
    CHECK(playback().player().take());
    CHECK(waitUntil([&] { return find<MappingList>()->barsOf(0).input > 0.65f; }));
    CHECK(waitUntil([&] { return find<MappingList>()->barsOf(0).input < 0.35f; }));

    const std::filesystem::path models = write("Live2DModels/.keep", "").parent_path();
    setUserVtsFolder(models);
    StandInVts vts(models);
    expectAnswer("Install");
    click("Install");
    enter(find<QLineEdit>("VTube Studio's port"), QString::number(vts.port()));
    REQUIRE(says("Link state", "Connected"));
    setPatient(false);
    click("Sync");
    enter(find<QLineEdit>("Length"), "43.25");
    CHECK(waitUntil([&] {
        const Strings loaded = vts.state().loadedPhysics;
        return !loaded.empty() && loaded.back().find("43.25") != std::string::npos;
    }));
    REQUIRE(says("Link state", "has your latest edit"));
    CHECK_FALSE(logText().contains("k3y"));

    click("Restore the Original");
    REQUIRE(says("Link state", "The original is back"));
    CHECK_THAT(vts.state().loadedPhysics.back(), !Says("43.25"));
    click("Play the Take There");
    CHECK(says("Link state", "differs from Furiko's by"));
}

TEST_CASE_METHOD(TrackingEditor,
                 "the face is set neutral, flipped and lost, and its port is free once it is stopped")
{
    startOpenSeeFace();
    std::atomic<float> turn = 10;
    {
        const Replay replay(port, [&](float) { return openSeeFacePacket(180, -turn, 90); });
        REQUIRE(shows("ParamAngleX", 10));
        REQUIRE(says("Tracking state", "packets a second"));
        click("Set Neutral");
        CHECK(shows("ParamAngleX", 0));
        turn = 16;
        click("Flip the turn");
        CHECK(shows("ParamAngleX", -6));
        click("Swap left and right");
        CHECK(shows("ParamAngleX", 6));

        clickRow(find<MappingList>(), 0);
        enter(find<QLineEdit>("Output to"), "50");
        CHECK(shows("ParamAngleX", 18));
    }
    CHECK(says("Tracking state", "lost"));
    CHECK_THROWS(UdpSocket(port));
    click("Start or stop tracking");
    CHECK_NOTHROW(UdpSocket(port));
}

TEST_CASE_METHOD(TrackingEditor, "the badge says how VTube Studio differs, and puts it right")
{
    CHECK(all<PlaybackBanner>().isEmpty());
    choose("Frame rate in VTube Studio", "30 fps");
    enter(find<QLineEdit>("Multiplier"), "1.4");
    CHECK(find<PlaybackBanner>()->text()
          == "VTube Studio plays this at 30 fps, with " + toQString(group().label()) + " ×1.4.");
    click("Play It So");
    CHECK(playback().player().scene().fps == 30);
    click("Fold into Groups");
    click("Retime to 30");
    CHECK(document().fps == 30);
    CHECK(all<PlaybackBanner>().isEmpty());
}

TEST_CASE_METHOD(TrackingEditor,
                 "an input that a plugin adds to VTube Studio is offered, played and recorded")
{
    StandInVts vts;
    vts.change([](auto &state) { state.face.custom = CustomInputs{{"PluginTurn", 12}}; });
    enter(find<QLineEdit>("Tracker's port"), QString::number(vts.port()));
    REQUIRE(says("Tracking state", "Tracking"));
    clickRow(find<MappingList>(), 0);
    REQUIRE(waitUntil([&] { return find<QComboBox>("Tracking input")->findText("PluginTurn") > 0; }));
    choose("Tracking input", "PluginTurn");
    enter(find<QLineEdit>("Input from"), "-60");
    enter(find<QLineEdit>("Input to"), "60");
    CHECK(shows("ParamAngleX", 6));

    find<MappingList>()->window()->focusWidget()->clearFocus();
    key(Qt::Key_R);
    REQUIRE(playback().player().recordsFace());
    key(Qt::Key_R);
    REQUIRE(document().takes.size() == 1);
    CHECK(FaceReader(*document().takes[0]).at(0).valueOf("PluginTurn") == 12.0f);
}
