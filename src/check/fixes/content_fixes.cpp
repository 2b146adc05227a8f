#include "fixes/candidates.h"
#include "furiko/core/text.h"
#include "furiko/document/model_edits.h"
#include "furiko/document/takes.h"
#include "furiko/formats/cubism/file_fixes.h"
#include "furiko/model/motion.h"
#include "model_checks.h"

namespace furiko {

namespace {

/// Returns the model's source with one file changed, as reading the files again gives it. The textures that
/// are still listed keep the pixels that they have.
ModelSource sourceWithFile(const ModelSource &before, const std::string &name, std::string bytes)
{
    ModelSource source = before;
    source.repair(name, std::move(bytes));
    Diagnostics toldOnOpening;
    source = readModelFiles(std::move(source), Pixels::Skip, toldOnOpening);

    const std::vector<std::string> oldNames = ModelFiles(before).manifest().textures;
    const std::vector<std::string> newNames = ModelFiles(source).manifest().textures;
    change(source.model, [&](Model &model) {
        for (std::size_t i = 0; i < newNames.size(); ++i)
            model.textures[i] =
                before.model->textures.at(std::ranges::find(oldNames, newNames[i]) - oldNames.begin());
    });
    return source;
}

Document withSourceAndModel(Document document, ModelSource source, Model model)
{
    document.model->source = std::move(source);
    document.model->isOwned = true;
    return withModel(std::move(document), std::move(model));
}

Document withMotionsInGroups(const Document &document)
{
    const ModelSource &before = *document.modelSource();
    ModelSource source =
        sourceWithFile(before, before.manifest,
                       withMotionsGrouped(*before.files.at(before.manifest), pathFromUtf8(before.manifest)));
    // The motions come in a new order, and keep their edits.
    Model model = *document.loadedModel();
    const auto fileOf = [](const Shared<Motion> &motion) { return motion->file; };
    std::vector<Shared<Motion>> edited = std::exchange(model.motions, {});
    for (const Shared<Motion> &listed : source.model->motions) {
        const auto own = std::ranges::find(edited, listed->file, fileOf);
        if (own == edited.end())
            continue;
        change(model.motions.emplace_back(*own), [&](Motion &motion) {
            std::tie(motion.group, motion.listedFadeIn, motion.listedFadeOut, motion.sound) =
                std::tie(listed->group, listed->listedFadeIn, listed->listedFadeOut, listed->sound);
        });
        edited.erase(own);
    }
    model.motions.insert(model.motions.end(), edited.begin(), edited.end());
    return withSourceAndModel(document, std::move(source), std::move(model));
}

Document withOnlyTextures(const std::vector<std::string> &textures, const Document &document)
{
    const ModelSource &before = *document.modelSource();
    ModelSource source = sourceWithFile(
        before, before.manifest,
        withTexturesListed(*before.files.at(before.manifest), pathFromUtf8(before.manifest), textures));
    Model model = *document.loadedModel();
    model.textures = source.model->textures;
    return withSourceAndModel(document, std::move(source), std::move(model));
}

Document withoutHeldMouth(const HeldMouth &held, const Document &document)
{
    Motion motion = *document.loadedModel()->motions.at(held.motion);
    std::erase_if(motion.curves, [&](const Curve &curve) { return curve.id == held.curve; });
    return orThrow(withMotion(document, {true, held.motion}, std::move(motion)));
}

/// Turns an edit that may throw Error into one that returns its refusal.
auto refusingOnError(std::function<Document(const Document &)> edit)
{
    return [edit = std::move(edit)](const Document &document) {
        return attempt<Document>([&] { return edit(document); });
    };
}

std::optional<Fix> releaseMouth(const std::string &subject, const Document &document)
{
    const std::vector<HeldMouth> all = heldMouthsOf(document);
    const auto held = std::ranges::find(all, subject, &HeldMouth::subject);
    if (held == all.end())
        return std::nullopt;
    return Fix{FURIKO_TEXT("Remove the Curve"), refusingOnError(std::bind_front(withoutHeldMouth, *held)),
               Fix::Sure, FURIKO_TEXT("the motion leaves the mouth to lip sync"), true};
}

std::optional<Fix> listIntendedTextures(const Document &document)
{
    const std::vector<std::string> textures = intendedTexturesOf(*document.modelSource());
    if (textures.empty() || document.loadedModel()->textures != document.modelSource()->model->textures)
        return std::nullopt;
    return Fix{FURIKO_TEXT("List Only Its Own"), refusingOnError(std::bind_front(withOnlyTextures, textures)),
               Fix::Sure, Phrase(commaList(textures))};
}

} // namespace

std::optional<Fix> contentFixFor(const Finding &finding, const Document &document)
{
    if (finding.code() == "idle-holds-mouth")
        return releaseMouth(finding.subject, document);
    if (!document.modelSource())
        return std::nullopt;
    if (finding.code() == "extra-textures")
        return listIntendedTextures(document);
    if (finding.code() == "motions-not-grouped")
        return Fix{FURIKO_TEXT("Put Them in Groups"), refusingOnError(withMotionsInGroups), Fix::Sure,
                   FURIKO_TEXT("files with “idle” in their name go into the group Idle, and others into one "
                               "without a name")};
    return std::nullopt;
}

} // namespace furiko
