#include "furiko/check/delivery.h"

#include "furiko/check/wiring.h"
#include "furiko/core/result.h"
#include "furiko/core/text.h"
#include "furiko/formats/cubism/moc3.h"
#include "furiko/formats/cubism/physics3.h"
#include "furiko/storage/model_update.h"
#include "model_checks.h"
#include "picture_check.h"
#include "swing_check.h"

namespace furiko {

namespace {

void checkModel(const Document &document, Findings &findings)
{
    const Model &model = *document.loadedModel();
    checkIds(document, findings);
    checkMotions(document, findings);
    checkBakes(document, findings);
    if (document.modelSource()) {
        const ModelSource delivered = updatedFiles(document);
        const ModelFiles files(delivered);
        checkRig(document, moc3VersionOf(files.bytesOf(files.manifest().moc)), findings);
        checkFiles(document, delivered, findings);
        checkTextureList(delivered, findings);
        checkVtsFiles(*document.delivery, delivered, findings);
        return;
    }
    checkRig(document, moc3VersionFor(*model.rig), findings);
    for (std::size_t i = 0; i < model.textures.size(); ++i) {
        const Image &image = model.textures[i]->levels().front();
        checkTextureSize(*document.delivery, {image.width, image.height}, "texture_" + std::to_string(i),
                         findings);
    }
}

} // namespace

Findings checkWithoutPlaying(const Document &document)
{
    Findings findings = checkDocument(document);

    checkOutputs(document, findings);
    if (document.loadedModel())
        checkModel(document, findings);
    return ranked(std::move(findings), *document.delivery);
}

Findings checkDelivery(const Document &document, Progress &progress)
{
    Findings findings = checkSwing(document, progress).findings;
    if (const Model *model = document.loadedModel()) {
        Progress untold([&](double) { progress.stopIfCancelled(); });
        decodeAll(model->textures, untold); // This finds the damage that checksums do not show.
        std::ranges::move(checkPicture(document, findings, progress), std::back_inserter(findings));
    }
    std::ranges::move(checkWithoutPlaying(document), std::back_inserter(findings));
    return ranked(std::move(findings), *document.delivery);
}

Findings withOpeningNotes(Findings findings, const Opened &opened)
{
    const Document &document = opened.document;
    if (opened.physics && !document.modelSource()) {
        if (const auto bytes = attempt<std::string>(
                [&] { return readRegularFile(opened.physics->path, physics3SizeLimit); }))
            checkJson(document, toUtf8(opened.physics->path), *bytes, JsonKind::Physics, findings);
    }
    std::set<std::string_view> told;
    std::ranges::transform(findings, std::inserter(told, told.end()), &Finding::code);
    for (const Diagnostic &note : opened.notes) {
        if (!told.contains(note.message.code)
            && !(note.message.code == "fps-unset" && told.contains("no-fps")))
            findings.push_back({note});
        // Nothing can be promised for a target without the model.
        if (note.message.code == "model-unreadable" && document.delivery->target)
            findings.back().diagnostic.message.severity = Severity::Error;
    }
    return ranked(std::move(findings), *document.delivery);
}

Findings ranked(Findings findings, const Delivery &delivery)
{
    for (Finding &finding : findings)
        finding.isIntended =
            finding.severity() != Severity::Error && delivery.intended.contains(finding.key());
    std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
    return findings;
}

} // namespace furiko
