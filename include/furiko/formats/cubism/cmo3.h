#pragma once

#include "furiko/document/model_source.h"
#include "furiko/formats/cubism/cmo3_archive.h"

namespace furiko {

// These functions read and patch a Cubism Editor project; docs/cubism-editor.md says how far that is checked.
// Failures throw Error. `file` is only for messages.

/// Holds what Cubism Editor would export of a project's model, and what a moc3 cannot hold.
struct Cmo3Model {
    Shared<Rig> rig;
    Shared<std::string> moc;
    std::vector<Shared<std::string>> textures; ///< Each is a PNG.
    std::vector<std::string> eyeBlink, lipSync;
    std::vector<std::array<std::string, 2>> combinedParameters;
    std::vector<Identity> identities;
    std::vector<std::pair<std::string, std::string>> userData; ///< Each holds the id of a mesh and its text.
};

struct Cmo3 {
    ParameterTable parameters;
    PhysicsSet physics;             ///< Its frame rate is unlimited if the project stores none.
    std::optional<Cmo3Model> model; ///< It is absent if nothing of it could be understood.
    Diagnostics notes;              ///< These say what was left out.
};

Cmo3 readCmo3(std::string_view bytes, const std::filesystem::path &file);

/// Describes what a copy of a project should hold.
struct Cmo3Edit {
    PhysicsSet physics;
    /// This turns the project's rig into the wanted one. Without it the rig stays.
    std::function<Rig(const Rig &)> rig;
    std::map<std::string, std::string> renamedParameters; ///< These are applied before `rig` is called.
};

/// Its reasons name each edit that has no place in a project.
inline constexpr Message cannotGoBack{
    Severity::Error, "rig-left-out",
    FURIKO_TEXT("not all that was edited here can go back into the project")};

/// Returns the project with the edit spliced in, and all else unchanged. The result is read back, and is
/// refused unless its references are sound and it poses and swings as was wanted.
std::string editedCmo3(std::string_view bytes, const std::filesystem::path &file, const Cmo3Edit &edit,
                       Diagnostics &notes);

/// Describes each way in which the objects of a project do not fit together. Cubism Editor's own have none.
std::set<std::string> graphFaultsOf(std::string_view bytes, const std::filesystem::path &file);

} // namespace furiko
