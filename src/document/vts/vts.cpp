#include "furiko/document/vts.h"

#include "furiko/core/lists.h"
#include "furiko/core/text.h"
#include "furiko/model/face_take.h"

namespace furiko {
namespace {

constexpr Message noMultipliers{Severity::Error, "no-multiplier",
                                FURIKO_TEXT("VTube Studio has no multiplier for these groups")};

constexpr float usualDisplayFps = 60;

std::optional<int> shallowestNamed(const std::vector<std::string> &files, const std::string &name,
                                   std::size_t count)
{
    std::optional<int> found;
    for (int i = 0; i < static_cast<int>(std::min(files.size(), count)); ++i) {
        if (lowerCase(files[i].substr(files[i].rfind('/') + 1)) == lowerCase(name)
            && (!found || std::ranges::count(files[i], '/') < std::ranges::count(files[*found], '/')))
            found = i;
    }
    return found;
}

std::vector<Phrase> multiplierPhrases(const Document &document, const VtsSettings &settings)
{
    constexpr std::size_t mostNamed = 2;
    std::vector<Phrase> phrases;
    for (const Shared<GroupEntry> &entry : document.groups) {
        if (const float multiplier = multiplierOf(settings, *entry->group); multiplier != 1)
            phrases.push_back(
                {FURIKO_TEXT("%1 ×%2"), {entry->group->label(), formatNumber(rounded(multiplier, 2))}});
    }
    if (const std::size_t count = phrases.size(); count > mostNamed + 1) {
        phrases.resize(mostNamed);
        phrases.push_back({FURIKO_TEXT("%1 more multipliers"), {std::to_string(count - mostNamed)}});
    }
    return phrases;
}

} // namespace

VtsSettings uneditedVtsOf(const Document &document)
{
    const ModelSource *source = document.modelSource();
    if (source && source->vts)
        return *source->vts;
    const Model *model = document.loadedModel();
    return {.mappings = defaultMappings(*document.parameters,
                                        model ? std::span(model->lipSync) : std::span<const std::string>())};
}

VtsSettings vtsOf(const Document &document)
{
    return document.vtsEdit ? (*document.vtsEdit)->edited : uneditedVtsOf(document);
}

bool playsAsVts(const Document &document)
{
    const std::optional<DeliveryTarget> &target = document.delivery->target;
    return target ? target == DeliveryTarget::Vts : document.modelSource() && document.modelSource()->vts;
}

float playedFps(const Document &document)
{
    return playsAsVts(document) ? vtsOf(document).fps.value_or(nearestVtsRate(document.fps)) : document.fps;
}

float multiplierOf(const VtsSettings &settings, const Group &group)
{
    const auto found = settings.strengths.find(group.id);
    return found == settings.strengths.end() ? 1 : found->second;
}

float vtsGainOf(const VtsSettings &settings, const Group &group)
{
    return settings.usesPhysics
               ? settings.strength / VtsSettings::usualStrength * multiplierOf(settings, group)
               : 0;
}

std::optional<int> motionNamed(const Document &document, const std::string &file)
{
    if (!document.loadedModel() || file.empty())
        return std::nullopt;
    const std::vector<Shared<Motion>> &motions = document.loadedModel()->motions;
    return shallowestNamed(mapped(motions, [](const Shared<Motion> &motion) { return motion->file; }), file,
                           motions.size());
}

std::optional<int> expressionNamed(const Document &document, const std::string &file)
{
    const ModelSource *source = document.modelSource();
    const std::optional<int> original =
        source ? shallowestNamed(source->expressionFiles, file, source->model->expressions.size())
               : std::nullopt;
    // Other expressions may have been deleted since.
    const std::vector<Shared<Expression>> &present =
        original ? document.loadedModel()->expressions : std::vector<Shared<Expression>>();
    const auto isIt = [&](const Shared<Expression> &expression) {
        return expression->name == source->model->expressions[*original]->name;
    };
    if (original && *original < std::ssize(present) && isIt(present[*original]))
        return original;
    const auto found = std::ranges::find_if(present, isIt);
    return found == present.end() ? std::nullopt : std::optional(static_cast<int>(found - present.begin()));
}

VtsDifferences vtsDifferencesOf(const Document &document)
{
    const VtsSettings settings = vtsOf(document);
    if (!settings.usesPhysics)
        return {Phrase(FURIKO_TEXT("VTube Studio has the physics of this model switched off."))};
    std::vector<Phrase> extras = multiplierPhrases(document, settings);
    VtsDifferences differences{.hasMultipliers = !extras.empty()};
    if (settings.strength != VtsSettings::usualStrength)
        extras.insert(extras.begin(), {FURIKO_TEXT("strength %1"), {formatNumber(settings.strength)}});
    if (settings.wind > 0)
        extras.push_back({FURIKO_TEXT("wind %1 (not shown here)"), {formatNumber(settings.wind)}});
    if (settings.usesLegacyPhysics)
        extras.emplace_back(FURIKO_TEXT("legacy physics (not shown here)"));

    const float fps = settings.fps.value_or(playedFps(document));
    const auto effective = [](float rate) { return rate == unlimitedFps ? usualDisplayFps : rate; };
    if (effective(fps) != effective(document.fps))
        differences.retimeTo = effective(fps);
    if (fps == document.fps && extras.empty())
        return differences;
    const Phrase rate = fps == unlimitedFps ? Phrase(FURIKO_TEXT("its own frame rate"))
                                            : Phrase(FURIKO_TEXT("%1 fps"), {formatNumber(fps)});
    for (std::size_t i = 1; i < extras.size(); ++i)
        extras[0] = {FURIKO_TEXT("%1, %2"), {extras[0], extras[i]}};
    differences.summary =
        extras.empty() ? Phrase(FURIKO_TEXT("VTube Studio plays this at %1."), {rate})
                       : Phrase(FURIKO_TEXT("VTube Studio plays this at %1, with %2."), {rate, extras[0]});
    return differences;
}

Document changeVts(Document document, const std::function<void(VtsSettings &)> &change)
{
    VtsEdit edit =
        document.vtsEdit ? **document.vtsEdit : VtsEdit{uneditedVtsOf(document), uneditedVtsOf(document)};
    change(edit.edited);
    document.vtsEdit = edit.edited == edit.base ? std::nullopt : std::optional(Shared(std::move(edit)));
    return document;
}

Result<Document> foldMultipliers(Document document, GroupKeys keys)
{
    const VtsSettings settings = vtsOf(document);
    std::set<std::string> ids;
    for (const GroupKey key : keys) {
        if (const GroupEntry *entry = document.find(key); entry && multiplierOf(settings, *entry->group) != 1)
            ids.insert(entry->group->id);
    }
    if (ids.empty())
        return refuse(noMultipliers);
    const std::vector<GroupKey> all = document.keys(); // Groups that share an id share its multiplier.
    const auto fold = [&](Group group) {
        for (Input &input : ids.contains(group.id) ? std::span(group.inputs) : std::span<Input>())
            input.weight = rounded(widened(input.weight) * widened(multiplierOf(settings, group)), 4);
        return group;
    };
    return editGroups(std::move(document), all, fold).map([&](Document folded) {
        const VtsSettings unedited = uneditedVtsOf(folded);
        return changeVts(std::move(folded), [&](VtsSettings &own) {
            // A multiplier that was added in Furiko stays as a 1, as it may have been sent to VTube Studio.
            for (const std::string &id : ids) {
                if (unedited.strengths.contains(id))
                    own.strengths.erase(id);
                else
                    own.strengths[id] = 1;
            }
        });
    });
}

Document withMultipliersFollowing(Document document, const Document &before)
{
    const bool hasFile = before.modelSource() && before.modelSource()->vts;
    if ((!hasFile && !before.vtsEdit) || document.vtsEdit != before.vtsEdit)
        return document;
    const auto keepsId = [&](const std::string &id) {
        return std::ranges::any_of(document.groups, [&](const Shared<GroupEntry> &entry) {
            const GroupEntry *earlier = before.find(entry->key);
            return entry->group->id == id && earlier && earlier->group->id == id;
        });
    };
    std::vector<GroupRename> renames;
    for (const Shared<GroupEntry> &entry : document.groups) {
        if (const GroupEntry *earlier = before.find(entry->key);
            earlier && earlier->group->id != entry->group->id)
            renames.push_back({earlier->group->id, entry->group->id, keepsId(earlier->group->id)});
    }
    if (renames.empty())
        return document;
    return changeVts(document,
                     [&](VtsSettings &settings) { settings = withGroupsRenamed(settings, renames); });
}

Document withVtsEditRebased(Document document)
{
    const std::optional<Shared<VtsEdit>> edit = std::exchange(document.vtsEdit, std::nullopt);
    if (!edit)
        return document;
    return changeVts(std::move(document), [&](VtsSettings &settings) {
        settings = mergeVts((*edit)->base, (*edit)->edited, settings);
    });
}

} // namespace furiko
