#include "furiko/document/model_edits.h"
#include "furiko/formats/image/png.h"
#include "furiko/formats/image/texture.h"
#include "support/catch.h"
#include "support/script.h"

using namespace furiko;
using namespace furiko::test;

namespace {

/// Returns a PNG whose checksums are all right, and which lacks its last row.
std::string pngWithTooFewRows()
{
    constexpr std::size_t headerEnd = 33;
    return writePng(Image(64, 64)).substr(0, headerEnd) + writePng(Image(64, 63)).substr(headerEnd);
}

} // namespace

TEST_CASE_METHOD(Script, "damage that no checksum shows is told by whatever needs the texture")
{
    call("export", R"({"path": )" + pathOf("doll.model3.json") + "}");
    write(Json::parse(contentOf(*this / "doll.model3.json"))["FileReferences"]["Textures"][0],
          pngWithTooFewRows());
    open(*this / "doll.model3.json");
    CHECK_FALSE(areDecoded(document().loadedModel()->textures));

    const std::string tool = GENERATE("render", "check", "export");
    const Json result = call(tool, tool == "export" ? R"({"path": )" + pathOf("doll.zip") + "}" : "{}");
    CHECK_THAT(result.dump(), Says("the PNG is damaged"));
}

TEST_CASE_METHOD(Script, "a project's art is not made anew from a texture that is damaged")
{
    Model model = *document().loadedModel();
    const Shared<std::string> file = pngWithTooFewRows();
    model.textures.front() = textureIn(file, "demo.furiko", Pixels::Load, file);
    session = OpenDocument(Opened{withModel(document(), model)});
    CHECK_THROWS_WITH(call("art_density", R"({"density": 0.8})"), Says("the PNG is damaged"));

    call("save", R"({"path": )" + pathOf("damaged.furiko") + "}");
    CHECK_THROWS_WITH(open(*this / "damaged.furiko"), Says("the PNG is damaged"));
}
