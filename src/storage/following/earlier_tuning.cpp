#include "furiko/storage/earlier_tuning.h"

#include "furiko/core/result.h"
#include "furiko/core/text.h"
#include "furiko/document/conversion.h"
#include "furiko/document/rebase.h"
#include "furiko/formats/cubism/model_files.h"
#include "furiko/formats/cubism/physics3.h"
#include "furiko/storage/following.h"
#include "furiko/storage/write.h"
#include "writing/write_log.h"

namespace furiko {

namespace {

std::optional<Shared<PhysicsSet>> physicsInFile(const std::filesystem::path &file)
{
    Diagnostics unheard;
    Result<PhysicsSet> physics = attempt<PhysicsSet>(
        [&] { return readPhysics3(readRegularFile(file, physics3SizeLimit), file, unheard); });
    return physics ? std::optional(Shared(std::move(*physics))) : std::nullopt;
}

std::filesystem::path physicsFileOf(const Document &document)
{
    if (homeOf(document).empty() || !document.modelSource()->physics)
        return {};
    const ModelFiles files(*document.modelSource());
    return files.pathOf(files.manifest().physics);
}

} // namespace

std::optional<Shared<PhysicsSet>> physicsBeforeTuning(const SourceFile &file)
{
    return physicsInFile(WriteLog().backupBehind(file));
}

std::optional<Document> withOverwrittenTuning(const Document &document)
{
    const std::filesystem::path file = physicsFileOf(document);
    WriteLog log;
    const WriteLog::Entry *last = file.empty() ? nullptr : log.lastWriteTo(file);
    if (!last || last->stamp == FileStamp::ofFile(file))
        return std::nullopt;
    const std::optional<Shared<PhysicsSet>> untuned = physicsBeforeTuning({file, last->stamp}),
                                            tuned = physicsInFile(tuningCopyOf(file));
    const PhysicsSet &present = **document.modelSource()->physics;
    // Physics that was made from the tuned one has lost nothing.
    if (!untuned || !tuned || differencesBetween(**tuned, present) < differencesBetween(**untuned, present))
        return std::nullopt;
    Arbiter arbiter({Keep::Theirs}); // Here the tuning is what comes in, so it is "theirs".
    Document merged = withPhysicsMerged(document, **untuned, **tuned, arbiter);
    return physicsOf(merged).physics != physicsOf(document).physics ? std::optional(std::move(merged))
                                                                    : std::nullopt;
}

void forgetOverwrittenTuning(const Document &document)
{
    if (const std::filesystem::path file = physicsFileOf(document); !file.empty())
        removeFile(tuningCopyOf(file));
}

} // namespace furiko
