#include "furiko/core/texture.h"

#include "furiko/core/parallel.h"

#include <algorithm>
#include <mutex>

namespace furiko {
namespace {

Image standIn()
{
    return {1, 1, premultiplied({150, 150, 160, 110})};
}

} // namespace

struct Texture::State {
    void buildMipmaps(Image image)
    {
        std::vector<Image> made;
        made.push_back(std::move(image));
        while (made.back().width > 1 || made.back().height > 1)
            made.push_back(halved(made.back()));
        levels = std::move(made);
        isDecoded = true;
    }

    std::mutex decoding;
    Decoder decoder;
    std::atomic<bool> isDecoded = false;
    std::vector<Image> levels;
    std::optional<Diagnostic> failure;
    std::mutex encoding;
    std::optional<Shared<std::string>> file;
};

Texture::Texture()
    : Texture(standIn())
{}

Texture::Texture(Image image, std::string file)
    : m_state(std::make_shared<State>())
{
    if (!file.empty())
        m_state->file = std::move(file);
    m_state->buildMipmaps(std::move(image));
}

Texture::Texture(Decoder decoder, std::optional<Shared<std::string>> file)
    : m_state(std::make_shared<State>())
{
    m_state->decoder = std::move(decoder);
    m_state->file = std::move(file);
}

Texture Texture::withoutPixels() const
{
    const std::scoped_lock lock(m_state->encoding);
    return m_state->decoder ? Texture(m_state->decoder, m_state->file) : *this;
}

bool Texture::isDecoded() const
{
    return m_state->isDecoded;
}

void Texture::decode(Progress &progress) const
{
    const std::scoped_lock lock(m_state->decoding);
    try {
        if (!isDecoded())
            m_state->buildMipmaps(m_state->decoder(progress));
    } catch (const Error &error) {
        m_state->failure = error.diagnostic();
        m_state->buildMipmaps(standIn());
    }
}

const std::optional<Diagnostic> &Texture::failure() const
{
    levels();
    return m_state->failure;
}

std::span<const Image> Texture::levels() const
{
    if (!isDecoded()) {
        Progress unwatched;
        decode(unwatched);
    }
    return m_state->levels;
}

const std::string &Texture::file(std::string (*encode)(const Image &)) const
{
    const std::scoped_lock lock(m_state->encoding);
    if (!m_state->file)
        m_state->file = encode(levels().front());
    return **m_state->file;
}

bool areDecoded(const Textures &textures)
{
    return std::ranges::all_of(textures, [](const Shared<Texture> &texture) { return texture->isDecoded(); });
}

void decodeAll(const Textures &textures, Progress &progress)
{
    std::atomic<double> sum = 0;
    forEachInParallel(static_cast<int>(textures.size()), [&](int index, int) {
        double reportedShare = 0;
        Progress own([&](double share) {
            progress.report((sum += share - std::exchange(reportedShare, share))
                            / static_cast<double>(textures.size()));
        });
        textures[index]->decode(own);
        own.report(1);
    });
}

} // namespace furiko
