#include "furiko/formats/image/texture.h"

#include "furiko/core/parallel.h"
#include "furiko/formats/image/png.h"
#include "image/png_chunks.h"

#include <turbojpeg.h>
#include <webp/decode.h>
#include <webp/encode.h>

namespace furiko {

namespace {

constexpr Message damagedTexture{Severity::Error, "damaged-image",
                                 FURIKO_TEXT("the %1 is damaged or cut off")};
constexpr Message textureTooLarge{Severity::Error, "too-large",
                                  FURIKO_TEXT("the picture is too large; the limit is %1 pixels each way")};

bool isWebp(std::string_view bytes)
{
    return bytes.starts_with("RIFF");
}

bool isJpeg(std::string_view bytes)
{
    return bytes.starts_with("\xFF\xD8\xFF");
}

const std::uint8_t *dataOf(std::string_view bytes)
{
    return reinterpret_cast<const std::uint8_t *>(bytes.data());
}

std::unique_ptr<void, decltype(&tjDestroy)> jpegDecoder()
{
    return {tjInitDecompress(), tjDestroy};
}

/// Returns the picture with straight alpha.
Image readWebpOrJpeg(std::string_view bytes, const std::filesystem::path &file)
{
    const auto [width, height] = textureSize(bytes, file);
    Image image(width, height);
    auto *out = reinterpret_cast<std::uint8_t *>(image.pixels.data());
    const int stride = width * static_cast<int>(sizeof(Rgba));
    const bool isSound =
        isWebp(bytes)
            ? WebPDecodeRGBAInto(dataOf(bytes), bytes.size(), out, image.pixels.size() * sizeof(Rgba), stride)
                  != nullptr
            : tjDecompress2(jpegDecoder().get(), dataOf(bytes), static_cast<unsigned>(bytes.size()), out,
                            width, stride, height, TJPF_RGBA, TJFLAG_LIMITSCANS)
                  == 0;
    if (!isSound)
        throw Error({damagedTexture, {isWebp(bytes) ? "WebP" : "JPEG"}, {file}});
    return image;
}

std::string writeWebp(const Image &straight)
{
    std::uint8_t *out = nullptr;
    const std::size_t size =
        WebPEncodeLosslessRGBA(reinterpret_cast<const std::uint8_t *>(straight.pixels.data()), straight.width,
                               straight.height, straight.width * static_cast<int>(sizeof(Rgba)), &out);
    const std::unique_ptr<void, decltype(&WebPFree)> owner(out, WebPFree);
    if (size == 0)
        throw std::runtime_error("libwebp could not write a picture");
    return {reinterpret_cast<const char *>(out), size};
}

std::string writeJpeg(const Image &image)
{
    constexpr int bestQuality = 100;
    const std::unique_ptr<void, decltype(&tjDestroy)> encoder(tjInitCompress(), tjDestroy);
    auto size = tjBufSize(image.width, image.height, TJSAMP_444);
    std::string bytes(size, '\0');
    auto *out = reinterpret_cast<std::uint8_t *>(bytes.data());
    if (tjCompress2(encoder.get(), reinterpret_cast<const std::uint8_t *>(image.pixels.data()), image.width,
                    0, image.height, TJPF_RGBA, &out, &size, TJSAMP_444, bestQuality, TJFLAG_NOREALLOC)
        != 0)
        throw std::runtime_error("libjpeg-turbo could not write a picture");
    bytes.resize(size);
    return bytes;
}

} // namespace

ImageSize textureSize(std::string_view bytes, const std::filesystem::path &file)
{
    if (!isWebp(bytes) && !isJpeg(bytes))
        return pngSize(bytes, file);
    ImageSize size;
    int subsampling = 0;
    int colourSpace = 0;
    const bool isSound =
        isWebp(bytes)
            ? WebPGetInfo(dataOf(bytes), bytes.size(), &size.width, &size.height) != 0
            : tjDecompressHeader3(jpegDecoder().get(), dataOf(bytes), static_cast<unsigned>(bytes.size()),
                                  &size.width, &size.height, &subsampling, &colourSpace)
                  == 0;
    if (!isSound || size.width < 1 || size.height < 1)
        throw Error({damagedTexture, {isWebp(bytes) ? "WebP" : "JPEG"}, {file}});
    if (std::max(size.width, size.height) > Image::sideLimit)
        throw Error({textureTooLarge, {std::to_string(Image::sideLimit)}, {file}});
    return size;
}

Image readTexture(std::string_view bytes, const std::filesystem::path &file, Progress &progress)
{
    if (!isWebp(bytes) && !isJpeg(bytes))
        return readPng(bytes, file, progress);
    return premultipliedImage(readWebpOrJpeg(bytes, file));
}

std::optional<std::string> editTexture(std::string_view bytes, const std::filesystem::path &file,
                                       const std::function<bool(Image &straight)> &edit)
{
    const bool isPng = !isWebp(bytes) && !isJpeg(bytes);
    Image image = isPng ? readStraightPng(bytes, file) : readWebpOrJpeg(bytes, file);
    if (!edit(image))
        return std::nullopt;
    return isPng ? writeStraightPng(image) : isWebp(bytes) ? writeWebp(image) : writeJpeg(image);
}

Texture textureIn(const Shared<std::string> &bytes, const std::filesystem::path &file, Pixels pixels,
                  std::optional<Shared<std::string>> kept)
{
    if (pixels == Pixels::Skip)
        return Texture([](Progress &) { return Texture().levels().front(); }, std::move(kept));
    Texture texture([=](Progress &progress) { return readTexture(*bytes, file, progress); }, std::move(kept));
    if (!pngContentOf(*bytes))
        texture.levels();
    return texture;
}

void decodeIfDue(const Textures &textures, std::int64_t pixelCount, Pixels pixels)
{
    constexpr std::int64_t mostInNoTime = std::int64_t{4096} * 4096;
    Progress unwatched;
    if (pixels == Pixels::Skip || (pixels == Pixels::Show && pixelCount <= mostInNoTime))
        decodeAll(textures, unwatched);
}

Diagnostics faultsOf(const Textures &textures)
{
    Diagnostics faults;
    for (const Shared<Texture> &texture : textures) {
        if (texture->isDecoded() && texture->failure())
            faults.push_back({noTexture, {}, {}, {*texture->failure()}});
    }
    return faults;
}

Diagnostics faultsFoundBy(const std::function<void()> &work, Textures textures)
{
    std::erase_if(textures, [](const Shared<Texture> &texture) { return texture->isDecoded(); });
    work();
    return faultsOf(textures);
}

std::vector<std::string_view> filesOf(const Textures &textures)
{
    std::vector<std::string_view> files(textures.size());
    forEachInParallel(static_cast<int>(textures.size()),
                      [&](int index, int) { files[index] = textures[index]->file(writeTexturePng); });
    return files;
}

} // namespace furiko
