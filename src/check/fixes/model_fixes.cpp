#include "fixes/candidates.h"
#include "furiko/core/text.h"
#include "furiko/document/conversion.h"
#include "furiko/document/model_edits.h"
#include "furiko/formats/cubism/moc3.h"
#include "furiko/formats/cubism/physics3.h"
#include "furiko/model/motion.h"
#include "model_checks.h"
#include "targets.h"

namespace furiko {

namespace {

Phrase fromTo(Phrase before, Phrase after)
{
    return {FURIKO_TEXT("%1 → %2"), {std::move(before), std::move(after)}};
}

/// Changes a file of the model. The project then holds the model, as the folder lacks that version.
Result<Document> withFile(Document document, const std::string &name,
                          const std::function<std::string(std::string_view)> &rewrite)
{
    return attempt<Document>([&] {
        change(*document.model->source,
               [&](ModelSource &source) { source.repair(name, rewrite(*source.files.at(name))); });
        document.model->isOwned = true;
        return document;
    });
}

Result<Document> withJsonRepaired(const std::string &name, const Document &document)
{
    return withFile(document, name, [&](std::string_view bytes) {
        // A model may have thousands of motions, so their kind is not looked up.
        const bool isMotion = nameEndsWith(pathFromUtf8(name), ".motion3.json");
        return repairedJson(bytes, pathFromUtf8(name),
                            isMotion ? JsonKind::Motion : runtimeJsonOf(*document.modelSource()).at(name));
    });
}

Result<Document> withDictionaryFilled(const std::string &name, const Document &document)
{
    return withFile(document, name, [&](std::string_view bytes) {
        return writePhysics3Over(*document.modelSource()->physics.value(), bytes, pathFromUtf8(name));
    });
}

Result<Document> withNameRewritten(const std::string &named, const std::string &actual,
                                   const Document &document)
{
    const std::string &manifest = document.modelSource()->manifest;
    return withFile(document, manifest, [&](std::string_view bytes) {
        return withFilesRenamed(bytes, pathFromUtf8(manifest), {{named, actual}});
    });
}

Result<Document> withPhysicsFrom(const std::string &name, const Document &document)
{
    return attempt<Document>([&] {
        ModelSource source = *document.modelSource();
        Diagnostics toldByTheCheck;
        source.physics = readPhysics3(*source.files.at(name), pathFromUtf8(name), toldByTheCheck);
        source.repair(source.manifest,
                      withPhysicsLinked(*source.files[source.manifest], pathFromUtf8(source.manifest), name));

        const Document opened = documentFrom(**source.physics, {});
        Document linked = document;
        std::tie(linked.groups, linked.fps, linked.forces) =
            std::tie(opened.groups, opened.fps, opened.forces);
        linked.model->source = std::move(source);
        linked.model->isOwned = true;
        return linked;
    });
}

Fix fillGroup(const std::string &group, const Document &checked)
{
    const std::vector<std::string> ids = usualMembersOf(group, *checked.parameters);
    const auto fill = [=](const Document &document) {
        Model model = *document.loadedModel();
        (group == Curve::eyeBlink ? model.eyeBlink : model.lipSync) = ids;
        return withModel(document, std::move(model));
    };
    return {FURIKO_TEXT("Fill It"), fill, Fix::Sure,
            fromTo(FURIKO_TEXT("empty"), ids.size() > 1 ? ids[0] + ", " + ids[1] : ids[0])};
}

Rig withPlainBlends(Rig rig)
{
    for (Shared<Mesh> &mesh : rig.meshes) {
        change(mesh, [](Mesh &own) {
            if (own.compositing.isExtended())
                std::tie(own.compositing.color, own.compositing.alpha) =
                    std::pair(nearestPlainBlend(own.compositing.color), AlphaBlend::Over);
        });
    }
    return rig;
}

std::optional<Fix> lowerMoc(const std::string &version, const Document &checked)
{
    const Rig &rig = *checked.loadedModel()->rig;
    const int newest = newestMocFor(*checked.delivery);
    const bool losesNothing = moc3VersionFor(rig) <= newest;
    const Rig lower = losesNothing ? rig : withPlainBlends(rig);
    if (moc3VersionFor(lower) > newest)
        return std::nullopt;
    const auto apply = [lower, losesNothing](const Document &before) -> Result<Document> {
        Document document = withRig(before, lower);
        if (!document.modelSource())
            return document;
        // It takes the place of the original, whose version an export would otherwise keep.
        ModelSource source = *document.modelSource();
        const ModelFiles files(*document.modelSource());
        source.repair(*files.find(files.manifest().moc),
                      writeMoc3(losesNothing ? *source.model->rig : withPlainBlends(*source.model->rig)));
        change(source.model,
               [&](Model &model) { model.rig = losesNothing ? *model.rig : withPlainBlends(*model.rig); });
        document.model->source = std::move(source);
        document.model->isOwned = true;
        return document;
    };
    return Fix{losesNothing ? FURIKO_TEXT("Write It Lower") : FURIKO_TEXT("Use the Nearest Blend Modes"),
               apply, losesNothing ? Fix::Repair : Fix::Sure,
               Phrase{FURIKO_TEXT("%1 %2 → %3"),
                      {FURIKO_TEXT("version"), version, std::to_string(moc3VersionFor(lower))}}};
}

} // namespace

std::optional<Fix> modelFixFor(const Finding &finding, const Document &document)
{
    const std::string_view code = finding.code();
    const std::string &subject = finding.subject;
    const std::vector<std::string> &arguments = finding.diagnostic.arguments;
    if (code == "empty-group")
        return fillGroup(subject, document);
    if (code == "moc3-version")
        return lowerMoc(arguments.front(), document);
    if (std::optional<Fix> fix = contentFixFor(finding, document))
        return fix;
    if (!document.modelSource())
        return std::nullopt;

    if (code == "letter-case" || code == "file-name" || code == "percent-escape")
        return Fix{FURIKO_TEXT("Rewrite the Name"),
                   std::bind_front(withNameRewritten, arguments[0], arguments[1]), Fix::Repair,
                   fromTo(arguments[0], arguments[1])};
    if (code == "physics-not-linked" && document.groups.empty() && withPhysicsFrom(subject, document))
        return Fix{FURIKO_TEXT("Link It"), std::bind_front(withPhysicsFrom, subject), Fix::Sure,
                   fromTo(FURIKO_TEXT("no physics"), subject)};
    if (!document.modelSource()->files.contains(subject))
        return std::nullopt;
    const auto rewrite = [&](const char *label, Phrase effect) {
        return Fix{label, std::bind_front(withJsonRepaired, subject), Fix::Repair, std::move(effect)};
    };
    if (code == "wrong-count")
        return rewrite(FURIKO_TEXT("Recount"),
                       {FURIKO_TEXT("%1 %2 → %3"), {arguments[0], arguments[1], arguments[2]}});
    if (code == "one-point-curve")
        return rewrite(FURIKO_TEXT("Add a Segment"),
                       FURIKO_TEXT("the curve holds its value from the start to the end"));
    if (code == "curve-order")
        return rewrite(FURIKO_TEXT("Sort the Curves"),
                       FURIKO_TEXT("the same curves, in the order that runtimes need"));
    constexpr std::array syntaxCodes{"exponent", "unicode-escape", "number-end",
                                     "comment",  "trailing-comma", "utf-16",
                                     "bom",      "line-ends",      "trailing-nul"};
    if (std::ranges::count(syntaxCodes, code) > 0)
        return rewrite(FURIKO_TEXT("Rewrite It"),
                       FURIKO_TEXT("the same values, laid out as Cubism Editor does"));
    if (code == "short-dictionary" && document.modelSource()->physics)
        return Fix{FURIKO_TEXT("Rewrite It"), std::bind_front(withDictionaryFilled, subject), Fix::Repair,
                   FURIKO_TEXT("each group without a name gets its id as one")};
    return std::nullopt;
}

} // namespace furiko
