#include "support/catch.h"
#include "support/model_folder.h"
#include "support/script.h"

using namespace furiko;
using namespace furiko::test;

TEST_CASE_METHOD(Script, "a whole model that cannot all be written leaves its folder as it was")
{
    call("export", R"({"path": )" + pathOf("out/girl.model3.json") + "}");
    std::filesystem::remove(*this / "out/girl.cdi3.json");
    write("out/girl.cdi3.json/in the way", "");
    const Tree before = treeOf(path());

    call("physics_config", R"({"fps": 30})");
    CHECK_THROWS_WITH(call("export", R"({"path": )" + pathOf("out/girl.model3.json") + "}"),
                      Says("girl.cdi3.json"));
    CHECK((treeOf(path()) == before));
}

TEST_CASE_METHOD(Script, "a model is not written over the files of another")
{
    const ModelFolder other;
    std::filesystem::rename(other.manifest, other.folder / "theirs.model3.json");
    const Tree before = treeOf(other.folder.path());
    REQUIRE(tryTo("export", {{"path", toUtf8(other.manifest)}}));

    const Tree after = treeOf(other.folder.path());
    CHECK(std::ranges::includes(after, before));
    CHECK(openFile(other.manifest).document.groupCount() == demo().groupCount());
}

TEST_CASE_METHOD(Script, "a physics file outside the model's folder is named in full before it is written")
{
    const ModelFolder model;
    const std::filesystem::path outside = write("elsewhere.physics3.json", contentOf(model.physics));
    model.folder.write("rig.model3.json", replaced(contentOf(model.manifest), "rig.physics3.json",
                                                   toUtf8(outside.lexically_relative(model.folder.path()))));
    open(model.manifest);
    call("physics_config", R"({"fps": 30})");

    CHECK_THROWS_WITH(call("export"), Says(shownPath(outside)) && Says("outside the model's folder"));
    CHECK(contentOf(outside) == contentOf(model.physics));
    call("export", R"({"accept": {"outside_folder": true}})");
    CHECK(openFile(outside).document.fps == 30);
}
