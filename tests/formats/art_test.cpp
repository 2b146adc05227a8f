#include "furiko/formats/art/layered_art.h"
#include "furiko/formats/art/psd.h"
#include "furiko/formats/image/png.h"
#include "furiko/storage/art_files.h"
#include "support/art.h"
#include "support/catch.h"
#include "support/platform/sha256.h"
#include "support/samples.h"
#include "support/test_files.h"

#include <nlohmann/json.hpp>

using namespace furiko;
using namespace furiko::test;

namespace {

nlohmann::json layersIn(const Psd &psd, int folder)
{
    nlohmann::json layers = nlohmann::json::array();
    for (int i = 0; i < std::ssize(psd.layers); ++i) {
        const Psd::Layer &layer = psd.layers[i];
        if (layer.folder != folder)
            continue;
        nlohmann::json &json =
            layers.emplace_back(nlohmann::json{{"name", layer.name},
                                               {"kind", layer.isFolder ? "group" : "layer"},
                                               {"visible", layer.visible},
                                               {"opacity", layer.opacity},
                                               {"blendKey", layer.blendKey},
                                               {"clipping", layer.clipping}});
        if (!layer.masks.empty())
            json["mask"] = {{"bounds", layer.masks[0].bounds},
                            {"defaultColor", layer.masks[0].outside},
                            {"disabled", layer.masks[0].disabled}};
        if (layer.isFolder) {
            json["children"] = layersIn(psd, i);
            continue;
        }
        json["bounds"] = layer.bounds;
        if (const Image image = decodeLayer(psd, layer); psd.depth == 8 && !image.pixels.empty())
            json["rgbaSha256"] =
                sha256Of({reinterpret_cast<const char *>(image.pixels.data()), image.pixels.size() * 4});
    }
    return layers;
}

Art read(const std::filesystem::path &file)
{
    Diagnostics notes;
    Progress progress;
    return readArt(file, notes, progress);
}

void checkAlike(const Art &actual, const Art &expected)
{
    CHECK((actual.width == expected.width && actual.height == expected.height));
    REQUIRE(actual.layers.size() == expected.layers.size());
    for (std::size_t i = 0; i < actual.layers.size(); ++i) {
        const auto fieldsOf = [](const ArtLayer &own) {
            return std::tie(own.name, own.left, own.top, own.visible, own.image);
        };
        CHECK((fieldsOf(actual.layers[i]) == fieldsOf(expected.layers[i])));
        CHECK(actual.layers[i].opacity == Approx(expected.layers[i].opacity).margin(0.003));
    }
}

Art smallArt()
{
    Art art{40,
            30,
            {blob("1 under", {{2, 3}, {30, 25}}, {200, 10, 30, 255}),
             blob("2 over <&>", {{20, 5}, {38, 15}}, {0, 90, 255, 255})}};
    art.layers[1].opacity = 0.4f;
    art.layers[1].visible = false;
    return art;
}

} // namespace

TEST_CASE("each sample PSD reads as another reader read it", "[.reference]")
{
    const std::filesystem::path reference = referenceDirOrSkip();
    const auto expected = nlohmann::json::parse(contentOf(reference / "psd/expected.json"));
    for (const auto &[name, file] : expected.items()) {
        const std::string bytes = contentOf(reference / "psd" / name);
        const Psd psd = readPsd(bytes, name);
        const nlohmann::json actual{{"version", psd.version}, {"width", psd.width},
                                    {"height", psd.height},   {"depth", psd.depth},
                                    {"colorMode", psd.mode},  {"layers", layersIn(psd, -1)}};
        INFO(name);
        CHECK(nlohmann::json::diff(file, actual).dump() == "[]");
    }
}

TEST_CASE_METHOD(TempDir, "a drawing reads the same in every compression, depth and container")
{
    const Art art = smallArt();
    for (const auto compression : {PsdStyle::Raw, PsdStyle::Rle, PsdStyle::Zip, PsdStyle::PredictedZip}) {
        for (const int depth : {8, 16}) {
            INFO("compression " << compression << ", depth " << depth);
            checkAlike(read(write("art.psd", psdOf(art, {compression, depth}))), art);
            checkAlike(read(write("ART.PSB", psdOf(art, {compression, depth, true}))), art);
        }
    }
    checkAlike(read(write("絵.ora", writeOpenRaster(art, Image(40, 30)))), art);
}

TEST_CASE_METHOD(TempDir, "a folder of PNGs is a drawing, in the order of their numbers")
{
    for (const char *name : {"10 top.png", "2 bottom.png"})
        write(name, writePng(Image(8, 6, {1, 2, 3, 255})));
    const Art art = read(path());
    REQUIRE(art.layers.size() == 2);
    CHECK(art.layers[0].name == "2 bottom");

    write("3 odd.png", writePng(Image(8, 7)));
    CHECK_THROWS_WITH(read(path()), Says("3 odd.png") && Says("8×7"));
}

TEST_CASE_METHOD(TempDir, "art that is too large, cut off or of another kind is refused by name")
{
    Art huge = smallArt();
    huge.width = 30000;
    CHECK_THROWS_WITH(read(write("huge.psd", psdOf(huge))), Says("huge.psd") && Says("16384"));
    CHECK_THROWS_WITH(read(write("short.psd", psdOf(smallArt()).substr(0, 200))), Says("cut off"));
    CHECK_THROWS_WITH(read(write("text.psd", std::string(100, 'x'))), Says("not a PSD"));
    CHECK_THROWS_WITH(read(write("text.ora", std::string(100, 'x'))), Says("text.ora"));
}

TEST_CASE_METHOD(TempDir, "damaged art is refused by name, or gives layers that lie on its canvas")
{
    const std::array<std::pair<const char *, std::string>, 3> originals{
        {{"a.psd", psdOf(smallArt())},
         {"a.psb", psdOf(smallArt(), {PsdStyle::PredictedZip, 16, true})},
         {"a.ora", writeOpenRaster(smallArt(), Image(40, 30))}}};
    for (unsigned seed = 0; seed < 600; ++seed) {
        const auto &[name, bytes] = originals[seed % originals.size()];
        INFO("seed " << seed);
        try {
            const Art art = read(write(name, damaged(bytes, seed)));
            for (const ArtLayer &layer : art.layers)
                REQUIRE((layer.image.pixels.empty()
                         || (layer.left >= 0 && layer.left + layer.image.width <= art.width)));
        } catch (const Error &error) {
            REQUIRE_THAT(describe(error.diagnostic()), Says(name));
        }
    }
}
