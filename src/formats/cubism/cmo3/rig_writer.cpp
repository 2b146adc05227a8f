#include "cubism/cmo3/keyform_writer.h"

namespace furiko::cmo3 {
namespace {

constexpr Message hasCurvedKeys{
    Severity::Error, "not-held",
    FURIKO_TEXT("“%1” has extended interpolation, whose keyforms only Cubism Editor can work out")};
constexpr Message hasDeformPath{
    Severity::Error, "not-held",
    FURIKO_TEXT("“%1” has a deform path, which cannot follow it into another deformer")};
constexpr Message hasOtherShapes{Severity::Error, "not-held",
                                 FURIKO_TEXT("“%1” has other keys of blend shapes")};
constexpr Message hasNewColors{
    Severity::Error, "not-held",
    FURIKO_TEXT("“%1” has colours, which a project from before Cubism Editor 4.2 cannot hold")};
constexpr Message isFirstRotation{Severity::Error, "not-held",
                                  FURIKO_TEXT("“%1” would be the project's first rotation deformer")};
constexpr Message strandsHidden{
    Severity::Error, "not-held",
    FURIKO_TEXT("“%1” was changed together with what it holds, which its hidden meshes could not follow")};
constexpr Message idIsTaken{
    Severity::Error, "not-held",
    FURIKO_TEXT("an object of the project that Furiko left out has the id %1 already")};

class RigWriter
{
public:
    RigWriter(const Xml &xml, const ProjectRig &project, const Rig &wanted)
        : m_xml(xml)
        , m_project(project)
        , m_wanted(wanted)
    {}

    std::string run()
    {
        if (m_obstacles.empty()) {
            writeParameters();
            for (std::size_t i = 0; i < m_own.parts.size(); ++i)
                writeLabel(m_project.parts[i], *m_wanted.parts[*m_wanted.partIndex(m_own.parts[i]->id)]);
            writeDeformers();
            const auto meshes = indicesById(m_own.meshes);
            for (const Shared<Mesh> &mesh : m_wanted.meshes) {
                const std::size_t own = meshes.at(mesh->id);
                update(m_project.meshes[own], *m_own.meshes[own], *mesh, m_own.meshes[own]->keyed,
                       mesh->keyed);
            }
        }
        requireHiddenToFollow();
        if (!m_obstacles.empty())
            throw Error({cannotGoBack, {}, {}, std::move(m_obstacles)});
        return m_patch.apply();
    }

private:
    static std::map<std::string, std::size_t> indicesById(const auto &objects)
    {
        std::map<std::string, std::size_t> indices;
        for (std::size_t i = 0; i < objects.size(); ++i)
            indices.emplace(objects[i]->id, i);
        return indices;
    }

    void obstruct(const Message &message, const auto &object)
    {
        m_obstacles.push_back({message, {object.name.empty() ? object.id : object.name}});
    }

    /// Moving a pivot changes a deformer one way and its contents the other way. What is hidden is not in the
    /// rig.
    void requireHiddenToFollow()
    {
        std::set<pugi::xml_node> shown;
        std::ranges::transform(m_project.meshes, std::inserter(shown, shown.end()), &Object::node);
        for (const Object &mesh : m_model.itemsAt({"drawableSourceSet", "_sources"})) {
            const std::optional<Object> parent =
                shown.contains(mesh.node()) ? std::nullopt : mesh.find("targetDeformerGuid");
            if (const auto found = parent ? m_reshaped.find(parent->uuid()) : m_reshaped.end();
                found != m_reshaped.end() && m_parentsOfReshaped.erase(found->first) > 0)
                m_obstacles.push_back({strandsHidden, {found->second}});
        }
    }

    /// Where an object has no name, its id is shown, and comes back as its name.
    void writeName(const Object &source, const char *field, const std::string &name)
    {
        const std::string own = source.textOf(field);
        if (name != own && !(own.empty() && name == source.id()))
            m_patch.replace(source[field].site(), m_patch.text().string(field, name));
    }

    void writeLabel(const Object &source, const auto &object)
    {
        writeName(source, "localName", object.name);
        if (object.locked != source.isSet("isLocked"))
            m_patch.replace(source["isLocked"].site(), m_patch.text().boolean("isLocked", object.locked));
    }

    void writeParameters()
    {
        m_context.parameters.resize(m_wanted.parameters.size());
        for (std::size_t i = 0; i < m_numbers.size(); ++i) {
            const Object &source = m_project.parameters[i];
            const Parameter &parameter = m_wanted.parameters[m_numbers[i]];
            m_context.parameters[m_numbers[i]] = Guid::of(source["guid"]);
            writeName(source, "name", parameter.name);
            if (parameter.id != source.id())
                renameParameter(source, parameter.id);
        }
        for (std::size_t i = 0; i < m_wanted.parameters.size(); ++i) {
            if (m_context.parameters[i].uuid.empty())
                addParameter(m_wanted.parameters[i],
                             m_context.parameters[i] = m_patch.pooledGuid("CParameterGuid"));
        }
    }

    void renameParameter(const Object &source, const std::string &id)
    {
        std::set<pugi::xml_node> ids{source["id"].node()};
        for (const Object &setting : m_model.itemsAt({"randomPoseSetting", "_settings"})) {
            for (const Object &key : setting.itemsAt({"parameters.keys"})) {
                if (key.attribute("idstr") == source.id())
                    ids.insert(key.node());
            }
        }
        for (const pugi::xml_node node : ids)
            m_patch.setAttribute(node, "idstr", id);
    }

    void addParameter(const RigParameter &parameter, const Guid &guid)
    {
        const std::vector<Object> folders = m_model.itemsAt({"parameterGroupSet", "_groups"});
        const Object *named =
            parameter.folder.empty()
                ? nullptr
                : findIn(folders, parameter.folder, [](const Object &own) { return own.textOf("name"); });
        const Object folder = named ? *named : m_model["rootParameterGroup"];
        const std::string id = XmlText::attribute("idstr", parameter.id);

        XmlText text = m_patch.text();
        text.element("CParameterSource", {}, [&] {
            text.integer("decimalPlaces", parameter.decimals)
                .guid("CParameterGuid", "guid", guid)
                .number("snapEpsilon", 0.001f);
            text.number("minValue", parameter.minimum)
                .number("maxValue", parameter.maximum)
                .number("defaultValue", parameter.defaultValue);
            text.boolean("isRepeat", parameter.repeats)
                .empty("CParameterId", "id", id)
                .choice("Type", "paramType", "NORMAL");
            text.string("name", parameter.label()).string("description", "").boolean("combined", false);
            text.guid("CParameterGroupGuid", "parentGroupGuid", Guid::of(folder["guid"]));
        });
        m_patch.add(m_model["parameterSourceSet"]["_sources"], text);

        // A parameter that is combined pairs up with whichever comes next.
        pugi::xml_node next;
        for (std::vector<Object> others = folder["_childGuids"].items(); !others.empty(); others.pop_back()) {
            const auto last = m_project.parameterIndices.find(others.back().uuid());
            if (last == m_project.parameterIndices.end()
                || !m_project.parameters[last->second].isSet("combined"))
                break;
            next = others.back().site();
        }
        m_patch.add(folder["_childGuids"], m_patch.text().guid("CParameterGuid", {}, guid), next);

        if (const std::vector<Object> cursors =
                m_model.itemsAt({"modelViewerSetting", "trackCursorSettings"});
            !cursors.empty()) {
            XmlText cursor = m_patch.text();
            cursor.element("TrackCursorSetting", {}, [&] {
                cursor.guid("CParameterGuid", "guid", guid)
                    .choice("TrackCursorSettingItemType", "value", "NONE");
                if (cursors.back().find("weight"))
                    cursor.number("weight", 1);
            });
            m_patch.add(m_model["modelViewerSetting"]["trackCursorSettings"], cursor);
        }
        for (const Object &setting : m_model.itemsAt({"randomPoseSetting", "_settings"})) {
            XmlText data = m_patch.text();
            m_patch.add(setting["parameters.keys"], m_patch.text().empty("CParameterId", {}, id));
            m_patch.add(setting["parameters.values"],
                        data.element("CRandomPoseParamData", {}, [&] { data.boolean("isEnable", true); }));
        }
    }

    Guid guidOfDeformer(int index) const
    {
        return index == noIndex ? Guid{std::string(noDeformer), "ROOT"} : m_deformers[index];
    }

    void writeDeformers()
    {
        const auto indices = indicesById(m_own.deformers);
        for (const Shared<Deformer> &deformer : m_wanted.deformers) {
            const auto own = indices.find(deformer->id);
            m_deformers.push_back(own == indices.end() ? m_patch.pooledGuid("CDeformerGuid")
                                                       : Guid::of(m_project.deformers[own->second]["guid"]));
            std::visit(
                [&]<typename Kind>(const Kind &kind) {
                    if (own == indices.end())
                        return addDeformer(*deformer, kind);
                    const Object &source = m_project.deformers[own->second];
                    const Deformer &was = *m_own.deformers[own->second];
                    update(source, was, *deformer, std::get<Kind>(was.kind).keyed, kind.keyed);
                    if constexpr (std::is_same_v<Kind, Rotation>) {
                        if (kind.baseAngle != std::get<Kind>(was.kind).baseAngle)
                            m_patch.replace(source["baseAngle"].site(),
                                            m_patch.text().number("baseAngle", kind.baseAngle));
                    }
                },
                deformer->kind);
        }
    }

    bool needsColors(const auto &keyed) const
    {
        return !m_context.hasColors && std::ranges::any_of(keyed.forms, [](const auto &form) {
            return form.look != Look{form.look.opacity};
        });
    }

    template <typename Thing, typename Form>
    void update(const Object &source, const Thing &was, const Thing &is, const Keyed<Form> &earlier,
                const Keyed<Form> &keyed)
    {
        writeLabel(source, is);
        const bool hasMoved = (was.parent == noIndex ? "" : m_own.deformers[was.parent]->id)
                              != (is.parent == noIndex ? "" : m_wanted.deformers[is.parent]->id);
        const Keyed<Form> own = renumbered(earlier, m_numbers);
        if (!hasMoved && own == keyed
            && Units(m_own, was.parent).readScale(1) == Units(m_wanted, is.parent).readScale(1))
            return;

        Diagnostics toldOnOpening;
        Grid grid(source, m_project, toldOnOpening);
        const auto haveSameKeys = [](const BlendShape<Form> &a, const BlendShape<Form> &b) {
            return a.axis == b.axis && a.base == b.base && a.limits == b.limits;
        };
        if (grid.isCurved)
            return obstruct(hasCurvedKeys, is);
        if (hasMoved && source.extension("CControllerExtension") && own.forms != keyed.forms)
            return obstruct(hasDeformPath, is);
        if (!std::ranges::equal(own.shapes, keyed.shapes, haveSameKeys))
            return obstruct(hasOtherShapes, is);
        if (needsColors(keyed))
            return obstruct(hasNewColors, is);

        if (const std::optional<Object> parent = source.find("targetDeformerGuid");
            !hasMoved && restingForm(own, m_wanted) != restingForm(keyed, m_wanted)) {
            m_reshaped.emplace(source["guid"].uuid(), is.name.empty() ? is.id : is.name);
            m_parentsOfReshaped.insert(parent ? parent->uuid() : "");
        }
        for (Axis &axis : grid.axes)
            axis.parameter = m_numbers[axis.parameter];
        for (Grid::Target &target : grid.targets)
            target.parameter = m_numbers[target.parameter];
        if (hasMoved)
            m_patch.replace(
                source["targetDeformerGuid"].site(),
                m_patch.text().guid("CDeformerGuid", "targetDeformerGuid", guidOfDeformer(is.parent)));
        KeyformWriter(m_context, source.type(), std::string(source.attribute("xs.id")), is.parent)
            .update(source, grid, keyed);
    }

    /// Writes what all objects have, with those fields that the project's own have.
    void writeCommonFields(XmlText &text, const Deformer &deformer, const Object &part, const XmlText &grid,
                           const std::string &warpId) const
    {
        text.string("localName", deformer.name)
            .boolean("isVisible", true)
            .boolean("isLocked", deformer.locked);
        text.guid("CPartGuid", "parentGuid", Guid::of(part["guid"])).append(grid);
        const Object &like = m_project.meshes.front();
        if (like.find("keyformMorphTargetSet")) {
            text.element("KeyFormMorphTargetSet", "keyformMorphTargetSet", [&] {
                text.list("carray_list", "_morphTargets", 0, {});
                text.element("MorphTargetBlendWeightConstraintSet", "blendWeightConstraintSet",
                             [&] { text.list("carray_list", "_constraints", 0, {}); });
            });
        }
        text.list("carray_list", "_extensions", warpId.empty() ? 0 : 2, [&](std::size_t level) {
            text.element("CWarpDeformerBezierExtension", {}, [&] {
                text.element("ACExtension", "super", [&] {
                    text.guid("CExtensionGuid", "guid", Guid::fresh())
                        .reference("CWarpDeformerSource", "_owner", warpId);
                });
                const int cells = level == 0 ? 2 : 1;
                text.integer("editLevel", 4 - cells).integer("bezierCol", cells).integer("bezierRow", cells);
            });
        });
        if (like.findEvenNull("internalColor_direct_argb"))
            text.empty("null", "internalColor_direct_argb");
        if (like.find("labelColor"))
            text.element(
                "CLabelColor", "labelColor",
                [&] { text.choice("CLabelColorType", "labelType", "UNDEFINED"); },
                XmlText::attribute("customizedColorInt", "-1"));
    }

    template <typename Kind>
    void addDeformer(const Deformer &deformer, const Kind &kind)
    {
        constexpr bool isWarp = std::is_same_v<Kind, Warp>;
        constexpr std::string_view type = isWarp ? "CWarpDeformerSource" : "CRotationDeformerSource";
        const Object *like = findIn(m_allDeformers, type, &Object::type);
        if (findIn(m_allDeformers, deformer.id, &Object::id))
            return m_obstacles.push_back({idIsTaken, {deformer.id}});
        if (!kind.keyed.shapes.empty() || needsColors(kind.keyed)
            || (!isWarp && !like)) // A rotation's forms need a version.
            return obstruct(!kind.keyed.shapes.empty() ? hasOtherShapes
                            : needsColors(kind.keyed)  ? hasNewColors
                                                       : isFirstRotation,
                            deformer);

        const std::string id = m_patch.newPoolId();
        const Object part = deformer.part == noIndex
                                ? m_model["rootPart"]
                                : m_project.parts[*m_own.partIndex(m_wanted.parts[deformer.part]->id)];
        XmlText forms = m_patch.text(), grid = m_patch.text();
        KeyformWriter(m_context, type, id, deformer.parent).create(kind.keyed, forms, grid);
        m_patch.pool(id, [&](XmlText &text, const std::string &attributes) {
            const auto fill = [&] {
                text.element("ACDeformerSource", "super", [&] {
                    text.element("ACParameterControllableSource", "super",
                                 [&] { writeCommonFields(text, deformer, part, grid, isWarp ? id : ""); });
                    text.guid("CDeformerGuid", "guid", m_deformers.back())
                        .empty("CDeformerId", "id", XmlText::attribute("idstr", deformer.id));
                    text.guid("CDeformerGuid", "targetDeformerGuid", guidOfDeformer(deformer.parent));
                });
                if constexpr (isWarp) {
                    text.integer("col", kind.columns)
                        .integer("row", kind.rows)
                        .boolean("isQuadTransform", kind.bilinear)
                        .append(forms);
                } else {
                    text.boolean("useBoneUi_testImpl", true).append(forms);
                    for (const char *size : {"handleLengthOnCanvas", "circleRadiusOnCanvas"})
                        text.number(size, (*like)[size].number());
                    text.number("baseAngle", kind.baseAngle);
                }
            };
            text.element(type, {}, fill, attributes);
        });
        m_patch.add(m_model["deformerSourceSet"]["_sources"], m_patch.text().reference(type, {}, id));
        m_patch.add(part["_childGuids"], m_patch.text().guid("CDeformerGuid", {}, m_deformers.back()));
    }

    const Xml &m_xml;
    const ProjectRig &m_project;
    const Rig &m_wanted;
    const Rig &m_own = m_project.rig;
    const Object m_model = m_xml.model();
    const std::vector<Object> m_allDeformers = m_model.itemsAt({"deformerSourceSet", "_sources"});
    const std::vector<int> m_numbers = parameterNumbers(m_own, m_wanted);
    Diagnostics m_obstacles = obstaclesBetween(m_own, m_wanted);
    XmlPatch m_patch{m_xml};
    KeyformWriter::Context m_context{
        m_patch, m_wanted, {}, m_xml.text().find("xs.n=\"multiplyColor\"") != std::string::npos};
    std::vector<Guid> m_deformers; ///< Each deformer of the wanted rig gets one.
    std::map<std::string_view, std::string>
        m_reshaped; ///< These objects have another form at rest. The keys are uuids.
    std::set<std::string_view> m_parentsOfReshaped;
};

} // namespace

std::string withRig(const Xml &xml, const ProjectRig &project, const Rig &wanted)
{
    return RigWriter(xml, project, wanted).run();
}

} // namespace furiko::cmo3
