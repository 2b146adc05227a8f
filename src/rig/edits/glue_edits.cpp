#include "furiko/rig/glue_edits.h"

#include "furiko/rig/key_edits.h"
#include "furiko/rig/keyforms.h"
#include "furiko/rig/picking.h"

#include <set>

namespace furiko {

namespace {

constexpr Message nothingToGlue{Severity::Error, "no-change",
                                FURIKO_TEXT("the two meshes have no more vertices that lie together")};

int sideOfGlue(const Glue &glue, int mesh)
{
    return glue.meshes[0] == mesh ? 0 : 1;
}

bool isChosenPair(const Glue::Pair &pair, int side, std::span<const int> vertices)
{
    return vertices.empty() || std::ranges::count(vertices, pair.vertices[side]) > 0;
}

int nearestOf(std::span<const Vec2> points, Vec2 to)
{
    return static_cast<int>(std::ranges::min_element(points, {}, [&](Vec2 point) { return norm(point - to); })
                            - points.begin());
}

} // namespace

std::optional<int> glueBetween(const Rig &rig, int first, int second)
{
    const auto found = std::ranges::find_if(rig.glues, [&](const Shared<Glue> &glue) {
        return std::ranges::is_permutation(glue->meshes, std::array{first, second});
    });
    return found == rig.glues.end() ? std::nullopt
                                    : std::optional(static_cast<int>(found - rig.glues.begin()));
}

Result<Rig> addGlue(Rig rig, int first, int second, std::span<const float> pose,
                    std::span<const int> vertices)
{
    Poser poser(rig);
    poser.pose(pose);
    const std::vector<Vec2> own = posedPoints(poser, {ObjectRef::MeshKind, rig.meshes[first]->id});
    const std::vector<Vec2> other = posedPoints(poser, {ObjectRef::MeshKind, rig.meshes[second]->id});
    const std::optional<int> known = glueBetween(rig, first, second);
    Glue glue =
        known ? *rig.glues[*known] : Glue{.id = "Glue", .meshes = {first, second}, .keyed = {.forms = {{}}}};
    for (int number = 2;
         !known && std::ranges::any_of(rig.glues, [&](const auto &taken) { return taken->id == glue.id; });
         ++number)
        glue.id = "Glue" + std::to_string(number);

    const std::size_t before = glue.pairs.size();
    const int side = sideOfGlue(glue, first);
    for (int vertex = 0; vertex < std::ssize(own) && !other.empty() && first != second; ++vertex) {
        const int partner = nearestOf(other, own[vertex]);
        const auto liesOnOther = [&] {
            return nearestOf(own, other[partner]) == vertex
                   && std::ranges::min(anchorOf(own[vertex], other, rig.meshes[second]->triangles).weights)
                          > -0.1f;
        };
        const auto isTaken = [&](const Glue::Pair &pair) {
            return pair.vertices[side] == vertex || pair.vertices[1 - side] == partner;
        };
        if ((vertices.empty() ? liesOnOther() : std::ranges::count(vertices, vertex) > 0)
            && std::ranges::none_of(glue.pairs, isTaken)) {
            Glue::Pair &pair = glue.pairs.emplace_back(Glue::Pair{.weights = {0.5f, 0.5f}});
            pair.vertices[side] = static_cast<std::uint16_t>(vertex);
            pair.vertices[1 - side] = static_cast<std::uint16_t>(partner);
        }
    }
    if (glue.pairs.size() == before)
        return refuse(nothingToGlue);
    (known ? rig.glues[*known] : rig.glues.emplace_back()) = std::move(glue);
    return rig;
}

Rig removeGlue(Rig rig, int glue, int mesh, std::span<const int> vertices)
{
    change(rig.glues[glue], [&](Glue &own) {
        std::erase_if(own.pairs, [&](const Glue::Pair &pair) {
            return isChosenPair(pair, sideOfGlue(own, mesh), vertices);
        });
    });
    if (rig.glues[glue]->pairs.empty())
        rig.glues.erase(rig.glues.begin() + glue);
    return rig;
}

Rig setGlueBalance(Rig rig, int glue, int mesh, std::span<const int> vertices, float share)
{
    change(rig.glues[glue], [&](Glue &own) {
        const int side = sideOfGlue(own, mesh);
        for (Glue::Pair &pair : own.pairs) {
            if (isChosenPair(pair, side, vertices))
                std::tie(pair.weights[side], pair.weights[1 - side]) = std::pair(share, 1 - share);
        }
    });
    return rig;
}

float glueBalanceOf(const Glue &glue, int mesh)
{
    float mean = 0;
    for (const Glue::Pair &pair : glue.pairs)
        mean += pair.weights[sideOfGlue(glue, mesh)] / static_cast<float>(glue.pairs.size());
    return mean;
}

Rig setGlueStrength(Rig rig, int glue, std::span<const float> pose, float strength)
{
    change(rig.glues[glue], [&](Glue &own) {
        const std::span<GlueForm> forms = own.keyed.forms;
        std::ranges::fill(pose.empty() ? forms : forms.subspan(nearestForm(own.keyed.axes, pose), 1),
                          GlueForm{strength});
    });
    return rig;
}

Result<Rig> addGlueKeys(Rig rig, int glue, int parameter)
{
    const Parameter &range = rig.parameters[parameter];
    const Keyed<GlueForm> &keyed = rig.glues[glue]->keyed;
    const std::set keys{range.minimum, range.defaultValue, range.maximum};
    if (axisOn(keyed.axes, parameter))
        return rig;
    if (!takesKeys(rig, parameter))
        return refuse(hasBlendShapes, {range.label()});
    if (keyed.forms.size() * keys.size() > keyformLimit || keyed.axes.size() == axesPerObject)
        return refuse(tooManyKeyforms);
    change(rig.glues[glue], [&](Glue &own) {
        addAxes(own.keyed, {{parameter, {keys.begin(), keys.end()}}}, [](auto &, auto) {});
    });
    return rig;
}

bool isGlued(const Rig &rig, int mesh)
{
    return std::ranges::any_of(
        rig.glues, [=](const Shared<Glue> &glue) { return std::ranges::count(glue->meshes, mesh) > 0; });
}

} // namespace furiko
