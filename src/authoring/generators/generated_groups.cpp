#include "generators/generated_groups.h"

#include "furiko/core/text.h"
#include "furiko/document/edits.h"
#include "furiko/document/group_edits.h"
#include "furiko/document/presets.h"
#include "furiko/rig/key_edits.h"
#include "furiko/tuning/fit.h"
#include "furiko/tuning/response.h"

namespace furiko {

Group groupWith(const Document &document, std::string id, std::string name, std::string_view inputs,
                std::vector<Segment> segments)
{
    return applyPreset(replaceSegments({.id = std::move(id), .name = std::move(name)}, std::move(segments)),
                       builtInPreset(inputs), document);
}

Result<Document> putMeasured(Document document, Origin origin, Group group, float percent)
{
    // The group is measured in a copy of the document, where no edit of the user's replaces it.
    Result<Document> added =
        putGenerated(removeGenerated(document, origin, [&](const std::string &id) { return id == group.id; }),
                     origin, group);
    if (!added)
        return added;
    const Document &trial = *added;

    constexpr float leastPeakPercent = 0.01f; // Any less is rounding, and no swing to scale up.
    const Status status(trial);
    std::vector<float> peaks(group.outputs.size());
    for (const TestMotion motion : testMotions) {
        const Response response = measureResponse(trial, status, trial.groups.back()->key, motion);
        for (std::size_t i = 0; i < response.outputs.size(); ++i)
            peaks[i] = std::max(peaks[i], response.outputs[i].peakPercent);
    }
    for (std::size_t i = 0; i < peaks.size(); ++i) {
        if (peaks[i] > leastPeakPercent)
            group.outputs[i].scale = rounded(group.outputs[i].scale * percent / peaks[i], 3);
    }
    return putGenerated(std::move(document), origin, std::move(group));
}

std::string idFrom(std::string_view name, const std::string &fallback,
                   const std::function<bool(const std::string &)> &isTaken)
{
    constexpr std::size_t longest = 32;
    std::string stem;
    bool startsWord = true;
    for (const char c : name) {
        const bool isLower = c >= 'a' && c <= 'z';
        const bool counts = isLower || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9' && !stem.empty());
        if (counts && stem.size() < longest)
            stem += startsWord && isLower ? static_cast<char>(c - 'a' + 'A') : c;
        startsWord = !counts;
    }
    if (stem.size() < 2)
        stem = fallback;
    std::string id = stem;
    for (int number = 2; isTaken(id); ++number)
        id = stem + std::to_string(number);
    return id;
}

Result<Rig> withParametersAdded(Rig rig, const std::vector<Parameter> &parameters)
{
    const ParameterTable known = rig.parameterTable();
    Result<Rig> next = std::move(rig);
    for (const Parameter &parameter : parameters) {
        if (next && !known.contains(parameter.id))
            next = addParameter(std::move(*next), parameter);
    }
    return next;
}

Rig withoutUnusedAmong(Rig rig, const std::vector<Parameter> &parameters)
{
    return withoutUnusedParameters(std::move(rig), [&](const std::string &id) {
        return std::ranges::count(parameters, id, &Parameter::id) > 0;
    });
}

} // namespace furiko
