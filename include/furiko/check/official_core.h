#pragma once

#include "furiko/check/finding.h"
#include "furiko/core/progress.h"
#include "furiko/rig/draw_list.h"

#include <chrono>
#include <memory>

namespace furiko {

/// The user's own copy of Live2D's Cubism Core. It runs in a child process, so that a crash or a hang in it
/// costs nothing else. Failures throw Error, after which it is of no more use.
class OfficialCore
{
public:
    explicit OfficialCore(const std::filesystem::path &library);
    ~OfficialCore();

    /// Such as "5.0.0".
    std::string versionText() const;
    /// Such as 4.2.
    float version() const;

    /// The moc3 that an export of the document would have. The document must have a model.
    void load(const Document &document);
    /// Gives a draw list of that model the Core's vertices, opacities, colours and order for a pose.
    void pose(std::span<const float> parameters, std::span<const float> partOpacities, DrawList &list,
              std::chrono::milliseconds patience);

private:
    class Process;

    std::unique_ptr<Process> m_process;
    std::uint32_t m_version = 0;
    std::uint32_t m_newestMoc = 0;
    // Where the rig has each of the Core's.
    std::vector<int> m_parameters, m_parts, m_meshes;
};

/// That child is the program itself, so every main() calls this first, and returns what it gives, if
/// anything.
std::optional<int> hostCoreIfAsked(int argc, char *argv[]);

/// How a Core's poses compare with Furiko's.
struct CoreProof {
    std::string version;
    int poseCount = 0;       ///< None if it did not take the moc3.
    float worstDistance = 0; ///< Of a vertex that shows, in pixels of the canvas.
    float worstOpacityGap = 0;
    Finding finding;
};

/// At rest, with each parameter at each end, and in random poses. The document must have a model.
CoreProof proveWith(OfficialCore &core, const Document &document, Progress &progress);

} // namespace furiko
