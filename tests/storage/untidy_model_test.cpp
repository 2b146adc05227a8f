#include "furiko/commands/file_commands.h"
#include "furiko/formats/archive/packed_folder.h"
#include "support/catch.h"
#include "support/client_folder.h"

#include <turbojpeg.h>
#include <webp/encode.h>

using namespace furiko;
using namespace furiko::test;
namespace fs = std::filesystem;

namespace {

constexpr Rgba ochre{200, 140, 40, 255};

std::string ochreAs(const std::string &format)
{
    const Image image(16, 16, ochre);
    const auto *pixels = reinterpret_cast<const std::uint8_t *>(image.pixels.data());
    std::uint8_t *bytes = nullptr;
    unsigned long size = 0;
    if (format == "webp") {
        size = WebPEncodeLosslessRGBA(pixels, 16, 16, 64, &bytes);
    } else {
        const std::unique_ptr<void, decltype(&tjDestroy)> encoder(tjInitCompress(), tjDestroy);
        tjCompress2(encoder.get(), pixels, 16, 64, 16, TJPF_RGBA, &bytes, &size, TJSAMP_444, 95, 0);
    }
    const std::unique_ptr<std::uint8_t, decltype(&std::free)> owned(bytes, std::free);
    return {bytes, bytes + size};
}

struct Packing : ClientFolder {
    std::vector<NamedBytes> entriesUnder(const std::string &top) const
    {
        std::vector<NamedBytes> entries;
        for (const auto &[name, bytes] : treeOf(*this / "doll")) {
            if (!name.ends_with('/'))
                entries.push_back({top + name, bytes});
        }
        return entries;
    }
    Opened openZip(const std::string &bytes) const { return openFile(write("model.zip", bytes)); }
};

std::string withEach(std::string bytes, const std::string &from, const std::string &to)
{
    while (bytes.find(from) != std::string::npos)
        bytes = replaced(bytes, from, to);
    return bytes;
}

} // namespace

TEST_CASE_METHOD(ClientFolder,
                 "a file is found in another Unicode form, by percent escapes and by backslashes")
{
    const auto [named, actual, code] = GENERATE(table<std::string, std::string, std::string>(
        {{"\u30DC/caf\u00E9.png", "\u30DB\u3099/cafe\u0301.png", "file-name"},
         {"a%20b/%E9%AB%AA.png", "a b/髪.png", "percent-escape"},
         {"a\\\\b.png", "a/b.png", "file-name"}}));
    write("doll/" + actual, writePng(Image(1, 1, ochre)));
    fs::remove(*this / "doll/doll.16/texture_00.png");
    spoil("doll.model3.json", "doll.16/texture_00.png", named);
    CHECK(codesOf(openFile(manifest).notes) == Strings{code});
    CHECK(document().loadedModel()->textures[0]->levels()[0].pixels[0] == ochre);
    CHECK(changedByExport().empty());
}

TEST_CASE("an edited WebP or JPEG texture is written in its own format")
{
    const std::string bytes = ochreAs(GENERATE("webp", "jpeg"));
    const auto blankTop = [](Image &image) {
        std::fill(image.row(0), image.row(8), Rgba());
        return true;
    };
    const std::string edited = editTexture(bytes, "t", blankTop).value();
    CHECK(edited.substr(0, 3) == bytes.substr(0, 3));
    Progress progress;
    const Image image = readTexture(edited, "t", progress);
    CHECK(image.row(0)[0].r == 0);
    CHECK(image.row(15)[0].r == Approx(ochre.r).margin(2));
}

TEST_CASE("WebP and JPEG textures are read, and damaged ones are refused or harmless")
{
    const std::string bytes = ochreAs(GENERATE("webp", "jpeg"));
    Progress progress;
    const Image image = readTexture(bytes, "t", progress);
    REQUIRE(image.width == 16);
    CHECK(image.pixels[0].g == Approx(ochre.g).margin(2));
    CHECK(image.pixels[0].r == Approx(ochre.r).margin(2));
    for (unsigned seed = 0; seed < 300; ++seed) {
        const std::string broken = damaged(bytes, seed);
        const Result<Image> read = attempt<Image>([&] {
            return textureSize(broken, "t").pixelCount() < 100'000 ? readTexture(broken, "t", progress)
                                                                   : Image();
        });
        CHECK((read || read.error().place.file == "t"));
    }
}

TEST_CASE_METHOD(ClientFolder,
                 "a moc3 that no model3.json names opens with its own files, and is not taken for art")
{
    const Document whole = document();
    fs::remove(manifest);
    write("doll/icon.png", writePng(Image(8, 8, ochre)));
    Progress progress;
    for (const char *name : {"doll", "doll/doll.moc3"}) {
        const Opened opened = openOrRig(*this / name, Pixels::Load, progress);
        CHECK(codesOf(opened.notes).at(0) == "no-model3");
        CHECK(opened.document.groups == whole.groups);
        CHECK((opened.document.loadedModel()->textures == whole.loadedModel()->textures));
    }
    open(*this / "doll");
    CHECK(changedByExport() == Strings{"doll.model3.json", "icon.png", "声/", "声/hi.wav"});
}

TEST_CASE_METHOD(Packing, "a zip from a Mac or from Windows opens as its folder does")
{
    std::vector<NamedBytes> entries = entriesUnder("Sold/runtime/");
    entries.push_back({"__MACOSX/Sold/runtime/._doll.model3.json", "resource fork"});
    entries.push_back({"project.json", "{}"});
    entries.push_back({"Sold/runtime/._doll.moc3", "resource fork"});
    CHECK(openZip(writeArchive(entries, {})).document.modelSource()->files
          == document().modelSource()->files);

    // The folder of the sound as Japanese, Chinese and Taiwanese Windows spell it, and with their
    // backslashes.
    for (NamedBytes &entry : entries)
        entry.name = withEach(withEach(entry.name, "声", "@#@#"), "/", "\\");
    spoil("doll.model3.json", "声", "音音");
    std::ranges::find(entries, "Sold\\runtime\\doll.model3.json", &NamedBytes::name)->bytes =
        contentOf(manifest);
    for (const char *spelled : {"\x89\xB9\x89\xB9", "\xD2\xF4\xD2\xF4", "\xAD\xB5\xAD\xB5"})
        CHECK(openZip(withEach(writeArchive(entries, {}), "@#@#", spelled))
                  .document.modelSource()
                  ->files.contains("音音/hi.wav"));
}

TEST_CASE_METHOD(Packing, "a zip that names a path outside itself, unpacks huge or has no model is refused")
{
    for (const char *name : {"../evil.txt", "a/../../evil.txt", "/etc/evil", "C:\\evil.txt"}) {
        std::vector<NamedBytes> entries = entriesUnder("");
        entries.push_back({name, ""});
        CHECK_THROWS_WITH(openZip(writeArchive(entries, {})), Says("model.zip") && Says("outside itself"));
    }
    std::string bytes = writeArchive(entriesUnder(""), {});
    constexpr std::size_t sizeField = 24; // In the central directory's entry.
    bytes.replace(bytes.rfind("PK\1\2") + sizeField, 4, "\xF0\xFF\xFF\xF0");
    CHECK_THROWS_WITH(openZip(bytes), Says("would unpack to over 2048 MB"));
    CHECK_THROWS_WITH(openZip(writeArchive(std::array{NamedBytes{"a.txt", "a"}}, {})),
                      Says("no model3.json"));
}

TEST_CASE_METHOD(Packing, "a damaged zip opens or is refused by name")
{
    const std::string bytes = writeArchive(entriesUnder("Doll/"), {});
    for (unsigned seed = 0; seed < 200; ++seed) {
        const Result<Opened> opened = attempt<Opened>([&] { return openZip(damaged(bytes, seed)); });
        INFO("seed " << seed);
        CHECK_THAT(opened ? "model.zip" : refusalOf(opened), Says("model.zip"));
    }
}
