#include "picture_check.h"

#include "furiko/core/parallel.h"
#include "furiko/core/text.h"
#include "furiko/document/kinds.h"
#include "furiko/tuning/keep_out.h"
#include "furiko/tuning/swing_path.h"
#include "furiko/tuning/test_takes.h"
#include "take_simulation.h"

#include <algorithm>

namespace furiko {
namespace {

constexpr Message coversRegion{Severity::Warning, "covers-region", FURIKO_TEXT("it swings over %1% of “%2”")};
constexpr Message foldsMesh{Severity::Warning, "folds-mesh",
                            FURIKO_TEXT("its swing folds %1% of the mesh %2 over itself")};
constexpr Message tooSmallToSee{
    Severity::Notice, "too-small",
    FURIKO_TEXT(
        "its tip moves only %1 pixels when the figure is 1080 pixels tall, where its keyforms allow %2")};

constexpr float shownHeight = 1080;
constexpr float leastSeenPixels = 1;
constexpr float seenFold = 0.1f;

struct Fold {
    int mesh = 0;
    int frame = 0;
    float share = 0;
};

/// Returns the share of a mesh's area that has turned over. A mesh that turns over as a whole is only
/// mirrored.
float foldedShare(const DrawList &rest, const DrawList &posed, int mesh)
{
    float all = 0, over = 0;
    for (const Triangle &triangle : rest.rig->meshes[mesh]->triangles) {
        const auto areaIn = [&](std::span<const Vec2> points) {
            return cross(points[triangle[1]] - points[triangle[0]],
                         points[triangle[2]] - points[triangle[0]]);
        };
        const float before = areaIn(rest.verticesOf(mesh));
        all += std::abs(before);
        over += before * areaIn(posed.verticesOf(mesh)) < 0 ? std::abs(before) : 0;
    }
    return all > 0 ? std::min(over, all - over) / all : 0;
}

Fold worstFold(const SwingPath &path, const Lock &lock, LockFinder &finder)
{
    Fold worst;
    for (const int frame : path.extremes) {
        const DrawList &posed = finder.posed(lock, path.values[frame]);
        for (const int mesh : lock.meshes) {
            if (const float share =
                    posed.meshes[mesh].look.opacity > 0 ? foldedShare(finder.rest(), posed, mesh) : 0;
                share > worst.share)
                worst = {mesh, frame, share};
        }
    }
    return worst;
}

std::optional<Finding> checkLocks(const Document &document, const Status &status, GroupKey key,
                                  LockFinder &finder, bool mayBeSmall)
{
    const GroupWithUpstream chain(document, status, key);
    const std::vector<Lock> locks = finder.locksOf(chain.group());
    const Box figure = finder.figure();
    const float scale = shownHeight / (figure.size().y * finder.rig().canvas.pixelsPerUnit);
    float pixels = 0, room = 0;
    for (const Lock &lock : locks) {
        const SwingPath path = pathOf(chain, lock, finder);
        if (const Fold fold = worstFold(path, lock, finder); fold.share > seenFold) {
            const Mesh &mesh = *finder.rig().meshes[fold.mesh];
            const Moment moment{testTake(document, chain.strongestMotion()),
                                static_cast<float>(fold.frame) / scriptFps};
            return Finding{
                {foldsMesh, {formatFixed(100 * fold.share, 0), mesh.name.empty() ? mesh.id : mesh.name}},
                key,
                {},
                moment,
                fold.share / seenFold};
        }
        std::tie(pixels, room) =
            std::pair(std::max(pixels, path.pixels * scale), std::max(room, path.roomPixels * scale));
        mayBeSmall &= std::ranges::none_of(
            lock.parameters, [&](int parameter) { return finder.swayOf(parameter).changesLook; });
    }
    if (mayBeSmall && !locks.empty() && !figure.isEmpty() && pixels < leastSeenPixels)
        return Finding{{tooSmallToSee, {formatFixed(pixels, 1), formatFixed(room, 1)}}, key};
    return std::nullopt;
}

void checkRegions(const Document &document, const Progress &progress, Findings &findings)
{
    const std::vector<Shared<Take>> takes = takesToSimulate(document);
    std::vector<std::vector<Covering>> coverings(takes.size());
    forEachInParallel(static_cast<int>(takes.size()),
                      [&](int take, int) { coverings[take] = coveringsIn(document, takes[take], progress); });

    std::map<std::pair<GroupKey, int>, Finding> worst;
    for (std::size_t take = 0; take < takes.size(); ++take) {
        for (const Covering &covering : coverings[take]) {
            const std::string &name = document.delivery->regions[covering.region].name;
            if (Finding &finding = worst[{covering.group, covering.region}]; covering.share > finding.size)
                finding = {{coversRegion, {formatFixed(100 * covering.share, 0), name}},
                           covering.group,
                           {},
                           Moment{takes[take], covering.worstTime},
                           covering.share,
                           name};
        }
    }
    for (auto &[place, finding] : worst)
        findings.push_back(std::move(finding));
}

} // namespace

Findings checkPicture(const Document &document, const Findings &earlier, const Progress &progress)
{
    const Status status(document);
    const std::vector<GroupKind> kinds = kindsOf(document);
    std::vector<std::optional<LockFinder>> finders(workerCount());
    std::vector<std::optional<Finding>> found(kinds.size());
    forEachInParallel(document.groupCount(), [&](int i, int worker) {
        progress.stopIfCancelled();
        const GroupKey key = document.groups[i]->key;
        if (!status[i].isActive() || kinds[i] != GroupKind::Swing)
            return;
        if (!finders[worker])
            finders[worker].emplace(document.loadedModel()->rig);
        const bool isStill = std::ranges::any_of(earlier, [&](const Finding &finding) {
            return finding.group == key && finding.code() == "never-moves";
        });
        found[i] = checkLocks(document, status, key, *finders[worker], !isStill);
    });

    Findings findings;
    for (std::optional<Finding> &finding : found) {
        if (finding)
            findings.push_back(std::move(*finding));
    }
    if (!document.delivery->regions.empty())
        checkRegions(document, progress, findings);
    return findings;
}

std::optional<Fix> pictureFixFor(const Finding &finding)
{
    if (finding.code() == coversRegion.code) {
        return Fix{FURIKO_TEXT("Keep It Out"), [finding](const Document &document) {
                       const std::optional<int> region =
                           indexIn(document.delivery->regions, finding.subject, &Region::name);
                       return keptOut(document, *finding.group, region.value_or(0), takesToSimulate(document),
                                      Progress());
                   }};
    }
    if (finding.code() != foldsMesh.code)
        return std::nullopt;
    return Fix{FURIKO_TEXT("Swing Less Far"), [key = *finding.group](const Document &document) {
                   LockFinder finder(document.loadedModel()->rig);
                   return scaledUntilClear(document, key, [&](const Document &tried) {
                       return !checkLocks(tried, Status(tried), key, finder, false);
                   });
               }};
}

} // namespace furiko
