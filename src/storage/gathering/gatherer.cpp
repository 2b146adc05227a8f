#include "gathering/gatherer.h"

#include "furiko/core/result.h"
#include "furiko/core/text.h"
#include "furiko/formats/cubism/file_kinds.h"
#include "furiko/formats/cubism/model_files.h"
#include "furiko/formats/vts/vtube_json.h"
#include "furiko/storage/files.h"
#include "gathering/file_names.h"

#include <algorithm>
#include <ranges>

namespace furiko {

namespace {

constexpr Message manifestGuessed{Severity::Warning, "no-model3",
                                  FURIKO_TEXT("no model3.json names it, so its textures and other files were "
                                              "found by their names; an export has one")};
constexpr Message pieceTooLarge{Severity::Error, "too-large",
                                FURIKO_TEXT("the file is too large; the limit is %1 MB")};
constexpr Message notWhatItIsNamedAs{
    Severity::Error, "cannot-read",
    FURIKO_TEXT(
        "it lies outside the model's folder, and is not the kind of file that the model names it as")};

class Gatherer
{
public:
    Gatherer(const Listing &listing, const FileChoices &choices)
        : m_listing(listing)
        , m_choices(choices)
    {}

    ModelSource run(Diagnostics &notes)
    {
        if (hasEnding(m_listing.entry, {".moc3"})) {
            std::vector<std::string> names;
            std::ranges::copy_if(
                m_listing.files | std::views::keys, std::back_inserter(names),
                [](const std::string &name) { return !isSystemFile(name) && !leadsOutside(name); });
            m_source.manifest = toUtf8(pathFromUtf8(m_listing.entry).stem()) + ".model3.json";
            m_source.files[m_source.manifest] = guessedManifest(m_listing.entry, names);
            notes.push_back({manifestGuessed, {}, {pathOf(m_listing.entry)}});
        } else {
            m_source.manifest = m_listing.entry;
            m_source.files[m_source.manifest] = read(m_source.manifest, manifestSizeLimit);
        }
        m_manifest = readManifest(*m_source.files[m_source.manifest], pathOf(m_source.manifest));
        takeNamedFiles();
        findOtherModels();
        takeLooseFiles();
        return std::move(m_source);
    }

private:
    std::filesystem::path pathOf(const std::string &name) const
    {
        return normalPath(pathFrom(m_listing.folder, pathFromUtf8(name)));
    }

    Shared<std::string> read(const std::string &name, std::uintmax_t limit) const
    {
        if (m_listing.files.at(name).size > limit)
            throw Error({pieceTooLarge, {std::to_string(limit / megabyte)}, {pathOf(name)}});
        return m_listing.files.at(name).read();
    }

    /// Returns nothing, and notes why, if the file cannot be read.
    std::optional<Shared<std::string>> load(const std::string &name)
    {
        try {
            if (const std::uintmax_t size = m_listing.files.at(name).size;
                size <= oneFileLimit && size > m_allowance)
                throw Error({modelTooLarge, {}, {pathOf(name)}});
            Shared<std::string> bytes = read(name, oneFileLimit);
            m_allowance -= std::min<std::uintmax_t>(m_allowance, bytes->size());
            return bytes;
        } catch (const Error &error) {
            m_source.unreadable.emplace(name, error.diagnostic());
            return std::nullopt;
        }
    }

    bool isOutside(const std::string &name) const
    {
        return !m_listing.folderInZip && (m_listing.files.at(name).isOutside || leadsOutside(name));
    }

    void takeNamedFiles()
    {
        for (const std::string &named : m_manifest.fileNames()) {
            const std::optional<std::string> name = m_index.find(named);
            if (!name)
                continue;
            if (leadsOutside(*name)) // It may come back in, and is then not to be taken a second time.
                m_aliases.insert(toUtf8(relativePath(realPath(pathOf(*name)), realPath(m_listing.folder))));
            if (m_source.files.contains(*name) || m_source.unreadable.contains(*name))
                continue;
            const std::optional<Shared<std::string>> bytes = load(*name);
            if (bytes && isOutside(*name) && !isWhatItIsNamedAs(m_manifest, named, **bytes))
                m_source.unreadable.emplace(*name, Diagnostic{notWhatItIsNamedAs, {}, {pathOf(*name)}});
            else if (bytes)
                m_source.files.emplace(*name, *bytes);
        }
    }

    void findOtherModels()
    {
        constexpr int mostNeighboursRead = 200;
        int neighbours = 0;
        for (const std::string &name : m_listing.files | std::views::keys) {
            if (m_source.files.contains(name) || m_aliases.contains(name) || isSystemFile(name))
                continue;
            if (const std::size_t slash = name.rfind('/'); slash != std::string::npos) {
                if (hasEnding(name, {"model3.json", ".moc3"}))
                    m_othersFolders.insert(name.substr(0, slash + 1));
            } else if (neighbours < mostNeighboursRead && m_listing.isManifest(name)) {
                ++neighbours;
                m_othersFiles.insert({name, bareName(pathFromUtf8(name)) + std::string(vtubeEnding)});
                const auto other = attempt<Manifest>(
                    [&] { return readManifest(*read(name, manifestSizeLimit), pathOf(name)); });
                for (const std::string &named : other.value_or(Manifest()).fileNames())
                    m_othersFiles.insert(m_index.find(named).value_or(""));
            }
        }
    }

    bool isInOthersFolder(const std::string &name) const
    {
        for (std::size_t slash = name.find('/'); slash != std::string::npos;
             slash = name.find('/', slash + 1)) {
            if (m_othersFolders.contains(name.substr(0, slash + 1)))
                return true;
        }
        return false;
    }

    /// Returns the .vtube.json that names the model or is named after it, or else a lone one whose model is
    /// gone.
    std::optional<std::string> ownVtubeFile() const
    {
        std::vector<std::string> namesakes, orphans;
        for (const auto &[name, file] : m_listing.files) {
            if (name.find('/') != std::string::npos || !hasEnding(name, {vtubeEnding}) || file.isOutside)
                continue;
            const std::optional<std::string> model =
                m_index.find(attempt<std::string>([&, own = name] {
                                 return manifestOfVtube(*read(own, vtubeSizeLimit));
                             }).value_or(""));
            if (model == m_source.manifest)
                return name;
            if (!model && !m_othersFiles.contains(name))
                (name == bareName(pathFromUtf8(m_source.manifest)).append(vtubeEnding) ? namesakes : orphans)
                    .push_back(name);
        }
        return !namesakes.empty()    ? std::optional(namesakes[0])
               : orphans.size() == 1 ? std::optional(orphans[0])
                                     : std::nullopt;
    }

    /// Returns the model's .vtube.json with the files that it names. Of files with one name the shallowest is
    /// meant.
    std::set<std::string> filesForVtubeStudio() const
    {
        const std::optional<std::string> vtube = ownVtubeFile();
        if (!vtube)
            return {};
        std::map<std::string, std::string> shallowest;
        const auto named =
            attempt<std::set<std::string>>([&] { return filesNamedByVtube(*read(*vtube, vtubeSizeLimit)); });
        for (const std::string &name : named.value_or(std::set<std::string>()))
            shallowest[foldedName(name)];
        for (const std::string &name : m_listing.files | std::views::keys) {
            const auto found = shallowest.find(foldedName(lastPartOf(name)));
            if (found == shallowest.end() || leadsOutside(name) || isSystemFile(name)
                || isInOthersFolder(name)
                || !hasEnding(name, {".motion3.json", ".exp3.json", ".png", ".jpg", ".jpeg", ".gif"}))
                continue;
            if (found->second.empty()
                || std::ranges::count(name, '/') < std::ranges::count(found->second, '/'))
                found->second = name;
        }
        std::set<std::string> names{*vtube};
        std::ranges::copy(shallowest | std::views::values, std::inserter(names, names.end()));
        return names;
    }

    /// Returns whether a file that nothing names is the model's, by its name.
    bool belongsLoosely(const std::string &name) const
    {
        // VTube Studio takes a physics file that lies beside a model which names none.
        const bool standsInForPhysics = !m_index.find(m_manifest.physics)
                                        && name.find('/') == std::string::npos
                                        && hasEnding(name, {"physics3.json"});
        return !leadsOutside(name) && !isOutside(name) && !m_othersFiles.contains(name)
               && !isInOthersFolder(name)
               && (hasEnding(name, {".motion3.json", ".exp3.json"}) || standsInForPhysics || isSideFile(name)
                   || isReadMe(name, bareName(pathFromUtf8(m_source.manifest))));
    }

    /// Returns whether the content of a file shows that it is not the model's after all.
    bool isForeign(const std::string &name, const std::string &bytes, bool isNamedByVtube) const
    {
        if (!isNamedByVtube)
            return hasEnding(name, {".motion3.json"}) && isRecordedFace(bytes);
        Manifest expected{.textures = {name}};
        if (hasEnding(name, {".json"}))
            expected = hasEnding(name, {".exp3.json"}) ? Manifest{.expressions = {{.file = name}}}
                                                       : Manifest{.motions = {{.file = name}}};
        return isOutside(name) && !isWhatItIsNamedAs(expected, name, bytes);
    }

    void takeLooseFiles()
    {
        const std::set<std::string> forVtubeStudio = filesForVtubeStudio();
        for (const auto &[name, file] : m_listing.files) {
            if (m_source.files.contains(name) || m_source.unreadable.contains(name) || isSystemFile(name)
                || (m_aliases.contains(name) && !leadsOutside(name)))
                continue;
            const auto choice = m_choices.find(name);
            const bool isUnticked = choice != m_choices.end() && !choice->second;
            const bool isExtra =
                choice != m_choices.end() ? choice->second : m_listing.folderInZip && !isWorkingFile(name);
            const bool mayBelong = forVtubeStudio.contains(name) || belongsLoosely(name);
            if (isUnticked || !(mayBelong || isExtra)) {
                m_source.passedOver.emplace(name, file);
                continue;
            }
            const std::optional<Shared<std::string>> bytes = load(name);
            if (bytes && mayBelong && !isForeign(name, **bytes, forVtubeStudio.contains(name)))
                m_source.files.emplace(name, *bytes);
            else if (bytes && isExtra)
                m_source.bundled.emplace(name, *bytes);
            else if (bytes)
                m_source.passedOver.emplace(name, file);
        }
    }

    const Listing &m_listing;
    const FileChoices &m_choices;
    const FileIndex m_index{m_listing.files};
    ModelSource m_source{.folderInZip = m_listing.folderInZip, .folder = m_listing.folder};
    Manifest m_manifest;
    /// The model3.json names these files by a path that leaves the folder and returns.
    std::set<std::string> m_aliases;
    std::set<std::string> m_othersFiles, m_othersFolders; ///< Folder names end in a slash.
    std::uintmax_t m_allowance = modelSizeLimit;
};

} // namespace

ModelSource gatherModel(const Listing &listing, const FileChoices &choices, Diagnostics &notes)
{
    return Gatherer(listing, choices).run(notes);
}

} // namespace furiko
