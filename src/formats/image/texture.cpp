#include "furiko/formats/image/texture.h"

#include "furiko/formats/image/png.h"

namespace furiko {

Texture textureFrom(std::string png, const std::filesystem::path &file, Pixels pixels)
{
    Image image = pixels == Pixels::Load ? readPng(png, file) : Texture().levels().front();
    return Texture(std::move(image), std::move(png));
}

} // namespace furiko
