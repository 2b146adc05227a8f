#include "gathering/master.h"

#include "furiko/core/result.h"
#include "furiko/core/text.h"
#include "furiko/formats/cubism/file_index.h"
#include "furiko/formats/cubism/moc3.h"
#include "furiko/rig/comparison.h"
#include "furiko/rig/objects.h"
#include "furiko/storage/model_folder.h"
#include "furiko/storage/open.h"
#include "gathering/file_names.h"
#include "platform/disk.h"

namespace furiko {
namespace {

constexpr Message exportAgrees{Severity::Notice, "export-agrees",
                               FURIKO_TEXT("the project poses just as its export %1 does")};
constexpr Message exportLacks{
    Severity::Notice, exportDiffers.code,
    FURIKO_TEXT("the project differs from its export %1, which does not have the parameter %2 yet")};

/// Returns the moc3 files that may be exports, with those first whose names start most like the master's.
/// The folders that Furiko suggests for its own exports are passed over.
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
                    kind == disk::Entry::Folder && !isSystemFile(toUtf8(name))
                    && !nameEndsWith(name, "-furiko"))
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

/// Returns nothing unless the moc3 is of the same model.
std::optional<MasterExport> compared(const std::filesystem::path &moc, const std::filesystem::path &master,
                                     Rig rig)
{
    constexpr float pixels = 0.1f;
    const std::string bytes = readRegularFile(moc, moc3SizeLimit);
    const Shared<Rig> exported = readMoc3(bytes, moc);
    if (likenessOf(rig, *exported) < 0.5)
        return std::nullopt;
    for (Shared<Deformer> &deformer : rig.deformers) { // The first version of moc3 has only triangular cells.
        if (moc3VersionOf(bytes) == 1 && std::holds_alternative<Warp>(deformer->kind))
            change(deformer, [](Deformer &warp) { std::get<Warp>(warp.kind).bilinear = false; });
    }
    const std::optional<Manifest> manifest = findManifestNaming(moc);
    const std::string name = toUtf8(relativePath(manifest ? manifest->path : moc, master.parent_path()));
    const std::string own = foldedName(toUtf8(master.stem())), theirs = foldedName(toUtf8(moc.stem()));
    const bool isNamesake = own.starts_with(theirs) || theirs.starts_with(own);
    const std::optional<std::string> id = firstDifference(rig, exported, pixels);
    const bool isNewer = id && findIn(rig.parameters, *id, &Parameter::id)
                         && !findIn(exported->parameters, *id, &Parameter::id);
    return MasterExport{id ? Diagnostic{isNewer ? exportLacks : exportDiffers, {name, *id}}
                           : Diagnostic{exportAgrees, {name}},
                        manifest && (isNamesake || !id) ? manifest->path : "", isNamesake};
}

} // namespace

/// Models that were made from one base are alike, so a namesake comes first, and then one that agrees, and
/// then the newest.
std::optional<MasterExport> findExportOf(const std::filesystem::path &path, const Rig &rig)
{
    const auto rankOf = [](const MasterExport &own) {
        return std::tuple(!own.manifest.empty(), own.isNamesake, own.verdict.message == exportAgrees,
                          disk::entryAt(own.manifest).modified);
    };
    std::optional<MasterExport> best;
    for (const std::filesystem::path &moc : mocsNear(absolutePath(path))) {
        const auto found = attempt<std::optional<MasterExport>>([&] {
                               return compared(moc, absolutePath(path), rig);
                           }).value_or(std::nullopt);
        if (found && (!best || rankOf(*found) > rankOf(*best)))
            best = found;
    }
    return best;
}

} // namespace furiko
