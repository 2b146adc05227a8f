#include "furiko/core/text.h"
#include "furiko/formats/image/png.h"
#include "run.h"
#include "support/art.h"
#include "support/catch.h"
#include "support/model_folder.h"

#include <iostream>
#include <nlohmann/json.hpp>

using namespace furiko;
using namespace furiko::test;

namespace {

/// The worst difference in any number. All else must be equal.
double differenceOf(const nlohmann::json &actual, const nlohmann::json &expected)
{
    if (expected.is_number())
        return std::abs(actual.get<double>() - expected.get<double>());
    if (!expected.is_structured() || (expected.is_array() && actual.size() != expected.size()))
        return actual == expected ? 0 : INFINITY;

    double worst = 0;
    for (const auto &[key, value] : expected.items()) {
        const bool meansNothing = expected.contains("off") && (key == "multiply" || key == "screen");
        if (!meansNothing)
            worst = std::max(
                worst, differenceOf(expected.is_array() ? actual.at(std::stoi(key)) : actual.at(key), value));
    }
    return worst;
}

void checkPoses(const std::vector<std::filesystem::path> &folders, const char *title)
{
    double worst = 0;
    for (const std::filesystem::path &folder : folders) {
        const auto recorded = nlohmann::json::parse(contentOf(folder / (folder.filename() += ".poses.json")));
        const TempDir rewritten;
        REQUIRE(run({"export", toUtf8(folder), "-o", toUtf8(rewritten / "again.model3.json")}).status == 0);
        for (nlohmann::json pose : recorded["poses"]) {
            Strings arguments{"pose", toUtf8(folder)};
            for (const auto &[id, value] : pose["parameters"].items())
                arguments.insert(arguments.end(), {"--set", id + "=" + value.dump()});
            pose.erase("parameters");

            const RunResult outcome = run(arguments);
            INFO(folder << outcome.err);
            REQUIRE(outcome.status == 0);
            const double difference = differenceOf(nlohmann::json::parse(outcome.out), pose);
            CHECK(difference <= 1e-4);
            worst = std::max(worst, difference);

            arguments[1] = toUtf8(rewritten.path());
            CHECK(differenceOf(nlohmann::json::parse(run(arguments).out), pose) <= 1e-4);
        }
    }
    std::cout << "worst difference from the recorded poses, " << title << ": " << worst << '\n';
}

} // namespace

TEST_CASE("our own rigs pose as the official Core posed them, also once written again")
{
    checkPoses(entriesOf(dataFile("models")), "own rigs");
}

TEST_CASE("the sample characters pose as the official Core posed them, also once written again",
          "[.reference]")
{
    const std::filesystem::path reference = referenceDirOrSkip();
    std::vector<std::filesystem::path> folders(sampleCharacters.size());
    std::ranges::transform(sampleCharacters, folders.begin(),
                           [&](const std::string &name) { return reference / "models" / name; });
    checkPoses(folders, "samples");
}

TEST_CASE_METHOD(ModelFolder, "render draws the pose that is set, at the size that is asked for")
{
    const std::string out = toUtf8(folder / "out.png");
    const auto picture = [&](float value) {
        REQUIRE(run({"render", "--set", first.id + "=" + formatNumber(value), toUtf8(manifest), "-o", out,
                     "--size", "90x60"})
                    .status
                == 0);
        return readPng(contentOf(out), out);
    };
    const Image image = picture(first.minimum);
    CHECK((image.width == 90 && image.height == 60));
    CHECK(image != picture(first.maximum));
}

TEST_CASE_METHOD(ModelFolder, "pose and render refuse what they cannot do, and write nothing")
{
    const std::string model = toUtf8(manifest);
    const std::string out = toUtf8(folder / "out.png");
    const std::vector<std::pair<Strings, std::string>> cases{
        {{"pose", model, "--set", "Absent=1"}, "no parameter Absent"},
        {{"pose", model, "--set", first.id + "=nan"}, "ID=VALUE"},
        {{"pose", toUtf8(dataFile("untidy/clean.physics3.json"))}, "needs a model"},
        {{"render", model, "-o", out, "--size", "99999x1"}, "16384"},
        {{"render", model, "-o", out, "--size", "64"}, "720x1080"},
        {{"render", model, "-o", toUtf8(folder / "rig.moc3")}, "must end in .png"}};
    for (const auto &[arguments, cause] : cases) {
        const RunResult outcome = run(arguments);
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, Says(cause));
    }
    CHECK_FALSE(std::filesystem::exists(out));
}

TEST_CASE_METHOD(ModelFolder, "an export that the model does not name is a warning, or is linked if asked")
{
    const std::string before = contentOf(manifest);
    const std::string other = toUtf8(folder / "Rig.physics3.json");
    CHECK(run({"export", toUtf8(manifest), "-o", toUtf8(physics)}).err.empty());
    CHECK_THAT(run({"export", toUtf8(manifest), "-o", other}).err, Says("will not load Rig.physics3.json"));
    CHECK(contentOf(manifest) == before);

    CHECK(run({"export", toUtf8(manifest), "-o", other, "--link"}).err
          == "notice: the old rig.model3.json is kept as rig.model3.json.bak\n");
    CHECK(contentOf(manifest) == replaced(before, "rig.physics3", "Rig.physics3"));
}

TEST_CASE_METHOD(TempDir, "one command takes art to a runtime folder, which reopens with the same poses")
{
    const std::string art = toUtf8(write("figure.psd", psdOf(figure())));
    const std::string model = toUtf8(*this / "out/ねこ.model3.json");
    std::filesystem::create_directory(*this / "out");
    REQUIRE(run({"export", art, "-o", model}).status == 0);

    const Opened opened = openFile(pathFromUtf8(model));
    CHECK(opened.notes.empty());
    CHECK(opened.document.groupCount() >= 3);
    CHECK(opened.document.loadedModel()->motions.size() == 1);
    CHECK_FALSE((*opened.document.parameters)[0].name.empty());
    const auto poseOf = [](const std::string &file) {
        return nlohmann::json::parse(
            run({"pose", file, "--set", "ParamAngleX=17", "--set", "ParamHairBack=-0.6"}).out);
    };
    CHECK(differenceOf(poseOf(model), poseOf(art)) == 0);
}
