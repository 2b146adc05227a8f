#include "furiko/automation/baking.h"

#include "furiko/authoring/bake.h"
#include "furiko/authoring/pieces.h"
#include "furiko/core/text.h"
#include "furiko/formats/group_json.h"
#include "furiko/sim/fabric.h"

#include <chrono>
#include <nlohmann/json.hpp>

namespace furiko {

namespace {

constexpr Message nothingSimulated{Severity::Error, "no-simulation",
                                   FURIKO_TEXT("nothing is simulated; add a simulation first")};
constexpr Message unknownPiece{Severity::Error, "no-simulation",
                               FURIKO_TEXT("there is no simulation %1; there are: %2")};

} // namespace

const Piece &pieceNamed(const Document &document, const std::string &id)
{
    const Setup &setup = document.recipes->simulation;
    if (const Piece *piece = setup.piece(id))
        return *piece;
    std::string known;
    for (const Piece &piece : setup.pieces)
        known += (known.empty() ? "" : ", ") + piece.id;
    throw Error(known.empty() ? Diagnostic{nothingSimulated} : Diagnostic{unknownPiece, {id, known}});
}

Json bakeAndReport(Document &document, const std::string &id, Diagnostics &notes, Progress &progress)
{
    const Setup &setup = document.recipes->simulation;
    const Piece *only = id.empty() ? nullptr : &pieceNamed(document, id);
    Document baked = document;
    Json list = Json::array();
    for (const Piece &piece : setup.pieces) {
        if (only ? &piece != only : !piece.enabled)
            continue;
        const auto start = std::chrono::steady_clock::now();
        baked = bakePiece(baked, piece.id, progress);
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        const Bake &bake = *bakeOf(baked, piece.id);
        list.push_back({{"id", piece.id},
                        {"r2", toJson(bake.r2)},
                        {"amplitude", toJson(bake.amplitude)},
                        {"lag", toJson(bake.lag)},
                        {"seconds", toJson(rounded(taken.count(), 3))}});
        std::ranges::copy(faultsOf(setup, piece, Poser(baked.loadedModel()->rig).drawList()),
                          std::back_inserter(notes));
    }
    if (list.empty())
        throw Error({nothingSimulated});
    document = std::move(baked);
    return {{"simulations", std::move(list)}};
}

} // namespace furiko
