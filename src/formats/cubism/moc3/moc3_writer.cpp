#include "furiko/formats/cubism/moc3.h"

#include "cubism/moc3/moc3_sections.h"
#include "furiko/rig/keyforms.h"

#include <functional>
#include <map>
#include <set>

namespace furiko::moc3 {
namespace {

class Writer
{
public:
    Writer(const Rig &rig, int version)
        : m_rig(rig)
        , m_out(version)
    {}

    std::string write()
    {
        const Canvas &canvas = m_rig.canvas;
        for (const float value :
             {canvas.pixelsPerUnit, canvas.origin.x, canvas.origin.y, canvas.size.x, canvas.size.y})
            m_out.add(CanvasInfo, value);
        m_out.addFlag(CanvasInfo, canvas.yUp);
        writeParameters();
        bindingOf({});

        for (int i = 0; i < std::ssize(m_rig.parts); ++i)
            writePart(*m_rig.parts[i], i);
        for (const Shared<Deformer> &deformer : m_rig.deformers)
            writeDeformer(*deformer);
        for (const Shared<Mesh> &mesh : m_rig.meshes)
            writeMesh(*mesh);
        for (const Shared<Glue> &glue : m_rig.glues)
            writeGlue(*glue);
        // The keyforms of blend shapes come after all the others.
        for (const std::function<void()> &writeShapes : m_shapeWriters)
            writeShapes();
        writeGroups();
        return m_out.frame();
    }

private:
    using ShapeAxis = std::pair<Axis, int>; ///< The integer is the index of the base key.

    void writeKeys(int section, const auto &keys)
    {
        const int first = m_out.size(Keys);
        for (const float key : keys)
            m_out.add(Keys, key);
        m_out.addRange(section, first, m_out.size(Keys));
    }

    /// Numbers the axes. Being sorted, those of one parameter are a run.
    void writeParameters()
    {
        forEachKeyed(m_rig, [this](const auto &keyed) {
            for (const Axis &axis : keyed.axes)
                m_axes[axis];
            for (const auto &shape : keyed.shapes)
                m_shapeAxes[{shape.axis, shape.base}];
        });
        std::vector<std::set<float>> allKeys(m_rig.parameters.size());
        std::vector<std::array<int, 2>> counts(m_rig.parameters.size());
        for (auto &[axis, number] : m_axes) {
            number = m_out.size(AxisKeys);
            writeKeys(AxisKeys, axis.keys);
            allKeys[axis.parameter].insert(axis.keys.begin(), axis.keys.end());
            ++counts[axis.parameter][0];
        }
        for (auto &[shape, number] : m_shapeAxes) {
            number = m_out.size(ShapeAxisKeys);
            writeKeys(ShapeAxisKeys, shape.first.keys);
            m_out.add(ShapeAxisBase, shape.second);
            allKeys[shape.first.parameter].insert(shape.first.keys.begin(), shape.first.keys.end());
            ++counts[shape.first.parameter][1];
        }

        int axes = 0;
        int shapeAxes = 0;
        for (std::size_t i = 0; i < m_rig.parameters.size(); ++i) {
            const RigParameter &parameter = m_rig.parameters[i];
            m_out.addId(ParameterId, parameter.id);
            m_out.add(ParameterMaximum, parameter.maximum);
            m_out.add(ParameterMinimum, parameter.minimum);
            m_out.add(ParameterDefault, parameter.defaultValue);
            m_out.addFlag(ParameterRepeats, parameter.repeats);
            m_out.add(ParameterDecimals, parameter.decimals);
            m_out.addRange(ParameterAxes, axes, axes + counts[i][0]);
            m_out.addFlag(ParameterKind, counts[i][1] > 0);
            m_out.addRange(ParameterShapeAxes, shapeAxes, shapeAxes + counts[i][1]);
            axes += counts[i][0];
            shapeAxes += counts[i][1];
            if (m_out.version() >= 4)
                writeKeys(ParameterAllKeys, allKeys[i]);
        }
    }

    int bindingOf(const std::vector<Axis> &axes)
    {
        const auto [known, isNew] = m_bindings.try_emplace(axes, m_out.size(BindingAxes));
        if (isNew) {
            const int first = m_out.size(AxisRefs);
            for (const Axis &axis : axes)
                m_out.add(AxisRefs, m_axes.at(axis));
            m_out.addRange(BindingAxes, first, m_out.size(AxisRefs));
        }
        return known->second;
    }

    void writeLook(int opacitySection, int rowsSection, const Look &look)
    {
        m_out.add(opacitySection, look.opacity);
        if (m_inShapes && m_out.version() < 5)
            return;
        m_out.add(rowsSection, m_out.size(Multiply));
        m_out.add(rowsSection + 1, m_out.size(Screen));
        for (int c = 0; c < 3; ++c) {
            m_out.add(Multiply + c, look.multiply[c]);
            m_out.add(Screen + c, look.screen[c]);
        }
    }

    void writePoints(int section, const std::vector<Vec2> &points)
    {
        m_out.add(section, m_out.size(Points));
        for (const Vec2 point : points) {
            m_out.add(Points, point.x);
            m_out.add(Points, point.y);
        }
        while (m_out.size(Points) % 16 != 0)
            m_out.add(Points, 0.0f);
    }

    void writeForm(const PartForm &form)
    {
        m_out.add(PartFormOrder, form.order);
        m_out.add(PartFormOffscreenForm, m_nextOffscreenForm == noIndex ? noIndex : m_nextOffscreenForm++);
    }

    void writeForm(const Look &look) { writeLook(OffscreenFormOpacity, OffscreenFormRows, look); }
    void writeForm(const GlueForm &form) { m_out.add(GlueFormIntensity, form.intensity); }

    void writeForm(const WarpForm &form)
    {
        writeLook(WarpFormOpacity, WarpFormRows, form.look);
        writePoints(WarpFormPoints, form.points);
    }

    void writeForm(const MeshForm &form)
    {
        writeLook(MeshFormOpacity, MeshFormRows, form.look);
        m_out.add(MeshFormOrder, form.order);
        writePoints(MeshFormPoints, form.points);
    }

    void writeForm(const RotationForm &form)
    {
        writeLook(RotationFormOpacity, RotationFormRows, form.look);
        m_out.add(RotationFormAngle, form.angle);
        m_out.add(RotationFormX, form.origin.x);
        m_out.add(RotationFormY, form.origin.y);
        m_out.add(RotationFormScale, form.scale);
        m_out.addFlag(RotationFormFlipX, form.flipX);
        m_out.addFlag(RotationFormFlipY, form.flipY);
    }

    /// `table` is any section of the kind's keyforms.
    void writeForms(int rangeSection, int table, const auto &forms)
    {
        m_out.addRange(rangeSection, m_out.size(table), m_out.size(table) + static_cast<int>(forms.size()));
        for (const auto &form : forms)
            writeForm(form);
    }

    /// Writes an object's binding, and its range of keyforms in the sections that follow.
    void writeKeyed(int bindingSection, int table, int shapedSection, const auto &keyed)
    {
        deferShapes(shapedSection, m_out.size(bindingSection), table, keyed.shapes);
        m_out.add(bindingSection, bindingOf(keyed.axes));
        writeForms(bindingSection + 1, table, keyed.forms);
    }

    void deferShapes(int shapedSection, int target, int table, const auto &shapes)
    {
        if (shapes.empty())
            return;
        m_shapeWriters.emplace_back([=, this, &shapes] {
            m_inShapes = true;
            m_out.add(shapedSection, target);
            m_out.addRange(shapedSection + 1, m_out.size(ShapeBindingAxis),
                           m_out.size(ShapeBindingAxis) + static_cast<int>(shapes.size()));
            for (const auto &shape : shapes) {
                m_out.add(ShapeBindingAxis, m_shapeAxes.at({shape.axis, shape.base}));
                writeForms(ShapeBindingForms, table, shape.forms);
                writeLimits(shape.limits);
            }
        });
    }

    void writeLimits(const std::vector<ShapeLimit> &limits)
    {
        m_out.addRange(ShapeBindingLimits, m_out.size(LimitRefs),
                       m_out.size(LimitRefs) + static_cast<int>(limits.size()));
        for (const ShapeLimit &limit : limits) {
            m_out.add(LimitRefs, m_out.size(LimitParameter));
            m_out.add(LimitParameter, limit.parameter);
            m_out.addRange(LimitPoints, m_out.size(LimitPointKey),
                           m_out.size(LimitPointKey) + static_cast<int>(limit.points.size()));
            for (const Vec2 point : limit.points) {
                m_out.add(LimitPointKey, point.x);
                m_out.add(LimitPointWeight, point.y);
            }
        }
    }

    void writeCompositing(int flagSection, int blendSection, int maskSection, const Compositing &compositing,
                          bool doubleSided)
    {
        const int mode = compositing.color == ColorBlend::Additive         ? Additive
                         : compositing.color == ColorBlend::Multiplicative ? Multiplicative
                                                                           : 0;
        m_out.add(flagSection, static_cast<std::uint8_t>(mode | (doubleSided ? DoubleSided : 0)
                                                         | (compositing.invertedMask ? InvertedMask : 0)));
        m_out.add(blendSection,
                  static_cast<int>(compositing.color) + 256 * static_cast<int>(compositing.alpha));
        m_out.addRange(maskSection, m_out.size(MaskRefs),
                       m_out.size(MaskRefs) + static_cast<int>(compositing.masks.size()));
        for (const int mask : compositing.masks)
            m_out.add(MaskRefs, mask);
    }

    void writePart(const Part &part, int index)
    {
        m_out.addId(PartId, part.id);
        m_out.addFlag(PartVisible, part.visible);
        m_out.addFlag(PartEnabled, part.enabled);
        m_out.add(PartParent, part.parent);
        m_out.add(PartOffscreen, part.offscreen ? m_out.size(OffscreenOwner) : noIndex);
        if (part.offscreen) {
            m_nextOffscreenForm = m_out.size(OffscreenFormOpacity);
            deferShapes(ShapedOffscreen, m_out.size(OffscreenOwner), OffscreenFormOpacity,
                        part.offscreen->keyed.shapes);
            m_out.add(OffscreenOwner, index);
            writeCompositing(OffscreenFlags, OffscreenBlend, OffscreenMasks, part.offscreen->compositing,
                             true);
            for (const Look &look : part.offscreen->keyed.forms)
                writeForm(look);
        }
        writeKeyed(PartBinding, PartFormOrder, ShapedPart, part.keyed);
        m_nextOffscreenForm = noIndex;
    }

    void writeDeformer(const Deformer &deformer)
    {
        const Warp *warp = std::get_if<Warp>(&deformer.kind);
        m_out.addId(DeformerId, deformer.id);
        m_out.add(DeformerBinding,
                  std::visit([this](const auto &kind) { return bindingOf(kind.keyed.axes); }, deformer.kind));
        m_out.addFlag(DeformerVisible, true);
        m_out.addFlag(DeformerEnabled, deformer.enabled);
        m_out.add(DeformerPart, deformer.part);
        m_out.add(DeformerParent, deformer.parent);
        m_out.addFlag(DeformerKind, !warp);
        m_out.add(DeformerSub, m_out.size(warp ? WarpBinding : RotationBinding));
        m_out.add(warp ? WarpColor : RotationColor, m_out.size(Multiply));
        if (warp) {
            m_out.add(WarpPoints, (warp->rows + 1) * (warp->columns + 1));
            m_out.add(WarpRows, warp->rows);
            m_out.add(WarpColumns, warp->columns);
            m_out.addFlag(WarpBilinear, warp->bilinear);
            writeKeyed(WarpBinding, WarpFormOpacity, ShapedWarp, warp->keyed);
        } else {
            const auto &rotation = std::get<Rotation>(deformer.kind);
            m_out.add(RotationBaseAngle, rotation.baseAngle);
            writeKeyed(RotationBinding, RotationFormOpacity, ShapedRotation, rotation.keyed);
        }
    }

    void writeMesh(const Mesh &mesh)
    {
        const bool flips = m_rig.canvas.yUp; // This undoes the reader's flip.
        m_out.addId(MeshId, mesh.id);
        m_out.addFlag(MeshVisible, true);
        m_out.addFlag(MeshEnabled, mesh.enabled);
        m_out.add(MeshPart, mesh.part);
        m_out.add(MeshParent, mesh.parent);
        m_out.add(MeshTexture, mesh.texture);
        writeCompositing(MeshFlags, MeshBlend, MeshMasks, mesh.compositing, mesh.doubleSided);
        m_out.add(MeshVertices, static_cast<int>(mesh.uvs.size()));
        m_out.add(MeshUv, m_out.size(Uvs));
        for (const Vec2 uv : mesh.uvs) {
            m_out.add(Uvs, uv.x);
            m_out.add(Uvs, flips ? 1 - uv.y : uv.y);
        }
        m_out.addRange(MeshIndices, m_out.size(Indices),
                       m_out.size(Indices) + 3 * static_cast<int>(mesh.triangles.size()));
        for (const Triangle &triangle : mesh.triangles) {
            for (int corner = 0; corner < 3; ++corner)
                m_out.add(Indices, triangle[flips ? 2 - corner : corner]);
        }
        m_out.add(MeshColor, m_out.size(Multiply));
        writeKeyed(MeshBinding, MeshFormOpacity, ShapedMesh, mesh.keyed);
    }

    void writeGlue(const Glue &glue)
    {
        m_out.addId(GlueId, glue.id);
        m_out.add(GlueMeshes, glue.meshes[0]);
        m_out.add(GlueMeshes + 1, glue.meshes[1]);
        m_out.addRange(GlueEntries, m_out.size(GlueEntryWeight),
                       m_out.size(GlueEntryWeight) + 2 * static_cast<int>(glue.pairs.size()));
        for (const Glue::Pair &pair : glue.pairs) {
            for (const int side : {0, 1}) {
                m_out.add(GlueEntryWeight, pair.weights[side]);
                m_out.add(GlueEntryVertex, pair.vertices[side]);
            }
        }
        writeKeyed(GlueBinding, GlueFormIntensity, ShapedGlue, glue.keyed);
    }

    void writeGroups()
    {
        std::vector<int> totals(m_rig.groups.size());
        for (auto i = std::ssize(totals) - 1; i >= 0; --i) {
            for (const DrawGroup::Item &item : m_rig.groups[i].items)
                totals[i] += item.group == noIndex
                                 ? 1
                                 : totals[item.group] + (m_rig.parts[item.index]->offscreen ? 1 : 0);
        }
        for (std::size_t i = 0; i < totals.size(); ++i) {
            const DrawGroup &group = m_rig.groups[i];
            int lowest = group.lowestOrder;
            int highest = group.highestOrder;
            const auto enclose = [&](const auto &keyed) { // An edit may have gone beyond the old range.
                for (const auto &form : keyed.forms) {
                    const auto order = static_cast<int>(std::clamp(form.order, -1e9f, 1e9f));
                    std::tie(lowest, highest) = std::pair(std::min(lowest, order), std::max(highest, order));
                }
            };
            m_out.addRange(GroupItems, m_out.size(ItemKind),
                           m_out.size(ItemKind) + static_cast<int>(group.items.size()));
            for (const DrawGroup::Item &item : group.items) {
                m_out.addFlag(ItemKind, item.group != noIndex);
                m_out.add(ItemIndex, item.index);
                m_out.add(ItemGroup, item.group);
                item.group == noIndex ? enclose(m_rig.meshes[item.index]->keyed)
                                      : enclose(m_rig.parts[item.index]->keyed);
            }
            m_out.add(GroupTotal, totals[i]);
            m_out.add(GroupHighestOrder, highest);
            m_out.add(GroupLowestOrder, lowest);
        }
    }

    const Rig &m_rig;
    Sections m_out;
    std::map<Axis, int> m_axes;
    std::map<ShapeAxis, int> m_shapeAxes;
    std::map<std::vector<Axis>, int> m_bindings;
    std::vector<std::function<void()>> m_shapeWriters;
    bool m_inShapes = false;
    int m_nextOffscreenForm = noIndex;
};

} // namespace
} // namespace furiko::moc3

int furiko::moc3VersionFor(const Rig &rig)
{
    int version = 1;
    const auto needs = [&](int least, bool used) { version = used ? std::max(version, least) : version; };
    for (const Shared<Deformer> &deformer : rig.deformers)
        needs(2, std::holds_alternative<Warp>(deformer->kind) && std::get<Warp>(deformer->kind).bilinear);
    for (const Shared<Mesh> &mesh : rig.meshes) {
        needs(3, mesh->compositing.invertedMask);
        needs(6, mesh->compositing.isExtended());
    }
    for (const Shared<Part> &part : rig.parts)
        needs(6, part->offscreen.has_value());
    forEachKeyed(rig, [&](const auto &keyed) {
        needs(rig.shapesMovePointsOnly ? 4 : 5, !keyed.shapes.empty());
        for (const auto &form : keyed.forms) {
            if constexpr (requires { form.look; })
                needs(4, form.look != Look{form.look.opacity});
        }
    });
    return version;
}

std::string furiko::writeMoc3(const Rig &rig, int version)
{
    return moc3::Writer(rig, std::max(version, moc3VersionFor(rig))).write();
}
