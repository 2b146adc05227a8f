#include "furiko/authoring/pieces.h"

#include "arguments/arguments.h"
#include "document/scopes.h"
#include "furiko/authoring/bake.h"
#include "furiko/formats/project/recipe_json.h"
#include "furiko/sim/fabric.h"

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
    std::string known;
    for (const Piece &piece : setup.pieces)
        known += (known.empty() ? "" : ", ") + piece.id;
    throw Error(known.empty() ? Diagnostic{nothingSimulated} : Diagnostic{unknownPiece, {id, known}});
}

Json materialSchema()
{
    std::string names;
    for (const NamedMaterial &named : materials)
        names += (names.empty() ? "" : ", ") + std::string(named.name);
    Json json =
        object(withFieldsOf({{"kind", choice({}, std::array<std::string_view, 2>{"springs", "elements"})}},
                            materialFields),
               "Values to change, or one of: " + names);
    json["type"] = Json::array({"object", "string"});
    return json;
}

Json dabsSchema()
{
    return list("Touches of a brush, in order",
                object({{"at*", pointSchema()}, {"radius*", number()}, {"value*", number({}, 0, 1)}}));
}

Diagnostics faultsIn(const Document &document, const Piece &piece)
{
    return faultsOf(document.generators->simulation, piece, Poser(document.loadedModel()->rig).drawList());
}

Result<Outcome> runSimulationPut(const Call &call)
{
    const Rig &rig = *modelOf(call.document).rig;
    const Piece *old = itemArgument(call, call.document.generators->simulation.pieces, "simulations");
    const Piece base =
        old ? *old : orThrow(proposePiece(call.document, patched(Piece(), call.arguments, rig).meshes));
    Result<Outcome> outcome = outcomeOf(putPiece(call.document, patched(base, call.arguments, rig)));
    if (!outcome || call.snapshot.isPreview)
        return outcome;
    const Piece &piece = *outcome->edited->generators->simulation.piece(base.id);
    outcome->result = {{"simulation", pieceJson(*outcome->edited, piece)}, {"notes", Json::array()}};
    for (const Diagnostic &fault : faultsIn(*outcome->edited, piece))
        outcome->result["notes"].push_back(describe(fault));
    if (!old)
        outcome->label = about(piece.name, FURIKO_TEXT("Add Simulation"));
    return outcome;
}

Result<Outcome> runSimulationPaint(const Call &call)
{
    Piece piece = pieceNamed(call.document, call.arguments["id"].toText());
    for (const auto &[key, dabs] : {std::pair("pins", &piece.pins), {"stiffness", &piece.stiffness}})
        std::ranges::transform(call.arguments.elementsOf(key, Piece::dabLimit), std::back_inserter(*dabs),
                               dabFromJson);
    return outcomeOf(putPiece(call.document, std::move(piece)));
}

Result<Outcome> runSimulationDelete(const Call &call)
{
    const Piece &piece = pieceNamed(call.document, call.arguments["id"].toText());
    return withKeptParameters(outcomeOf(removePiece(call.document, piece.id),
                                        about(piece.name, FURIKO_TEXT("Delete Simulation")),
                                        {{"id", piece.id}}),
                              call);
}

Result<Outcome> runSimulationBake(const Call &call)
{
    const std::string id = call.arguments.textOr("id");
    const Piece *only = id.empty() ? nullptr : &pieceNamed(call.document, id);
    Outcome outcome{{{"simulations", Json::array()}, {"notes", Json::array()}},
                    call.document,
                    only ? about(only->name, FURIKO_TEXT("Bake")) : FURIKO_TEXT("Bake")};
    for (const Piece &piece : call.document.generators->simulation.pieces) {
        if (only ? &piece != only : !piece.enabled)
            continue;
        const auto start = std::chrono::steady_clock::now();
        outcome.edited = orThrow(bakePiece(*outcome.edited, piece.id, call.progress));
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        const Bake &bake = *bakeOf(*outcome.edited, piece.id);
        outcome.result["simulations"].push_back({{"id", piece.id},
                                                 {"r2", toJson(bake.r2)},
                                                 {"amplitude", toJson(bake.amplitude)},
                                                 {"lag", toJson(bake.lag)},
                                                 {"seconds", toJson(rounded(taken.count(), 3))}});
        std::ranges::copy(faultsIn(*outcome.edited, piece), std::back_inserter(outcome.notes));
    }
    if (outcome.result["simulations"].empty())
        return refuse(nothingSimulated);
    return withKeptParameters(std::move(outcome), call);
}

} // namespace

Command simulationPutCommand()
{
    return {.name = "simulation_put",
            .label = FURIKO_TEXT("Change Simulation"),
            .description = "Simulate meshes as hair, cloth or jelly, or change a simulation. It moves in a "
                           "runtime only once it is baked.",
            .inputSchema = object(
                withFieldsOf({{"id", text("Without one, a new one is made")},
                              {"name", text()},
                              {"enabled", truth()},
                              {"meshes", list("Their ids", text())},
                              {"material", materialSchema()},
                              {"root", choice("The side that it is held at", sideNames)},
                              {"pins", dabsSchema()},
                              {"stiffness", dabsSchema()},
                              {"ignored", list("Colliders", text())},
                              {"bake", table("As inspect gives it; ignored",
                                             {{"type", {"number", "boolean", "array"}}, {"items", text()}})}},
                             pieceFields)),
            .outputSchema =
                result({{"simulation*", result()}, {"notes*", list({}, text())}, {"changed*", truth()}}),
            .run = runSimulationPut};
}

Command simulationPaintCommand()
{
    return {.name = "simulation_paint",
            .label = FURIKO_TEXT("Paint"),
            .description = "Add touches of the pin brush or the stiffness brush to a simulation.",
            .inputSchema = object({{"id*", text()}, {"pins", dabsSchema()}, {"stiffness", dabsSchema()}}),
            .outputSchema = editSchema(),
            .run = runSimulationPaint};
}

Command simulationDeleteCommand()
{
    return {.name = "simulation_delete",
            .label = FURIKO_TEXT("Delete Simulation"),
            .description = "Remove a simulation with all that its bake made.",
            .effect = Command::Removes,
            .inputSchema = object({{"id*", text()}}),
            .outputSchema = editSchema({{"id*", text()}}),
            .run = runSimulationDelete};
}

Command simulationBakeCommand()
{
    return {
        .name = "simulation_bake",
        .label = FURIKO_TEXT("Bake"),
        .description =
            "Bake simulations into keyforms and pendulum groups. An r2 above 0.8 looks like the simulation.",
        .pace = Command::Slow,
        .inputSchema = object({{"id", text("By default all that are on")}}),
        .outputSchema = editSchema({{"simulations*", list({}, result({{"id*", text()},
                                                                      {"r2*", number()},
                                                                      {"amplitude*", number()},
                                                                      {"seconds*", number()}}))}}),
        .run = runSimulationBake};
}

} // namespace furiko
