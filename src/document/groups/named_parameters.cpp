#include "groups/named_parameters.h"

#include "furiko/document/conversion.h"

namespace furiko {

void adoptParameters(Document &document, std::span<const Group> groups, const ParameterTable &source)
{
    if (document.model)
        return;
    std::vector<Parameter> added;
    for (const Parameter &guess : guessParameters(groups)) {
        const Parameter *known = source.find(guess.id);
        if (!document.parameters->contains(guess.id))
            added.push_back(known ? *known : guess);
    }
    if (added.empty())
        return;
    added.insert(added.begin(), document.parameters->begin(), document.parameters->end());
    document.parameters = ParameterTable(std::move(added));
}

} // namespace furiko
