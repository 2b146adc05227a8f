#include "model_checks.h"

#include "furiko/authoring/bake.h"

namespace furiko {

namespace {

constexpr Message staleBake{
    Severity::Warning, "stale-bake",
    FURIKO_TEXT("the simulation “%1” has changed since it was baked, so the model still swings the old way")};

} // namespace

void checkBakes(const Document &document, Findings &findings)
{
    for (const Bake &bake : document.generators->bakes) {
        if (const Piece *piece = document.generators->simulation.piece(bake.piece);
            piece && isStale(document, bake))
            findings.push_back({.diagnostic = {staleBake, {piece->name}}, .subject = piece->id});
    }
}

std::optional<Fix> bakeFixFor(const Finding &finding)
{
    if (finding.code() != staleBake.code)
        return std::nullopt;
    const auto bake = [piece = finding.subject](const Document &document, Progress &progress) {
        return bakePiece(document, piece, progress);
    };
    return Fix{.label = FURIKO_TEXT("Bake Again"), .kind = Fix::Sure, .applySlowly = bake};
}

} // namespace furiko
