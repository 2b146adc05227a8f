#include "arguments/arguments.h"
#include "document/scopes.h"
#include "furiko/formats/project/recipe_json.h"

namespace furiko {

namespace {

constexpr std::array<std::string_view, 8> scopeNames{"physics",   "parameters",  "rig",    "swings",
                                                     "skeletons", "simulations", "layers", "vts"};

Json recipeList(const auto &generators)
{
    Json items = Json::array();
    for (const auto &recipe : generators)
        items.push_back(toJson(recipe));
    return items;
}

Json layersJson(const Generators &generators)
{
    Json layers = Json::array();
    for (const SourceLayer &layer : generators.layers)
        layers.push_back({{"mesh", layer.mesh},
                          {"path", layer.path},
                          {"role", roleNames[static_cast<int>(layer.role)]},
                          {"side", layerSideNames[static_cast<int>(layer.side)]}});
    Json json{{"art", toUtf8(generators.art)},
              {"density", toJson(generators.density)},
              {"layers", std::move(layers)}};
    for (const FaceField &field : faceFields)
        json[field.name] = toJson(generators.face.*field.member);
    return json;
}

Json scopeJson(const Document &document, const std::string &scope)
{
    if (scope == "parameters")
        return {{"parameters", toJson(*document.parameters)}};
    if (scope == "vts")
        return vtsJson(document);
    if (scope == "rig")
        return rigJson(document);
    if (scope == "swings")
        return {{"swings", recipeList(document.generators->swings)}};
    if (scope == "skeletons")
        return {{"skeletons", recipeList(document.generators->skeletons)}};
    if (scope == "simulations")
        return simulationsJson(document);
    return scope == "layers" ? layersJson(*document.generators) : inspectJson(document);
}

Json inspectSchema()
{
    Members members{{"fps", number()}};
    for (const char *name :
         {"parameters", "groups", "takes", "revisions", "parts", "deformers", "meshes", "swings", "skeletons",
          "simulations", "colliders", "layers", "glues", "expressions"})
        members.emplace_back(name, list({}, result()));
    return result(members);
}

Result<Outcome> runInspect(const Call &call)
{
    return Outcome{scopeJson(call.document, call.arguments.textOr("scope", "physics"))};
}

} // namespace

Command inspectCommand()
{
    return {.name = "inspect",
            .label = FURIKO_TEXT("Inspect"),
            .description = "Show the open document: its physics groups in evaluation order with the frame "
                           "rate (0 is Unlimited) and its takes, or another scope.",
            .effect = Command::Reads,
            .inputSchema = object({{"scope", choice("By default physics", scopeNames)}}),
            .outputSchema = inspectSchema(),
            .run = runInspect};
}

} // namespace furiko
