#include "cubism/cmo3/project_rig.h"

#include "cubism/cmo3/texture_reader.h"
#include "furiko/core/text.h"

#include <ranges>
#include <unordered_set>

namespace furiko::cmo3 {
namespace {

constexpr Message objectLeftOut{Severity::Warning, "cmo3-left-out", FURIKO_TEXT("“%1” is left out")};
constexpr Message unknownKind{Severity::Error, "unsupported",
                              FURIKO_TEXT("Furiko does not know objects of the kind %1")};
constexpr Message parentUnusable{Severity::Error, "bad-reference",
                                 FURIKO_TEXT("its deformer is left out, lies too deep, or lies within it")};
constexpr Message idUnusable{Severity::Error, "bad-value",
                             FURIKO_TEXT("its id is empty, taken, or longer than 63 bytes")};
constexpr Message parentUnknown{
    Severity::Warning, "cmo3-approximate",
    FURIKO_TEXT("%1 names a deformer that the project does not have, and may lie elsewhere")};
constexpr Message nothingToDraw{Severity::Error, "no-model",
                                FURIKO_TEXT("it has no mesh that would be exported")};

constexpr int deepestTree = 200, mostVertices = 65'535;

// The names are in the order of ColorBlend and of AlphaBlend.
constexpr std::array<std::string_view, 18> colorModes{
    "NORMAL",      "ADD",           "MULTIPLY",       "ADD_R2_TSL",      "ADD_R2",  "DARKEN",
    "MULTIPLY_R2", "COLORBURN_TSL", "LINEARBURN_TSL", "LIGHTEN",         "SCREEN",  "COLORDODGE_TSL",
    "OVERLAY",     "SOFTLIGHT",     "HARDLIGHT",      "LINEARLIGHT_TSL", "HSL_HUE", "HSL_COLOR"};
constexpr std::array<std::string_view, 5> alphaModes{"OVER", "ATOP", "OUT", "CONJOINT", "DISJOINT"};

using Indices = std::unordered_map<std::string_view, int>;
using Sources = std::unordered_map<std::string_view, Object>;

Sources byGuid(const std::vector<Object> &objects)
{
    Sources named;
    for (const Object &object : objects) {
        if (const std::optional<Object> guid = object.find("guid"))
            named.emplace(guid->uuid(), object);
    }
    return named;
}

std::optional<int> indexAt(const Indices &indices, const std::optional<Object> &guid)
{
    const auto found = guid ? indices.find(guid->uuid()) : indices.end();
    return found == indices.end() ? std::nullopt : std::optional(found->second);
}

class RigReader
{
public:
    RigReader(const Xml &xml, ProjectRig &project, Diagnostics &notes)
        : m_xml(xml)
        , m_project(project)
        , m_notes(notes)
    {}

    void run(const Cmo3Archive &archive, Pictures pictures)
    {
        readCanvas();
        readParameters();
        m_rig.groups.emplace_back();
        const Object root = m_model["rootPart"];
        m_places[root["guid"].uuid()] = {};
        readChildren(root, {}, 0);
        for (const Object &source : m_model.itemsAt({"deformerSourceSet", "_sources"}))
            deformerAt(source, 0);

        const TextureReader textures(m_model, archive);
        for (const Object &source : m_model.itemsAt({"drawableSourceSet", "_sources"}))
            orLeaveOut(source, [&] { readMesh(source, textures); });
        if (m_meshes.empty())
            m_model.fail(nothingToDraw);
        m_project.textures = textures.finish(m_meshes, pictures, m_notes);
        readMasks();
        readGlues();
        fillDrawGroups();
        m_rig.parts.assign(std::make_move_iterator(m_parts.begin()), std::make_move_iterator(m_parts.end()));
        m_rig.meshes.assign(std::make_move_iterator(m_meshes.begin()),
                            std::make_move_iterator(m_meshes.end()));
    }

private:
    /// Says where in the tree of parts an object lies.
    struct TreePlace {
        int part = noIndex; ///< This is the nearest part that is exported.
        int group = 0;
        bool isOmitted = false;
        std::size_t rank = std::numeric_limits<std::size_t>::max(); ///< The front comes first.
    };

    void orLeaveOut(const Object &source, const auto &read)
    {
        try {
            read();
        } catch (const Error &error) {
            if (m_xml.isSpent())
                throw;
            const std::string name = source.textOf("localName");
            m_notes.push_back({objectLeftOut,
                               {name.empty() && source.find("id") ? source.id() : name},
                               {},
                               {error.diagnostic()}});
        }
    }

    bool exports(const char *setting) const { return m_settings && m_settings->isSet(setting); }

    std::string claimId(const Object &source, char kind)
    {
        constexpr std::size_t longest = 63;
        std::string id = source.id();
        if (id.empty() || id.size() > longest || !m_ids.insert(kind + id).second)
            source["id"].fail(idUnusable);
        return id;
    }

    TreePlace placeOf(const Object &source) const
    {
        for (const char *field : {"guid", "parentGuid"}) {
            if (const std::optional<Object> guid = source.find(field);
                guid && m_places.contains(guid->uuid()))
                return m_places.at(guid->uuid());
        }
        return {};
    }

    void readCanvas()
    {
        const auto setting = [&](const char *field, float least, float otherwise) {
            return m_settings && m_settings->find(field) ? (*m_settings)[field].number(least, 1e6)
                                                         : otherwise;
        };
        const Vec2 size{m_model["canvas"]["pixelWidth"].number(1, 1e6),
                        m_model["canvas"]["pixelHeight"].number(1, 1e6)};
        m_rig.canvas = {
            size,
            {size.x * setting("normalOriginX", -1e3f, 0.5f), size.y * setting("normalOriginY", -1e3f, 0.5f)},
            setting("pixelsPerUnit", 1e-3f, std::min(size.x, size.y))};
    }

    /// They come in the order of their folders, and any that is in none comes last.
    void readParameters()
    {
        const std::vector<Object> all = m_model.itemsAt({"parameterSourceSet", "_sources"});
        Sources parameters = byGuid(all), folders = byGuid(m_model.itemsAt({"parameterGroupSet", "_groups"}));
        std::vector<std::pair<Object, std::string>> left; // The next is the last.
        left.reserve(all.size());
        for (const Object &source : std::views::reverse(all))
            left.emplace_back(source["guid"], "");
        const auto open = [&](const Object &folder, const std::string &name) {
            for (std::vector<Object> guids = folder.itemsAt({"_childGuids"}); !guids.empty();
                 guids.pop_back())
                left.emplace_back(guids.back(), name);
        };
        if (const std::optional<Object> root = m_model.find("rootParameterGroup"))
            open(*root, "");
        while (!left.empty()) {
            const auto [guid, folder] = std::move(left.back());
            left.pop_back();
            if (const auto inner = folders.extract(guid.uuid()))
                open(inner.mapped(), inner.mapped().textOf("name"));
            else if (const auto parameter = parameters.extract(guid.uuid()))
                addParameter(parameter.mapped(), folder);
        }
    }

    void addParameter(const Object &source, const std::string &folder)
    {
        const float minimum = source["minValue"].number(), maximum = source["maxValue"].number(minimum);
        const std::optional<Object> decimals = source.find("decimalPlaces");
        m_project.parameterIndices.emplace(source["guid"].uuid(), static_cast<int>(m_rig.parameters.size()));
        m_rig.parameters.push_back({{claimId(source, 'v'), minimum, maximum, source["defaultValue"].number(),
                                     source.textOf("name"), folder},
                                    source.isSet("isRepeat") && minimum < maximum,
                                    decimals ? static_cast<int>(decimals->number(0, 10)) : 3});
        m_project.parameters.push_back(source);
    }

    void readChildren(const Object &parent, TreePlace place, int depth)
    {
        for (const Object &guid : parent.itemsAt({"_childGuids"})) {
            place.rank = m_places.size();
            const auto part = m_partSources.find(guid.uuid());
            if (!m_places.emplace(guid.uuid(), place).second || part == m_partSources.end()
                || depth == deepestTree)
                continue;
            const Object &source = part->second;
            TreePlace inner = place;
            inner.isOmitted |= (!source.isSet("isVisible") && !exports("exportInvisiblePart"))
                               || (source.isSet("isSketch") && !exports("exportSketchPart"));
            if (!inner.isOmitted)
                orLeaveOut(source, [&] { inner = addPart(source, place); });
            m_places[guid.uuid()] = inner;
            readChildren(source, inner, depth + 1);
        }
    }

    static Compositing compositingOf(const Object &source)
    {
        const std::optional<Object> color = source.find("colorComposition"),
                                    alpha = source.find("alphaComposition");
        return {static_cast<ColorBlend>(color ? color->choice(colorModes) : 0),
                static_cast<AlphaBlend>(alpha ? alpha->choice(alphaModes) : 0),
                {},
                source.isSet("invertClippingMask")};
    }

    /// Returns the place of the part's contents.
    TreePlace addPart(const Object &source, TreePlace place)
    {
        Part part{.id = claimId(source, 'p'),
                  .name = source.textOf("localName"),
                  .parent = place.part,
                  .visible = source.isSet("isVisible"),
                  .keyed = {.forms = {{source["defaultOrder_forEditor"].number(-1e6, 1e6)}}},
                  .locked = source.isSet("isLocked")};
        place.part = static_cast<int>(m_parts.size());
        if (source.isSet("enableDrawOrderGroup") || source.isSet("useOffscreen")) {
            const Grid grid(source, m_project, m_notes);
            part.keyed = keyedOf<PartForm>(grid, m_rig, {m_rig, noIndex});
            if (source.isSet("useOffscreen"))
                part.offscreen = {compositingOf(source), keyedOf<Look>(grid, m_rig, {m_rig, noIndex})};
            m_drawn.emplace_back(place, DrawGroup::Item{place.part, static_cast<int>(m_rig.groups.size())});
            place.group = static_cast<int>(m_rig.groups.size());
            m_rig.groups.emplace_back();
        }
        m_parts.push_back(std::move(part));
        m_project.parts.push_back(source);
        return place;
    }

    int parentOf(const Object &source, int depth)
    {
        const std::optional<Object> guid = source.find("targetDeformerGuid");
        if (!guid || guid->uuid() == noDeformer)
            return noIndex;
        const auto parent = m_deformerSources.find(guid->uuid());
        if (parent == m_deformerSources.end()) {
            m_notes.push_back({parentUnknown, {source.id()}});
            return noIndex;
        }
        const std::optional<int> index =
            depth < deepestTree ? deformerAt(parent->second, depth + 1) : std::nullopt;
        if (!index || m_depths[*index] >= deepestTree)
            guid->fail(parentUnusable);
        return *index;
    }

    /// Reads a deformer after its parents, unless that has been tried. One in a circle finds itself missing.
    std::optional<int> deformerAt(const Object &source, int depth)
    {
        if (m_tried.insert(source.node()).second)
            orLeaveOut(source, [&] { addDeformer(source, parentOf(source, depth)); });
        return indexAt(m_deformerIndices, source.find("guid"));
    }

    void addDeformer(const Object &source, int parent)
    {
        Deformer deformer{.id = claimId(source, 'd'),
                          .part = placeOf(source).part,
                          .parent = parent,
                          .name = source.textOf("localName"),
                          .locked = source.isSet("isLocked")};
        const Units units(m_rig, parent);
        if (source.type() == "CWarpDeformerSource") {
            const auto columns = static_cast<int>(source["col"].number(1, 1000)),
                       rows = static_cast<int>(source["row"].number(1, 1000));
            deformer.kind = Warp{columns, rows, source.isSet("isQuadTransform"),
                                 keyedOf<WarpForm>({source, m_project, m_notes}, m_rig, units,
                                                   static_cast<std::size_t>(columns + 1) * (rows + 1))};
        } else if (source.type() == "CRotationDeformerSource") {
            deformer.kind = Rotation{source["baseAngle"].number(),
                                     keyedOf<RotationForm>({source, m_project, m_notes}, m_rig, units)};
        } else {
            source.fail(unknownKind, {std::string(source.type())});
        }
        m_deformerIndices.emplace(source["guid"].uuid(), static_cast<int>(m_rig.deformers.size()));
        m_depths.push_back(parent == noIndex ? 1 : m_depths[parent] + 1);
        m_rig.deformers.emplace_back(std::move(deformer));
        m_project.deformers.push_back(source);
    }

    void readMesh(const Object &source, const TextureReader &textures)
    {
        const TreePlace place = placeOf(source);
        if (place.isOmitted || (!source.isSet("isVisible") && !exports("exportInvisibleArtMesh")))
            return;
        if (source.type() != "CArtMeshSource")
            source.fail(unknownKind, {std::string(source.type())});
        Mesh mesh{.id = claimId(source, 'm'),
                  .part = place.part,
                  .parent = parentOf(source, 0),
                  .doubleSided = !source.isSet("culling"),
                  .compositing = compositingOf(source),
                  .name = source.textOf("localName"),
                  .locked = source.isSet("isLocked")};
        textures.place(mesh, source, m_notes);
        if (mesh.uvs.empty() || mesh.uvs.size() > mostVertices)
            source["positions"].fail(badValue, {std::to_string(mesh.uvs.size())});
        const std::vector<double> indices = source["indices"].numbers();
        mesh.triangles.resize(indices.size() / 3);
        for (std::size_t i = 0; i < 3 * mesh.triangles.size(); ++i) {
            if (indices[i] < 0 || indices[i] >= static_cast<double>(mesh.uvs.size()))
                source["indices"].fail(badValue, {formatFixed(indices[i], 0)});
            mesh.triangles[i / 3][i % 3] = static_cast<std::uint16_t>(indices[i]);
        }
        mesh.keyed =
            keyedOf<MeshForm>({source, m_project, m_notes}, m_rig, {m_rig, mesh.parent}, mesh.uvs.size());

        const auto index = static_cast<int>(m_meshes.size());
        m_meshIndices.emplace(source["guid"].uuid(), index);
        m_drawn.emplace_back(place, DrawGroup::Item{index});
        m_meshes.push_back(std::move(mesh));
        m_project.meshes.push_back(source);
    }

    void readMasks()
    {
        const auto read = [&](const Object &source, Compositing &compositing) {
            for (const Object &guid : source.itemsAt({"clipGuidList"})) {
                if (const std::optional<int> mask = indexAt(m_meshIndices, guid))
                    compositing.masks.push_back(*mask);
            }
        };
        for (std::size_t i = 0; i < m_meshes.size(); ++i)
            orLeaveOut(m_project.meshes[i], [&] { read(m_project.meshes[i], m_meshes[i].compositing); });
        for (std::size_t i = 0; i < m_parts.size(); ++i) {
            if (m_parts[i].offscreen)
                read(m_project.parts[i], m_parts[i].offscreen->compositing);
        }
    }

    void readGlues()
    {
        std::multimap<std::size_t, Object> ranked;
        for (const Object &source : m_model.itemsAt({"affecterSourceSet", "_sources"}))
            ranked.emplace(placeOf(source).rank, source);
        for (const auto &glue : ranked)
            orLeaveOut(glue.second, [&] { addGlue(glue.second); });
    }

    /// A glue names vertices by numbers of their own, which outlast editing the mesh.
    std::map<double, std::uint16_t> verticesByUid(int mesh) const
    {
        std::map<double, std::uint16_t> vertices;
        const Object &source = m_project.meshes[mesh];
        const std::vector<double> uids =
            source.extension("CEditableMeshExtension").value_or(source)["editableMesh"]["pointUid"].numbers();
        for (std::size_t i = 0; i < std::min(uids.size(), m_meshes[mesh].uvs.size()); ++i)
            vertices.emplace(uids[i], static_cast<std::uint16_t>(i));
        return vertices;
    }

    void addGlue(const Object &source)
    {
        if (source.type() != "CGlueSource")
            source.fail(unknownKind, {std::string(source.type())});
        const std::optional<int> a = indexAt(m_meshIndices, source.find("targetArtMeshA_guid")),
                                 b = indexAt(m_meshIndices, source.find("targetArtMeshB_guid"));
        if (!a || !b)
            return;
        Glue glue{claimId(source, 'g'),
                  {*a, *b},
                  {},
                  keyedOf<GlueForm>({source, m_project, m_notes}, m_rig, {m_rig, noIndex})};
        const auto first = verticesByUid(*a), second = verticesByUid(*b);
        const std::vector<double> uids = source["bindVertexUids"].numbers(),
                                  weights = source["weights"].numbers();
        for (std::size_t i = 0; i + 1 < std::min(uids.size(), weights.size()); i += 2) {
            if (first.contains(uids[i]) && second.contains(uids[i + 1]))
                glue.pairs.push_back({{first.at(uids[i]), second.at(uids[i + 1])},
                                      {static_cast<float>(weights[i]), static_cast<float>(weights[i + 1])}});
        }
        m_rig.glues.emplace_back(std::move(glue));
    }

    void fillDrawGroups()
    {
        std::ranges::stable_sort(m_drawn, std::greater(), [](const auto &drawn) { return drawn.first.rank; });
        for (const auto &[place, item] : m_drawn) {
            DrawGroup &group = m_rig.groups[place.group];
            const auto [lowest, highest] = std::ranges::minmax(
                item.group == noIndex ? mapped(m_meshes[item.index].keyed.forms, &MeshForm::order)
                                      : mapped(m_parts[item.index].keyed.forms, &PartForm::order));
            group.lowestOrder =
                std::min(static_cast<int>(lowest),
                         group.items.empty() ? std::numeric_limits<int>::max() : group.lowestOrder);
            group.highestOrder =
                std::max(static_cast<int>(highest),
                         group.items.empty() ? std::numeric_limits<int>::min() : group.highestOrder);
            group.items.push_back(item);
        }
    }

    const Xml &m_xml;
    ProjectRig &m_project;
    Diagnostics &m_notes;
    Rig &m_rig = m_project.rig;
    const Object m_model = m_xml.model();
    const std::optional<Object> m_settings =
        m_model.find("modelOptions").value_or(m_model).find("MODEL_EXPORT_SETTING_KEY");
    const Sources m_partSources = byGuid(m_model.itemsAt({"partSourceSet", "_sources"}));
    const Sources m_deformerSources = byGuid(m_model.itemsAt({"deformerSourceSet", "_sources"}));
    std::unordered_map<std::string_view, TreePlace>
        m_places; ///< A part's entry is the place of its contents.
    std::unordered_set<std::string> m_ids;
    std::set<pugi::xml_node> m_tried;
    Indices m_deformerIndices, m_meshIndices;
    std::vector<int> m_depths; ///< Each deformer has one.
    std::vector<Part> m_parts;
    std::vector<Mesh> m_meshes;
    std::vector<std::pair<TreePlace, DrawGroup::Item>> m_drawn;
};

} // namespace

ProjectRig::ProjectRig(const Xml &xml, const Cmo3Archive &archive, Pictures pictures, Diagnostics &notes)
{
    RigReader(xml, *this, notes).run(archive, pictures);
}

int ProjectRig::parameterAt(const Object &guid) const
{
    const std::optional<int> index = indexAt(parameterIndices, guid);
    if (!index)
        guid.fail(danglingReference, {std::string(guid.uuid().substr(0, 40))});
    return *index;
}

} // namespace furiko::cmo3
