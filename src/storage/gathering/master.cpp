#include "gathering/master.h"

#include "furiko/core/result.h"
#include "furiko/core/text.h"
#include "furiko/formats/cubism/cdi3.h"
#include "furiko/formats/cubism/cubism_json.h"
#include "furiko/formats/cubism/file_index.h"
#include "furiko/formats/cubism/moc3.h"
#include "furiko/formats/cubism/physics3.h"
#include "furiko/formats/vts/vtube_json.h"
#include "furiko/rig/comparison.h"
#include "furiko/rig/objects.h"
#include "furiko/storage/files.h"
#include "furiko/storage/model_folder.h"
#include "furiko/storage/open.h"
#include "gathering/file_names.h"
#include "gathering/gatherer.h"
#include "platform/disk.h"

#include <nlohmann/json.hpp>

#include <ranges>

namespace furiko {
namespace {

constexpr Message exportAgrees{Severity::Notice, "export-agrees",
                               FURIKO_TEXT("the project poses just as its export %1 does")};

/// Returns the moc3 files that may be exports, with those first whose names start most like the master's.
std::vector<std::filesystem::path> mocsNear(const std::filesystem::path &master)
{
    constexpr std::size_t mostRead = 8;
    std::size_t allowance = 3000;
    std::vector<std::filesystem::path> mocs, level{master.parent_path()};
    for (int depth = 0; depth <= 2; ++depth) {
        std::ranges::sort(level);
        for (const std::filesystem::path &folder : std::exchange(level, {})) {
            std::vector<std::filesystem::path> names = disk::namesIn(folder, allowance);
            allowance -= names.size();
            std::ranges::sort(names);
            for (const std::filesystem::path &name : names) {
                if (const auto kind = disk::entryAt(folder / name, disk::Links::Keep).kind;
                    kind == disk::Entry::Folder && !isSystemFile(toUtf8(name)))
                    level.push_back(folder / name);
                else if (kind == disk::Entry::File && nameEndsWith(name, ".moc3"))
                    mocs.push_back(folder / name);
            }
        }
    }
    std::ranges::stable_sort(mocs, std::greater(),
                             [own = foldedName(toUtf8(master.stem()))](const std::filesystem::path &moc) {
                                 const std::string name = foldedName(toUtf8(moc.stem()));
                                 return std::ranges::mismatch(own, name).in1 - own.begin();
                             });
    mocs.resize(std::min(mocs.size(), mostRead));
    return mocs;
}

/// Returns the share of the meshes that both have. Ids such as ArtMesh1 recur in all models, so the triangles
/// must be the same too, and be more than those of a plain square. It is less if they share few parameters.
double likenessOf(const Rig &a, const Rig &b)
{
    const auto tellingMeshesOf = [](const Rig &rig) {
        std::set<std::pair<std::string, std::vector<Triangle>>> meshes;
        for (const Shared<Mesh> &mesh : rig.meshes) {
            if (mesh->triangles.size() > 2)
                meshes.emplace(mesh->id, mesh->triangles);
        }
        return meshes;
    };

    const auto idsOf = [](const Rig &rig) {
        const std::vector<std::string> ids = mapped(rig.parameters, &Parameter::id);
        return std::set(ids.begin(), ids.end());
    };
    const auto shareOf = [](const auto &own, const auto &others) {
        const auto shared =
            std::ranges::count_if(own, [&](const auto &item) { return others.contains(item); });
        return static_cast<double>(shared)
               / static_cast<double>(std::max({own.size(), others.size(), std::size_t{1}}));
    };
    return std::min(shareOf(tellingMeshesOf(a), tellingMeshesOf(b)), 2 * shareOf(idsOf(a), idsOf(b)));
}

/// Puts a master's files into the listing of its export, or into an empty one, under the names that the
/// export has.
class MasterListing
{
public:
    MasterListing(const std::filesystem::path &path, const std::optional<MasterExport> &exported)
        : m_stem(safeFileName(toUtf8(path.stem())))
        , m_listing{.folder = path.parent_path(), .entry = m_stem + ".model3.json"}
    {
        if (!exported || nameEndsWith(exported->entry, ".moc3"))
            return;
        m_listing = listingAround(exported->entry);
        m_stem = bareName(exported->entry);
        const Shared<std::string> bytes = m_listing.files.at(m_listing.entry).read();
        m_export = readManifest(*bytes, exported->entry);
        m_manifest = editableJson(*bytes, exported->entry, manifestSizeLimit);
        std::vector<std::string> replaced = m_export.textures;
        replaced.insert(replaced.end(), {m_export.moc, m_export.physics, m_export.displayInfo});
        for (const FileIndex index(m_listing.files); const std::string &named : replaced)
            m_listing.files.erase(index.find(named).value_or(""));
    }

    Listing with(const Cmo3 &project)
    {
        const Cmo3Model &model = *project.model;
        references()["Moc"] = put(m_export.moc, ".moc3", model.moc);
        references()["Textures"] = Json::array();
        for (std::size_t i = 0; i < model.textures.size(); ++i)
            references()["Textures"].push_back(
                put(i < m_export.textures.size() ? m_export.textures[i] : "",
                    (i < 10 ? ".textures/texture_0" : ".textures/texture_") + std::to_string(i) + ".png",
                    model.textures[i]));
        if (project.physics.groups.empty())
            references().erase("Physics");
        else
            references()["Physics"] =
                put(m_export.physics, ".physics3.json", writePhysics3(numberedForVts(project.physics)));
        Json names = Json::parse(writeCdi3(*model.rig));
        if (!model.combinedParameters.empty())
            names["CombinedParameters"] = model.combinedParameters;
        references()["DisplayInfo"] = put(m_export.displayInfo, ".cdi3.json", cubismText(names));
        if (m_export.eyeBlink.empty() && m_export.lipSync.empty()) {
            m_manifest["Groups"] = Json::array();
            for (const auto &[name, ids] :
                 {std::pair("EyeBlink", model.eyeBlink), {"LipSync", model.lipSync}})
                m_manifest["Groups"].push_back({{"Target", "Parameter"}, {"Name", name}, {"Ids", ids}});
        }
        m_listing.put(m_listing.entry, cubismText(m_manifest));
        return std::move(m_listing);
    }

private:
    Json &references() { return m_manifest["FileReferences"]; }

    std::string put(const std::string &named, const std::string &ending, const Shared<std::string> &bytes)
    {
        std::string name =
            named.empty() || leadsOutside(plainName(named)) || m_names.contains(plainName(named))
                ? m_stem + ending
                : plainName(named);
        m_listing.put(*m_names.insert(name).first, bytes);
        return name;
    }

    /// An export numbers its groups anew, and VTube Studio's multipliers go by those ids.
    PhysicsSet numberedForVts(PhysicsSet physics) const
    {
        if (std::ranges::any_of(m_listing.files | std::views::keys,
                                [](const std::string &name) { return hasEnding(name, {vtubeEnding}); })) {
            for (int number = 0; Group & group : physics.groups)
                group.id = "PhysicsSetting" + std::to_string(++number);
        }
        return physics;
    }

    std::string m_stem;
    Listing m_listing;
    Manifest m_export;
    Json m_manifest{{"Version", 3}};
    std::set<std::string> m_names;
};

} // namespace

std::shared_ptr<const MasterReading> readMaster(const std::filesystem::path &path,
                                                std::shared_ptr<const MasterReading> earlier)
{
    const std::string bytes = readFile(path, cmo3SizeLimit);
    const std::uint64_t hash = FileStamp::ofBytes(bytes).hash;
    if (earlier && earlier->hash == hash)
        return earlier;
    return std::make_shared<const MasterReading>(MasterReading{hash, readCmo3(bytes, path)});
}

std::optional<MasterExport> findExportOf(const std::filesystem::path &path, const Rig &rig,
                                         const std::filesystem::path &preferred)
{
    std::optional<MasterExport> best;
    double bestScore = 0;
    for (const std::filesystem::path &moc : mocsNear(absolutePath(path))) {
        const Result<MasterExport> found = attempt<MasterExport>([&] {
            const std::string bytes = readRegularFile(moc, moc3SizeLimit);
            const std::optional<Manifest> manifest = findManifestNaming(moc);
            return MasterExport{manifest ? manifest->path : moc, readMoc3(bytes, moc), moc3VersionOf(bytes)};
        });
        const double likeness = found ? likenessOf(rig, *found->rig) : 0;
        if (likeness < 0.5)
            continue;
        const double score = likeness + (found->entry == moc ? 0 : moc.parent_path() == preferred ? 2 : 1);
        if (score > bestScore)
            std::tie(best, bestScore) = std::pair(*found, score);
    }
    return best;
}

Diagnostic verdictOn(const MasterExport &exported, const Rig &rig, const std::filesystem::path &path)
{
    constexpr float pixels = 0.1f;
    Rig own = rig;
    for (Shared<Deformer> &deformer : own.deformers) { // The first version of moc3 has only triangular cells.
        if (exported.version == 1 && std::holds_alternative<Warp>(deformer->kind))
            change(deformer, [](Deformer &warp) { std::get<Warp>(warp.kind).bilinear = false; });
    }
    const std::string name = toUtf8(relativePath(exported.entry, absolutePath(path).parent_path()));
    const std::optional<std::string> id = firstDifference(own, exported.rig, pixels);
    return id ? Diagnostic{exportDiffers, {name, *id}} : Diagnostic{exportAgrees, {name}};
}

ModelSource gatherMaster(const std::filesystem::path &path, std::shared_ptr<const MasterReading> reading,
                         const std::optional<MasterExport> &exported, const FileChoices &choices)
{
    const Cmo3 &project = reading->project;
    if (!project.model)
        throw Error(project.notes.front().reasons.front());
    Diagnostics unheard;
    ModelSource source =
        gatherModel(MasterListing(absolutePath(path), exported).with(project), choices, unheard);
    source.identities = project.model->identities;
    source.master = std::move(reading);
    return source;
}

} // namespace furiko
