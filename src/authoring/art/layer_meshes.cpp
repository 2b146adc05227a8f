#include "art/layer_meshes.h"

#include "art/flatten_art.h"
#include "art/pairs.h"
#include "art/stray_paint.h"
#include "art/variants.h"
#include "art/working_layers.h"
#include "automatic/mouth_inside.h"
#include "furiko/authoring/roles.h"
#include "furiko/core/parallel.h"
#include "generators/generated_groups.h"

#include <set>

namespace furiko {

namespace {

constexpr Message nothingPainted{Severity::Error, "empty-art",
                                 FURIKO_TEXT("no layer has anything painted on the canvas")};

constexpr Message layerLeftOut{
    Severity::Notice, "layer-left-out",
    FURIKO_TEXT(
        "“%1” is hidden and seems to be no part of the figure, so it is left out; to make it a toggle, "
        "show it in the art and add “variant” to its name")};

constexpr Message paperLeftOut{Severity::Notice, "layer-left-out",
                               FURIKO_TEXT("“%1” is the paper behind the figure, so it is left out")};
constexpr Message specksErased{
    Severity::Notice, "stray-paint",
    FURIKO_TEXT("“%1” has specks far from the rest of its paint, which are left out")};

std::vector<std::string> pathsOf(const Art &art)
{
    std::vector<std::string> paths;
    std::set<std::string> taken;
    for (const ArtLayer &layer : art.layers) {
        const std::string stem =
            layer.folder == noIndex ? layer.name : paths[layer.folder] + '/' + layer.name;
        paths.push_back(stem);
        for (int number = 2; !taken.insert(paths.back()).second; ++number)
            paths.back() = stem + '#' + std::to_string(number);
    }
    return paths;
}

/// The opacity and the blend mode of its folders and of its bases go to each layer, which older runtimes can
/// draw too.
void takeLook(const Art &art, int layer, SourceLayer &source)
{
    const auto take = [&](const ArtLayer &owner, float fill) {
        source.opacity *= owner.opacity * fill;
        source.blend = source.blend == ColorBlend::Normal ? owner.blend : source.blend;
    };
    for (int owner = layer; owner != noIndex; owner = art.layers[owner].folder) {
        take(art.layers[owner], art.layers[owner].fill);
        if (const std::optional<int> base = art.baseOf(owner))
            take(art.layers[*base], 1);
    }
}

/// Blanks the working material. A layer that is in the model already may have been rigged by hand, so it goes
/// only if there is no doubt, and the rigger has not given it a role. Returns which folders are left empty.
std::vector<bool> leaveOutWorkingLayers(Art &art, std::span<const std::string> paths,
                                        std::span<const Role> roles, const Generators &known,
                                        Diagnostics &notes)
{
    const std::vector<WorkingLayer> verdicts = findWorkingLayers(art, roles);
    std::vector<bool> hasLost(art.layers.size()), hasKept(art.layers.size());
    for (int i = 0; i < std::ssize(art.layers); ++i) {
        ArtLayer &layer = art.layers[i];
        if (layer.image.pixels.empty())
            continue;
        const auto isKeptAs = [&](const SourceLayer &old) {
            return verdicts[i] >= WorkingLayer::Surely
                       ? old.path == paths[i] && old.role != roles[i]
                       : old.path == paths[i] || old.onCanvas == paintedBoxOf(layer);
        };
        const bool goes = verdicts[i] != WorkingLayer::No && std::ranges::none_of(known.layers, isKeptAs);
        for (int folder = layer.folder; folder != noIndex; folder = art.layers[folder].folder)
            (goes ? hasLost : hasKept)[folder] = true;
        if (goes) {
            layer.image = {};
            notes.push_back({verdicts[i] == WorkingLayer::Paper ? paperLeftOut : layerLeftOut, {paths[i]}});
        }
    }
    std::vector<bool> isEmptied(art.layers.size());
    for (int i = 0; i < std::ssize(art.layers); ++i) {
        const int folder = art.layers[i].folder;
        isEmptied[i] = (hasLost[i] && !hasKept[i]) || (folder != noIndex && isEmptied[folder]);
    }
    return isEmptied;
}

void tidyLayers(Art &art, std::span<const std::string> paths, Diagnostics &notes)
{
    std::vector<std::uint8_t> hadSpecks(art.layers.size());
    forEachInParallel(static_cast<int>(art.layers.size()), [&](int i, int) {
        hadSpecks[i] = eraseStrayPaint(art.layers[i], art.width, art.height) ? 1 : 0;
    });
    for (std::size_t i = 0; i < paths.size(); ++i) {
        if (hadSpecks[i] != 0)
            notes.push_back({specksErased, {paths[i]}});
    }
}

} // namespace

CutArt::CutArt(Art art, const Generators &known, Diagnostics &notes)
    : size{static_cast<float>(art.width), static_cast<float>(art.height)}
{
    tidyLayers(art, pathsOf(art), notes);
    art = withFoldersIsolated(withForcedLayersShown(std::move(art)));
    const std::vector<Role> roles = rolesOf(art);
    const std::vector<std::string> paths = pathsOf(art);
    // These are masked by the white of the eye, or by the inside of the mouth.
    const std::vector<bool> isMasked = bakeGroups(
        art,
        [&](int base) {
            return std::ranges::count(
                       std::array{Role::Iris, Role::Pupil, Role::Highlight, Role::Teeth, Role::Tongue},
                       roles[base])
                   > 0;
        },
        notes);
    const std::vector<bool> isEmptied = leaveOutWorkingLayers(art, paths, roles, known, notes);
    const Variants variants(art, paths, roles, known.toggles);
    toggles = variants.toggles();

    std::vector<int> places(art.layers.size());
    for (int i = 0; i < std::ssize(art.layers); ++i) {
        const ArtLayer &layer = art.layers[i];
        const int folder = layer.folder == noIndex ? noIndex : places[layer.folder];
        places[i] = static_cast<int>(layer.isFolder ? folders.size() : cutouts.size());
        if (layer.isFolder && !isEmptied[i])
            folders.push_back({layer.name, folder, roles[i]});
        if (layer.image.pixels.empty())
            continue;
        SourceLayer source{.path = paths[i],
                           .role = roles[i],
                           .onCanvas = paintedBoxOf(layer),
                           .artId = layer.id,
                           .isMasked = isMasked[i]};
        variants.describe(i, source);
        takeLook(art, i, source);
        const std::optional<int> base = art.nearestBaseOf(i);
        for (const int shape : base ? shapeLayersOf(art, *base) : std::vector<int>())
            source.bases.push_back(paths[shape]);
        source.opacity *= source.isMasked && source.bases.empty() ? 0.0f : 1.0f;
        cutouts.push_back(
            {.source = std::move(source), .name = layer.name, .folder = folder, .namesBasesByPath = true});
    }
    forEachInParallel(static_cast<int>(art.layers.size()), [&](int i, int) {
        if (!art.layers[i].image.pixels.empty())
            cutouts[places[i]].setImage(std::move(art.layers[i].image));
    });
    if (cutouts.empty())
        throw Error({nothingPainted, {}, {known.art}});
    splitPairs(cutouts, known);
    findShutMouths(cutouts);
}

Box paintedBoxOf(const ArtLayer &layer)
{
    const Vec2 corner{static_cast<float>(layer.left), static_cast<float>(layer.top)};
    const Vec2 size{static_cast<float>(layer.image.width), static_cast<float>(layer.image.height)};
    return layer.image.pixels.empty() ? Box() : Box{corner, corner + size};
}

float overlapOf(const Box &first, const Box &second)
{
    const auto areaOf = [](Vec2 sides) { return std::max(0.0f, sides.x) * std::max(0.0f, sides.y); };
    const float shared = areaOf({std::min(first.max.x, second.max.x) - std::max(first.min.x, second.min.x),
                                 std::min(first.max.y, second.max.y) - std::max(first.min.y, second.min.y)});
    return shared > 0 ? shared / (areaOf(first.size()) + areaOf(second.size()) - shared) : 0;
}

std::string idForLayer(const Rig &rig, ObjectRef::Kind kind, const std::string &name, Role role)
{
    const auto never = [](const std::string &) { return false; };
    const std::string prefix = kind == ObjectRef::PartKind ? "Part" : "";
    const std::string side = name.find("左") != std::string::npos   ? "L"
                             : name.find("右") != std::string::npos ? "R"
                                                                    : "";
    const std::string byRole = role != Role::Other ? idFrom(roleNames[static_cast<int>(role)], {}, never)
                               : prefix.empty()    ? "ArtMesh"
                                                   : "";
    return freeId(rig, kind, prefix + idFrom(name, byRole + side, never));
}

} // namespace furiko
