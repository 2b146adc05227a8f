#include "automatic/auto_expressions.h"
#include "automatic/rig_builder.h"
#include "furiko/document/model_edits.h"
#include "furiko/model/motion.h"

namespace furiko {

namespace {

/// A star in an id stands for L and for R.
const std::vector<Expression> &faceExpressions()
{
    using enum Expression::Blend;
    static const std::vector<Expression> expressions{
        {.name = "smile",
         .changes = {{"ParamEye*Open", 0, Multiply},
                     {"ParamEye*Smile", 1},
                     {"ParamMouthForm", 1},
                     {"ParamBrow*Y", 0.3f},
                     {"ParamBrow*Form", 0.5f},
                     {cheekParameter, 0.5f}}},
        {.name = "sad",
         .changes = {{"ParamEye*Open", 0.8f, Multiply},
                     {"ParamMouthForm", -1},
                     {"ParamBrow*Y", -0.2f},
                     {"ParamBrow*Angle", 0.9f},
                     {"ParamBrow*Form", -0.7f},
                     {"ParamEyeBallY", -0.3f}}},
        {.name = "angry",
         .changes = {{"ParamEye*Open", 0.85f, Multiply},
                     {"ParamMouthForm", -1},
                     {"ParamBrow*Y", -0.5f},
                     {"ParamBrow*Angle", -1},
                     {"ParamBrow*Form", -0.8f}}},
        {.name = "surprised",
         .changes = {{"ParamMouthForm", -0.7f},
                     {"ParamMouthOpenY", 0.8f},
                     {"ParamBrow*Y", 1},
                     {"ParamBrow*Form", 0.8f}}},
    };
    return expressions;
}

Expression forTable(Expression expression, const ParameterTable &table)
{
    for (const Expression::Change &wanted : std::exchange(expression.changes, {})) {
        const std::size_t star = wanted.parameter.find('*');
        for (const char side : std::string_view(star == std::string::npos ? "-" : "LR")) {
            Expression::Change change = wanted;
            std::ranges::replace(change.parameter, '*', side);
            if (table.contains(change.parameter))
                expression.changes.push_back(std::move(change));
        }
    }
    return expression;
}

/// Returns the expression for a toggle, which also switches off the alternatives that would hide it.
Expression expressionOf(const Toggle &toggle, std::span<const SourceLayer> layers)
{
    Expression expression{.name = toggle.name, .changes = {{toggle.parameter, 1}}};
    for (const SourceLayer &layer : layers) {
        for (const std::string &rival : std::ranges::count(layer.shownBy, toggle.parameter) > 0
                                            ? layer.hiddenBy
                                            : std::vector<std::string>()) {
            if (std::ranges::count(expression.changes, rival, &Expression::Change::parameter) == 0)
                expression.changes.push_back({rival, 0, Expression::Blend::Overwrite});
        }
    }
    return expression;
}

} // namespace

Document withExpressions(Document document, const ParameterTable &before)
{
    std::vector<Expression> wanted = faceExpressions();
    wanted.push_back({.name = "blush", .changes = {{cheekParameter, 1}}});
    for (const Toggle &toggle : document.generators->toggles)
        wanted.push_back(expressionOf(toggle, document.generators->layers));

    Model model = *document.loadedModel();
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        Expression expression = forTable(wanted[i], *document.parameters);
        const auto isTaken = [&] {
            return std::ranges::any_of(model.expressions,
                                       [&](const auto &other) { return other->name == expression.name; });
        };
        const bool isOfFace = i < faceExpressions().size();
        if (expression.changes.empty()
            || (isOfFace ? isTaken() || !forTable(wanted[i], before).changes.empty()
                         : before.contains(wanted[i].changes.front().parameter)))
            continue;
        for (int number = 2; isTaken(); ++number)
            expression.name = wanted[i].name + ' ' + std::to_string(number);
        expression.fadeIn = expression.fadeOut = 0.3f;
        model.expressions.emplace_back(std::move(expression));
    }
    for (const auto &[standard, list] : {std::pair(Standard::EyeLOpen, &model.eyeBlink),
                                         {Standard::EyeROpen, &model.eyeBlink},
                                         {Standard::MouthOpenY, &model.lipSync}}) {
        if (const std::string id = standardId(standard);
            document.parameters->contains(id) && !before.contains(id))
            list->push_back(id);
    }
    return withModel(std::move(document), std::move(model));
}

} // namespace furiko
