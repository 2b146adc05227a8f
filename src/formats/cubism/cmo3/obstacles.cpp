#include "cubism/cmo3/project_rig.h"

namespace furiko::cmo3 {
namespace {

constexpr Message wasAdded{Severity::Error, "not-held", FURIKO_TEXT("“%1” is new")};
constexpr Message wasDeleted{Severity::Error, "not-held", FURIKO_TEXT("“%1” was deleted")};
constexpr Message hasOtherRange{Severity::Error, "not-held", FURIKO_TEXT("“%1” has another range")};
constexpr Message hasOtherPoints{Severity::Error, "not-held",
                                 FURIKO_TEXT("“%1” has other vertices or divisions")};
constexpr Message hasOtherSettings{Severity::Error, "not-held",
                                   FURIKO_TEXT("“%1” has another part, visibility, blend mode or mask")};
constexpr Message hasOtherGlue{Severity::Error, "not-held", FURIKO_TEXT("the glue “%1” was edited")};
constexpr Message hasOtherOrder{Severity::Error, "not-held",
                                FURIKO_TEXT("the order in which meshes are drawn was edited")};

std::string idAt(const auto &objects, int index)
{
    return index == noIndex ? "" : objects[index]->id;
}

/// Returns a value that two rigs share if they composite an object alike.
auto modeOf(const Rig &rig, const Compositing &compositing)
{
    return std::tuple(compositing.color, compositing.alpha, compositing.invertedMask,
                      mapped(compositing.masks, [&](int mask) { return rig.meshes[mask]->id; }));
}

auto drawOrderOf(const Rig &rig)
{
    return mapped(rig.groups, [&](const DrawGroup &group) {
        return mapped(group.items, [&](const DrawGroup::Item &item) {
            return item.group == noIndex ? rig.meshes[item.index]->id : rig.parts[item.index]->id;
        });
    });
}

class ObstacleFinder
{
public:
    ObstacleFinder(const Rig &own, const Rig &wanted)
        : m_own(own)
        , m_wanted(wanted)
    {}

    Diagnostics run()
    {
        const ParameterTable table = m_wanted.parameterTable();
        for (const Parameter &was : m_own.parameters) {
            const Parameter *is = table.find(was.id);
            if (!is
                || std::tie(is->minimum, is->maximum, is->defaultValue)
                       != std::tie(was.minimum, was.maximum, was.defaultValue))
                m_found.push_back({is ? hasOtherRange : wasDeleted, {was.label()}});
        }
        compareList(&Rig::parts, false);
        compareList(&Rig::deformers, true);
        compareList(&Rig::meshes, false);
        compareList(&Rig::glues, false);
        if (m_found.empty() && drawOrderOf(m_own) != drawOrderOf(m_wanted))
            m_found.push_back({hasOtherOrder});
        return m_found;
    }

private:
    void note(const Message &message, const auto &object)
    {
        if constexpr (requires { object.name; })
            m_found.push_back({message, {object.name.empty() ? object.id : object.name}});
        else
            m_found.push_back({message, {object.id}});
    }

    template <typename Thing>
    void compareList(std::vector<Shared<Thing>> Rig::*list, bool mayGrow)
    {
        std::map<std::string_view, const Thing *> left;
        for (const Shared<Thing> &was : m_own.*list)
            left.emplace(was->id, &*was);
        for (const Shared<Thing> &is : m_wanted.*list) {
            if (const auto was = left.extract(is->id))
                compare(*was.mapped(), *is);
            else if (!mayGrow)
                note(wasAdded, *is);
        }
        for (const auto &[id, was] : left)
            note(wasDeleted, *was);
    }

    bool isInSamePart(int was, int is) const { return idAt(m_own.parts, was) == idAt(m_wanted.parts, is); }

    void compare(const Part &was, const Part &is)
    {
        const bool hasSameLayer =
            was.offscreen && is.offscreen
                ? modeOf(m_own, was.offscreen->compositing) == modeOf(m_wanted, is.offscreen->compositing)
                      && renumbered(was.offscreen->keyed, m_numbers) == is.offscreen->keyed
                : !was.offscreen && !is.offscreen;
        if (!hasSameLayer || !isInSamePart(was.parent, is.parent) || was.visible != is.visible || !is.enabled
            || renumbered(was.keyed, m_numbers) != is.keyed)
            note(hasOtherSettings, is);
    }

    void compare(const Deformer &was, const Deformer &is)
    {
        const auto layoutOf = [](const Deformer &deformer) {
            const Warp *warp = std::get_if<Warp>(&deformer.kind);
            return warp ? std::tuple(warp->columns, warp->rows, warp->bilinear) : std::tuple(0, 0, false);
        };
        if (layoutOf(was) != layoutOf(is))
            note(hasOtherPoints, is);
        else if (!isInSamePart(was.part, is.part) || !is.enabled)
            note(hasOtherSettings, is);
    }

    void compare(const Mesh &was, const Mesh &is)
    {
        if (was.uvs != is.uvs || was.triangles != is.triangles || was.texture != is.texture)
            note(hasOtherPoints, is);
        else if (!isInSamePart(was.part, is.part) || !is.enabled || was.doubleSided != is.doubleSided
                 || modeOf(m_own, was.compositing) != modeOf(m_wanted, is.compositing))
            note(hasOtherSettings, is);
    }

    void compare(const Glue &was, const Glue &is)
    {
        if (was.pairs != is.pairs || renumbered(was.keyed, m_numbers) != is.keyed
            || idAt(m_own.meshes, was.meshes[0]) != idAt(m_wanted.meshes, is.meshes[0])
            || idAt(m_own.meshes, was.meshes[1]) != idAt(m_wanted.meshes, is.meshes[1]))
            note(hasOtherGlue, is);
    }

    const Rig &m_own, &m_wanted;
    const std::vector<int> m_numbers = parameterNumbers(m_own, m_wanted);
    Diagnostics m_found;
};

} // namespace

std::vector<int> parameterNumbers(const Rig &own, const Rig &wanted)
{
    const ParameterTable table = wanted.parameterTable();
    return mapped(own.parameters,
                  [&](const Parameter &parameter) { return table.indexOf(parameter.id).value_or(noIndex); });
}

Diagnostics obstaclesBetween(const Rig &own, const Rig &wanted)
{
    return ObstacleFinder(own, wanted).run();
}

} // namespace furiko::cmo3
