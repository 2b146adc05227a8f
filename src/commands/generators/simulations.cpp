#include "furiko/commands/generator_commands.h"

#include "furiko/authoring/bake.h"
#include "furiko/authoring/pieces.h"
#include "furiko/sim/fabric.h"
#include "running/command_fields.h"
#include <chrono>

namespace furiko {
namespace {

constexpr Message nothingSimulated{Severity::Error, "no-simulation",
                                   FURIKO_TEXT("nothing is simulated; add a simulation first")};
constexpr Message unknownPiece{Severity::Error, "no-simulation",
                               FURIKO_TEXT("there is no simulation %1; there are: %2")};

const Piece &pieceNamed(const Document &document, const std::string &id)
{
    const Setup &setup = document.generators->simulation;
    if (const Piece *piece = setup.piece(id))
        return *piece;
    const std::string known = commaList(mapped(setup.pieces, &Piece::id));
    throw Error(known.empty() ? Diagnostic{nothingSimulated} : Diagnostic{unknownPiece, {id, known}});
}

Diagnostics faultsIn(const Document &document, const Piece &piece)
{
    return faultsOf(document.generators->simulation, piece, Poser(document.loadedModel()->rig).drawList());
}

} // namespace

Json pieceJson(const Document &document, const Piece &piece)
{
    Json json = toJson(piece);
    if (const Bake *bake = bakeOf(document, piece.id))
        json["bake"] = {{"r2", toJson(bake->r2)},
                        {"amplitude", toJson(bake->amplitude)},
                        {"lag", toJson(bake->lag)},
                        {"parameters", bake->allParameters()},
                        {"stale", isStale(document, *bake)}};
    return json;
}

void PutPiece::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, std::string &givenId) {
        result.computed<AnyObject>("simulation*", [&] {
            return pieceJson(result.document(), pieceNamed(result.document(), givenId));
        });
        result.computed<std::vector<std::string>>("notes*", [&] {
            Json faults = Json::array();
            for (const Diagnostic &fault :
                 faultsIn(result.document(), pieceNamed(result.document(), givenId)))
                faults.push_back(describe(fault));
            return faults;
        });
    };
    fields.declare(this, "simulation_put", FURIKO_TEXT("Change Simulation"), Edits,
                   "Simulate meshes as hair, cloth or jelly, or change a simulation. It moves in a runtime "
                   "only once it is baked.",
                   listReport);
    fields("id", id, "Without one, a new one is made");
    fields.merge(values);
    fields.computed<AnyObject>("bake", {}, "As inspect gives it; ignored");
}

Result<Change> PutPiece::run(const Call &call, std::string &givenId) const
{
    modelOf(call.document);
    const Piece *old = itemNamed(id, call.document.generators->simulation.pieces, "simulations");
    const Piece base = old ? *old : orThrow(proposePiece(call.document, values.values.meshes));
    Piece piece = patched(base, values);
    givenId = piece.id = base.id;
    return stepTo(putPiece(call.document, piece),
                  old ? std::nullopt : std::optional(about(piece.name, FURIKO_TEXT("Add Simulation"))));
}

void PaintPiece::define(CommandFields &fields)
{
    fields.declare(this, "simulation_paint", FURIKO_TEXT("Paint"), Edits,
                   "Add touches of the pin brush or the stiffness brush to a simulation.");
    fields("id*", id);
    fields("pins", pins, "Touches of a brush, in order").atMost(Piece::dabLimit);
    fields("stiffness", stiffness, "Touches of a brush, in order").atMost(Piece::dabLimit);
}

Result<Change> PaintPiece::run(const Call &call) const
{
    Piece piece = pieceNamed(call.document, id);
    piece.pins.insert(piece.pins.end(), pins.begin(), pins.end());
    piece.stiffness.insert(piece.stiffness.end(), stiffness.begin(), stiffness.end());
    return stepTo(putPiece(call.document, std::move(piece)));
}

void DeletePiece::define(CommandFields &fields)
{
    fields.declare(this, "simulation_delete", FURIKO_TEXT("Delete Simulation"), Removes,
                   "Remove a simulation with all that its bake made.", reportId);
    fields("id*", id);
}

Result<Change> DeletePiece::run(const Call &call, std::string &removed) const
{
    const Piece &piece = pieceNamed(call.document, removed = id);
    return generatorStepTo(call, removePiece(call.document, id),
                           about(piece.name, FURIKO_TEXT("Delete Simulation")));
}

static void listFields(FieldList &fields, BakePieces::Baked &baked)
{
    fields("id*", baked.bake.piece);
    fields("r2*", baked.bake.r2);
    fields("amplitude*", baked.bake.amplitude);
    fields("lag", baked.bake.lag);
    fields("seconds*", baked.seconds).is(Field::Measured);
}

void BakePieces::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, std::vector<Baked> &baked) {
        result("simulations*", baked);
    };
    fields.declare(
        this, "simulation_bake", FURIKO_TEXT("Bake"), Edits | Slow,
        "Bake simulations into keyforms and pendulum groups. An r2 above 0.8 looks like the simulation.",
        listReport);
    fields("id", id, "By default all that are on");
}

Result<Change> BakePieces::run(const Call &call, std::vector<Baked> &baked) const
{
    const Piece *only = id.empty() ? nullptr : &pieceNamed(call.document, id);
    Document next = call.document;
    for (const Piece &piece : call.document.generators->simulation.pieces) {
        if (only ? &piece != only : !piece.enabled)
            continue;
        const auto start = std::chrono::steady_clock::now();
        next = orThrow(bakePiece(next, piece.id, call.progress));
        baked.push_back({*bakeOf(next, piece.id),
                         std::chrono::duration<float>(std::chrono::steady_clock::now() - start).count()});
        std::ranges::copy(faultsIn(next, piece), std::back_inserter(call.notes));
    }
    if (baked.empty())
        return refuse(nothingSimulated);
    return generatorStepTo(call, std::move(next),
                           only ? about(only->name, FURIKO_TEXT("Bake")) : FURIKO_TEXT("Bake"));
}

void PutCollider::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, Collider &collider) { result("collider*", collider); };
    fields.declare(this, "simulation_collider_put", FURIKO_TEXT("Change Collider"), Edits,
                   "Add or change a collider: a circle about “from”, or a capsule from there to “to”.",
                   listReport);
    fields("id", id, "Without one, a new one is made");
    fields.merge(values);
    fields("capsule", isCapsule, "A new one covers its anchor as a capsule, and not as a circle");
    fields("acts_on", actsOn, "By simulation; true also ends that one's ignoring it");
}

Result<Change> PutCollider::run(const Call &call, Collider &collider) const
{
    modelOf(call.document);
    const Collider *old = itemNamed(id, call.document.generators->simulation.colliders, "simulations");
    const Collider base = old ? *old : proposeCollider(call.document, values.values.anchor, isCapsule);
    collider = patched(base, values);
    collider.id = base.id;
    if (base.from == base.to && !values.has(&Collider::to)) // A circle stays a circle.
        collider.to = collider.from;
    Document next = orThrow(putCollider(call.document, collider));
    for (const auto &[piece, acts] : actsOn)
        next = orThrow(setActsOn(std::move(next), base.id, piece, acts));
    collider = *next.generators->simulation.collider(base.id);
    return stepTo(std::move(next),
                  old ? std::nullopt : std::optional(about(collider.name, FURIKO_TEXT("Add Collider"))));
}

void DeleteCollider::define(CommandFields &fields)
{
    fields.declare(this, "simulation_collider_delete", FURIKO_TEXT("Delete Collider"), Removes,
                   "Remove a collider.", reportId);
    fields("id*", id);
}

Result<Change> DeleteCollider::run(const Call &call, std::string &removed) const
{
    const Collider &collider =
        *itemNamed(removed = id, call.document.generators->simulation.colliders, "simulations");
    return stepTo(removeCollider(call.document, id), about(collider.name, FURIKO_TEXT("Delete Collider")));
}

void SetWind::define(CommandFields &fields)
{
    const auto listReport = [](FieldList &result, Wind &wind) { result("wind*", wind); };
    fields.declare(this, "simulation_wind", FURIKO_TEXT("Change Wind"), Edits,
                   "Set the wind that the editor's live simulation shows. It is not baked.", listReport);
    fields.merge(values);
}

Result<Change> SetWind::run(const Call &call, Wind &wind) const
{
    modelOf(call.document);
    wind = patched(call.document.generators->simulation.wind, values);
    return stepTo(setWind(call.document, wind));
}

} // namespace furiko
