#include "furiko/check/official_core.h"
#include "furiko/core/random.h"
#include "furiko/core/text.h"
#include "furiko/rig/poser.h"

namespace furiko {

namespace {

constexpr Message coreAgrees{Severity::Notice, "core-agrees",
                             FURIKO_TEXT("Cubism Core %1 loads the moc3 and poses it as Furiko does: in %4 "
                                         "poses the worst difference is %2 pixels, and %3 in opacity")};
constexpr Message coreDiffers{
    Severity::Warning, "core-differs",
    FURIKO_TEXT("Cubism Core %1 poses the model otherwise than Furiko does, as at the mesh %5: in %4 poses "
                "the worst difference is %2 pixels, and %3 in opacity")};

constexpr float visibleDistance = 1; // Pixels.
constexpr float visibleOpacityGap = 0.01f;

std::vector<std::vector<float>> posesToProve(const ParameterTable &table)
{
    constexpr int mostParametersTried = 500;
    constexpr int randomPoseCount = 20;
    const std::vector<float> rest = table.defaultPose();
    std::vector<std::vector<float>> poses{rest};
    for (int i = 0; i < std::min(table.size(), mostParametersTried); ++i) {
        for (const float end : {table[i].minimum, table[i].maximum})
            poses.emplace_back(rest)[i] = end;
    }
    Random random(1);
    for (int round = 0; round < randomPoseCount; ++round)
        std::ranges::transform(table, poses.emplace_back(rest).begin(), [&](const Parameter &parameter) {
            return random.between(parameter.minimum, parameter.maximum);
        });
    return poses;
}

float farthestApart(std::span<const Vec2> ours, std::span<const Vec2> theirs)
{
    constexpr float offTheCanvas = 1e3f; // This distance stands for a vertex that is NaN.
    float farthest = 0;
    for (std::size_t i = 0; i < ours.size(); ++i) {
        const float distance = norm(ours[i] - theirs[i]);
        farthest = std::max(farthest, distance < offTheCanvas ? distance : offTheCanvas);
    }
    return farthest;
}

} // namespace

CoreProof proveWith(OfficialCore &core, const Document &document, Progress &progress)
{
    constexpr std::chrono::seconds patience(5);
    const Shared<Rig> &rig = document.loadedModel()->rig;
    const std::vector<float> parts(rig->parts.size(), 1);
    CoreProof proof{core.versionText()};
    std::string worstMesh;
    try {
        core.load(document);
        Poser poser(rig);
        for (const std::vector<float> &pose : posesToProve(*document.parameters)) {
            progress.stopIfCancelled();
            const DrawList &ours = poser.pose(pose, parts);
            DrawList theirs = ours;
            core.pose(pose, parts, theirs, patience);
            ++proof.poseCount;
            for (int mesh = 0; mesh < std::ssize(rig->meshes); ++mesh) {
                const float opacity = ours.meshes[mesh].look.opacity;
                const float theirOpacity = theirs.meshes[mesh].look.opacity;
                const float distance = opacity > 0 && theirOpacity > 0
                                           ? farthestApart(ours.verticesOf(mesh), theirs.verticesOf(mesh))
                                                 * rig->canvas.pixelsPerUnit
                                           : 0;
                const float gap = std::abs(opacity - theirOpacity);
                if (distance > proof.worstDistance || (gap > visibleOpacityGap && worstMesh.empty()))
                    worstMesh = rig->meshes[mesh]->id;
                proof.worstDistance = std::max(proof.worstDistance, distance);
                proof.worstOpacityGap = std::max(proof.worstOpacityGap, gap);
            }
        }
    } catch (const Error &error) {
        proof.finding = {error.diagnostic()};
        return proof;
    }
    const bool differs = proof.worstDistance > visibleDistance || proof.worstOpacityGap > visibleOpacityGap;
    proof.finding = {
        {differs ? coreDiffers : coreAgrees,
         {proof.version, formatNumber(rounded(proof.worstDistance, 4)),
          formatNumber(rounded(proof.worstOpacityGap, 4)), std::to_string(proof.poseCount), worstMesh}}};
    return proof;
}

} // namespace furiko
