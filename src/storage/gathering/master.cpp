#include "gathering/master.h"

#include "furiko/core/text.h"
#include "furiko/formats/cubism/cdi3.h"
#include "furiko/formats/cubism/cubism_json.h"
#include "furiko/formats/cubism/file_index.h"
#include "furiko/formats/cubism/physics3.h"

#include "furiko/formats/cubism/model3.h"
#include "furiko/formats/vts/vtube_json.h"
#include "furiko/storage/files.h"
#include "gathering/file_names.h"
#include "gathering/gatherer.h"

#include <nlohmann/json.hpp>

#include <ranges>

namespace furiko {
namespace {

/// Puts a master's files into the listing of its export, or into an empty one, under the names that the
/// export has.
class MasterListing
{
public:
    MasterListing(const std::filesystem::path &path, const std::filesystem::path &exported)
        : m_stem(safeFileName(toUtf8(path.stem())))
        , m_listing{.folder = path.parent_path(), .entry = m_stem + ".model3.json"}
    {
        if (exported.empty())
            return;
        m_listing = listingAround(exported);
        m_stem = bareName(exported);
        const Shared<std::string> bytes = m_listing.files.at(m_listing.entry).read();
        m_export = readManifest(*bytes, exported);
        m_manifest = editableJson(*bytes, exported, manifestSizeLimit);
        std::vector<std::string> replaced = m_export.textures;
        replaced.insert(replaced.end(),
                        {m_export.moc, m_export.physics, m_export.displayInfo, m_export.userData});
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
        if (model.userData.empty())
            references().erase("UserData");
        else
            references()["UserData"] = put(m_export.userData, ".userdata3.json", userDataOf(model));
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

    static std::string userDataOf(const Cmo3Model &model)
    {
        Json file{{"Version", 3}, {"Meta", Json()}};
        std::size_t size = 0;
        for (const auto &[mesh, text] : model.userData) {
            file["UserData"].push_back({{"Target", "ArtMesh"}, {"Id", mesh}, {"Value", text}});
            size += text.size();
        }
        file["Meta"] = {{"UserDataCount", model.userData.size()}, {"TotalUserDataSize", size}};
        return cubismText(file);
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

ModelSource gatherMaster(const std::filesystem::path &path, std::shared_ptr<const MasterReading> reading,
                         const std::filesystem::path &exported, const FileChoices &choices)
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
