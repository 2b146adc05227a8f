#include "furiko/document/model_edits.h"
#include "furiko/document/subjects.h"
#include "support/catch.h"
#include "support/streamer_model.h"

using namespace furiko;

namespace {

/// Returns the model with 100 groups as a Chinese rigger might name it: only the parts say what anything is.
Document chineseModel()
{
    Document document = streamerModel();
    Rig rig = *document.loadedModel()->rig;
    const std::map<std::string, std::string> names{
        {"Front hair", "前发"}, {"Side hair L", "侧发"}, {"Side hair R", "侧发"}, {"Back hair", "后发"},
        {"Skirt", "裙子"},      {"Ribbon", "铃铛串"},    {"Body", "身体"}};
    for (Shared<Part> &part : rig.parts)
        change(part, [&](Part &own) { own.name = names.at(own.name); });
    for (int i = 0; RigParameter & parameter : rig.parameters)
        std::tie(parameter.name, parameter.folder) = std::pair("[" + std::to_string(i++ % 10) + "]头", "");
    return withRig(std::move(document), std::move(rig));
}

} // namespace

TEST_CASE("groups are named by their part, side and place, whatever their parameters are called")
{
    const Document document = chineseModel();
    const std::vector<std::string> names =
        mapped(subjectsOf(document), [](const Subject &subject) { return describe(subject.name); });
    CHECK(std::set(names.begin(), names.end()).size() == names.size());
    // The sixteen locks of the front hair lie from the left of the picture, which is the character's right.
    CHECK(names[68] == "Front hair, right 7");
    CHECK(names[82] == "Front hair, left 6");
    CHECK(names[36].starts_with("Side hair, left "));
    CHECK_THAT(names[84], Catch::StartsWith("铃铛串, right "));
}

TEST_CASE("a search finds groups by the parts that they move, in any language")
{
    const Document document = chineseModel();
    const std::vector<Subject> subjects = subjectsOf(document);
    const auto found = [&](const std::string &search) {
        int count = 0;
        for (int i = 0; i < document.groupCount(); ++i)
            count += matchesSearch(*document.groups[i], subjects[i], *document.parameters, search) ? 1 : 0;
        return count;
    };
    CHECK(found("hair") == 64);
    CHECK(found("髪") == 64);
    CHECK(found("side hair left") == 16);
    CHECK(found("前发") == 16);
    CHECK(found("铃铛") == 16);
    CHECK(found("wing") == 0);
}
