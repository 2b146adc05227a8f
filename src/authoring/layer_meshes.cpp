#include "layer_meshes.h"

#include "furiko/authoring/roles.h"
#include "furiko/core/diagnostic.h"

#include <set>

namespace furiko {
namespace {

constexpr Message nothingPainted{Severity::Error, "empty-art",
                                 FURIKO_TEXT("no layer has anything painted on the canvas")};

} // namespace

LayerCutouts::LayerCutouts(const Art &art, const std::filesystem::path &source)
{
    const std::vector<Role> roles = rolesOf(art);
    std::vector<std::string> paths;
    std::set<std::string> taken;
    for (int i = 0; i < std::ssize(art.layers); ++i) {
        const ArtLayer &layer = art.layers[i];
        const std::string stem =
            layer.folder == noIndex ? layer.name : paths[layer.folder] + '/' + layer.name;
        paths.push_back(stem);
        for (int number = 2; !taken.insert(paths.back()).second; ++number)
            paths.back() = stem + '#' + std::to_string(number);
        if (layer.image.pixels.empty())
            continue;

        const Vec2 corner{static_cast<float>(layer.left), static_cast<float>(layer.top)};
        const Vec2 size{static_cast<float>(layer.image.width), static_cast<float>(layer.image.height)};
        cutouts.push_back(
            {{.path = paths.back(), .role = roles[i], .onCanvas = {corner, corner + size}}, &layer.image});
        layers.push_back(i);
    }
    if (cutouts.empty())
        throw Error({nothingPainted, {}, {source}});
}

Mesh meshOfLayer(const Cutout &cutout, const Art &art, int layer, const Canvas &canvas)
{
    Mesh mesh{.id = cutout.source.mesh,
              .enabled = art.layers[layer].visible,
              .texture = cutout.texture,
              .uvs = cutout.uvs,
              .triangles = cutout.triangles,
              .name = art.layers[layer].name};
    MeshForm &form = mesh.keyed.forms.emplace_back();
    for (const Vec2 point : cutout.points)
        form.points.push_back(toModelUnits(point, canvas));

    // A folder's opacity and mode go to each layer in it, which older runtimes can draw too.
    for (int owner = layer; owner != noIndex; owner = art.layers[owner].folder) {
        form.look.opacity *= art.layers[owner].opacity;
        if (mesh.compositing.color == ColorBlend::Normal)
            mesh.compositing.color = art.layers[owner].blend;
    }
    if (const std::optional<int> base = clippingBaseOf(art, layer))
        form.look.opacity *= art.layers[*base].opacity;
    return mesh;
}

std::vector<int> clippingCutouts(const LayerCutouts &all, const Art &art, int layer)
{
    const std::optional<int> base = clippingBaseOf(art, layer);
    std::vector<int> found;
    for (int i = 0; base && i < std::ssize(all.layers); ++i) {
        int owner = all.layers[i];
        while (owner > *base)
            owner = art.layers[owner].folder;
        if (owner == *base && (all.layers[i] == *base || !art.layers[all.layers[i]].clipped))
            found.push_back(i);
    }
    return found;
}

} // namespace furiko
