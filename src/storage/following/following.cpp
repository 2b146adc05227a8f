#include "furiko/storage/following.h"

#include "following/folder_reading.h"
#include "furiko/core/text.h"
#include "furiko/document/conversion.h"
#include "furiko/document/rebase.h"
#include "furiko/document/vts.h"
#include "furiko/formats/cubism/file_kinds.h"
#include "furiko/formats/cubism/moc3.h"
#include "furiko/rig/rig_rebase.h"
#include "furiko/storage/earlier_tuning.h"
#include "furiko/storage/model_update.h"
#include "gathering/gatherer.h"
#include "platform/disk.h"

#include "gathering/master.h"
#include "writing/write_log.h"
#include <ranges>

namespace furiko {

namespace {

constexpr Message filesFollowed{
    Severity::Notice, "model-changed",
    FURIKO_TEXT("these files of the model have changed, and were read again: %1")};
constexpr Message conflictOver{Severity::Error, "conflict", FURIKO_TEXT("%1 (%2; mine: %3; theirs: %4)")};
constexpr Message repairReplaced{
    Severity::Notice, "repair-replaced",
    FURIKO_TEXT("%1 has been replaced since you repaired it, so check it again")};
constexpr Message editedFileUnticked{
    Severity::Error, "file-edited",
    FURIKO_TEXT("“%1” has been edited here, and leaving its file behind would lose that; delete it instead")};
constexpr Message physicsNotFollowed{
    Severity::Warning, "physics-unreadable",
    FURIKO_TEXT("the model's physics cannot be read, so yours stays as it is")};
constexpr Message textureUnfinished{Severity::Error, "texture-unreadable",
                                    FURIKO_TEXT("the texture is missing or cut off")};
constexpr Message textureOfEarlierExport{
    Severity::Error, "texture-outdated",
    FURIKO_TEXT("the new moc3 lays its art out anew, but this texture is still that of the export before")};

constexpr Message exportGone{
    Severity::Warning, "export-gone",
    FURIKO_TEXT("the project's export has gone, and so have its motions, expressions and other files")};
constexpr Message exportTaken{Severity::Notice, "export-found",
                              FURIKO_TEXT("motions, expressions and other files now come from this export")};

/// A moc3 that comes later than this after new textures is of another export than they are.
constexpr std::chrono::minutes longestExport{10};

/// Parses the files. A repair holds for as long as its file is the one that was repaired.
ModelSource withRepairsOf(const ModelSource &earlier, ModelSource next, Pixels pixels, Diagnostics &notes)
{
    for (const auto &[name, original] : earlier.unrepaired) {
        if (next.files.contains(name) && next.files.at(name) == original)
            next.repair(name, *earlier.files.at(name));
        else if (next.files.contains(name) && next.files.at(name) != earlier.files.at(name))
            notes.push_back({repairReplaced, {name}});
    }
    Diagnostics toldByTheCheck;
    return readModelFiles(std::move(next), pixels, toldByTheCheck, &earlier);
}

constexpr std::size_t mostFilesListed = 4;

/// Lays a document's edits on one reading of its model's folder.
class Follower
{
public:
    Follower(const Document &document, FolderReading reading, const FollowOptions &options)
        : m_document(document)
        , m_options(options)
        , m_reading(std::move(reading))
        , m_followed{.document = document, .memory = m_reading.memory, .files = m_reading.onDisk}
    {}

    Followed run()
    {
        m_followed.memory.read = m_reading.theirs.files;
        const bool awaitsPhysics = m_document.model->physicsAsRead && m_earlier.physics;
        if (m_changed.empty() && !awaitsPhysics && m_earlier.identities == m_reading.theirs.identities) {
            ModelSource source = m_earlier;
            source.master = m_reading.theirs.master;
            std::tie(source.folder, source.bundled, source.passedOver, source.unreadable) =
                std::tie(m_reading.theirs.folder, m_reading.theirs.bundled, m_reading.theirs.passedOver,
                         m_reading.theirs.unreadable);
            m_followed.document.model->source = std::move(source);
        } else {
            merge(completeModel());
        }
        if (const auto earlier =
                std::exchange(m_followed.document.model->masterExport, m_reading.masterExport);
            earlier != m_reading.masterExport)
            m_followed.notes.push_back(m_reading.masterExport.empty()
                                           ? Diagnostic{exportGone}
                                           : Diagnostic{exportTaken, {}, {m_reading.masterExport}});
        if (m_reading.hasLostWrites && hasUnwrittenEdits())
            m_followed.notes.push_back({editsOverwritten});
        return std::move(m_followed);
    }

private:
    bool hasChanged(const std::optional<std::string> &name) const
    {
        return name && std::ranges::count(m_changed, *name) > 0;
    }

    /// Throws unless the moc3 and the textures are whole, and belong together.
    ModelSource completeModel()
    {
        try {
            requireWholeTextures(m_reading.theirs);
            ModelSource next = withRepairsOf(m_earlier, m_reading.theirs, m_options.pixels, m_followed.notes);
            if (!next.master)
                requireOneExport(next);
            return next;
        } catch (const Error &error) {
            throw Error({stillBeingWritten, {}, {}, {error.diagnostic()}});
        }
    }

    void requireWholeTextures(const ModelSource &next) const
    {
        const ModelFiles files(next), earlier(m_earlier);
        for (const std::string &named : files.manifest().textures) {
            const std::optional<std::string> name = files.find(named);
            if (const auto unreadable = FileIndex(next.unreadable).find(named);
                unreadable && earlier.find(named))
                throw Error(next.unreadable.at(*unreadable));
            const bool wasMissing =
                std::ranges::count(earlier.manifest().textures, named) > 0 && !earlier.find(named);
            if (name ? hasChanged(name)
                           && (!isPicture(files.bytesOf(named)) || isCutOffPicture(files.bytesOf(named)))
                     : !wasMissing)
                throw Error({textureUnfinished, {}, {files.pathOf(named)}});
        }
    }

    void requireOneExport(const ModelSource &next)
    {
        const ModelFiles files(next);
        const std::vector<std::string> &textures = files.manifest().textures;
        const auto earlierMocReadAt = m_reading.memory.mocReadAt;
        if (hasChanged(files.find(files.manifest().moc)))
            m_followed.memory.mocReadAt = std::chrono::system_clock::now();
        const auto mocTime = disk::entryAt(files.pathOf(files.manifest().moc)).modified;
        for (const int index : repackedTextures(*m_earlier.model->rig, *next.model->rig)) {
            if (index >= std::ssize(textures) || !files.find(textures[index])
                || hasChanged(files.find(textures[index])))
                continue;
            const std::filesystem::path texture = files.pathOf(textures[index]);
            const auto written = disk::entryAt(texture).modified;
            if (written < mocTime && (written <= earlierMocReadAt || written + longestExport < mocTime))
                throw Error({textureOfEarlierExport, {}, {texture}});
        }
    }

    /// Works out which physics the new file was made from: the one that was read, the one that was exported
    /// over that, or the one from before any tuning. It is the one that it differs least from.
    Shared<PhysicsSet> originOf(const ModelSource &next, const Shared<PhysicsSet> &asRead)
    {
        const ModelFiles files(next);
        const std::string &named = files.manifest().physics;
        FolderMemory &memory = m_followed.memory;
        if (!next.physics || (!hasChanged(files.find(named)) && !m_document.model->physicsAsRead))
            return asRead;

        const SourceFile file{files.pathOf(named), FileStamp::ofBytes(files.bytesOf(named))};
        const std::optional<Shared<PhysicsSet>> replaced =
            WriteLog().find(file) ? physicsBeforeTuning(file) : std::nullopt;
        const Shared<PhysicsSet> oldest = memory.untunedPhysics.value_or(asRead);
        std::vector<Shared<PhysicsSet>> candidates{oldest, asRead, memory.writtenPhysics.value_or(asRead)};
        if (replaced) // Another run of Furiko wrote it, from the latest that was there.
            candidates = {candidates[2], candidates[1]};
        if (physicsOf(m_document).physics == **next.physics)
            candidates.push_back(*next.physics);
        Shared<PhysicsSet> origin = std::ranges::min(candidates, {}, [&](const Shared<PhysicsSet> &own) {
            return differencesBetween(*own, **next.physics);
        });

        m_reading.hasLostWrites |= origin == oldest && memory.writtenPhysics.value_or(asRead) != oldest;
        memory.untunedPhysics = origin != oldest ? oldest : replaced;
        memory.writtenPhysics.reset();
        return origin;
    }

    void merge(const Shared<ModelSource> &next)
    {
        const Shared<PhysicsSet> none = PhysicsSet{.fps = Document().fps};
        const Shared<PhysicsSet> asRead =
            m_document.model->physicsAsRead.value_or(m_earlier.physics.value_or(none));
        // Physics that cannot be read, or that only a repair had linked, was not deleted by anyone.
        const bool isUnreadable = !next->physics && !ModelFiles(*next).manifest().physics.empty();
        const bool keepsPhysics =
            isUnreadable || (!next->physics && m_earlier.unrepaired.contains(m_earlier.manifest));
        if (isUnreadable && m_earlier.physics)
            m_followed.notes.push_back({physicsNotFollowed, {}, {}, {next->faults.front().reasons}});
        m_followed.hasTheirVts = hasChanged(next->vtsFile);

        ConflictChoices choices = m_options.choices;
        choices.others = choices.others ? choices.others : m_reading.exportedChoice;
        Arbiter arbiter(std::move(choices));
        const CommonOrigin origin{keepsPhysics ? none : originOf(*next, asRead),
                                  m_followed.hasTheirVts ? m_options.writtenVts : std::nullopt};
        Document &document = m_followed.document;
        document = rebased(m_document, next, origin, arbiter, m_followed.notes);
        document.model->physicsAsRead = isUnreadable ? std::optional(asRead) : std::nullopt;
        if (!nameEndsWith(m_reading.entry, ".moc3") && !next->master)
            document.model->manifest = m_reading.entry;
        if (!document.model->manifest.empty())
            document.model->bareMoc3.clear();
        m_followed.conflicts = arbiter.unanswered();
        m_followed.tookChoices = arbiter.hasUsedChoices();
        requireSoundRig(document);

        std::vector<std::string> news = m_changed;
        if (vtsOf(document) == vtsOf(m_document))
            std::erase(news, next->vtsFile);
        if (m_document.model->physicsAsRead && next->physics && news.empty() && *next->physics != asRead)
            news.push_back(ModelFiles(*next).manifest().physics);
        if (next->master && next->master != m_earlier.master) { // Its files are not on disk.
            news = {toUtf8(m_reading.entry.filename())};
            std::ranges::copy(next->master->project.notes, std::back_inserter(m_followed.notes));
        }
        m_followed.isNews = !news.empty();
        if (m_followed.isNews)
            m_followed.notes.insert(m_followed.notes.begin(),
                                    {filesFollowed, {commaList(news, mostFilesListed)}});
    }

    /// The moc3 reader checks all that posing relies on, and two sound rigs need not merge into a sound one.
    void requireSoundRig(const Document &merged) const
    {
        const Shared<Rig> &rig = merged.loadedModel()->rig;
        if (rig.sharesWith(m_document.loadedModel()->rig) || !merged.model->hasOwnRig())
            return;
        if (const Result<Rig> read = attempt<Rig>([&] { return readMoc3(writeMoc3(*rig), {}); }); !read)
            throw Error({editsDoNotFit, {}, {}, {read.error()}});
    }

    bool hasUnwrittenEdits() const
    {
        const ModelSource::Files &theirs = m_reading.theirs.files;
        return std::ranges::any_of(
            namesThatDiffer(theirs, updatedFiles(m_followed.document).files),
            [this](const std::string &name) { return !m_reading.memory.written.contains(name); });
    }

    const Document &m_document;
    const FollowOptions &m_options;
    const ModelSource &m_earlier = *m_document.modelSource();
    FolderReading m_reading;
    const std::vector<std::string> m_changed =
        namesThatDiffer(m_earlier.filesAsRead(), m_reading.theirs.files);
    Followed m_followed;
};

} // namespace

std::optional<Followed> followFiles(const Document &document, const FolderMemory &memory,
                                    const FollowOptions &options, const Progress &progress)
{
    if (followedFileOf(document).empty() || hasLostItsFolder(document))
        return std::nullopt;
    return Follower(document, readFolderAgain(document, memory, progress), options).run();
}

Diagnostic refusalFor(const std::vector<Conflict> &conflicts)
{
    Diagnostic refusal{bothChanged};
    for (const Conflict &conflict : conflicts) {
        const Conflict::Difference &first = conflict.differences.front();
        const std::string what = describe(first.what);
        refusal.reasons.push_back(
            {conflictOver,
             {describe(conflict.subject), what.empty() ? conflict.id : conflict.id + ", " + what,
              describe(first.mine), describe(first.theirs)}});
    }
    return refusal;
}

Document withFilesChosen(Document document, FileChoices choices, Pixels pixels)
{
    const Shared<ModelSource> earlier = document.model->source.value();
    Diagnostics unheard;
    ModelSource next = gatherModel(listingOf(*earlier), choices, unheard);
    std::tie(next.identities, next.master) = std::tie(earlier->identities, earlier->master);
    const bool isNewChoice = choices != document.delivery->files;
    change(document.delivery, [&](Delivery &delivery) { delivery.files = std::move(choices); });
    Arbiter arbiter;
    document = rebased(std::move(document), withRepairsOf(*earlier, std::move(next), pixels, unheard), {},
                       arbiter, unheard);
    if (isNewChoice && !arbiter.unanswered().empty())
        throw Error({editedFileUnticked, {describe(arbiter.unanswered().front().subject.arguments.at(0))}});
    return document;
}

} // namespace furiko
