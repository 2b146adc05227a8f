#include "furiko/core/text.h"
#include "furiko/rig/poser.h"
#include "model_checks.h"
#include "targets.h"

#include <bit>

namespace furiko {

namespace {

constexpr Message mocTooNew{
    Severity::Warning, "moc3-version",
    FURIKO_TEXT(
        "the moc3 has version %1, which takes Cubism Core %2 or later; in Core %3 the model does not load")};
constexpr Message tooManyMasks{Severity::Warning, "mask-lists",
                               FURIKO_TEXT("the meshes use %1 different lists of masks; beyond %2 the "
                                           "clipping is wrong, unless the host adds mask buffers")};
constexpr Message textureTooBig{Severity::Warning, "texture-too-large",
                                FURIKO_TEXT("the texture is %1×%2, and many phones load none over 8192")};
constexpr Message textureUneven{Severity::Notice, "texture-size",
                                FURIKO_TEXT("the texture is %1×%2, and WebGL 1 has mipmaps only for powers "
                                            "of two, so it shimmers when it is drawn small")};
constexpr Message glueToNothing{Severity::Notice, "runtimes-differ",
                                FURIKO_TEXT("“%1” is glued to “%2”, which is switched off in some poses; "
                                            "runtimes may differ in where they draw it then")};
constexpr Message turnsInNothing{Severity::Notice, "runtimes-differ",
                                 FURIKO_TEXT("the rotation “%1” is in the warp “%2”, which is collapsed in "
                                             "some poses; runtimes may differ in how they turn it then")};

constexpr std::size_t maskListsInOneBuffer = 36;
constexpr int largestPhoneTexture = 8192;

std::size_t maskListCount(const Rig &rig)
{
    std::set<std::set<int>> lists;
    for (const Shared<Mesh> &mesh : rig.meshes) {
        if (!mesh->compositing.masks.empty())
            lists.emplace(mesh->compositing.masks.begin(), mesh->compositing.masks.end());
    }
    return lists.size();
}

/// Returns whether a rotation's parent has collapsed, so that the step which finds its angle has no length.
bool isCollapsed(const Poser &poser, const Deformer &deformer)
{
    constexpr float tolerance = 1e-6f; // Model units.
    const Warp *warp = std::get_if<Warp>(&deformer.kind);
    const std::vector<Vec2> points =
        warp ? posedPoints(poser, {ObjectRef::DeformerKind, deformer.id}) : std::vector<Vec2>();
    return !points.empty()
           && std::equal(points.begin() + warp->columns + 1, points.end(), points.begin(),
                         [](Vec2 below, Vec2 above) { return norm(below - above) < tolerance; });
}

/// Finds poses in which the official Core works on leftovers of earlier frames, or on rounding noise.
void findUnsettledPoses(const Shared<Rig> &rig, Findings &findings)
{
    constexpr int mostParametersTried = 1000;
    std::map<std::string, Diagnostic> found;
    const auto nameOf = [](const auto &object) { return object->name.empty() ? object->id : object->name; };
    Poser poser(rig);
    const auto inspect = [&](std::span<const float> pose) {
        const DrawList &list = poser.pose(pose);
        const auto shows = [&](int mesh) { return list.meshes[mesh].look.opacity > 0; };
        for (const Shared<Glue> &glue : rig->glues) {
            for (const auto &[seen, other] : {glue->meshes, std::array{glue->meshes[1], glue->meshes[0]}}) {
                if (shows(seen) && !list.meshes[other].on)
                    found.emplace(
                        glue->id,
                        Diagnostic{glueToNothing, {nameOf(rig->meshes[seen]), nameOf(rig->meshes[other])}});
            }
        }
        std::map<int, bool> collapsed;
        const auto hasCollapsed = [&](int parent) {
            if (!collapsed.contains(parent))
                collapsed[parent] = isCollapsed(poser, *rig->deformers[parent]);
            return collapsed[parent];
        };
        for (const Shared<Deformer> &deformer : rig->deformers) {
            if (std::holds_alternative<Rotation>(deformer->kind) && deformer->parent != noIndex
                && !found.contains(deformer->id) && hasCollapsed(deformer->parent)
                && std::ranges::any_of(meshesIn(*rig, {ObjectRef::DeformerKind, deformer->id}), shows))
                found.emplace(
                    deformer->id,
                    Diagnostic{turnsInNothing, {nameOf(deformer), nameOf(rig->deformers[deformer->parent])}});
        }
    };
    std::vector<float> pose = rig->parameterTable().defaultPose();
    inspect(pose);
    for (int i = 0; i < std::min<int>(static_cast<int>(pose.size()), mostParametersTried); ++i) {
        for (const float end : {rig->parameters[i].minimum, rig->parameters[i].maximum}) {
            pose[i] = end;
            inspect(pose);
        }
        pose[i] = rig->parameters[i].defaultValue;
    }
    for (const auto &[id, fault] : found)
        findings.push_back({.diagnostic = fault, .subject = id});
}

} // namespace

void checkRig(const Document &document, int mocVersion, Findings &findings)
{
    const Delivery &delivery = *document.delivery;
    const Shared<Rig> &rig = document.loadedModel()->rig;
    if (mocVersion > newestMocFor(delivery)) {
        // The list starts at moc3 version 1.
        constexpr std::array oldestCores{"3.0", "3.3", "4.0", "4.2", "5.0", "6 (SDK 5.3)"};
        Diagnostic fault{mocTooNew,
                         {std::to_string(mocVersion), oldestCores.at(mocVersion - 1),
                          formatNumber(delivery.coreVersion.value_or(Delivery::usualCore))}};
        fault.message.severity =
            delivery.target || delivery.coreVersion ? Severity::Error : Severity::Warning;
        findings.push_back({std::move(fault)});
    }
    if (const std::size_t count = maskListCount(*rig); count > maskListsInOneBuffer)
        findings.push_back(
            {forTargets({tooManyMasks, {std::to_string(count), std::to_string(maskListsInOneBuffer)}},
                        delivery, {DeliveryTarget::Web, DeliveryTarget::Native})});
    findUnsettledPoses(rig, findings);
}

void checkTextureSize(const Delivery &delivery, ImageSize size, const std::string &name, Findings &findings)
{
    const auto add = [&](const Message &message, std::initializer_list<DeliveryTarget> hurt) {
        const Diagnostic fault{
            message, {std::to_string(size.width), std::to_string(size.height)}, {pathFromUtf8(name)}};
        findings.push_back(
            {.diagnostic = forTargets(fault, delivery, hurt, Severity::Warning), .subject = name});
    };
    using enum DeliveryTarget;
    if (std::max(size.width, size.height) > largestPhoneTexture)
        add(textureTooBig, {Vts, Web, Unity, Native});
    if (!std::has_single_bit(static_cast<unsigned>(size.width))
        || !std::has_single_bit(static_cast<unsigned>(size.height)))
        add(textureUneven, {Web});
}

} // namespace furiko
