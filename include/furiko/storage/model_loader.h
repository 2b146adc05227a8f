#pragma once

#include "furiko/formats/cubism/model3.h"
#include "furiko/formats/image/texture.h"
#include "furiko/playback/model.h"
#include "furiko/storage/files.h"

namespace furiko {

/// Reads what a manifest names, but for the physics. Throws Error if the moc3 cannot be read; trouble with
/// any other file is a warning in `notes`. Each file that was read is added to `files`.
Model loadModel(const Manifest &manifest, Pixels pixels, Diagnostics &notes, std::vector<SourceFile> &files);

} // namespace furiko
