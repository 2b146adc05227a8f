#include "furiko/document/choices.h"

#include "furiko/core/standard_parameters.h"

namespace furiko {

namespace {

std::vector<ParameterChoice> allChoices(const Document &document, const Status &status)
{
    std::vector<ParameterChoice> choices;
    for (const Parameter &parameter : *document.parameters) {
        choices.push_back({parameter});
        if (const std::span<const int> drivers = status.driversOf(parameter.id); !drivers.empty())
            choices.back().driver = document.groups[drivers.front()]->group->label();
    }
    for (int i = 0; i < standardCount; ++i) {
        const std::optional<std::string> id = document.usableId(standardId(static_cast<Standard>(i)));
        if (id && !document.parameters->contains(*id))
            choices.push_back({guessParameter(*id)});
    }
    return choices;
}

bool isAngle(const ParameterChoice &choice)
{
    return isHeadOrBodyAngle(choice.parameter.id);
}

} // namespace

std::vector<ParameterChoice> inputChoices(const Document &document, const Status &status, GroupKey key)
{
    std::vector<ParameterChoice> choices = allChoices(document, status);
    if (const GroupEntry *entry = document.find(key); entry && !entry->freeWiring) {
        for (ParameterChoice &choice : choices)
            choice.barred = entry->group->drives(choice.parameter.id);
    }
    std::ranges::stable_partition(choices, isAngle);
    return choices;
}

std::vector<ParameterChoice> outputChoices(const Document &document, const Status &status, GroupKey key)
{
    std::vector<ParameterChoice> choices = allChoices(document, status);
    if (const GroupEntry *entry = document.find(key); entry && !entry->freeWiring) {
        for (ParameterChoice &choice : choices) {
            const std::string &id = choice.parameter.id;
            choice.barred = choice.driver || entry->group->reads(id) || entry->group->drives(id);
        }
    }
    std::ranges::stable_partition(choices, std::not_fn(isAngle));
    return choices;
}

} // namespace furiko
