#include "parameters/parameter_dialog.h"

#include "furiko/document/parameter_edits.h"
#include "look/text.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/number_field.h"

#include "furiko/commands/rig_commands.h"
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace furiko {

ParameterDialog::ParameterDialog(Session &session, const std::optional<Parameter> &parameter, QWidget *parent)
    : QDialog(parent)
    , m_session(session)
    , m_parameter(parameter.value_or(Parameter{freeParameterId(session.committed())}))
    , m_oldId(parameter ? std::optional(parameter->id) : std::nullopt)
    , m_complaint(plainLabel())
{
    const bool hasModel = session.committed().loadedModel();
    setWindowTitle(hasModel ? tr("Parameter") : tr("Parameter Range"));
    auto *form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    const auto addText = [&](const QString &name, std::string &text) {
        auto *field = new QLineEdit(toQString(text));
        field->setAccessibleName(name);
        field->setMinimumWidth(fieldWidth(26));
        connect(field, &QLineEdit::textChanged, field,
                [&text](const QString &typed) { text = typed.trimmed().toStdString(); });
        form->addRow(name, field);
        return field;
    };
    if (hasModel) {
        addText(tr("Name"), m_parameter.name);
        addText(tr("Id"), m_parameter.id)->setDisabled(hasFixedId(session.committed(), m_parameter.id));
        addText(tr("Folder"), m_parameter.folder);
    } else {
        form->addRow(plainLabel(toQString(m_parameter.id)));
        form->addRow(hintLabel(
            tr("Enter the range that it has in the model, so that the preview swings as the model will.")));
    }
    const auto addField = [&](const QString &name, float &value) {
        auto *field = new NumberField(name, 10, {.step = 1});
        field->setValue(value);
        connect(field, &NumberField::committed, field,
                [field, &value](float entered) { field->setValue(value = entered); });
        form->addRow(name, field);
    };
    addField(tr("Minimum"), m_parameter.minimum);
    addField(tr("Default"), m_parameter.defaultValue);
    addField(tr("Maximum"), m_parameter.maximum);
    form->addRow(m_complaint);
    m_complaint->setWordWrap(true);
    m_complaint->hide();

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &ParameterDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void ParameterDialog::accept()
{
    NumberField::commitFocused();
    // It may have been closed by the time that the command has had its turn.
    const QPointer dialog(this);
    m_session.run(
        PutParameter{m_oldId.value_or(m_parameter.id), !m_oldId, m_parameter, m_parameter.id},
        [dialog] {
            if (dialog)
                dialog->QDialog::accept();
        },
        [dialog](const Diagnostic &why) {
            if (!dialog)
                return;
            dialog->m_complaint->setText(tr("%1.").arg(wording(why)));
            dialog->m_complaint->show();
        });
}

} // namespace furiko
