#include "furiko/formats/cubism/model_files.h"
#include "furiko/formats/image/png.h"
#include "furiko/rig/structure_edits.h"
#include "furiko/storage/unused_paint.h"
#include "support/catch.h"
#include "support/rigs.h"

using namespace furiko;
using namespace furiko::test;

namespace {

/// Two textures of 64×16 pixels, all in one faint colour that premultiplying would change. In the first,
/// "Left" has the columns up to 24, and "Right" those from 16 on.
struct TwoMeshes {
    static Mesh overColumns(std::string id, float from, float to, int texture = 0)
    {
        Mesh mesh = quad(std::move(id), {{0, 0}, {1, 1}}, texture);
        for (Vec2 &uv : mesh.uvs)
            uv.x = std::lerp(from, to, uv.x) / 64;
        return mesh;
    }

    static constexpr Rgba paint{201, 77, 13, 9};
    const Rig rig = rigOf({overColumns("Left", 0, 24), overColumns("Right", 16, 64),
                           overColumns("Inner", 4, 12), overColumns("Other", 0, 64, 1)});
    const std::string png = writeStraightPng(Image(64, 16, paint));
    ModelSource model{
        .manifest = "a.model3.json",
        .files = {
            {"a.model3.json",
             std::string(
                 R"({"Version": 3, "FileReferences": {"Moc": "a.moc3", "Textures": ["0.png", "1.png"]}})")},
            {"0.png", png},
            {"1.png", png}}};
};

} // namespace

TEST_CASE_METHOD(TwoMeshes, "a deleted mesh's pixels are erased, but for those that a neighbour reads")
{
    eraseDeletedMeshes(rig, orThrow(removeMesh(rig, "Right")), model);
    const Image image = readStraightPng(*model.files.at("0.png"), {});
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x)
            REQUIRE(image.row(y)[x] == (x < 26 ? paint : Rgba()));
    }
    CHECK(*model.files.at("1.png") == png);
}

TEST_CASE_METHOD(TwoMeshes, "a texture that loses no pixel is not written again")
{
    const Shared<std::string> before = model.files.at("0.png");
    eraseDeletedMeshes(rig, rig, model);
    eraseDeletedMeshes(rig, orThrow(removeMesh(rig, "Inner")), model);
    CHECK(model.files.at("0.png").sharesWith(before));
}

TEST_CASE_METHOD(TwoMeshes, "a model that came from no files is written without the paint that no mesh shows")
{
    const Textures textures(2, Texture(readPng(png, {})));
    const Textures erased = withoutUnusedPaint(orThrow(removeMesh(rig, "Right")), textures);
    CHECK(erased[0]->levels().front().row(8)[25] == premultiplied(paint));
    CHECK(erased[0]->levels().front().row(8)[26] == Rgba());
    CHECK(erased[1].sharesWith(textures[1]));
}
