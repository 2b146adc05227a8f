#include "furiko/rig/influence.h"

#include <set>

namespace furiko {

namespace {

using ParameterSet = std::set<int>;

void unite(ParameterSet &set, const ParameterSet &other)
{
    set.insert(other.begin(), other.end());
}

template <typename Form>
ParameterSet influencingParameters(const Keyed<Form> &keyed, const Rig &rig)
{
    ParameterSet found;
    std::size_t stride = 1;
    for (const Axis &axis : keyed.axes) {
        const Parameter &parameter = rig.parameters[axis.parameter];
        // Keys that do not span the range switch the object off beyond them.
        bool matters = axis.keys.front() > parameter.minimum || axis.keys.back() < parameter.maximum;
        for (std::size_t form = 0; form < keyed.forms.size() && !matters; ++form)
            matters = form / stride % axis.keys.size() > 0 && keyed.forms[form] != keyed.forms[form - stride];
        if (matters)
            found.insert(axis.parameter);
        stride *= axis.keys.size();
    }
    for (const BlendShape<Form> &shape : keyed.shapes) {
        if (std::ranges::count(shape.forms, shape.forms[shape.base]) == std::ssize(shape.forms))
            continue;
        found.insert(shape.axis.parameter);
        for (const ShapeLimit &limit : shape.limits)
            found.insert(limit.parameter);
    }
    return found;
}

} // namespace

Influence::Influence(const Rig &rig)
    : m_meshes(rig.parameters.size())
{
    std::vector<ParameterSet> parts, deformers, meshes;
    const auto withAncestors = [&](ParameterSet own, int part, int deformer) {
        if (part != noIndex)
            unite(own, parts[part]);
        if (deformer != noIndex)
            unite(own, deformers[deformer]);
        return own;
    };
    for (const Shared<Part> &part : rig.parts) {
        ParameterSet own = influencingParameters(part->keyed, rig);
        if (part->offscreen)
            unite(own, influencingParameters(part->offscreen->keyed, rig));
        parts.push_back(withAncestors(std::move(own), part->parent, noIndex));
    }
    for (const Shared<Deformer> &deformer : rig.deformers) {
        ParameterSet own = std::visit(
            [&](const auto &kind) { return influencingParameters(kind.keyed, rig); }, deformer->kind);
        deformers.push_back(withAncestors(std::move(own), noIndex, deformer->parent));
    }
    for (const Shared<Mesh> &mesh : rig.meshes)
        meshes.push_back(withAncestors(influencingParameters(mesh->keyed, rig), mesh->part, mesh->parent));

    std::vector<ParameterSet> glued = meshes;
    for (const Shared<Glue> &glue : rig.glues) {
        for (const int side : {0, 1}) {
            if (std::ranges::none_of(glue->pairs,
                                     [&](const Glue::Pair &pair) { return pair.weights[side] != 0; }))
                continue;
            unite(glued[glue->meshes[side]], meshes[glue->meshes[1 - side]]);
            unite(glued[glue->meshes[side]], influencingParameters(glue->keyed, rig));
        }
    }

    for (int mesh = 0; mesh < std::ssize(glued); ++mesh) {
        m_parameters.emplace_back(glued[mesh].begin(), glued[mesh].end());
        for (const int parameter : glued[mesh])
            m_meshes[parameter].push_back(mesh);
    }
}

} // namespace furiko
