#include "furiko/core/result.h"
#include "furiko/formats/archive/zip.h"
#include "furiko/formats/art/layered_art.h"
#include "support/art.h"
#include "support/catch.h"

#include <random>

using namespace furiko;
using namespace furiko::test;

namespace {

Art artOf(const std::string &bytes, decltype(&artFromKrita) read = artFromKrita)
{
    Diagnostics notes;
    Progress progress;
    return read(bytes, "art", notes, progress);
}

/// Returns one tile of one colour. Packed, each plane is a byte and then references back to that byte.
std::string tileOf(const std::string &pixel, bool isPacked, const char *place = "0,0")
{
    std::string bytes(1, isPacked ? 1 : 0);
    for (int i = 0; i < 64 * 64 && !isPacked; ++i)
        bytes += pixel;
    for (const char byte : isPacked ? pixel : "") {
        bytes.append(1, 0).append(1, byte);
        for (int run = 0; run < 21; ++run) // Each repeats the byte 195 times.
            bytes.append("\xE0\xBA", 2).append(1, 0);
    }
    return "VERSION 2\nTILEWIDTH 64\nTILEHEIGHT 64\nPIXELSIZE " + std::to_string(pixel.size()) + "\nDATA 1\n"
           + place + ",LZF," + std::to_string(bytes.size()) + '\n' + bytes;
}

std::vector<NamedBytes> kritaFiles()
{
    return {{"maindoc.xml", R"(<DOC><IMAGE name="a" width="128" height="64"><layers>
        <layer name="coat" nodetype="grouplayer" opacity="255" compositeop="normal"><layers>
          <layer name="影" nodetype="paintlayer" filename="3" colorspacename="RGBA16" channelflags="1110" compositeop="multiply" x="30"/>
          <layer name="cloth" nodetype="paintlayer" filename="2" colorspacename="RGBA" opacity="51" visible="0" x="-4">
            <masks><mask nodetype="transparencymask" filename="4" x="100"/></masks></layer>
        </layers></layer></layers></IMAGE></DOC>)"},
            {"a/layers/2", tileOf("\x10\x20\x30\xFF", true, "64,0")},
            {"a/layers/3", tileOf("\x01\x10\x01\x20\x01\x30\xFF\xFF", false)},
            {"a/layers/4.pixelselection", tileOf(std::string(1, 0), true)},
            {"a/layers/4.pixelselection.defaultpixel", "\xFF"}};
}

/// Returns a profile with the primaries of Adobe RGB.
std::string wideProfile()
{
    const auto number = [](double value) {
        const auto whole = static_cast<std::uint32_t>(value);
        return std::string{static_cast<char>(whole >> 24U), static_cast<char>(whole >> 16U),
                           static_cast<char>(whole >> 8U), static_cast<char>(whole)};
    };
    const auto color = [&](double x, double y, double z) {
        return "XYZ " + number(0) + number(x * 65536) + number(y * 65536) + number(z * 65536);
    };
    const std::string curve = "curv" + number(0) + number(1) + number(0x02330000);
    const std::vector<std::pair<std::string, std::string>> tags{{"rXYZ", color(0.6097, 0.3111, 0.0195)},
                                                                {"gXYZ", color(0.2053, 0.6257, 0.0609)},
                                                                {"bXYZ", color(0.1492, 0.0632, 0.7446)},
                                                                {"rTRC", curve},
                                                                {"gTRC", curve},
                                                                {"bTRC", curve}};
    std::string table = number(6), data;
    for (const auto &[name, bytes] : tags) {
        table +=
            name + number(static_cast<double>(204 + data.size())) + number(static_cast<double>(bytes.size()));
        data += bytes;
    }
    std::string head = number(static_cast<double>(204 + data.size())) + number(0) + number(0x02100000)
                       + "mntrRGB XYZ " + std::string(12, 0) + "acsp";
    head.resize(128);
    return head + table + data;
}

} // namespace

TEST_CASE("a Krita document gives its layers, their places, masks and inherited alpha")
{
    const Art art = artOf(writeArchive(kritaFiles(), {}));
    REQUIRE(art.layers.size() == 3);
    const ArtLayer &cloth = art.layers[1], &shade = art.layers[2];
    CHECK((art.clipsToAllBelow && art.layers[0].isIsolated && !cloth.visible && cloth.opacity == 0.2f));
    CHECK((cloth.left == 60 && cloth.image.width == 40 && cloth.image.height == 64));
    CHECK(cloth.image.pixels.front() == Rgba{0x30, 0x20, 0x10, 255});
    CHECK((shade.name == "影" && shade.clipped && shade.blend == ColorBlend::Multiplicative
           && shade.left == 30));
    CHECK(shade.image.pixels.back() == Rgba{0x30, 0x20, 0x10, 255});
}

TEST_CASE("a damaged Krita document is read or refused, and a cut layer is named")
{
    std::vector<NamedBytes> files = kritaFiles();
    files[1].bytes.pop_back();
    CHECK(attempt<Art>([&] { return artOf(writeArchive(files, {})); }).error().arguments
          == std::vector<std::string>{"cloth"});
    std::mt19937 random(GENERATE(5u));
    int refused = 0;
    for (int round = 0; round < 200; ++round) {
        files = kritaFiles();
        std::string &bytes = files[random() % 2].bytes;
        bytes[random() % bytes.size()] = static_cast<char>(random());
        refused += attempt<Art>([&] { return artOf(writeArchive(files, {})); }) ? 0 : 1;
    }
    CHECK((refused > 50 && refused < 200));
}

TEST_CASE("a colour profile becomes sRGB, and a damaged one is ignored")
{
    const auto seenWith = [](const std::string &profile) {
        std::vector<NamedBytes> files = kritaFiles();
        files[1].bytes = tileOf("\x46\x50\xC8\xFF", true, "64,0");
        files.push_back({"a/layers/2.icc", profile});
        return artOf(writeArchive(files, {})).layers[1].image.pixels.front();
    };
    const Rgba seen = seenWith(wideProfile());
    CHECK(std::abs(seen.r - 230) + std::abs(seen.g - 79) + std::abs(seen.b - 68) <= 4);
    CHECK(seenWith(wideProfile().substr(0, 150)) == Rgba{200, 80, 70, 255});
}

TEST_CASE("names in a PSD are read in the code page that they were written in")
{
    for (const auto &[stored, name] : {std::pair("\x91\x4F\x94\xAF", "前髪"),
                                       {"\xC7\xB0\xB7\xA2", "前发"},
                                       {"\xBE\xF3\xB1\xBC", "얼굴"}}) {
        const Art art{8, 8, {blob(stored, {{0, 0}, {8, 8}}, {1, 2, 3, 255})}};
        CHECK(artOf(psdOf(art), artFromPsd).layers.at(0).name == name);
    }
}
