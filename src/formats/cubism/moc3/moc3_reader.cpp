#include "furiko/formats/cubism/moc3.h"

#include "cubism/moc3/moc3_keys.h"

namespace furiko::moc3 {

namespace {

constexpr Message badCanvas{Severity::Error, "bad-value", FURIKO_TEXT("the canvas has no size")};
constexpr Message badRange{Severity::Error, "parameter-range",
                           FURIKO_TEXT("a minimum is not below its maximum")};
constexpr Message badLattice{Severity::Error, "bad-count",
                             FURIKO_TEXT("a warp's rows and columns do not fit its points")};
constexpr Message badDeformerKinds{Severity::Error, "bad-count",
                                   FURIKO_TEXT("each warp and rotation must be exactly one deformer")};
constexpr Message badMultiple{Severity::Error, "bad-count",
                              FURIKO_TEXT("a triangle or a pair is incomplete")};
constexpr Message badUv{Severity::Error, "bad-value",
                        FURIKO_TEXT("a texture coordinate is far outside the texture")};
constexpr Message badBlend{Severity::Error, "bad-value", FURIKO_TEXT("the blend mode is unknown")};
constexpr Message badGrouping{
    Severity::Error, "bad-order",
    FURIKO_TEXT("each mesh, group and offscreen must have exactly one place in the draw order")};
constexpr Message tooDeep{Severity::Error, "too-deep",
                          FURIKO_TEXT("offscreens are nested more than 32 deep")};

constexpr int vertexLimit = 65536;
constexpr int layerDepthLimit = 32;
constexpr float uvLimit = 1000;
/// A mask reference is charged this much against the file's allowance, since each costs a draw call.
constexpr int maskCost = 256;

/// Names the sections in which one kind of object has its opacities and colours.
struct LookSections {
    int opacity;
    int color; ///< This section has the first row of the object's grid.
    int rows;  ///< This section has each keyform's own rows, for blend shapes.
};

class Reader
{
public:
    Reader(std::string_view bytes, const std::filesystem::path &path)
        : m_file(bytes, path)
        , m_keys(m_file)
    {}

    Rig read()
    {
        m_rig.canvas = readCanvas();
        m_rig.shapesMovePointsOnly = m_file.version() == 4 && m_file.count(Count::ShapeBindings) > 0;
        readAll(m_rig.parameters, Count::Parameters, &Reader::readParameter);
        readAll(m_rig.parts, Count::Parts, &Reader::readPart);
        checkDeformerKinds();
        readAll(m_rig.deformers, Count::Deformers, &Reader::readDeformer);
        readAll(m_rig.meshes, Count::Meshes, &Reader::readMesh);
        readAll(m_rig.glues, Count::Glues, &Reader::readGlue);
        readAll(m_rig.groups, Count::Groups, &Reader::readGroup);
        checkGrouping();
        return std::move(m_rig);
    }

private:
    template <typename Object>
    void readAll(auto &list, Count count, Object (Reader::*readOne)(int))
    {
        m_file.spend(sizeof(Object) * m_file.count(count));
        for (int i = 0; i < m_file.count(count); ++i)
            list.emplace_back((this->*readOne)(i));
    }

    Canvas readCanvas() const
    {
        const auto real = [&](int element) { return m_file.real(CanvasInfo, element); };
        const Canvas canvas{.size = {real(3), real(4)},
                            .origin = {real(1), real(2)},
                            .pixelsPerUnit = real(0),
                            .yUp = (m_file.get<std::uint8_t>(CanvasInfo, 20) & 1) != 0};
        m_file.require(canvas.pixelsPerUnit > 0 && canvas.size.x > 0 && canvas.size.y > 0, badCanvas,
                       CanvasInfo, 0);
        return canvas;
    }

    RigParameter readParameter(int i)
    {
        const RigParameter parameter{{m_file.id(ParameterId, i), m_file.real(ParameterMinimum, i),
                                      m_file.real(ParameterMaximum, i), m_file.real(ParameterDefault, i)},
                                     m_file.flag(ParameterRepeats, i),
                                     std::clamp(m_file.get(ParameterDecimals, i), 0, 10)};
        m_file.require(parameter.repeats ? parameter.minimum < parameter.maximum
                                         : parameter.minimum <= parameter.maximum,
                       badRange, ParameterMinimum, i);
        return parameter;
    }

    Look lookFromRows(float opacity, int multiplyRow, int screenRow) const
    {
        Look look{opacity};
        for (int channel = 0; channel < 3; ++channel) {
            look.multiply[channel] = m_file.real(Multiply + channel, multiplyRow);
            look.screen[channel] = m_file.real(Screen + channel, screenRow);
        }
        return look;
    }

    Look readLook(const LookSections &sections, int object, int form, std::optional<int> place) const
    {
        if (!place && m_file.version() == 4)
            return {0, {}, {}};
        const float opacity = m_file.real(sections.opacity, form);
        if (m_file.version() < 4)
            return {opacity};
        if (!place)
            return lookFromRows(opacity, m_file.index(Count::MultiplyRows, sections.rows, form),
                                m_file.index(Count::ScreenRows, sections.rows + 1, form));
        const int row = m_file.run(Count::MultiplyRows, sections.color, object, *place + 1).first + *place;
        return lookFromRows(opacity, row, row);
    }

    Compositing readCompositing(int flagSection, int blendSection, int maskSection, int i)
    {
        const int flags = m_file.get<std::uint8_t>(flagSection, i);
        Compositing compositing{.invertedMask = (flags & InvertedMask) != 0};
        if (m_file.version() < 6) {
            compositing.color = flags & Additive         ? ColorBlend::Additive
                                : flags & Multiplicative ? ColorBlend::Multiplicative
                                                         : ColorBlend::Normal;
        } else {
            const auto blend = m_file.get<std::uint32_t>(blendSection, i);
            m_file.require(blend % 256 <= static_cast<unsigned>(ColorBlend::Color)
                               && blend / 256 <= static_cast<unsigned>(AlphaBlend::DisjointOver),
                           badBlend, blendSection, i);
            compositing.color = static_cast<ColorBlend>(blend % 256);
            compositing.alpha = static_cast<AlphaBlend>(blend / 256);
        }
        const Range masks = m_file.range(Count::MaskRefs, maskSection, i);
        m_file.spend(std::uint64_t{maskCost} * masks.size);
        for (int reference = masks.first; reference < masks.end(); ++reference) {
            if (const int mesh = m_file.belowOrNone(m_file.count(Count::Meshes), MaskRefs, reference);
                mesh != noIndex)
                compositing.masks.push_back(mesh);
        }
        return compositing;
    }

    Part readPart(int i)
    {
        Part part{.id = m_file.id(PartId, i),
                  .parent = m_file.belowOrNone(i, PartParent, i),
                  .visible = m_file.flag(PartVisible, i),
                  .enabled = m_file.flag(PartEnabled, i),
                  .keyed = m_keys.read<PartForm>({PartBinding, PartForms, Count::PartForms, ShapedPart}, i,
                                                 [&](int form, std::optional<int>) {
                                                     return PartForm{m_file.real(PartFormOrder, form)};
                                                 })};
        if (const int offscreen = m_file.version() < 6
                                      ? noIndex
                                      : m_file.belowOrNone(m_file.count(Count::Offscreens), PartOffscreen, i);
            offscreen != noIndex)
            part.offscreen = readOffscreen(offscreen, i, part.keyed);
        return part;
    }

    Offscreen readOffscreen(int i, int owner, const Keyed<PartForm> &ownerKeys)
    {
        m_file.require(m_file.get(OffscreenOwner, i) == owner, badGrouping, OffscreenOwner, i);
        const Range forms = m_file.run(Count::OffscreenForms, PartFormOffscreenForm,
                                       m_file.get(PartForms, owner), std::ssize(ownerKeys.forms));
        // The rows of its grid start at those of its first keyform.
        const auto readForm = [&](int form, std::optional<int> place) {
            return readLook({OffscreenFormOpacity, OffscreenFormRows, OffscreenFormRows}, forms.first, form,
                            place);
        };
        Offscreen offscreen{readCompositing(OffscreenFlags, OffscreenBlend, OffscreenMasks, i),
                            {.axes = ownerKeys.axes}};
        m_file.spend(sizeof(Look) * forms.size);
        for (int place = 0; place < forms.size; ++place)
            offscreen.keyed.forms.push_back(readForm(forms.first + place, place));
        offscreen.keyed.shapes = m_keys.readShapes<Look>(ShapedOffscreen, Count::OffscreenForms, i, readForm);
        return offscreen;
    }

    void checkDeformerKinds() const
    {
        std::array taken{std::vector<bool>(m_file.count(Count::Warps)),
                         std::vector<bool>(m_file.count(Count::Rotations))};
        const int deformers = m_file.count(Count::Deformers);
        m_file.require(std::ssize(taken[0]) + std::ssize(taken[1]) == deformers, badDeformerKinds, Counts, 1);
        for (int i = 0; i < deformers; ++i) {
            std::vector<bool> &ofKind = taken[m_file.below(2, DeformerKind, i)];
            const int sub = m_file.below(static_cast<int>(ofKind.size()), DeformerSub, i);
            m_file.require(!ofKind[sub], badDeformerKinds, DeformerSub, i);
            ofKind[sub] = true;
        }
    }

    Deformer readDeformer(int i)
    {
        Deformer deformer{.id = m_file.id(DeformerId, i),
                          .part = m_file.belowOrNone(m_file.count(Count::Parts), DeformerPart, i),
                          .parent = m_file.belowOrNone(i, DeformerParent, i),
                          .enabled = m_file.flag(DeformerEnabled, i)};
        if (m_file.flag(DeformerKind, i))
            deformer.kind = readRotation(m_file.get(DeformerSub, i));
        else
            deformer.kind = readWarp(m_file.get(DeformerSub, i));
        return deformer;
    }

    Warp readWarp(int i)
    {
        Warp warp{.columns = m_file.get(WarpColumns, i),
                  .rows = m_file.get(WarpRows, i),
                  .bilinear = m_file.version() >= 2 && m_file.flag(WarpBilinear, i)};
        const int points = m_file.get(WarpPoints, i);
        m_file.require(warp.columns >= 1 && warp.rows >= 1
                           && (warp.columns + std::int64_t{1}) * (warp.rows + std::int64_t{1}) == points,
                       badLattice, WarpPoints, i);
        warp.keyed = m_keys.read<WarpForm>(
            {WarpBinding, WarpForms, Count::WarpForms, ShapedWarp}, i,
            [&](int form, std::optional<int> place) {
                return WarpForm{readLook({WarpFormOpacity, WarpColor, WarpFormRows}, i, form, place),
                                m_file.points(Points, WarpFormPoints, form, points)};
            });
        return warp;
    }

    Rotation readRotation(int i)
    {
        const auto readForm = [&](int form, std::optional<int> place) {
            return RotationForm{
                .look = readLook({RotationFormOpacity, RotationColor, RotationFormRows}, i, form, place),
                .origin = {m_file.real(RotationFormX, form), m_file.real(RotationFormY, form)},
                .angle = m_file.real(RotationFormAngle, form),
                .scale = m_file.real(RotationFormScale, form),
                .flipX = m_file.flag(RotationFormFlipX, form),
                .flipY = m_file.flag(RotationFormFlipY, form)};
        };
        return {m_file.real(RotationBaseAngle, i),
                m_keys.read<RotationForm>(
                    {RotationBinding, RotationForms, Count::RotationForms, ShapedRotation}, i, readForm)};
    }

    Mesh readMesh(int i)
    {
        const int vertices = m_file.below(vertexLimit + 1, MeshVertices, i);
        const auto readForm = [&](int form, std::optional<int> place) {
            return MeshForm{readLook({MeshFormOpacity, MeshColor, MeshFormRows}, i, form, place),
                            place || m_file.version() > 4 ? m_file.real(MeshFormOrder, form) : 0,
                            m_file.points(Points, MeshFormPoints, form, vertices)};
        };
        Mesh mesh{.id = m_file.id(MeshId, i),
                  .part = m_file.belowOrNone(m_file.count(Count::Parts), MeshPart, i),
                  .parent = m_file.belowOrNone(m_file.count(Count::Deformers), MeshParent, i),
                  .enabled = m_file.flag(MeshEnabled, i),
                  .texture = m_file.below(std::numeric_limits<int>::max(), MeshTexture, i),
                  .doubleSided = (m_file.get<std::uint8_t>(MeshFlags, i) & DoubleSided) != 0,
                  .compositing = readCompositing(MeshFlags, MeshBlend, MeshMasks, i),
                  .uvs = m_file.points(Uvs, MeshUv, i, vertices),
                  .triangles = readTriangles(i, vertices),
                  .keyed = m_keys.read<MeshForm>({MeshBinding, MeshForms, Count::MeshForms, ShapedMesh}, i,
                                                 readForm)};
        for (Vec2 &uv : mesh.uvs) {
            m_file.require(std::abs(uv.x) <= uvLimit && std::abs(uv.y) <= uvLimit, badUv, MeshUv, i);
            uv.y = m_rig.canvas.yUp ? 1 - uv.y : uv.y;
        }
        return mesh;
    }

    std::vector<Triangle> readTriangles(int mesh, int vertices)
    {
        const Range indices = m_file.range(Count::Indices, MeshIndices, mesh);
        m_file.require(indices.size % 3 == 0, badMultiple, MeshIndices + 1, mesh);
        m_file.spend(sizeof(std::uint16_t) * indices.size);
        std::vector<Triangle> triangles(indices.size / 3);
        for (int i = 0; i < indices.size; ++i)
            triangles[i / 3][m_rig.canvas.yUp ? 2 - i % 3 : i % 3] =
                static_cast<std::uint16_t>(m_file.below(vertices, Indices, indices.first + i));
        return triangles;
    }

    Glue readGlue(int i)
    {
        const Range entries = m_file.range(Count::GlueEntries, GlueEntries, i);
        m_file.require(entries.size % 2 == 0, badMultiple, GlueEntries + 1, i);
        m_file.spend(sizeof(Glue::Pair) * entries.size);
        Glue glue{.id = m_file.id(GlueId, i),
                  .meshes = {m_file.index(Count::Meshes, GlueMeshes, i),
                             m_file.index(Count::Meshes, GlueMeshes + 1, i)},
                  .pairs = std::vector<Glue::Pair>(entries.size / 2),
                  .keyed = m_keys.read<GlueForm>({GlueBinding, GlueForms, Count::GlueForms, ShapedGlue}, i,
                                                 [&](int form, std::optional<int>) {
                                                     return GlueForm{m_file.real(GlueFormIntensity, form)};
                                                 })};
        for (int entry = 0; entry < entries.size; ++entry) {
            const int side = entry % 2;
            const int vertices = static_cast<int>(m_rig.meshes[glue.meshes[side]]->uvs.size());
            glue.pairs[entry / 2].vertices[side] =
                static_cast<std::uint16_t>(m_file.below(vertices, GlueEntryVertex, entries.first + entry));
            glue.pairs[entry / 2].weights[side] = m_file.real(GlueEntryWeight, entries.first + entry);
        }
        return glue;
    }

    DrawGroup readGroup(int i)
    {
        DrawGroup group{.lowestOrder = m_file.get(GroupLowestOrder, i),
                        .highestOrder = m_file.get(GroupHighestOrder, i)};
        const Range items = m_file.range(Count::Items, GroupItems, i);
        m_file.require(group.lowestOrder <= group.highestOrder || items.size == 0, badRange, GroupLowestOrder,
                       i);
        m_file.spend(sizeof(DrawGroup::Item) * items.size);
        for (int item = items.first; item < items.end(); ++item) {
            if (m_file.below(2, ItemKind, item) == 0) {
                group.items.push_back({m_file.index(Count::Meshes, ItemIndex, item)});
            } else {
                group.items.push_back({m_file.index(Count::Parts, ItemIndex, item),
                                       m_file.index(Count::Groups, ItemGroup, item)});
                m_file.require(group.items.back().group > i, badGrouping, ItemGroup, item);
            }
        }
        return group;
    }

    void checkGrouping() const
    {
        std::vector<int> meshUses(m_rig.meshes.size()), partUses(m_rig.parts.size()),
            groupUses(m_rig.groups.size());
        std::vector<int> depths(m_rig.groups.size());
        for (int group = 0; group < std::ssize(m_rig.groups); ++group) {
            m_file.require(group == 0 || groupUses[group] == 1, badGrouping, GroupItems, group);
            m_file.require(depths[group] <= layerDepthLimit, tooDeep, GroupItems, group);
            for (const DrawGroup::Item &item : m_rig.groups[group].items) {
                ++(item.group == noIndex ? meshUses : partUses)[item.index];
                if (item.group != noIndex) {
                    ++groupUses[item.group];
                    depths[item.group] = depths[group] + (m_rig.parts[item.index]->offscreen ? 1 : 0);
                }
            }
        }
        for (int mesh = 0; mesh < std::ssize(meshUses); ++mesh)
            m_file.require(meshUses[mesh] == 1, badGrouping, MeshId, mesh);
        for (int i = 0; i < m_file.count(Count::Offscreens); ++i) {
            const int owner = m_file.index(Count::Parts, OffscreenOwner, i);
            m_file.require(m_file.get(PartOffscreen, owner) == i && partUses[owner] == 1, badGrouping,
                           OffscreenOwner, i);
        }
    }

    File m_file;
    KeyReader m_keys;
    Rig m_rig;
};

} // namespace

} // namespace furiko::moc3

furiko::Rig furiko::readMoc3(std::string_view bytes, const std::filesystem::path &file)
{
    return moc3::Reader(bytes, file).read();
}
