#include "furiko/formats/cubism/file_kinds.h"

#include "furiko/core/result.h"
#include "furiko/formats/cubism/motion3.h"
#include "furiko/formats/image/texture.h"
#include "furiko/formats/text/json.h"
#include "furiko/model/face_take.h"

#include <algorithm>

namespace furiko {

namespace {

bool isJsonWith(std::string_view bytes, std::string_view key)
{
    return attempt<bool>([&] { return JsonFile(bytes, {}, motion3ValueLimit).root().find(key).has_value(); })
        .value_or(false);
}

bool isSound(std::string_view bytes)
{
    const auto hasAt = [&](std::size_t offset, std::string_view mark) {
        return bytes.substr(std::min(offset, bytes.size())).starts_with(mark);
    };
    const bool isMpegFrame = bytes.size() > 1 && bytes[0] == '\xFF' && (bytes[1] & 0xE0) == 0xE0
                             && !hasAt(1, "\xFE"); // That would be text in UTF-16.
    return (hasAt(0, "RIFF") && hasAt(8, "WAVE")) || (hasAt(0, "FORM") && hasAt(8, "AIF")) || hasAt(0, "OggS")
           || hasAt(0, "fLaC") || hasAt(0, "ID3") || hasAt(4, "ftypM4A") || isMpegFrame;
}

} // namespace

bool isManifestText(std::string_view bytes)
{
    return bytes.size() <= manifestSizeLimit && attempt<Manifest>([&] { return readManifest(bytes, {}); });
}

bool isWhatItIsNamedAs(const Manifest &manifest, const std::string &named, std::string_view bytes)
{
    const auto isIn = [&](const auto &list, auto name) { return std::ranges::count(list, named, name) > 0; };
    if (named == manifest.moc)
        return bytes.starts_with("MOC3");
    if (isIn(manifest.textures, std::identity()))
        return isPicture(bytes);
    if (isIn(manifest.motions, &Manifest::MotionEntry::sound))
        return isSound(bytes);
    if (isIn(manifest.motions, &Manifest::MotionEntry::file))
        return isJsonWith(bytes, "Curves");
    if (named == manifest.displayInfo || isIn(manifest.expressions, &Manifest::ExpressionEntry::file))
        return isJsonWith(bytes, "Parameters");
    if (named == manifest.physics)
        return isJsonWith(bytes, "PhysicsSettings");
    if (named == manifest.pose || named == manifest.userData)
        return isJsonWith(bytes, named == manifest.pose ? "Groups" : "UserData");
    // Of the files that Furiko has no use for, only Cubism's own can be recognised.
    return named.ends_with("3.json") && isJsonWith(bytes, "Version");
}

bool isPicture(std::string_view bytes)
{
    return attempt<ImageSize>([&] { return textureSize(bytes, {}); }).has_value();
}

bool isCutOffPicture(std::string_view bytes)
{
    return bytes.starts_with("\x89PNG") && bytes.rfind("IEND") == std::string_view::npos;
}

bool isRecordedFace(std::string_view bytes)
{
    return bytes.find("\"Model\"") != std::string_view::npos
           && attempt<bool>([&] { return isOfFace(readMotion3(bytes, {})); }).value_or(false);
}

} // namespace furiko
