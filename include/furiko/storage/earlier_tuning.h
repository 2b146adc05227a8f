#pragma once

#include "furiko/document/document.h"
#include "furiko/storage/files.h"

// Furiko remembers the tuning that it last exported into a model, and what that replaced. So a model needs no
// project for its tuning to outlast the next export from Cubism Editor.

namespace furiko {

/// If Furiko tuned the physics file into what it is now, this returns the physics that was there before.
/// Where Furiko has no record of the file, it goes by the newest backup beside it.
std::optional<Shared<PhysicsSet>> physicsBeforeTuning(const SourceFile &file);

/// If another program has overwritten the tuning that was last exported into the document's model, this
/// returns the document with that tuning laid on its groups. It returns nothing if that would change nothing.
std::optional<Document> withOverwrittenTuning(const Document &document);

/// Forgets the tuning that was last exported into the document's model. Throws Error.
void forgetOverwrittenTuning(const Document &document);

} // namespace furiko
