#include "arguments/arguments.h"
#include "furiko/authoring/group_recipes.h"

namespace furiko {
namespace {

constexpr Message recipeTakesNo{Severity::Error, "bad-argument", FURIKO_TEXT("this recipe does not take it")};

std::array<std::string_view, recipeForms.size()> recipeIds()
{
    std::array<std::string_view, recipeForms.size()> ids;
    std::ranges::transform(recipeForms, ids.begin(), &RecipeForm::id);
    return ids;
}

Result<Outcome> runRecipeAdd(const Call &call)
{
    const JsonNode &arguments = call.arguments;
    const int chosen = arguments["recipe"].toChoice(recipeIds());
    const RecipeForm &form = recipeForms[chosen];
    RecipeOrder order{static_cast<GroupRecipe>(chosen), arguments.textOr("name", form.title)};
    for (const auto &[key, isTaken] : {std::pair("second_outputs", form.secondOutputs != nullptr),
                                       {"input", form.input != nullptr},
                                       {"lag", order.recipe == GroupRecipe::Follow}}) {
        if (!isTaken && arguments.find(key))
            arguments[key].fail(recipeTakesNo);
    }
    for (const auto &[key, ids] :
         {std::pair("outputs", &order.outputs), {"second_outputs", &order.secondOutputs}}) {
        for (const JsonNode &id : arguments.elementsOf(key, RecipeOrder::mostOutputs))
            ids->push_back(wireArgument(call.document, id));
    }
    if (const std::optional<JsonNode> input = arguments.find("input"))
        order.input = wireArgument(call.document, *input);
    readInto(order.lag, arguments, "lag");

    return addRecipe(call.document, order).map([&](const Document &next) {
        const Status status(next);
        Json groups = Json::array();
        for (int i = 0; i < next.groupCount(); ++i) {
            if (!call.document.find(next.groups[i]->key))
                groups.push_back(groupJson(next, status, i));
        }
        return Outcome{
            {{"groups", std::move(groups)}}, next, about(order.name, FURIKO_TEXT("New from Recipe"))};
    });
}

} // namespace

Command recipeAddCommand()
{
    return {
        .name = "recipe_add",
        .label = FURIKO_TEXT("New from Recipe"),
        .description =
            "Add ready-made groups for a usual job, with scales measured so that they do not clip.",
        .pace = Command::Slow,
        .inputSchema = object(
            {{"recipe*", choice({}, recipeIds())},
             {"outputs*", list("The parameters to move; along a chain, from the root to the tip", text())},
             {"second_outputs",
              list("The highlights of jelly_eyes, or the vertical parameters of skirt", text())},
             {"input", text("The leader of follow, or the toggle that stops toggled")},
             {"lag", number("How many seconds late follow is; by default 0.12", RecipeOrder::shortestLag,
                            RecipeOrder::longestLag)},
             {"name", text()}}),
        .outputSchema = editSchema({{"groups*", list({}, result())}}),
        .run = runRecipeAdd};
}

} // namespace furiko
