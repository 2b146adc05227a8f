#include "physics/group_arguments.h"

namespace furiko {

Json normalizationSchema()
{
    const Json range = object({{"min", number()}, {"default", number()}, {"max", number()}});
    return object({{"position", range}, {"angle", range}},
                  "What the ends and the middle of an input's range map to");
}

Group withNormalization(Group group, const JsonNode &arguments)
{
    const std::optional<JsonNode> both = arguments.find("normalization");
    for (const auto &[name, range] : {std::pair("position", &group.position), {"angle", &group.angle}}) {
        if (const std::optional<JsonNode> node = both ? both->find(name) : std::nullopt)
            *range = {node->floatOr("min", range->minimum), node->floatOr("default", range->centre),
                      node->floatOr("max", range->maximum)};
    }
    return group;
}

} // namespace furiko
