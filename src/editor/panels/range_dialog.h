#pragma once

#include "furiko/core/parameters.h"

#include <QDialog>

namespace furiko {

/// Asks for the range of a parameter that no model describes.
class RangeDialog : public QDialog
{
    Q_OBJECT

public:
    RangeDialog(Parameter parameter, QWidget *parent);

    const Parameter &parameter() const { return m_parameter; }

    void accept() override;

private:
    Parameter m_parameter;
    QWidget *m_complaint;
};

} // namespace furiko
