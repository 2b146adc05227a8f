#include "furiko/authoring/pieces.h"

#include "bake/bake_names.h"
#include "furiko/authoring/swing.h"
#include "furiko/core/standard_parameters.h"
#include "furiko/core/text.h"
#include "furiko/document/conversion.h"
#include "furiko/document/model_edits.h"
#include "furiko/document/movers.h"
#include "furiko/playback/document_scene.h"
#include "furiko/playback/take_playing.h"
#include "furiko/rig/key_edits.h"
#include "furiko/sim/world.h"
#include "generators/generated_groups.h"
#include "generators/keyform_generator.h"

namespace furiko {

namespace {

constexpr Message setupFull{Severity::Error, "too-many", FURIKO_TEXT("a document holds at most %1 of these")};
constexpr Message noSuchPiece{Severity::Error, "no-simulation", FURIKO_TEXT("there is no simulation %1")};
constexpr Message noSuchCollider{Severity::Error, "unknown-collider", FURIKO_TEXT("there is no collider %1")};
constexpr Message alreadySimulated{Severity::Error, "already-simulated",
                                   FURIKO_TEXT("those meshes are in another simulation already")};
constexpr Message tooMuchPaint{
    Severity::Error, "too-many",
    FURIKO_TEXT("a piece holds at most %1 touches of a brush; clear some of the paint")};

Document changeSetup(Document document, const std::function<void(Setup &)> &edit)
{
    Setup setup = document.generators->simulation;
    edit(setup);
    setup = tidied(std::move(setup), *document.loadedModel()->rig);
    if (setup == document.generators->simulation)
        return document;
    document.model->isOwned = true;
    return changeGenerators(std::move(document),
                            [&](Generators &generators) { generators.simulation = std::move(setup); });
}

template <typename Item>
void put(std::vector<Item> &list, Item item)
{
    const auto place = std::ranges::find(list, item.id, &Item::id);
    (place == list.end() ? list.emplace_back() : *place) = std::move(item);
}

const Piece *findPiece(const Document &document, const auto &matches)
{
    const std::vector<Piece> &pieces = document.generators->simulation.pieces;
    const auto found = std::ranges::find_if(pieces, matches);
    return found == pieces.end() ? nullptr : &*found;
}

} // namespace

Result<Piece> proposePiece(const Document &document, std::vector<std::string> meshes)
{
    if (std::erase_if(meshes, [&](const std::string &mesh) { return pieceOf(document, mesh); }) > 0
        && meshes.empty())
        return refuse(alreadySimulated);
    const std::vector<ObjectRef> objects =
        mapped(meshes, [](const std::string &id) { return ObjectRef{ObjectRef::MeshKind, id}; });
    const Result<Swing> like = proposeSwing(document, objects);
    if (!like)
        return refuse(like.error());

    const auto isTaken = [&](const std::string &id) {
        return document.generators->simulation.piece(id)
               || document.parameters->contains(bakedParameterId(id, "1"))
               || std::ranges::any_of(document.groups,
                                      [&](const auto &entry) { return bakedGroupsOf(id)(entry->group->id); });
    };
    const auto source = std::ranges::find(document.generators->layers, meshes.front(), &SourceLayer::mesh);
    // The upper part of back hair lies on the skull.
    const bool isOnSkull = source != document.generators->layers.end() && source->role == Role::BackHair;
    return Piece{.id = idFrom(like->name, "Piece", isTaken),
                 .name = like->name,
                 .meshes = std::move(meshes),
                 .material = materialNamed(like->preset == SwingPreset::Cloth ? "cotton" : "hair"),
                 .root = like->root,
                 .hold = isOnSkull ? 0.35f : Piece().hold};
}

Collider proposeCollider(const Document &document, const std::optional<ObjectRef> &anchor, bool isCapsule)
{
    const Poser rest(document.loadedModel()->rig);
    Box box = anchor ? boundsOf(rest, std::array{*anchor}) : Box();
    if (box.isEmpty()) {
        const Box figure = rest.drawList().framing();
        box = {figure.at({0.4f, 0.45f}), figure.at({0.6f, 0.55f})};
    }
    const float radius = std::min(box.size().x, box.size().y) / (isCapsule ? 2.4f : 2);
    const bool isTall = box.size().y > box.size().x;
    const Vec2 half = !isCapsule ? Vec2{}
                      : isTall   ? Vec2{0, box.size().y / 2 - radius}
                                 : Vec2{box.size().x / 2 - radius, 0};
    Collider collider{.anchor = anchor,
                      .from = box.centre() - half,
                      .to = box.centre() + half,
                      .radius = rounded(radius, 3)};
    const std::string label = anchor ? labelOf(*document.loadedModel()->rig, *anchor) : "";
    collider.id = idFrom(label, isCapsule ? "Capsule" : "Circle",
                         [&](const std::string &id) { return document.generators->simulation.collider(id); });
    collider.name = anchor ? label : collider.id;
    return collider;
}

Result<Document> putPiece(Document document, Piece piece)
{
    std::vector<std::string> meshes;
    for (const std::string &mesh : piece.meshes) {
        const Piece *owner = pieceOf(document, mesh);
        if ((!owner || owner->id == piece.id) && std::ranges::count(meshes, mesh) == 0)
            meshes.push_back(mesh);
    }
    if (meshes.empty() && !piece.meshes.empty())
        return refuse(alreadySimulated);
    const Setup &present = document.generators->simulation;
    if (!present.piece(piece.id) && std::ssize(present.pieces) >= Setup::limit)
        return refuse(setupFull, {std::to_string(Setup::limit)});
    if (std::max(std::ssize(piece.pins), std::ssize(piece.stiffness)) > Piece::dabLimit)
        return refuse(tooMuchPaint, {std::to_string(Piece::dabLimit)});
    piece.meshes = std::move(meshes);
    return changeSetup(std::move(document), [&](Setup &setup) { put(setup.pieces, std::move(piece)); });
}

Result<Document> putCollider(Document document, Collider collider)
{
    const Setup &present = document.generators->simulation;
    if (!present.collider(collider.id) && std::ssize(present.colliders) >= Setup::limit)
        return refuse(setupFull, {std::to_string(Setup::limit)});
    return changeSetup(std::move(document), [&](Setup &setup) { put(setup.colliders, std::move(collider)); });
}

Document setWind(Document document, const Wind &wind)
{
    return changeSetup(std::move(document), [&](Setup &setup) { setup.wind = wind; });
}

Result<Document> setActsOn(Document document, const std::string &collider, const std::string &piece,
                           bool acts)
{
    if (!document.generators->simulation.collider(collider))
        return refuse(noSuchCollider, {collider});
    if (!document.generators->simulation.piece(piece))
        return refuse(noSuchPiece, {piece});
    return changeSetup(std::move(document), [&](Setup &setup) {
        std::erase(std::ranges::find(setup.pieces, piece, &Piece::id)->ignored, collider);
        std::vector<std::string> &ignored =
            std::ranges::find(setup.colliders, collider, &Collider::id)->ignored;
        std::erase(ignored, piece);
        if (!acts)
            ignored.push_back(piece);
    });
}

Result<Document> removePiece(Document document, const std::string &id)
{
    if (!document.generators->simulation.piece(id))
        return refuse(noSuchPiece, {id});
    if (const Bake *bake = bakeOf(document, id)) {
        const Rig &before = *document.loadedModel()->rig;
        Rig rig = withoutUnusedParameters(
            orThrow(regenerated(before, generatorOf(*bake, before), {}, *document.generators)),
            [&](const std::string &parameter) {
                return std::ranges::count(bake->allParameters(), parameter) > 0;
            });
        document = removeGenerated(withRig(std::move(document), std::move(rig)), Origin::Simulation,
                                   bakedGroupsOf(id));
        document = changeGenerators(std::move(document), [&](Generators &generators) {
            std::erase_if(generators.bakes, [&](const Bake &own) { return own.piece == id; });
        });
    }
    return changeSetup(std::move(document), [&](Setup &setup) {
        std::erase_if(setup.pieces, [&](const Piece &own) { return own.id == id; });
    });
}

Result<Document> removeCollider(Document document, const std::string &id)
{
    if (!document.generators->simulation.collider(id))
        return refuse(noSuchCollider, {id});
    return changeSetup(std::move(document), [&](Setup &setup) {
        std::erase_if(setup.colliders, [&](const Collider &own) { return own.id == id; });
    });
}

const Piece *pieceOf(const Document &document, const std::string &mesh)
{
    return findPiece(document,
                     [&](const Piece &piece) { return std::ranges::count(piece.meshes, mesh) > 0; });
}

const Piece *pieceOf(const Document &document, const GroupEntry &group)
{
    return findPiece(document, [&](const Piece &piece) {
        return group.origin == Origin::Simulation && bakedGroupsOf(piece.id)((*group.generated)->id);
    });
}

const Bake *bakeOf(const Document &document, const std::string &piece)
{
    return findIn(document.generators->bakes, piece, &Bake::piece);
}

void leaveOutBakes(const Document &document, std::span<float> pose)
{
    for (const Bake &bake : document.generators->bakes) {
        const Piece *piece = document.generators->simulation.piece(bake.piece);
        for (const int index : piece && piece->enabled ? document.parameters->indicesOf(bake.allParameters())
                                                       : std::vector<int>())
            pose[index] = (*document.parameters)[index].defaultValue;
    }
}

void leaveOutOtherPhysics(const Document &document, std::span<float> pose)
{
    for (const Shared<GroupEntry> &entry : document.groups) {
        for (const Output &output : entry->group->outputs) {
            const std::optional<int> index = document.parameters->indexOf(output.parameter);
            if (index && entry->enabled && entry->origin != Origin::Simulation
                && !isHeadOrBodyAngle(output.parameter))
                pose[*index] = (*document.parameters)[*index].defaultValue;
        }
    }
}

std::vector<GroupKey> rivalsOf(const Document &document, const Status &status, const Piece &piece)
{
    const Rig &rig = *document.loadedModel()->rig;
    const Influence influence(rig);
    std::vector<GroupKey> rivals;
    for (const std::string &mesh : piece.meshes) {
        for (const GroupKey key :
             groupsMoving(document, status, influence, *indexOf(rig, {ObjectRef::MeshKind, mesh}))) {
            const Piece *source = pieceOf(document, *document.find(key));
            if ((!source || source->id != piece.id) && std::ranges::count(rivals, key) == 0)
                rivals.push_back(key);
        }
    }
    return rivals;
}

std::vector<ContactSpan> contactsDuring(const Document &document, const Shared<Take> &take,
                                        Progress &progress)
{
    const BakedTake baked(sceneOf(document, Status(document)), take);
    const TakeClock &clock = baked.clock();
    const float duration = clock.timeOf(clock.frameCount - 1);
    World world(document.loadedModel()->rig, document.generators->simulation);
    std::vector<float> pose(document.parameters->size());
    const auto poseAt = [&](float time) {
        const float place = std::min(time, duration) * clock.fps;
        const int frame = std::min(static_cast<int>(place), clock.frameCount - 1);
        std::ranges::transform(
            baked.pose(frame), baked.pose(std::min(frame + 1, clock.frameCount - 1)), pose.begin(),
            [&](float from, float to) { return std::lerp(from, to, place - static_cast<float>(frame)); });
        leaveOutBakes(document, pose);
        return std::span<const float>(pose);
    };

    std::vector<ContactSpan> spans;
    std::map<ContactPair, std::size_t> open;
    for (world.still(poseAt(0)); world.time() < duration;) {
        progress.report(world.time() / duration);
        const float start = world.time();
        world.step(poseAt(start + Body::stepSeconds));
        for (const Contact &contact : world.contacts()) {
            if (contact.phase == Contact::Begin) {
                open[contact.pair] = spans.size();
                spans.push_back({contact.pair, start, duration});
            } else if (contact.phase == Contact::End) {
                spans[open[contact.pair]].to = start;
            }
        }
    }
    return spans;
}

} // namespace furiko
