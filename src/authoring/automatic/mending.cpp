#include "automatic/mending.h"

#include "automatic/rebuild.h"
#include "furiko/authoring/rig_review.h"
#include "furiko/authoring/roles.h"
#include "furiko/document/model_edits.h"

namespace furiko {
namespace {

constexpr Message movesLess{Severity::Notice, "moves-less",
                            FURIKO_TEXT("“%1” moves less than usual, so that nothing shows through")};

/// A layer of the mouth is held back by opening the whole mouth less.
Result<Document> heldBack(const Document &document, const std::string &mesh, float share)
{
    Diagnostics toldBefore;
    return rebuilt(changeGenerators(document,
                                    [&](Generators &generators) {
                                        SourceLayer &layer =
                                            *std::ranges::find(generators.layers, mesh, &SourceLayer::mesh);
                                        (isOfMouth(layer.role) ? generators.face.mouthOpening
                                                               : layer.travel) =
                                            isOfMouth(layer.role) ? std::lerp(0.6f, 1.0f, share) : share;
                                    }),
                   toldBefore);
}

} // namespace

Document mended(Document document, Diagnostics &notes)
{
    constexpr std::size_t mostTried = 4; // Each try builds and draws the rig again.
    RigReview review = reviewRig(document);
    std::vector<RigReview::Fault> faults = review.faults;
    std::erase_if(faults,
                  [](const RigReview::Fault &fault) { return fault.mesh.empty() || fault.pose == 0; });
    faults.resize(std::min(faults.size(), mostTried));
    for (const RigReview::Fault &fault : faults) {
        for (const float share : {0.5f, 0.0f}) {
            if (!findIn(review.faults, fault.what, &RigReview::Fault::what))
                break;
            const Document tried = heldBack(document, fault.mesh, share).value_or(document);
            if (RigReview next = reviewRig(tried); next.faults.size() < review.faults.size()) {
                notes.push_back({movesLess, {fault.what.arguments.front()}});
                std::tie(document, review) = std::pair(tried, std::move(next));
            }
        }
    }
    std::ranges::transform(review.faults, std::back_inserter(notes), &RigReview::Fault::what);
    return document;
}

} // namespace furiko
