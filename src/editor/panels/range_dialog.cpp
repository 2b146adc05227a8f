#include "panels/range_dialog.h"

#include "look/text.h"
#include "widgets/controls.h"
#include "widgets/number_field.h"

#include <QDialogButtonBox>
#include <QFormLayout>

namespace furiko {

RangeDialog::RangeDialog(Parameter parameter, QWidget *parent)
    : QDialog(parent)
    , m_parameter(std::move(parameter))
    , m_complaint(plainLabel(tr("The minimum must be below the maximum.")))
{
    setWindowTitle(tr("Parameter Range"));
    auto *form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(plainLabel(toQString(m_parameter.id)));
    form->addRow(hintLabel(
        tr("Enter the range that it has in the model, so that the preview swings as the model will.")));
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
    if (m_parameter.minimum < m_parameter.maximum)
        QDialog::accept();
    else
        m_complaint->show();
}

} // namespace furiko
