#include "furiko/core/text.h"
#include "model_checks.h"

namespace furiko {

namespace {

constexpr Message texturesUnused{
    Severity::Notice, "extra-textures",
    FURIKO_TEXT("it lists %1 textures, but the moc3 uses only %2; runtimes load the others for nothing")};
constexpr Message texturesDisplaced{
    Severity::Warning, "extra-textures",
    FURIKO_TEXT("it lists %1 textures, but the moc3 uses only %2, and is drawn with %3 in place of %4")};

std::size_t usedTextureCount(const Rig &rig)
{
    std::size_t used = 0;
    for (const Shared<Mesh> &mesh : rig.meshes)
        used = std::max(used, static_cast<std::size_t>(mesh->texture) + 1);
    return used;
}

} // namespace

std::vector<std::string> intendedTexturesOf(const ModelSource &source)
{
    const std::vector<std::string> listed = ModelFiles(source).manifest().textures;
    const std::size_t used = usedTextureCount(*source.model->rig);
    std::vector<std::string> intended;
    while (intended.size() < used) {
        const std::string stem =
            (intended.size() < 10 ? "texture_0" : "texture_") + std::to_string(intended.size());
        const auto hasStem = [&](const std::string &name) {
            return lowerCase(toUtf8(pathFromUtf8(plainName(name)).stem())) == stem;
        };
        if (std::ranges::count_if(listed, hasStem) != 1)
            return {};
        intended.push_back(*std::ranges::find_if(listed, hasStem));
    }
    return std::equal(intended.begin(), intended.end(), listed.begin()) ? std::vector<std::string>()
                                                                        : intended;
}

void checkTextureList(const ModelSource &source, Findings &findings)
{
    const std::vector<std::string> listed = ModelFiles(source).manifest().textures;
    const std::size_t used = usedTextureCount(*source.model->rig);
    if (listed.size() <= used)
        return;
    Diagnostic fault{texturesUnused,
                     {std::to_string(listed.size()), std::to_string(used)},
                     {pathFromUtf8(source.manifest)}};
    if (const std::vector<std::string> intended = intendedTexturesOf(source); !intended.empty()) {
        const auto [right, wrong] = std::ranges::mismatch(intended, listed);
        fault.message = texturesDisplaced;
        fault.arguments.insert(fault.arguments.end(), {*wrong, *right});
    }
    findings.push_back({std::move(fault)});
}

} // namespace furiko
