#include "art/layer_stack.h"

#include "text/text_decoding.h"

namespace furiko {
namespace {

constexpr Message badStack{Severity::Error, "syntax", FURIKO_TEXT("this is not valid XML: %1")};
constexpr Message badCanvasSize{Severity::Error, "too-large",
                                FURIKO_TEXT("the canvas must be from 1 to %1 pixels each way")};
constexpr Message stackTooLarge{
    Severity::Error, "too-many",
    FURIKO_TEXT("it has too many layers or folders; the limit is %1, nested %2 deep")};

} // namespace

pugi::xml_document readStackXml(const ArchiveReader &archive, const char *entry,
                                const std::filesystem::path &file)
{
    const std::string text = archive.read(entry, 8 * megabyte);
    pugi::xml_document xml;
    if (const pugi::xml_parse_result parsed = xml.load_buffer(text.data(), text.size()); !parsed)
        throw Error({badStack,
                     {parsed.description()},
                     {file, lineAt(text, std::min<std::size_t>(parsed.offset, text.size())), entry}});
    return xml;
}

Art emptyStack(int width, int height, const Place &place)
{
    if (std::min(width, height) < 1 || std::max(width, height) > Image::sideLimit)
        throw Error({badCanvasSize, {std::to_string(Image::sideLimit)}, place});
    return {.width = width, .height = height, .clipsToAllBelow = true};
}

void limitStack(const Art &art, int depth, const std::filesystem::path &file)
{
    if (std::ssize(art.layers) == Art::layerLimit || depth == Art::depthLimit)
        throw Error(
            {stackTooLarge, {std::to_string(Art::layerLimit), std::to_string(Art::depthLimit)}, {file}});
}

} // namespace furiko
