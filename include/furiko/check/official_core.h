#pragma once

#include "furiko/check/finding.h"
#include "furiko/core/progress.h"
#include "furiko/rig/draw_list.h"

#include <chrono>
#include <memory>

namespace furiko {

/// Runs the user's own copy of Live2D's Cubism Core in a child process, so that a crash or a hang in it harms
/// nothing else. Failures throw Error, after which the object is unusable.
class OfficialCore
{
public:
    explicit OfficialCore(const std::filesystem::path &library);
    ~OfficialCore();

    /// Returns the version as text, such as "5.0.0".
    std::string versionText() const;
    /// Returns the version as a number, such as 4.2.
    float version() const;

    /// Loads the moc3 that an export of the document would have. The document must have a model.
    void load(const Document &document);
    /// Fills a draw list of the loaded model with the Core's vertices, opacities, colours and order.
    void pose(std::span<const float> parameters, std::span<const float> partOpacities, DrawList &list,
              std::chrono::milliseconds patience);

private:
    class Process;

    std::unique_ptr<Process> m_process;
    std::uint32_t m_version = 0;
    std::uint32_t m_newestMoc = 0;
    // These map the Core's indices to the rig's.
    std::vector<int> m_parameters, m_parts, m_meshes;
};

/// Runs the Core's child process if the arguments ask for it. The child is the program itself, so every
/// main() calls this first, and returns the exit code if there is one.
std::optional<int> hostCoreIfAsked(int argc, char *argv[]);

/// Says how a Core's poses compare with Furiko's.
struct CoreProof {
    std::string version;
    int poseCount = 0;       ///< It is 0 if the Core refused the moc3.
    float worstDistance = 0; ///< This is the largest error of a visible vertex, in canvas pixels.
    float worstOpacityGap = 0;
    Finding finding;
};

/// Compares poses at rest, with each parameter at each end, and at random. The document must have a model.
CoreProof proveWith(OfficialCore &core, const Document &document, Progress &progress);

} // namespace furiko
