#include "physics/recipes/recipe_dialog.h"

#include "actions/action_registry.h"
#include "furiko/core/standard_parameters.h"
#include "furiko/document/movers.h"
#include "look/text.h"
#include "session/session.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"
#include "widgets/parameter_checklist.h"
#include "widgets/parameter_picker.h"
#include "widgets/slider_grid.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMenu>

namespace furiko {
namespace {

ParameterChecklist *outputChecklist(const Session &session, const char *title)
{
    return new ParameterChecklist(translated(title), outputChoices(session.document(), session.status(), {}),
                                  !session.document().model);
}

} // namespace

RecipeDialog::RecipeDialog(Session &session, GroupRecipe recipe, QWidget *parent)
    : QDialog(parent)
    , m_session(session)
    , m_form(recipeForms[static_cast<int>(recipe)])
    , m_outputs(outputChecklist(session, m_form.outputs))
    , m_name(new QLineEdit)
    , m_refusal(new Banner(Banner::Lasting))
{
    setWindowTitle(translated(m_form.title));
    QBoxLayout *lists = rowOf({m_outputs}, 12);
    if (m_form.secondOutputs)
        lists->addWidget(m_secondOutputs = outputChecklist(session, m_form.secondOutputs));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_add = buttons->addButton(tr("Add"), QDialogButtonBox::AcceptRole);
    m_add->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)
        ->setAutoDefault(false); // Or Enter would cancel while Add is disabled.
    QBoxLayout *column =
        columnOf({hintLabel(translated(m_form.about)), lists, makeFields(recipe), m_refusal, buttons}, 10);
    column->setStretch(1, 1);
    column->setContentsMargins(12, 12, 12, 12);
    setLayout(column);
    resize(fieldWidth(m_secondOutputs ? 100 : 62), 21 * controlHeight());
    m_outputs->setFocus();

    connect(m_outputs, &ParameterChecklist::changed, this, &RecipeDialog::refresh);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        NumberField::commitFocused();
        m_add->setEnabled(false);
        const QPointer self(this);
        m_session.run(
            command(),
            [self] {
                if (self)
                    self->accept();
            },
            [self](const Diagnostic &why) {
                if (!self)
                    return;
                self->refresh();
                self->m_refusal->tell(Severity::Warning, tr("%1.").arg(wording(why)));
            });
    });
    refresh();
}

QLayout *RecipeDialog::makeFields(GroupRecipe recipe)
{
    QGridLayout *grid = formGrid();
    if (m_form.input) {
        addFormRow(grid, translated(m_form.input), m_inputButton = new ParameterButton);
        m_inputButton->setAutoDefault(false);
        m_inputButton->showParameter(tr("Choose…").toStdString(),
                                     ParameterTable({{tr("Choose…").toStdString()}}));
        connect(m_inputButton, &QPushButton::clicked, this, [this] {
            const Document &document = m_session.document();
            connect(new ParameterPicker(m_inputButton, inputChoices(document, m_session.status(), {}),
                                        !document.model),
                    &ParameterPicker::picked, this, &RecipeDialog::setInput);
        });
    }
    if (recipe == GroupRecipe::Follow) {
        m_lag = new NumberField(tr("Milliseconds late"), 5,
                                {1000 * RecipeOrder::shortestLag, 1000 * RecipeOrder::longestLag, 10, true});
        m_lag->setValue(std::round(1000 * RecipeOrder().lag));
        connect(m_lag, &NumberField::committed, m_lag, &NumberField::setValue);
        addFormRow(grid, m_lag->accessibleName(), m_lag);
        if (const std::optional<std::string> head =
                m_session.document().usableId(standardId(Standard::AngleX)))
            setInput(*head);
    }
    m_name->setAccessibleName(tr("Name"));
    addFormRow(grid, tr("Name"), m_name);
    return grid;
}

void RecipeDialog::setInput(const std::string &id)
{
    m_input = id;
    const Parameter *known = m_session.document().parameters->find(id);
    m_inputButton->showParameter(id, ParameterTable({known ? *known : guessParameter(id)}));
    refresh();
}

AddRecipe RecipeDialog::command() const
{
    const QString name = m_name->text().trimmed();
    return {static_cast<GroupRecipe>(&m_form - recipeForms.data()),
            m_outputs->ticked(),
            m_secondOutputs ? std::optional(m_secondOutputs->ticked()) : std::nullopt,
            m_inputButton ? std::optional(m_input) : std::nullopt,
            (name.isEmpty() ? m_name->placeholderText() : name).toStdString(),
            m_lag ? std::optional(m_lag->value() / 1000) : std::nullopt};
}

void RecipeDialog::refresh()
{
    Group group;
    for (const std::string &id : m_outputs->ticked())
        group.outputs.push_back({id});
    m_name->setPlaceholderText(group.outputs.empty()
                                   ? windowTitle()
                                   : toQString(whatItMoves(group, *m_session.document().parameters)));
    m_add->setEnabled(!group.outputs.empty() && (!m_form.input || !m_input.empty()));
    m_refusal->dismiss();
}

void addRecipeActions(ActionRegistry &actions, Session &session, QWidget *window)
{
    QMenu *menu = actions.addMenu("group.recipes", RecipeDialog::tr("From a R&ecipe"));

    for (int i = 0; i < std::ssize(recipeForms); ++i) {
        const RecipeForm &form = recipeForms[i];
        QAction *action = actions.add(("recipe." + std::string(form.id)).c_str(),
                                      RecipeDialog::tr("%1…").arg(translated(form.title)));

        menu->addAction(action);
        QObject::connect(action, &QAction::triggered, window, [=, &session] {
            openDialog(new RecipeDialog(session, static_cast<GroupRecipe>(i), window));
        });
    }
}

} // namespace furiko
