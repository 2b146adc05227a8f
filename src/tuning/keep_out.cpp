#include "furiko/tuning/keep_out.h"

#include "furiko/core/standard_parameters.h"
#include "furiko/document/kinds.h"
#include "furiko/document/movers.h"
#include "furiko/playback/document_scene.h"
#include "furiko/playback/part_switcher.h"
#include "furiko/playback/take_playing.h"
#include "furiko/rig/objects.h"
#include "furiko/rig/picking.h"
#include "furiko/rig/poser.h"
#include "furiko/tuning/reshape.h"
#include "furiko/tuning/resting.h"

#include <algorithm>

namespace furiko {
namespace {

constexpr Message cannotClear{Severity::Error, "not-cured",
                              FURIKO_TEXT("only stopping the swing would clear it")};

constexpr float coveredShare = 0.1f;
constexpr float looksInSecond = 15;

/// Holds the groups that swing, with their art.
struct Swingers {
    struct Swinger {
        GroupKey key{};
        std::vector<int> parameters, meshes;
    };

    explicit Swingers(const Document &document)
        : influence(*document.loadedModel()->rig)
        , face(meshesOfTheFace(*document.parameters, influence))
    {
        const Status status(document);
        for (int i = 0; const GroupKind kind : kindsOf(document)) {
            const GroupEntry &entry = *document.groups[i];
            if (!status[i++].isActive() || kind != GroupKind::Swing)
                continue;
            groups.push_back(
                {entry.key, document.parameters->indicesOf(mapped(entry.group->outputs, &Output::parameter)),
                 meshesDrivenBy(*entry.group, *document.parameters, influence)});
            meshes.insert(groups.back().meshes.begin(), groups.back().meshes.end());
        }
    }

    /// Returns the meshes at a point that no group swings, front first.
    std::vector<int> stillMeshesAt(const DrawList &list, const Textures &textures, Vec2 point) const
    {
        std::vector<int> found = meshesAt(list, textures, point);
        std::erase_if(found, [&](int mesh) { return meshes.contains(mesh); });
        return found;
    }

    /// Returns the first of those that does not blink or speak either.
    std::optional<int> carrierAmong(const std::vector<int> &still) const
    {
        const auto calm =
            std::ranges::find_if(still, [&](int mesh) { return !std::ranges::binary_search(face, mesh); });
        return calm != still.end() ? std::optional(*calm)
               : still.empty()     ? std::nullopt
                                   : std::optional(still.back());
    }

    Influence influence;
    std::vector<int> face;
    std::vector<Swinger> groups;
    std::set<int> meshes;
};

/// Tells how much of each region each group covers in a pose.
class CoverGauge
{
public:
    CoverGauge(const Document &document, const Swingers &swingers)
        : m_swingers(swingers)
        , m_textures(document.loadedModel()->textures)
        , m_defaults(document.parameters->defaultPose())
        , m_poser(poserOf(*document.loadedModel()))
        , m_calm(poserOf(*document.loadedModel()))
        , m_patches(
              mapped(document.delivery->regions, [this](const Region &region) { return patchOf(region); }))
    {}

    void pose(std::span<const float> values)
    {
        m_values.assign(values.begin(), values.end());
        m_poser.pose(m_values);
    }

    float shareCoveredBy(const Swingers::Swinger &group, int region)
    {
        const Patch &patch = m_patches[region];
        const DrawList &list = m_poser.drawList();
        if (patch.carrier && !list.meshes[*patch.carrier].on)
            return 0;
        std::vector<Vec2> points =
            patch.carrier
                ? mapped(patch.anchors,
                         [&](const Anchor &anchor) { return anchor.among(list.verticesOf(*patch.carrier)); })
                : patch.points;
        const auto shareOf = [&](const std::vector<Vec2> &some) {
            return static_cast<float>(some.size()) / static_cast<float>(patch.points.size());
        };
        keepOnly(points, true, list, group, patch);
        if (shareOf(points) < coveredShare / 2)
            return 0;

        std::vector<float> calm = m_values;
        for (const int parameter : group.parameters)
            calm[parameter] = m_defaults[parameter];
        keepOnly(points, false, m_calm.pose(calm), group, patch);
        return shareOf(points);
    }

private:
    /// Holds points that fill a region.
    struct Patch {
        std::vector<Vec2> points;
        std::optional<int> front, carrier;
        std::vector<Anchor> anchors; ///< These are the points, on the carrier.
    };

    Patch patchOf(const Region &region) const
    {
        constexpr int count = 48;
        const float goldenAngle = pi * (3 - std::sqrt(5.0f));
        const DrawList &rest = m_poser.drawList();
        const std::vector<int> still = m_swingers.stillMeshesAt(rest, m_textures, region.centre);
        Patch patch{.front = still.empty() ? std::nullopt : std::optional(still.front()),
                    .carrier = m_swingers.carrierAmong(still)};
        for (int i = 0; i < count; ++i) {
            const Vec2 offset = turned({std::sqrt((static_cast<float>(i) + 0.5f) / count), 0},
                                       goldenAngle * static_cast<float>(i));
            const Vec2 point = patch.points.emplace_back(
                region.centre + Vec2{offset.x * region.radii.x, offset.y * region.radii.y});
            if (patch.carrier)
                patch.anchors.push_back(anchorOf(point, rest.verticesOf(*patch.carrier),
                                                 rest.rig->meshes[*patch.carrier]->triangles));
        }
        return patch;
    }

    /// Keeps the points that the group's art covers, or those that it does not.
    void keepOnly(std::vector<Vec2> &points, bool covered, const DrawList &list,
                  const Swingers::Swinger &group, const Patch &patch) const
    {
        std::vector<std::pair<int, Box>> shown;
        for (const int mesh : group.meshes) {
            const DrawList::State &state = list.meshes[mesh];
            if (state.look.opacity > 0
                && (!patch.front || state.renderOrder > list.meshes[*patch.front].renderOrder))
                shown.emplace_back(mesh, Box()).second.include(list.verticesOf(mesh));
        }
        std::erase_if(points, [&](Vec2 point) {
            return covered != std::ranges::any_of(shown, [&](const std::pair<int, Box> &mesh) {
                       return mesh.second.contains(point)
                              && showsPaintAt(list, m_textures, mesh.first, point);
                   });
        });
    }

    const Swingers &m_swingers;
    const Textures &m_textures;
    std::vector<float> m_defaults, m_values;
    Poser m_poser, m_calm;
    std::vector<Patch> m_patches;
};

BakedTake bakedStartOf(const Document &document, const Shared<Take> &take)
{
    constexpr float longest = 60;
    Shared<Take> start = take;
    if (take->duration > longest)
        change(start, [&](Take &own) { own.duration = longest; });
    return {sceneOf(document, Status(document)), start};
}

int strideOf(const TakeClock &clock)
{
    return std::max(1, static_cast<int>(clock.fps / looksInSecond));
}

Box shownBounds(const DrawList &list, std::span<const int> meshes)
{
    Box box;
    for (const int mesh : meshes)
        box.include(list.meshes[mesh].look.opacity > 0 ? list.verticesOf(mesh) : std::span<const Vec2>());
    return box;
}

} // namespace

std::vector<Region> suggestedRegions(const Document &document, const Translator &translate)
{
    const Swingers swingers(document);
    const Model &model = *document.loadedModel();
    const Poser poser = poserOf(model);
    const DrawList &rest = poser.drawList();
    std::vector<Region> regions;
    const auto add = [&](const char *name, const Box &box, float share) {
        if (!box.isEmpty() && box.size().x > 0 && box.size().y > 0)
            regions.push_back({describe(Phrase(name), translate), box.centre(), box.size() * (share / 2)});
    };

    // Meshes have a margin around their paint.
    constexpr float eyeShare = 0.65f, faceShare = 0.8f;
    Box eyes;
    for (const auto &[standard, name] : {std::pair(Standard::EyeLOpen, FURIKO_TEXT("Left eye")),
                                         {Standard::EyeROpen, FURIKO_TEXT("Right eye")}}) {
        const std::optional<int> parameter = indexOf(*document.parameters, standard);
        const Box box = parameter ? shownBounds(rest, swingers.influence.meshesOf(*parameter)) : Box();
        add(name, box, eyeShare);
        eyes.include(box);
    }
    if (eyes.isEmpty())
        return regions;

    // The face is the widest art in front under the eyes, and it counts from the eyes down.
    for (const int mesh : swingers.stillMeshesAt(rest, model.textures, eyes.at({0.5f, 1}))) {
        if (Box face = shownBounds(rest, {&mesh, 1}); face.size().x > 0.9f * eyes.size().x) {
            face.min.y = eyes.centre().y;
            add(FURIKO_TEXT("Face"), face, faceShare);
            break;
        }
    }
    return regions;
}

std::vector<Covering> coveringsIn(const Document &document, const Shared<Take> &take,
                                  const Progress &progress)
{
    if (document.delivery->regions.empty())
        return {};
    const Swingers swingers(document);
    CoverGauge gauge(document, swingers);
    const BakedTake baked = bakedStartOf(document, take);
    const int stride = strideOf(baked.clock());

    std::vector<Covering> coverings;
    for (int frame = 0; frame < baked.clock().frameCount; frame += stride) {
        progress.stopIfCancelled();
        gauge.pose(baked.pose(frame));
        const float time = baked.clock().timeOf(frame);
        for (int region = 0; region < std::ssize(document.delivery->regions); ++region) {
            for (const Swingers::Swinger &group : swingers.groups) {
                const float share = gauge.shareCoveredBy(group, region);
                if (share < coveredShare)
                    continue;
                const auto running = std::ranges::find_if(coverings, [&](const Covering &own) {
                    return own.region == region && own.group == group.key && own.to == time;
                });
                Covering &covering = running != coverings.end()
                                         ? *running
                                         : coverings.emplace_back(Covering{region, group.key, time});
                covering.to = baked.clock().timeOf(frame + stride);
                if (share > covering.share)
                    std::tie(covering.share, covering.worstTime) = std::tie(share, time);
            }
        }
    }
    return coverings;
}

Result<Document> scaledUntilClear(const Document &document, GroupKey key,
                                  const std::function<bool(const Document &)> &isClear)
{
    constexpr int halvings = 6, mostTriedAlone = 4;
    const auto count = static_cast<int>(document.find(key)->group->outputs.size());
    const auto scaled = [&](int only, float factor) {
        return orThrow(keepingRest(document, key, [&](const Document &straight) {
            return editGroup(straight, key, [&](Group group) {
                for (int i = 0; i < count; ++i)
                    group.outputs[i].scale = only == i || only == noIndex
                                                 ? withDigits(group.outputs[i].scale * factor, 4)
                                                 : group.outputs[i].scale;
                return group;
            });
        }));
    };

    Result<Document> best = refuse(cannotClear);
    float leastLoss = 0.95f;
    for (int only = noIndex; only < (count > 1 ? std::min(count, mostTriedAlone) : 0); ++only) {
        // One output may lose as much as the others together keep, but it must not stop.
        const float share = only == noIndex ? 1 : 1 / static_cast<float>(count);
        float clear = std::max(only == noIndex ? 0.05f : 0.3f, 1 - leastLoss / share), covered = 1;
        if (!isClear(scaled(only, clear)))
            continue;
        for (int i = 0; i < halvings; ++i) {
            const float middle = (clear + covered) / 2;
            (isClear(scaled(only, middle)) ? clear : covered) = middle;
        }
        leastLoss = (1 - clear) * share;
        best = scaled(only, clear);
    }
    return best;
}

Result<Document> keptOut(const Document &document, GroupKey key, int region,
                         std::span<const Shared<Take>> takes, const Progress &progress)
{
    const Swingers swingers(document);
    const Swingers::Swinger *group = findIn(swingers.groups, key, &Swingers::Swinger::key);
    if (!group)
        return refuse(cannotClear);
    CoverGauge gauge(document, swingers);

    // Less swing covers less, so only the frames that are covered now need another look.
    std::vector<std::vector<int>> frames(takes.size());
    for (std::size_t take = 0; take < takes.size(); ++take) {
        const BakedTake baked = bakedStartOf(document, takes[take]);
        for (int frame = 0; frame < baked.clock().frameCount; frame += strideOf(baked.clock())) {
            progress.stopIfCancelled();
            if (gauge.pose(baked.pose(frame)); gauge.shareCoveredBy(*group, region) >= coveredShare / 2)
                frames[take].push_back(frame);
        }
    }
    return scaledUntilClear(document, key, [&](const Document &tried) {
        for (std::size_t take = 0; take < takes.size(); ++take) {
            progress.stopIfCancelled();
            const std::optional<BakedTake> baked =
                frames[take].empty() ? std::nullopt : std::optional(bakedStartOf(tried, takes[take]));
            for (const int frame : frames[take]) {
                if (gauge.pose(baked->pose(frame)); gauge.shareCoveredBy(*group, region) >= coveredShare)
                    return false;
            }
        }
        return true;
    });
}

} // namespace furiko
