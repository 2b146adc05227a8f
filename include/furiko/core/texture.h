#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/image.h"
#include "furiko/core/progress.h"
#include "furiko/core/shared.h"

#include <optional>

namespace furiko {

/// Holds an image with its mipmaps. Any thread may use a texture.
class Texture
{
public:
    /// A decoder may throw Error or Cancelled.
    using Decoder = std::function<Image(Progress &)>;

    /// Makes a texture of one grey pixel, which stands in for a missing texture.
    Texture();
    /// `file` holds the bytes that the image was decoded from, if there are any.
    explicit Texture(Image image, std::string file = {});
    /// Makes a texture that is decoded when its pixels are first needed.
    explicit Texture(Decoder decoder, std::optional<Shared<std::string>> file = {});

    /// Returns a copy that decodes its pixels again on demand. A texture made from an image keeps its pixels.
    Texture withoutPixels() const;

    bool isDecoded() const;
    /// Decodes the pixels. Throws Cancelled, and may then be called again.
    void decode(Progress &progress) const;

    // The functions below decode the texture first if they need its pixels.

    /// Returns the reason why decoding failed, in which case the texture is the grey stand-in.
    const std::optional<Diagnostic> &failure() const;
    /// Returns the mipmaps. Each is half the size of the one before, down to one pixel.
    std::span<const Image> levels() const;
    bool operator==(const Texture &other) const { return levels().front() == other.levels().front(); }

    /// Returns the bytes to store: the original file, or else the result of `encode`, which is cached.
    const std::string &file(std::string (*encode)(const Image &)) const;

private:
    struct State;
    std::shared_ptr<State> m_state;
};

using Textures = std::vector<Shared<Texture>>;

bool areDecoded(const Textures &textures);
/// Decodes the textures on all cores. Throws Cancelled.
void decodeAll(const Textures &textures, Progress &progress);

} // namespace furiko
