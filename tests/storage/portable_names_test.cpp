#include "furiko/formats/archive/zip.h"
#include "furiko/storage/project_file.h"
#include "support/catch.h"
#include "support/client_folder.h"

using namespace furiko;
using namespace furiko::test;

TEST_CASE_METHOD(ClientFolder,
                 "names from a zip that Windows forbids or folds together are delivered under others")
{
    Json manifestJson = load("doll.model3.json");
    const std::string expression = contentOf(*this / "doll/exp/01.exp3.json");
    std::vector<NamedBytes> entries;
    for (const char *name : {"CON.exp3.json", "a:b.exp3.json", "more./wink.exp3.json", "Joy.exp3.json",
                             "joy.exp3.json", "A/hi.exp3.json", "a/hi.exp3.json"}) {
        manifestJson["FileReferences"]["Expressions"].push_back({{"Name", name}, {"File", name}});
        entries.push_back({std::string("doll/") + name, expression + std::string(entries.size(), ' ')});
    }
    store("doll.model3.json", manifestJson);
    write("doll/doll.vtube.json", R"({"Hotkeys": [{"File": "a:b.exp3.json"}, {"File": "hi.exp3.json"}]})");
    for (const auto &[name, bytes] : treeOf(*this / "doll")) {
        if (!name.ends_with('/'))
            entries.push_back({"doll/" + name, bytes});
    }
    open(write("doll.zip", writeArchive(entries, {})));
    REQUIRE(document().loadedModel()->expressions.size() == 8);

    const Json said = call("export", R"({"path": )" + pathOf("out/doll.model3.json") + "}");
    CHECK_THAT(said.dump(), Says("Windows forbids the name a:b.exp3.json"));
    const Strings delivered{"_CON.exp3.json",  "a_b.exp3.json",  "more_/wink.exp3.json", "Joy.exp3.json",
                            "joy_2.exp3.json", "A/hi.exp3.json", "a/hi_2.exp3.json"};
    for (std::size_t i = 0; i < delivered.size(); ++i) {
        CHECK(load("doll.model3.json", "out")["FileReferences"]["Expressions"][i + 1]["File"]
              == delivered[i]);
        CHECK(contentOf(*this / ("out/" + delivered[i])) == entries[i].bytes);
    }
    CHECK(load("doll.vtube.json", "out")
          == Json::parse(R"({"Hotkeys": [{"File": "a_b.exp3.json"}, {"File": "hi.exp3.json"}]})"));
}

TEST_CASE("a project's link to another drive or to a share is kept, on any system")
{
    const TempDir folder;
    const std::string link = GENERATE("Q:/Models/髪/a.model3.json", "//nas/work/髪/a.model3.json");
    Document document;
    document.model = ModelLink{pathFromUtf8(link)};
    for (const char *name : {"first.furiko", "deeper/second.furiko"}) {
        const std::string bytes = projectBytesFor(folder / name, document);
        CHECK(toUtf8(readProject(bytes, {}, Pixels::Skip).model->manifest) == link);
        document = projectAt(folder / name, bytes, Pixels::Skip);
        CHECK(toUtf8(document.model->manifest) == link);
    }
}
