#include "panels/range_dialog.h"

#include "furiko/rig/key_edits.h"
#include "look/text.h"
#include "widgets/controls.h"
#include "widgets/number_field.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace furiko {

RangeDialog::RangeDialog(Parameter parameter, QWidget *parent, const ParameterTable *model, bool hasFixedId)
    : QDialog(parent)
    , m_parameter(std::move(parameter))
    , m_firstId(m_parameter.id)
    , m_model(model)
    , m_complaint(plainLabel())
{
    setWindowTitle(model ? tr("Parameter") : tr("Parameter Range"));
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
    if (model) {
        addText(tr("Name"), m_parameter.name);
        addText(tr("Id"), m_parameter.id)->setDisabled(hasFixedId);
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
    m_complaint->hide();

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &RangeDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void RangeDialog::accept()
{
    NumberField::commitFocused();
    m_parameter.defaultValue =
        std::min(m_parameter.maximum, std::max(m_parameter.minimum, m_parameter.defaultValue));
    if (!(m_parameter.minimum < m_parameter.maximum)) {
        m_complaint->setText(tr("The minimum must be below the maximum."));
    } else if (m_model && m_parameter.id != m_firstId && m_model->contains(m_parameter.id)) {
        m_complaint->setText(tr("Another parameter has that id."));
    } else if (m_model && !isValid(m_parameter)) {
        m_complaint->setText(tr("An id takes 1 to 63 bytes, and a range needs room for keys."));
    } else {
        QDialog::accept();
        return;
    }
    m_complaint->show();
}

} // namespace furiko
