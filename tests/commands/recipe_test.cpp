#include "furiko/authoring/group_recipes.h"
#include "furiko/core/standard_parameters.h"
#include "furiko/physics/engine.h"
#include "support/catch.h"
#include "support/samples.h"
#include "support/script.h"

using namespace furiko;
using namespace furiko::test;

namespace {

struct Unrigged : Script {
    Unrigged()
    {
        Strings ids{"A", "B", "C", "D", "E", "F", "Toggle"};
        for (int i = 0; i <= static_cast<int>(Standard::EyeROpen); ++i)
            ids.push_back(standardId(static_cast<Standard>(i)));
        Document document = modelDocumentOf({}, ids);
        std::vector<Parameter> parameters = document.parameters->list();
        parameters[6].minimum = 0;
        document.parameters = ParameterTable(parameters);
        document.fps = GENERATE(30.0f, 60.0f);
        session = OpenDocument(Opened{document});
    }

    using Pose = std::map<std::string, float>;

    /// One parameter in each frame, at 60 a second.
    std::vector<float> play(const std::string &watched, float seconds,
                            const std::function<Pose(float time)> &poseAt) const
    {
        const ParameterTable &table = *document().parameters;
        const std::vector<Group> groups = document().plainGroups();
        Engine engine(pointersTo(groups), table, document().fps);
        std::vector<float> values;
        for (int frame = 0; frame < static_cast<int>(seconds * 60); ++frame) {
            std::vector<float> pose = table.defaultPose();
            for (const auto &[id, value] : poseAt(static_cast<float>(frame) / 60))
                pose[*table.indexOf(id)] = value;
            frame == 0 ? engine.stabilize(pose) : engine.play(pose, 1.0f / 60);
            values.push_back(pose[*table.indexOf(watched)]);
        }
        return values;
    }

    static float farthest(std::span<const float> values)
    {
        return std::max(-std::ranges::min(values), std::ranges::max(values));
    }

    /// A lively streamer, whom no recipe was fitted to.
    static Pose streaming(float time)
    {
        const auto wave = [&](float rate, float phase) {
            return 0.6f * std::sin(rate * time + phase) + 0.4f * std::sin(2.3f * rate * time);
        };
        const float open = std::min(1.0f, std::abs(std::fmod(time, 2.3f) - 1) / 0.09f);
        return {{"ParamAngleX", 24 * wave(2.9f, 0)},
                {"ParamAngleY", 18 * wave(3.7f, 0)},
                {"ParamAngleZ", 15 * wave(1.9f, 0)},
                {"ParamBodyAngleX", 7 * wave(2.9f, -0.3f)},
                {"ParamBodyAngleY", 6 * wave(3.7f, -0.3f)},
                {"ParamBodyAngleZ", 5 * wave(1.9f, -0.3f)},
                {"ParamEyeLOpen", open},
                {"ParamEyeROpen", open}};
    }
};

} // namespace

TEST_CASE_METHOD(Unrigged,
                 "each recipe swings visibly and does not clip, under motion that it was not fitted to")
{
    const std::string arguments =
        GENERATE(as<std::string>(), R"({"recipe": "chain", "outputs": ["A", "B", "C", "D", "E", "F"]})",
                 R"({"recipe": "jelly_eyes", "outputs": ["A", "B"], "second_outputs": ["C"]})",
                 R"({"recipe": "bounce", "outputs": ["A"]})",
                 R"({"recipe": "follow", "outputs": ["A"], "input": "ParamAngleX"})",
                 R"({"recipe": "ear_twitch", "outputs": ["A", "B"]})",
                 R"({"recipe": "skirt", "outputs": ["A", "B"], "second_outputs": ["C"]})",
                 R"({"recipe": "pendant", "outputs": ["A"]})",
                 R"({"recipe": "toggled", "outputs": ["A", "B"], "input": "Toggle"})");
    INFO(arguments << " at " << document().fps);
    const Json added = call("recipe_add", arguments)["groups"];
    REQUIRE_FALSE(added.empty());
    for (const Json &group : added) {
        CHECK(group["active"] == true);
        for (const Json &output : group["outputs"]) {
            const float reach = farthest(play(output["parameter"], 20, streaming));
            CHECK(reach > 0.2f);
            CHECK(reach < 1);
        }
    }
}

TEST_CASE_METHOD(Unrigged,
                 "a delayed follow goes the leader's way, as late as was asked, and ahead of what reads it")
{
    const float lag = GENERATE(0.12f, 0.3f);
    call("recipe_add", R"({"recipe": "pendant", "outputs": ["A"]})");
    orThrow(tryTo(
        "recipe_add",
        {{"recipe", "follow"}, {"outputs", {"ParamBodyAngleX"}}, {"input", "ParamAngleX"}, {"lag", lag}}));
    CHECK(document().groups[0]->group->drives("ParamBodyAngleX"));

    const std::vector<float> body = play("ParamBodyAngleX", 5, [](float time) {
        return Pose{{"ParamAngleX", -24 * std::clamp((time - 0.5f) / 0.5f, 0.0f, 1.0f)}};
    });
    CHECK(body.back() == Approx(-8).margin(0.8));
    const auto half = std::ranges::find_if(body, [&](float value) { return value < body.back() / 2; });
    CHECK(static_cast<float>(half - body.begin()) / 60 - 0.75f == Approx(lag).margin(0.03));
}

TEST_CASE_METHOD(Unrigged, "a toggle switches its swing off")
{
    call("recipe_add", R"({"recipe": "toggled", "outputs": ["A"], "input": "Toggle"})");
    const std::vector<float> values = play("A", 16, [](float time) {
        Pose pose = streaming(time);
        pose["Toggle"] = time > 6 ? 1 : 0;
        return pose;
    });
    CHECK(farthest(std::span(values).first(360)) > 0.2f);
    CHECK(farthest(values) < 1);
    CHECK(farthest(std::span(values).last(360)) < 0.01f);
}

TEST_CASE_METHOD(Unrigged, "a recipe says why it cannot be added")
{
    call("recipe_add", R"({"recipe": "pendant", "outputs": ["A"], "name": "Charm"})");
    CHECK_THROWS_WITH(call("recipe_add", R"({"recipe": "chain", "outputs": ["B", "A"]})"),
                      Says("“Charm” drives A already"));
    CHECK_THROWS_WITH(call("recipe_add", R"({"recipe": "chain", "outputs": ["B", "B"]})"), Says("only once"));
    CHECK_THROWS_WITH(call("recipe_add", R"({"recipe": "toggled", "outputs": ["B"]})"),
                      Says("that it reads"));
    CHECK_THROWS_WITH(call("recipe_add", R"({"recipe": "chain", "outputs": ["B"], "lag": 0.2})"),
                      Says("does not take"));
    session = OpenDocument(Opened{modelDocumentOf({}, {"A"})});
    CHECK_THROWS_WITH(call("recipe_add", R"({"recipe": "ear_twitch", "outputs": ["A"]})"),
                      Says("ParamEyeLOpen"));
}
