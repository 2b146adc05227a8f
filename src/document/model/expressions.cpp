#include "furiko/document/expressions.h"

#include "furiko/core/text.h"
#include "furiko/document/model_edits.h"
#include "furiko/model/motion.h"

namespace furiko {

namespace {

constexpr Message noSuchExpression{Severity::Error, "unknown-expression",
                                   FURIKO_TEXT("the model has no expression called “%1”")};
constexpr Message unnamedExpression{Severity::Error, "bad-value", FURIKO_TEXT("an expression needs a name")};
constexpr Message emptyExpression{
    Severity::Error, "no-change",
    FURIKO_TEXT("every slider is at its default, so there is nothing to save; pose the model first")};

float applied(const Expression::Change &change, float value)
{
    using enum Expression::Blend;
    return change.blend == Add        ? value + change.value
           : change.blend == Multiply ? value * change.value
                                      : change.value;
}

const std::string &nameOfExpression(const Shared<Expression> &expression)
{
    return expression->name;
}

} // namespace

std::vector<float> poseOf(const Expression &expression, const ParameterTable &table)
{
    std::vector<float> pose = table.defaultPose();
    for (const Expression::Change &change : expression.changes) {
        if (const std::optional<int> index = table.indexOf(change.parameter))
            pose[*index] = table[*index].clamped(applied(change, pose[*index]));
    }
    return pose;
}

const Expression *findExpression(const Document &document, const std::string &name)
{
    const std::vector<Shared<Expression>> &all = document.loadedModel()->expressions;
    const auto found = std::ranges::find(all, name, nameOfExpression);
    return found == all.end() ? nullptr : &**found;
}

Result<Document> putExpression(Document document, const std::string &name, std::span<const float> pose)
{
    constexpr float usualFade = 0.3f;
    if (trimmed(name).empty())
        return refuse(unnamedExpression);
    Model model = *document.loadedModel();
    const ParameterTable &table = *document.parameters;
    const Expression *old = findExpression(document, name);
    Expression expression = old ? *old : Expression{name, usualFade, usualFade};
    const std::vector<float> was = poseOf(expression, table);
    for (int i = 0; i < table.size(); ++i) {
        if (pose[i] == was[i]) // An unchanged value stays as its author wrote it.
            continue;
        std::erase_if(expression.changes,
                      [&](const Expression::Change &change) { return change.parameter == table[i].id; });
        const float rest = table[i].defaultValue;
        if (std::ranges::count(model.eyeBlink, table[i].id) > 0 && rest > 0 && pose[i] != rest)
            expression.changes.push_back(
                {table[i].id, rounded(pose[i] / rest, 4), Expression::Blend::Multiply});
        else if (pose[i] != rest)
            expression.changes.push_back({table[i].id, rounded(pose[i] - rest, 4)});
    }
    if (expression.changes.empty())
        return refuse(emptyExpression);
    (old ? *std::ranges::find(model.expressions, name, nameOfExpression) : model.expressions.emplace_back()) =
        std::move(expression);
    return withModel(std::move(document), std::move(model));
}

Result<Document> removeExpression(Document document, const std::string &name)
{
    Model model = *document.loadedModel();
    const auto found = std::ranges::find(model.expressions, name, nameOfExpression);
    if (found == model.expressions.end())
        return refuse(noSuchExpression, {name});
    model.expressions.erase(found);
    return withModel(std::move(document), std::move(model));
}

} // namespace furiko
