#pragma once

#include "furiko/document/document.h"

namespace furiko {

/// Frees the pixels of textures that a model no longer has from the earlier documents that still hold them.
/// Each reload of a large model would otherwise add hundreds of megabytes to the history.
class PixelRelease
{
public:
    /// The textures of `kept` stay as they are.
    explicit PixelRelease(const Document &kept);

    /// Frees the pixels in one document. Documents that shared a model or a texture go on sharing it.
    void applyTo(Document &document);

private:
    template <typename Value>
    using Replacements = std::vector<std::pair<Shared<Value>, Shared<Value>>>;

    void release(Shared<Model> &model);

    Replacements<Texture> m_textures;
    Replacements<Model> m_models;
    Replacements<ModelSource> m_sources;
};

} // namespace furiko
