#include "furiko/rig/picking.h"

#include <map>

namespace furiko {

namespace {

/// Returns the alpha of a mesh's texture at a point, from 0 to 1.
float textureAlphaAt(const DrawList &list, const Textures &textures, int index, Vec2 point)
{
    const Mesh &mesh = *list.rig->meshes[index];
    const std::span<const Vec2> vertices = list.verticesOf(index);
    const Image &image = textureOf(mesh, textures).levels().front();
    int alpha = 0;
    for (const auto [a, b, c] : mesh.triangles) {
        const float area = cross(vertices[b] - vertices[a], vertices[c] - vertices[a]);
        const float towardB = cross(point - vertices[a], vertices[c] - vertices[a]) / area;
        const float towardC = cross(vertices[b] - vertices[a], point - vertices[a]) / area;
        if (!(towardB >= 0 && towardC >= 0 && towardB + towardC <= 1) || (area < 0 && !mesh.doubleSided))
            continue;
        const Vec2 uv =
            mesh.uvs[a] + (mesh.uvs[b] - mesh.uvs[a]) * towardB + (mesh.uvs[c] - mesh.uvs[a]) * towardC;
        const auto texel = [](float at, int size) {
            return std::min(size - 1, static_cast<int>((at - std::floor(at)) * static_cast<float>(size)));
        };
        alpha = std::max<int>(alpha, image.row(texel(uv.y, image.height))[texel(uv.x, image.width)].a);
    }
    return static_cast<float>(alpha) / 255;
}

float maskAt(const DrawList &list, const Textures &textures, const Compositing &compositing, Vec2 point)
{
    float uncovered = 1;
    for (const int mask : compositing.masks)
        uncovered *= list.meshes[mask].on ? 1 - textureAlphaAt(list, textures, mask, point) : 1;
    return compositing.masks.empty() || compositing.invertedMask ? uncovered : 1 - uncovered;
}

} // namespace

bool showsPaintAt(const DrawList &list, const Textures &textures, int mesh, Vec2 point, float layerStrength)
{
    constexpr float faintest = 0.3f; // Less is a shadow or a glow, which a click should pass through.
    const float strength =
        layerStrength * list.meshes[mesh].look.opacity * textureAlphaAt(list, textures, mesh, point);
    return strength >= faintest
           && strength * maskAt(list, textures, list.rig->meshes[mesh]->compositing, point) >= faintest;
}

std::vector<int> meshesAt(const DrawList &list, const Textures &textures, Vec2 point)
{
    std::vector<int> found;
    std::vector<float> layerStrengths{1};
    for (const DrawList::Step &step : list.steps) {
        if (step.kind == DrawList::Step::EndLayer) {
            layerStrengths.pop_back();
        } else if (step.kind == DrawList::Step::BeginLayer) {
            const Compositing &compositing = list.rig->parts[step.index]->offscreen->compositing;
            layerStrengths.push_back(layerStrengths.back() * list.layers[step.index].look.opacity
                                     * maskAt(list, textures, compositing, point));
        } else if (showsPaintAt(list, textures, step.index, point, layerStrengths.back())) {
            found.push_back(step.index);
        }
    }
    std::ranges::reverse(found);
    return found;
}

std::vector<std::array<int, 2>> outlineOf(const Mesh &mesh)
{
    std::map<std::array<int, 2>, int> uses;
    for (const Triangle &triangle : mesh.triangles) {
        for (int corner = 0; corner < 3; ++corner) {
            const auto [low, high] = std::minmax(triangle[corner], triangle[(corner + 1) % 3]);
            ++uses[{low, high}];
        }
    }
    std::vector<std::array<int, 2>> edges;
    for (const auto &[edge, count] : uses) {
        if (count == 1)
            edges.push_back(edge);
    }
    return edges;
}

Anchor anchorOf(Vec2 point, std::span<const Vec2> points, std::span<const Triangle> triangles)
{
    Anchor best;
    float leastMiss = std::numeric_limits<float>::max();
    for (const Triangle &triangle : triangles) {
        const Vec2 a = points[triangle[0]];
        const Vec2 b = points[triangle[1]] - a;
        const Vec2 c = points[triangle[2]] - a;
        const float towardB = cross(point - a, c) / cross(b, c);
        const float towardC = cross(b, point - a) / cross(b, c);
        const std::array weights{1 - towardB - towardC, towardB, towardC};
        const float miss = std::ranges::min(weights) >= 0 ? 0 : norm(a + (b + c) / 3 - point);
        if (miss < leastMiss && std::isfinite(weights[0]))
            std::tie(best, leastMiss) = std::pair(Anchor{triangle, weights}, miss);
    }
    return best;
}

} // namespace furiko
