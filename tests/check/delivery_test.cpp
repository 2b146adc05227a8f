#include "furiko/check/delivery.h"
#include "furiko/check/fixes.h"
#include "furiko/check/wiring.h"
#include "furiko/document/edits.h"
#include "furiko/document/parameter_edits.h"
#include "furiko/document/takes.h"
#include "furiko/model/motion.h"
#include "furiko/storage/open.h"
#include "furiko/tuning/chain_graph.h"
#include "support/art.h"
#include "support/catch.h"
#include "support/rigs.h"
#include "support/samples.h"
#include "support/test_files.h"

using namespace furiko;
using namespace furiko::test;

namespace {

std::vector<Finding> findingsIn(const Document &document)
{
    Progress progress;
    return checkDelivery(document, progress);
}

Strings codesIn(const Document &document)
{
    Strings codes;
    for (const Finding &finding : findingsIn(document))
        codes.emplace_back(finding.diagnostic.message.code);
    return codes;
}

Group hair(const std::function<void(Group &)> &change = [](Group &) {})
{
    Group group = simpleGroup("Hair", "ParamAngleX", {"ParamHairBack"});
    change(group);
    return group;
}

/// Checks that the finding is there, and that its fix leaves none at all.
Finding checkFixed(const Document &document, const std::string &code)
{
    INFO(code);
    const std::vector<Finding> findings = findingsIn(document);
    const auto found =
        std::ranges::find(findings, code, [](const Finding &f) { return f.diagnostic.message.code; });
    REQUIRE(found != findings.end());
    CHECK(codesIn(orThrow(fixFor(*found, document).value().apply(document))).empty());
    return *found;
}

} // namespace

TEST_CASE("the delivery check is quiet on good rigs")
{
    CHECK(codesIn(documentOf({hair()})).empty());
    CHECK(codesIn(openFile(dataFile("sample.physics3.json")).document).empty());
    CHECK(codesIn(demo()).empty());
}

TEST_CASE("each fault of the swing is found, and its fix clears it")
{
    const Finding clip = checkFixed(documentOf({hair([](Group &g) { g.outputs[0].scale = 9; })}), "clips");
    CHECK((clip.moment->take->name == "Pull" && clip.moment->time > 0 && clip.output == 0));

    checkFixed(documentOf({hair([](Group &g) {
                   g.segments[0] = {1.2f, 0.95f, 0.5f, 0.3f};
                   g.outputs[0].scale = 0.3f;
               })}),
               "over-the-top");
    checkFixed(documentOf({hair([](Group &g) { g.segments[0] = {60, 1, 0.6f, 1}; })}), "never-settles");
    checkFixed(documentOf({hair([](Group &g) { g.outputs[0].scale = 0; })}), "never-moves");
    checkFixed(orThrow(setFps(documentOf({hair()}), unlimitedFps)), "no-fps");
}

TEST_CASE("each fault of the wiring that has one cure is cleared by it")
{
    const Group follower = simpleGroup("Tip", "ParamHairBack", {"Tip"});
    checkFixed(documentOf({follower, hair()}), "reads-later-group");
    checkFixed(documentOf({hair(), simpleGroup("Hair", "ParamAngleX", {"Other"})}), "duplicate-id");
    checkFixed(documentOf({hair([](Group &g) { g.outputs[0].type = Channel::X; })}), "translation-output");
    checkFixed(documentOf({hair([](Group &g) { g.outputs[0].vertex = 4; })}), "vertex-out-of-range");

    // Any cure for this would change what both groups were tuned to do.
    const Document twice = documentOf({hair(), simpleGroup("Late", "ParamAngleX", {"ParamHairBack"})});
    CHECK_FALSE(fixFor(findingsIn(twice).at(0), twice));

    // Neither of two groups that read each other can be moved to good effect.
    const Document ring = documentOf({follower, simpleGroup("Back", "Tip", {"ParamHairBack"})});
    CHECK_FALSE(fixFor(checkDocument(ring).at(0), ring));
}

TEST_CASE("an output that shapes nothing is found, unless a group reads it")
{
    Document document = dollDocument();
    Model model = *document.loadedModel();
    Rig rig = *model.rig;
    rig.meshes[1] = rig.meshes[2] = quad("Still", {{0, 0}, {1, 1}});
    model.rig = rig;
    document.model->loaded = model;

    std::vector<Finding> findings = findingsIn(document);
    std::erase_if(findings, [](const Finding &f) { return f.diagnostic.message.code != "shapes-nothing"; });
    REQUIRE(findings.size() == 1);
    CHECK_THAT(describe(findings[0].diagnostic), Says("ParamTip"));
    CHECK_FALSE(orThrow(fixFor(findings[0], document)->apply(document)).groups[1]->enabled);
}

TEST_CASE("a fault that only the rigger's own take shows is found at its moment")
{
    Curve shake{.id = "ParamAngleX", .keys = {{{0, 0}}, {{2, 0}}}};
    for (int beat = 1; beat < 12; ++beat)
        shake.keys.push_back({{2 + 0.9f * static_cast<float>(beat), beat % 2 == 0 ? 30.0f : -30.0f}});
    const Document document = documentOf({hair([](Group &g) {
        g.segments[0] = {60, 0.98f, 0.7f, 1.6f};
        g.outputs[0].scale = 4.9f;
    })});
    REQUIRE(codesIn(document).empty());

    const Finding finding =
        checkFixed(orThrow(addTake(document, {.name = "Shake", .duration = 12, .curves = {shake}})), "clips");
    CHECK((finding.moment->take->name == "Shake" && finding.moment->time > 3));
}

TEST_CASE("the chain graph runs from the host's parameters onward, and marks a read that comes too early")
{
    const Document document =
        documentOf({simpleGroup("Early", "Tip", {"X"}), hair(), simpleGroup("End", "ParamHairBack", {"Tip"}),
                    simpleGroup("Apart", "ParamAngleX", {"Y"})});
    const ChainGraph graph = chainAround(document, Status(document), GroupKey{2});
    Strings labels;
    for (const ChainGraph::Node &node : graph.nodes)
        labels.push_back(std::to_string(node.column) + node.label);
    CHECK(labels == Strings{"0ParamAngleX", "1Hair", "2ParamHairBack", "3End", "4Tip"});
    CHECK(std::ranges::count(graph.edges, true, &ChainGraph::Edge::isBroken) == 0);
    CHECK(std::ranges::count(chainAround(document, Status(document), GroupKey{1}).edges, true,
                             &ChainGraph::Edge::isBroken)
          == 1);
}

TEST_CASE("an output that only one input, or one direction, moves is not said to stay still")
{
    Document atMaximum = documentOf({simpleGroup("Jaw", "Open", {"Out"})});
    atMaximum = orThrow(setParameterRange(atMaximum, "Open", 0, 1, 1));
    CHECK(codesIn(atMaximum).empty());

    const Group opposed =
        hair([](Group &g) { g.inputs = {{"EarL", 50, Channel::X}, {"EarR", 50, Channel::X, true}}; });
    CHECK(codesIn(documentOf({opposed})).empty());
    CHECK(codesIn(documentOf({hair([](Group &g) { g.inputs[0].weight = 0; })})) == Strings{"never-moves"});
}

TEST_CASE("findings of one cause are told once, a scale of 0 is no warning, and so is no rate only once")
{
    std::vector<Group> groups;
    for (int i = 0; i < 31; ++i) {
        groups.push_back(simpleGroup("G" + std::to_string(i), "ParamAngleX", {"Out" + std::to_string(i)}));
        groups.back().outputs[0].scale = 0;
    }
    groups.push_back(hair());
    const Document document = orThrow(setFps(documentOf(groups), unlimitedFps));
    const std::vector<Cause> causes = causesOf(findingsIn(document), document);
    REQUIRE(causes.size() == 2);
    CHECK(causes[0].summary.message.code == "no-fps");
    CHECK_THAT(describe(causes[1].summary), Says("31 outputs have scale 0"));
    CHECK(causes[1].summary.message.severity == Severity::Notice);
}

TEST_CASE("a fix is offered, with its before and after, only if it does no harm further down")
{
    Progress progress;
    const Group loud = hair([](Group &g) { g.outputs[0].scale = 9; });
    const Document alone = documentOf({loud});
    const std::optional<Offer> offer = offerFor(findingsIn(alone).at(0), alone, progress);
    REQUIRE(offer);
    CHECK_THAT(describe(offer->fix.effect.value()), Says("→ 100%"));

    // Fitting a parked output would set off the group that it feeds, which then clips.
    Group follower = simpleGroup("Tip", "ParamHairBack", {"Tip"});
    follower.outputs[0].scale = 400;
    const Document chained = documentOf({hair([](Group &g) { g.outputs[0].scale = 0; }), follower});
    const Findings findings = findingsIn(chained);
    const Finding &parked = *std::ranges::find(findings, Severity::Notice, &Finding::severity);
    CHECK(fixFor(parked, chained));
    CHECK_FALSE(offerFor(parked, chained, progress));
}
