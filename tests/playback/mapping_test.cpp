#include "furiko/model/face_take.h"
#include "furiko/model/take.h"
#include "furiko/playback/mapper.h"
#include "furiko/playback/take_playing.h"
#include "support/catch.h"

using namespace furiko;
using enum FaceInput;

TEST_CASE("a mapping's ranges may be reversed, and limit only if it says so")
{
    Mapping mapping{.inputLower = -10, .inputUpper = 10, .outputLower = 1, .outputUpper = -1};
    CHECK(mapping.map(5) == -0.5f);
    CHECK(mapping.map(30) == -3);
    (GENERATE(false, true) ? mapping.clampsInput : mapping.clampsOutput) = true;
    CHECK(mapping.map(30) == -1);
    mapping.inputUpper = mapping.inputLower;
    CHECK(std::isfinite(mapping.map(-10)));
}

TEST_CASE("the default mappings smooth alike at any frame rate, and stay within the parameters")
{
    const ParameterTable table(
        {{"ParamAngleY", -30, 30}, {"ParamMouthOpenY", 0, 1}, {"ParamEyeLOpen", 0, 1, 1}});
    Mapper mapper(defaultMappings(table), table);
    Face face;
    face[FaceAngleY] = 10;
    face[MouthOpen] = 1;
    const int frames = GENERATE(1, 9);
    for (int frame = 0; frame < frames; ++frame)
        mapper.follow(face, 0.075f / static_cast<float>(frames));
    std::vector<float> pose = table.defaultPose();
    mapper.apply(pose);
    CHECK(pose[0] == Approx(15 * (1 - std::exp(-1.0))));
    CHECK(pose[1] == 1);
    CHECK(pose[2] == 1);
}

TEST_CASE("a calibration takes the neutral away, and then flips and mirrors")
{
    Calibration calibration{.mirrors = true, .flips = {false, true, true}};
    calibration.neutral[FaceAngleX] = 175;
    Face face;
    face.values = {-175, 4, 3};
    face[EyeOpenLeft] = 1;
    const Face shown = calibration.applied(face);
    CHECK(shown[FaceAngleX] == -10);
    CHECK(shown[FaceAngleY] == -4);
    CHECK(shown[FaceAngleZ] == 3);
    CHECK(shown[EyeOpenRight] == 1);
}

TEST_CASE("a take of a face plays on any model, through that model's mappings")
{
    TakeRecorder recorder(faceInputs());
    Face face;
    for (const float time : {0.0f, 1.0f}) {
        face[FaceAngleZ] = 8 * time;
        recorder.add(time, face.values);
    }
    const Shared<Take> take = faceTakeFrom(recorder, "Tilt");
    const ParameterTable table({{"Lean", -100, 100}});
    std::vector<float> pose{0};
    TakeReader(mappedTake(take, {{"", "FaceAngleZ", "Lean", 0, 1, 0, -10}}, table), table).apply(0.5f, pose);
    CHECK(pose[0] == Approx(-40));
}

TEST_CASE("a model with a mouth of its own naming talks with its parameter for lip sync")
{
    const std::vector<std::string> lipSync{"ParamA"};
    CHECK(defaultMappings(ParameterTable({{"ParamA", 0, 1}}), lipSync).at(0).input == "MouthOpen");
}

TEST_CASE("a custom input drives its mapping while the face has it, live and in a recording")
{
    const ParameterTable table({{"Pucker", -10, 10, 3}, {"Speech", -10, 10}});
    const Mappings mappings{{"", "MouthPucker", "Pucker", 0, 1, 0, 8},
                            {"", "LipSync", "Speech", 0, 1, -5, 5}};
    const auto poseFor = [&](const Face &face) {
        Mapper mapper(mappings, table);
        mapper.follow(face, 0.01f);
        std::vector<float> pose = table.defaultPose();
        mapper.apply(pose);
        return pose;
    };
    Face face;
    CHECK(poseFor(face) == std::vector<float>{3, 0});
    face.custom = CustomInputs{{"MouthPucker", 0.5f}, {"LipSync", 0}};
    CHECK(poseFor(face) == std::vector<float>{4, -5});

    TakeRecorder recorder(recordedInputsOf(face));
    addFace(recorder, 0, face);
    face.custom = CustomInputs{{"MouthPucker", 1}, {"LipSync", 0}};
    addFace(recorder, 1, face);
    const Shared<Take> take = faceTakeFrom(recorder, "Kiss");
    CHECK(take->curve(Curve::Target::Model, Curve::lipSync) == nullptr);
    std::vector<float> pose = table.defaultPose();
    TakeReader(mappedTake(take, mappings, table), table).apply(0.5f, pose);
    CHECK(pose[0] == Approx(6));
    CHECK(pose[1] == -5);
}
