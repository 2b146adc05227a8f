#include "furiko/document/pixel_release.h"

#include <algorithm>

namespace furiko {

namespace {

/// Replaces `shared` by what `make` returns for it, or by what that returned for it before.
template <typename Value>
void replaceOnce(std::vector<std::pair<Shared<Value>, Shared<Value>>> &made, Shared<Value> &shared,
                 const auto &make)
{
    const auto known = std::find_if(made.rbegin(), made.rend(),
                                    [&](const auto &pair) { return pair.first.sharesWith(shared); });
    shared = known != made.rend() ? known->second : made.emplace_back(shared, make(*shared)).second;
}

} // namespace

PixelRelease::PixelRelease(const Document &kept)
{
    if (!kept.modelSource())
        return;
    for (const Shared<Texture> &texture : kept.loadedModel()->textures)
        m_textures.emplace_back(texture, texture);
    m_models.emplace_back(*kept.model->loaded, *kept.model->loaded);
    m_sources.emplace_back(*kept.model->source, *kept.model->source);
}

void PixelRelease::applyTo(Document &document)
{
    if (!document.modelSource())
        return;
    release(*document.model->loaded);
    replaceOnce(m_sources, *document.model->source, [this](ModelSource source) {
        release(source.model);
        return source;
    });
}

void PixelRelease::release(Shared<Model> &model)
{
    replaceOnce(m_models, model, [this](Model released) {
        for (Shared<Texture> &texture : released.textures)
            replaceOnce(m_textures, texture, [](const Texture &own) { return own.withoutPixels(); });
        return released;
    });
}

} // namespace furiko
