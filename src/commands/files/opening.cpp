#include "furiko/commands/opening.h"

#include "files/art_check.h"
#include "furiko/authoring/art_rig.h"
#include "furiko/authoring/migration.h"
#include "furiko/storage/art_files.h"

namespace furiko {

Opened openOrRig(const std::filesystem::path &path, Pixels pixels, Progress &progress, BlendModes modes,
                 std::optional<Keep> keep)
{
    if (!isArtFile(path)) {
        Opened opened = openFile(path, pixels, keep);
        if (pixels != Pixels::Skip) // Without pixels, the art cannot be edited anyway.
            opened.document = migrated(std::move(opened.document));
        return opened;
    }
    Opened opened;
    Art art = withBlendModes(readArt(path, opened.notes, progress), modes, opened.notes);
    const Image merged = std::move(art.merged);
    const int step = art.mergedStep;
    opened.document = rigArt(std::move(art), absolutePath(path), opened.notes, progress);
    std::ranges::move(layersUnlike(merged, step, opened.document), std::back_inserter(opened.notes));
    return opened;
}

} // namespace furiko
