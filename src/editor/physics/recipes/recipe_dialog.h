#pragma once

#include "furiko/authoring/group_recipes.h"

#include "furiko/commands/group_commands.h"
#include <QDialog>

class QLineEdit;

namespace furiko {

class ActionRegistry;
class Banner;
class NumberField;
class ParameterButton;
class ParameterChecklist;
class Session;

/// Asks for the parameters of a recipe and adds it. If that is refused it stays open, and says why.
class RecipeDialog : public QDialog
{
    Q_OBJECT

public:
    RecipeDialog(Session &session, GroupRecipe recipe, QWidget *parent);

private:
    QLayout *makeFields(GroupRecipe recipe);
    void setInput(const std::string &id);
    AddRecipe command() const;
    void refresh();

    Session &m_session;
    const RecipeForm &m_form;
    ParameterChecklist *m_outputs;
    ParameterChecklist *m_secondOutputs = nullptr;
    ParameterButton *m_inputButton = nullptr;
    NumberField *m_lag = nullptr;
    QLineEdit *m_name;
    Banner *m_refusal;
    QPushButton *m_add = nullptr;
    std::string m_input;
};

/// Adds the menu "group.recipes", which has an action for each recipe.
void addRecipeActions(ActionRegistry &actions, Session &session, QWidget *window);

} // namespace furiko
