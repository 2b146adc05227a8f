#include "support/cmo3_project.h"

#include "furiko/core/text.h"
#include "furiko/formats/image/png.h"
#include "furiko/formats/image/texture.h"
#include "furiko/rig/keyforms.h"
#include "support/cmo3_sample.h"

#include <ranges>

namespace furiko::test {
namespace {

using Piece = const std::string &;

std::string attributeText(Piece name, Piece value)
{
    return ' ' + name + "=\"" + value + '"';
}

std::string tag(Piece type, Piece field, Piece content = {}, Piece attributes = {})
{
    const std::string start = '<' + type + (field.empty() ? "" : attributeText("xs.n", field)) + attributes;
    return content.empty() ? start + " />\r\n"
                           : start + (content[0] == '<' ? ">\r\n" : ">") + content + "</" + type + ">\r\n";
}

std::string real(Piece field, float value)
{
    return tag("f", field, formatNumber(value));
}
std::string whole(Piece field, auto value)
{
    return tag("i", field, std::to_string(static_cast<int>(value)));
}
std::string flag(Piece field, bool value)
{
    return tag("b", field, value ? "true" : "false");
}
std::string word(Piece type, Piece field, Piece value)
{
    return tag(type, field, {}, attributeText("v", value));
}
std::string idText(Piece type, Piece id)
{
    return tag(type, "id", {}, attributeText("idstr", id));
}
std::string linkTo(Piece type, Piece field, Piece id)
{
    return tag(type, field, {}, attributeText("xs.ref", '#' + id));
}

std::string guidText(Piece type, Piece field, auto index)
{
    const bool isRoot = type == "CDeformerGuid" && static_cast<int>(index) == noIndex;
    return tag(type, field, {},
               attributeText("uuid",
                             isRoot ? "71fae776-e218-4aee-873e-78e8ac0cb48a" : type + std::to_string(index)));
}

std::string listText(Piece field, const std::vector<std::string> &items, Piece type = "carray_list")
{
    std::string content;
    for (const std::string &item : items)
        content += item;
    return tag(type, field, content, attributeText("count", std::to_string(items.size())));
}

std::string arrayText(Piece type, Piece field, const std::vector<float> &numbers)
{
    std::string content;
    for (const float number : numbers)
        (content += content.empty() ? "" : " ") += formatNumber(number);
    return tag(type + "-array", field, content, attributeText("count", std::to_string(numbers.size())));
}

std::string pointsText(Piece field, const std::vector<Vec2> &points, Vec2 factor = {1, 1}, Vec2 offset = {})
{
    std::vector<float> numbers;
    for (const Vec2 point : points)
        numbers.insert(numbers.end(), {point.x * factor.x + offset.x, point.y * factor.y + offset.y});
    return arrayText("float", field, numbers);
}

class ProjectMaker
{
public:
    ProjectMaker(const Model &model, const Cmo3Style &style)
        : m_model(model)
        , m_style(style)
    {}

    std::string run()
    {
        std::string model =
            tag("CImageCanvas", "canvas",
                whole("pixelWidth", m_rig.canvas.size.x) + whole("pixelHeight", m_rig.canvas.size.y));
        model += parameters() + textures();
        const auto addSet = [&](Piece type, Piece field, const auto &objects) {
            std::vector<std::string> links(objects.size());
            for (int i = 0; i < std::ssize(objects); ++i)
                links[i] = pooled(*objects[i], i);
            if (type == "CPartSourceSet")
                links.push_back(pooled(Part{"__RootPart__"}, noIndex));
            model += tag(type, field, listText("_sources", links));
        };
        addSet("CDrawableSourceSet", "drawableSourceSet", m_rig.meshes);
        addSet("CDeformerSourceSet", "deformerSourceSet", m_rig.deformers);
        addSet("CAffecterSourceSet", "affecterSourceSet", m_rig.glues);
        addSet("CPartSourceSet", "partSourceSet", m_rig.parts);
        model += linkTo("CPartSource", "rootPart", "part-1");
        model += tag("CPhysicsSettingsSourceSet", "physicsSettingsSourceSet",
                     listText("_sourceCubismPhysics", {}) + tag("null", "selectedCubismPhysics")
                         + tag("null", "settingFPS"));
        const Canvas &canvas = m_rig.canvas;
        model += tag("hash_map", "modelOptions",
                     tag("CModelExportSettingDialogData", "MODEL_EXPORT_SETTING_KEY",
                         real("normalOriginX", canvas.origin.x / canvas.size.x)
                             + real("normalOriginY", canvas.origin.y / canvas.size.y)
                             + real("pixelsPerUnit", canvas.pixelsPerUnit)));
        const std::string root =
            tag("root", {}, tag("shared", {}, m_pool) + tag("main", {}, tag("CModelSource", {}, model)));
        return cmo3Archive("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\r\n<?version CModelSource:"
                               + std::to_string(m_style.layout) + "?>\r\n" + importsOf(root) + root,
                           m_pictures);
    }

private:
    /// The classes that Furiko may add have their real packages.
    static std::string importsOf(std::string_view xml)
    {
        const std::string model = "cubism.doc.model.";
        const std::map<std::string_view, std::string> packages{
            {"CPhysicsSettingsSourceSet", "cubism.doc.gameData.physics."},
            {"ACDeformerForm", model + "deformer."},
            {"ACDeformerSource", model + "deformer."},
            {"CWarpDeformerForm", model + "deformer.warp."},
            {"CWarpDeformerSource", model + "deformer.warp."},
            {"CDeformerId", model + "id."},
            {"InterpolationType", model + "interpolator."},
            {"KeyOnParameter", model + "interpolator."},
            {"KeyformBindingSource", model + "interpolator."},
            {"ExtendedInterpolationType", model + "interpolator.extendedInterpolation."}};
        std::set<std::string_view> types;
        for (std::size_t at = 0; (at = xml.find('<', at)) != std::string_view::npos;) {
            if (++at; xml[at] >= 'A' && xml[at] <= 'Z')
                types.insert(xml.substr(at, xml.find_first_of(" >", at) - at));
        }
        std::set<std::string> names;
        for (const std::string_view type : types)
            names.insert(
                ("com.live2d." + (packages.contains(type) ? packages.at(type) : "type.")).append(type));
        std::string text;
        for (const std::string &name : names)
            text.append("<?import ").append(name).append("?>\r\n");
        return text;
    }

    std::string pool(Piece type, Piece field, Piece id, Piece content)
    {
        m_pool += tag(type, {}, content,
                      attributeText("xs.id", '#' + id) + attributeText("xs.idx", std::to_string(m_serial++)));
        return linkTo(type, field, id);
    }

    std::string parameters()
    {
        std::vector<std::string> sources, guids;
        for (const RigParameter &own : m_rig.parameters) {
            sources.push_back(tag(
                "CParameterSource", {},
                whole("decimalPlaces", own.decimals) + guidText("CParameterGuid", "guid", guids.size())
                    + real("minValue", own.minimum) + real("maxValue", own.maximum)
                    + real("defaultValue", own.defaultValue) + flag("isRepeat", own.repeats)
                    + idText("CParameterId", own.id) + word("Type", "paramType", "NORMAL")
                    + tag("s", "name", own.name) + guidText("CParameterGroupGuid", "parentGroupGuid", 0)));
            guids.push_back(guidText("CParameterGuid", {}, guids.size()));
        }
        return tag("CParameterSourceSet", "parameterSourceSet", listText("_sources", sources))
               + pool("CParameterGroup", "rootParameterGroup", "folder",
                      guidText("CParameterGroupGuid", "guid", 0) + listText("_childGuids", guids))
               + tag("CParameterGroupSet", "parameterGroupSet",
                     listText("_groups", {linkTo("CParameterGroup", {}, "folder")}));
    }

    /// Every picture lies on the canvas at twice its size, a little off the corner.
    static std::string placement(Piece field)
    {
        return tag("CAffine", field, {}, R"( m00="2" m01="0" m02="8" m10="0" m11="2" m12="-4")");
    }

    std::string textures()
    {
        std::vector<std::string> pictures;
        for (const std::string_view file : filesOf(m_model.textures)) {
            const std::string name = std::to_string(pictures.size()) + ".png";
            const ImageSize size = pngSize(m_pictures[name] = file, {});
            m_sizes.push_back({static_cast<float>(size.width), static_cast<float>(size.height)});
            const std::string resource =
                tag("CImageResource", m_style.hasAtlas ? "cachedAtlasImage" : "_filteredImage",
                    tag("file", "imageFileBuf", {}, attributeText("path", name)),
                    attributeText("width", std::to_string(size.width))
                        + attributeText("height", std::to_string(size.height)));
            pictures.push_back(m_style.hasAtlas
                                   ? tag("CTextureAtlas", {},
                                         resource + guidText("CTextureAtlasGuid", "guid", pictures.size()))
                                   : tag("CModelImage", {},
                                         resource + guidText("CModelImageGuid", "guid", pictures.size())
                                             + placement("_materialLocalToCanvasTransform")));
        }
        return tag("CTextureManager", "textureManager",
                   m_style.hasAtlas
                       ? listText("_textureAtlases", pictures)
                       : listText("_modelImageGroups",
                                  {tag("CModelImageGroup", {}, listText("_modelImages", pictures))}));
    }

    std::string lookText(const Look &look) const
    {
        const auto color = [](Piece field, const Rgb &rgb) {
            return tag("CFloatColor", field, {},
                       attributeText("red", formatNumber(rgb[0]))
                           + attributeText("green", formatNumber(rgb[1]))
                           + attributeText("blue", formatNumber(rgb[2])));
        };
        return real("opacity", look.opacity)
               + (m_style.layout > 13
                      ? color("multiplyColor", look.multiply) + color("screenColor", look.screen)
                      : "")
               + tag("CoordType", "coordType", tag("s", "coordName", "Canvas"));
    }

    template <typename Form>
    std::string formText(const Form &form, int parent, Piece base) const
    {
        const Canvas &canvas = m_rig.canvas;
        const Vec2 factor = parent == noIndex ? Vec2{canvas.pixelsPerUnit, canvas.pixelsPerUnit} : Vec2{1, 1},
                   offset = parent == noIndex ? canvas.origin : Vec2();
        if constexpr (std::is_same_v<Form, MeshForm>) {
            return tag(
                "CArtMeshForm", {},
                tag("ACDrawableForm", "super", base + whole("drawOrder", form.order) + lookText(form.look))
                    + pointsText("positions", form.points, factor, offset));
        } else if constexpr (std::is_same_v<Form, WarpForm>) {
            return tag("CWarpDeformerForm", {},
                       tag("ACDeformerForm", "super", base + lookText(form.look))
                           + pointsText("positions", form.points, factor, offset));
        } else if constexpr (std::is_same_v<Form, RotationForm>) {
            while (parent != noIndex && std::holds_alternative<Warp>(m_rig.deformers[parent]->kind))
                parent = m_rig.deformers[parent]->parent;
            return tag(
                "CRotationDeformerForm", {}, tag("ACDeformerForm", "super", base + lookText(form.look)),
                attributeText("angle", formatNumber(form.angle))
                    + attributeText("originX", formatNumber(form.origin.x * factor.x + offset.x))
                    + attributeText("originY", formatNumber(form.origin.y * factor.y + offset.y))
                    + attributeText("scale",
                                    formatNumber(form.scale * (parent == noIndex ? canvas.pixelsPerUnit : 1)))
                    + attributeText("isReflectX", form.flipX ? "true" : "false")
                    + attributeText("isReflectY", form.flipY ? "true" : "false"));
        } else if constexpr (std::is_same_v<Form, PartForm>) {
            return tag("CPartForm", {}, base + whole("drawOrder", form.order) + lookText(m_layerLook));
        } else {
            return tag("CGlueForm", {}, base + real("intensity", form.intensity));
        }
    }

    std::string gridText(Piece id, const std::vector<Axis> &axes, int firstForm)
    {
        const auto axisId = [&](std::size_t axis) { return id + "axis" + std::to_string(axis); };
        std::vector<std::string> bindings, cells;
        for (const Axis &axis : axes) {
            const std::string keys =
                listText("keys", mapped(axis.keys, [](float key) { return real({}, key); }), "array_list");
            const std::string own = axisId(bindings.size());
            bindings.push_back(
                pool("KeyformBindingSource", {}, own,
                     linkTo("KeyformGridSource", "_gridSource", id + "grid")
                         .append(guidText("CParameterGuid", "parameterGuid", axis.parameter))
                         .append(keys)
                         .append(word("ExtendedInterpolationType", "extendedInterpolationType", "LINEAR"))));
        }
        for (auto cell = static_cast<int>(strideOf(axes, axes.size())) - 1; cell >= 0; --cell) {
            std::vector<std::string> keys(axes.size());
            for (std::size_t i = 0; i < axes.size(); ++i)
                keys[i] = tag("KeyOnParameter", {},
                              linkTo("KeyformBindingSource", "binding", axisId(i))
                                  + whole("keyIndex", cell / strideOf(axes, i) % axes[i].keys.size()));
            cells.push_back(tag(
                "KeyformOnGrid", {},
                tag("KeyformGridAccessKey", "accessKey", listText("_keyOnParameterList", keys, "array_list"))
                    + guidText("CFormGuid", "keyformGuid", firstForm + cell)));
        }
        const std::string content = listText("keyformsOnGrid", cells, "array_list")
                                    + listText("keyformBindings", bindings, "array_list");
        return axes.empty() ? tag("KeyformGridSource", "keyformGridSource", content)
                            : pool("KeyformGridSource", "keyformGridSource", id + "grid", content);
    }

    /// Pools an object. `own` holds the fields of its class, and `common` more of those that all objects
    /// have.
    template <typename Form>
    std::string poolObject(Piece type, Piece id, const Keyed<Form> &keyed, int parent, Piece own,
                           std::string common)
    {
        common += gridText(id, keyed.axes, m_forms);
        std::vector<std::string> forms, targets, limits;
        const auto add = [&](const Form &form) {
            forms.push_back(
                formText(form, parent,
                         tag("ACForm", "super",
                             guidText("CFormGuid", "guid", m_forms++) + linkTo(type, "_source", id))));
        };
        std::ranges::for_each(keyed.forms, add);
        if constexpr (requires { keyed.forms[0].look; }) {
            const Form rest =
                onAxes(Keyed<Form>{keyed.axes, keyed.forms}, {}, m_rig.parameterTable().defaultPose())
                    .forms[0];
            for (const BlendShape<Form> &shape : keyed.shapes) {
                for (int key = 0; key < std::ssize(shape.forms); ++key) {
                    if (key == shape.base)
                        continue;
                    targets.push_back(tag("KeyFormMorphTarget", {},
                                          guidText("CParameterGuid", "parameterGuid", shape.axis.parameter)
                                              + real("keyValue", shape.axis.keys[key])
                                              + guidText("CFormGuid", "keyformGuid", m_forms)));
                    add(summed(rest, shape.forms[key], 1));
                }
                for (const ShapeLimit &limit : shape.limits) {
                    for (const Vec2 point : std::views::reverse(limit.points))
                        limits.push_back(tag(
                            "MorphTargetBlendWeightConstraint", {},
                            guidText("CParameterGuid", "morphTargetParameterGuid", shape.axis.parameter)
                                + guidText("CParameterGuid", "constraintParameterGuid", limit.parameter)
                                + real("constraintParameterValue", point.x) + real("blendWeight", point.y)));
                }
            }
        }
        if (m_style.layout > 13)
            common += tag("KeyFormMorphTargetSet", "keyformMorphTargetSet",
                          listText("_morphTargets", targets)
                              + tag("MorphTargetBlendWeightConstraintSet", "blendWeightConstraintSet",
                                    listText("_constraints", limits)));
        std::ranges::reverse(forms);
        common = tag("ACParameterControllableSource", "super", common);
        return pool(type, {}, id,
                    (type.ends_with("DeformerSource") ? tag("ACDeformerSource", "super", common) : common)
                        + own + listText("keyforms", forms));
    }

    static std::string labelText(const auto &object, int part, bool isVisible = true)
    {
        return tag("s", "localName", object.name) + flag("isVisible", isVisible)
               + flag("isLocked", object.locked) + guidText("CPartGuid", "parentGuid", part);
    }

    std::string compositingText(const Compositing &compositing) const
    {
        const std::map<ColorBlend, std::string> colors{{ColorBlend::Normal, "NORMAL"},
                                                       {ColorBlend::Additive, "ADD"},
                                                       {ColorBlend::Multiplicative, "MULTIPLY"},
                                                       {ColorBlend::Screen, "SCREEN"},
                                                       {ColorBlend::Color, "HSL_COLOR"}};
        return word("ColorComposition", "colorComposition", colors.at(compositing.color))
               + flag("invertClippingMask", compositing.invertedMask)
               + (m_style.layout > 14 ? word("AlphaComposition", "alphaComposition",
                                             compositing.alpha == AlphaBlend::Atop ? "ATOP" : "OVER")
                                      : "")
               + listText("clipGuidList", mapped(compositing.masks, [](int mask) {
                              return guidText("CDrawableGuid", {}, mask);
                          }));
    }

    std::string pooled(const Mesh &mesh, int index)
    {
        const std::string id = "mesh" + std::to_string(index);
        const std::string owner =
            tag("ACExtension", "super",
                guidText("CExtensionGuid", "guid", index) + linkTo("CArtMeshSource", "_owner", id));
        const std::string input = m_style.hasAtlas
                                      ? tag("CTextureInput_TextureAtlasRegion", {},
                                            guidText("CTextureAtlasGuid", "textureAtlasGuid", mesh.texture)
                                                + placement("inputImageLocalToCanvasTransform"))
                                      : tag("CTextureInput_ModelImage", {},
                                            guidText("CModelImageGuid", "_modelImageGuid", mesh.texture));
        std::vector<float> indices, uids(mesh.uvs.size());
        for (const Triangle &triangle : mesh.triangles)
            indices.insert(indices.end(), triangle.begin(), triangle.end());
        std::ranges::generate(uids, [uid = 5000.0f]() mutable { return uid--; });
        const std::string extensions = listText(
            "_extensions",
            {tag("CTextureInputExtension", {}, owner + listText("_textureInputs", {input})),
             tag("CEditableMeshExtension", {},
                 owner + tag("GEditableMesh2", "editableMesh", arrayText("int", "pointUid", uids)))});
        return poolObject("CArtMeshSource", id, mesh.keyed, mesh.parent,
                          idText("CDrawableId", mesh.id) + guidText("CDrawableGuid", "guid", index)
                              + guidText("CDeformerGuid", "targetDeformerGuid", mesh.parent)
                              + compositingText(mesh.compositing) + flag("culling", !mesh.doubleSided)
                              + arrayText("int", "indices", indices)
                              + pointsText("positions", mesh.uvs, m_sizes.at(mesh.texture) * 2, {8, -4}),
                          labelText(mesh, mesh.part) + extensions);
    }

    std::string pooled(const Deformer &deformer, int index)
    {
        const std::string id = "deformer" + std::to_string(index), label = labelText(deformer, deformer.part);
        const std::string own = idText("CDeformerId", deformer.id) + guidText("CDeformerGuid", "guid", index)
                                + guidText("CDeformerGuid", "targetDeformerGuid", deformer.parent);
        if (const Warp *warp = std::get_if<Warp>(&deformer.kind))
            return poolObject("CWarpDeformerSource", id, warp->keyed, deformer.parent,
                              own + whole("col", warp->columns) + whole("row", warp->rows)
                                  + flag("isQuadTransform", warp->bilinear),
                              label);
        const auto &rotation = std::get<Rotation>(deformer.kind);
        return poolObject("CRotationDeformerSource", id, rotation.keyed, deformer.parent,
                          own + real("handleLengthOnCanvas", 200) + real("circleRadiusOnCanvas", 100)
                              + real("baseAngle", rotation.baseAngle),
                          label);
    }

    std::string pooled(const Glue &glue, int index)
    {
        std::vector<float> uids, weights;
        for (const Glue::Pair &pair : glue.pairs) {
            uids.insert(uids.end(), {5000.0f - pair.vertices[0], 5000.0f - pair.vertices[1]});
            weights.insert(weights.end(), pair.weights.begin(), pair.weights.end());
        }
        return poolObject("CGlueSource", "glue" + std::to_string(index), glue.keyed, noIndex,
                          idText("CAffecterId", glue.id) + guidText("CAffecterGuid", "guid", index)
                              + guidText("CDrawableGuid", "targetArtMeshA_guid", glue.meshes[0])
                              + guidText("CDrawableGuid", "targetArtMeshB_guid", glue.meshes[1])
                              + arrayText("long", "bindVertexUids", uids)
                              + arrayText("float", "weights", weights),
                          guidText("CPartGuid", "parentGuid", noIndex));
    }

    std::string pooled(const Part &part, int index)
    {
        std::vector<std::string> children;
        const auto add = [&](Piece type, const auto &objects, const auto &partOf) {
            for (auto i = static_cast<int>(objects.size()) - 1; i >= 0; --i) {
                if (std::invoke(partOf, *objects[i]) == index)
                    children.push_back(
                        guidText(type, {}, type == "CAffecterGuid" ? std::ssize(objects) - 1 - i : i));
            }
        };
        add("CDrawableGuid", m_rig.meshes, &Mesh::part);
        add("CPartGuid", m_rig.parts, &Part::parent);
        add("CDeformerGuid", m_rig.deformers, &Deformer::part);
        add("CAffecterGuid", m_rig.glues, [](const Glue &) { return noIndex; });
        const bool isGroup = std::ranges::any_of(m_rig.groups, [&](const DrawGroup &group) {
            return std::ranges::any_of(group.items, [&](const DrawGroup::Item &item) {
                return item.group != noIndex && item.index == index;
            });
        });
        m_layerLook = part.offscreen ? part.offscreen->keyed.forms[0] : Look();
        return poolObject(
            "CPartSource", "part" + std::to_string(index), part.keyed, noIndex,
            idText("CPartId", part.id) + guidText("CPartGuid", "guid", index)
                + flag("enableDrawOrderGroup", isGroup && !part.offscreen)
                + whole("defaultOrder_forEditor", part.keyed.forms[0].order)
                + listText("_childGuids", children)
                + (part.offscreen ? flag("useOffscreen", true) + compositingText(part.offscreen->compositing)
                                  : ""),
            index == noIndex ? flag("isVisible", true) : labelText(part, part.parent, part.visible));
    }

    const Model &m_model;
    const Cmo3Style &m_style;
    const Rig &m_rig = *m_model.rig;
    std::string m_pool;
    std::map<std::string, std::string> m_pictures;
    std::vector<Vec2> m_sizes;
    int m_serial = 0, m_forms = 0;
    Look m_layerLook;
};

} // namespace

std::string cmo3Of(const Model &model, const Cmo3Style &style)
{
    return ProjectMaker(model, style).run();
}

Model puppet()
{
    Rig rig{.canvas = {{200, 300}, {100, 75}, 200},
            .parameters = {{{"ParamAngleX", -30, 30, 0, "Turn"}}, {{"Hair"}}, {{"Smile", 0, 1}}}};
    rig.parts = {Part{.id = "Head", .name = "頭"}};
    const auto square = [](Vec2 from, Vec2 to) {
        return std::vector<Vec2>{from, {to.x, from.y}, {from.x, to.y}, to};
    };
    Warp warp{.keyed = {.axes = {{0, {-30, 30}}},
                        .forms = {{.points = square({-0.4f, -0.2f}, {0.3f, 0.8f})},
                                  {.points = square({-0.3f, -0.2f}, {0.4f, 0.9f})}}}};
    Rotation rotation{10,
                      {.axes = {{1, {-1, 1}}},
                       .forms = {{.origin = {0.5f, 0.2f}, .angle = -20, .scale = 0.005f},
                                 {.origin = {0.5f, 0.2f}, .angle = 25, .scale = 0.005f}}}};
    rig.deformers = {Deformer{.id = "Turn", .part = 0, .kind = warp},
                     Deformer{.id = "Pivot", .part = 0, .parent = 0, .kind = rotation}};

    const auto fan = [&](Vec2 from, Vec2 to) {
        std::vector<Vec2> points = square(from, to);
        points.push_back((from + to) / 2);
        return points;
    };
    const auto mesh = [&](const std::string &id, int part, int parent, float top,
                          const std::vector<Vec2> &points) {
        return Mesh{.id = id,
                    .part = part,
                    .parent = parent,
                    .uvs = fan({0.125f, top}, {0.875f, top + 0.25f}),
                    .triangles = {{0, 1, 4}, {1, 3, 4}, {3, 2, 4}, {2, 0, 4}},
                    .keyed = {.forms = {{.points = points}}},
                    .name = id + " layer"};
    };
    Mesh face = mesh("Face", 0, 0, 0.0625f, fan({0.1f, 0.1f}, {0.9f, 0.6f})),
         lock = mesh("Lock", 0, 1, 0.375f, fan({-10, 0}, {10, 90}));
    const MeshForm still{.look = {0, {0, 0, 0}}, .order = 0, .points = std::vector<Vec2>(5)};
    MeshForm smiling = still;
    smiling.points[4] = {0.125f, -0.0625f};
    face.keyed.shapes = {{{2, {0, 1}}, 0, {still, smiling}, {{0, {{-30, 0.25f}, {30, 1}}}}}};
    lock.compositing.masks = {0};
    rig.meshes = {face, lock, mesh("Scarf", noIndex, noIndex, 0.6875f, fan({-0.2f, 0.4f}, {0.2f, 0.95f}))};
    rig.glues = {Glue{"Seam", {0, 2}, {{{2, 0}, {0.25f, 0.75f}}}, {.forms = {{0.5f}}}}};
    rig.groups = {{{{0}, {1}, {2}}}};

    Image image(64, 64);
    for (int i = 0; Rgba & pixel : image.pixels)
        pixel = {static_cast<std::uint8_t>(4 * (i % 64)), static_cast<std::uint8_t>(i / 16), 90, 255}, ++i;
    return {rig, {Texture(std::move(image))}};
}

} // namespace furiko::test
