#include "furiko/automation/opening.h"

#include "furiko/authoring/art_rig.h"
#include "furiko/formats/art_files.h"

namespace furiko {

Opened openOrRig(const std::filesystem::path &path, Pixels pixels, Progress &progress)
{
    if (!isArtFile(path))
        return openFile(path, pixels);
    Opened opened;
    opened.document =
        rigArt(readArt(path, opened.notes, progress), absolutePath(path), opened.notes, progress);
    return opened;
}

Opened refusingDamage(Opened opened)
{
    for (const Diagnostic &note : opened.notes) {
        if (note.message.severity == Severity::Error)
            throw Error(note);
    }
    return opened;
}

} // namespace furiko
