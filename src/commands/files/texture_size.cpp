#include "files/texture_size.h"

#include "furiko/document/model_edits.h"
#include "furiko/formats/cubism/model_files.h"
#include "furiko/formats/image/png.h"

namespace furiko {

Document withTexturesWithin(Document document, int side)
{
    Model model = modelOf(document);
    std::optional<ModelSource> source =
        document.modelSource() ? std::optional(*document.modelSource()) : std::nullopt;
    for (std::size_t i = 0; i < model.textures.size(); ++i) {
        const Shared<Texture> whole = model.textures[i];
        const auto fits = [=](const Image &level) { return std::max(level.width, level.height) <= side; };
        const auto level = std::ranges::find_if(whole->levels(), fits);
        if (level == whole->levels().begin() || level == whole->levels().end())
            continue;
        const std::string png = writePng(*level);
        model.textures[i] = Texture(*level, png);
        if (!source)
            continue;
        const ModelFiles files(*document.modelSource());
        if (const std::optional<std::string> name = i < files.manifest().textures.size()
                                                        ? files.find(files.manifest().textures[i])
                                                        : std::nullopt)
            source->files[*name] = png;
    }
    document = withModel(std::move(document), std::move(model));
    if (source)
        document.model->source = std::move(*source);
    return document;
}

} // namespace furiko
