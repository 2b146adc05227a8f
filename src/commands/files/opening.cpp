#include "furiko/commands/opening.h"

#include "furiko/authoring/art_rig.h"
#include "furiko/storage/art_files.h"

namespace furiko {

Opened openOrRig(const std::filesystem::path &path, Pixels pixels, Progress &progress, BlendModes modes)
{
    if (!isArtFile(path))
        return openFile(path, pixels);
    Opened opened;
    opened.document = rigArt(withBlendModes(readArt(path, opened.notes, progress), modes, opened.notes),
                             absolutePath(path), opened.notes, progress);
    return opened;
}

} // namespace furiko
