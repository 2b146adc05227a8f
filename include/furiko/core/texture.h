#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/image.h"
#include "furiko/core/progress.h"
#include "furiko/core/shared.h"

#include <optional>

namespace furiko {

/// An image with its mipmaps. Any thread may use it.
class Texture
{
public:
    /// Throws Error or Cancelled.
    using Decoder = std::function<Image(Progress &)>;

    /// One grey pixel, which stands in for a texture that is missing.
    Texture();
    /// `file` is what the image was decoded from, if it was.
    explicit Texture(Image image, std::string file = {});
    /// It is decoded when its pixels are first needed.
    explicit Texture(Decoder decoder, std::optional<Shared<std::string>> file = {});

    /// Returns the same texture with its pixels given up, to be decoded again if they are needed. One that
    /// was made from an image keeps them.
    Texture withoutPixels() const;

    bool isDecoded() const;
    /// Throws Cancelled, and may then be called again.
    void decode(Progress &progress) const;

    // Each of these decodes it first.

    /// Why it is the stand-in after all.
    const std::optional<Diagnostic> &failure() const;
    /// Each is half the size of the one before, down to one pixel.
    std::span<const Image> levels() const;
    bool operator==(const Texture &other) const { return levels().front() == other.levels().front(); }

    /// The bytes that it is stored as: those that it came from, or else what `encode` makes, once, of its
    /// image.
    const std::string &file(std::string (*encode)(const Image &)) const;

private:
    struct State;
    std::shared_ptr<State> m_state;
};

using Textures = std::vector<Shared<Texture>>;

bool areDecoded(const Textures &textures);
/// On all cores. Throws Cancelled.
void decodeAll(const Textures &textures, Progress &progress);

} // namespace furiko
