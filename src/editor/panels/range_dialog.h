#pragma once

#include "furiko/core/parameters.h"

#include <QDialog>

class QLabel;

namespace furiko {

/// Asks for the range of a parameter that no model describes; or, given the model's, for all of one of them.
class RangeDialog : public QDialog
{
    Q_OBJECT

public:
    RangeDialog(Parameter parameter, QWidget *parent, const ParameterTable *model = nullptr,
                bool hasFixedId = false);

    const Parameter &parameter() const { return m_parameter; }

    void accept() override;

private:
    Parameter m_parameter;
    const std::string m_firstId;
    const ParameterTable *m_model;
    QLabel *m_complaint;
};

} // namespace furiko
