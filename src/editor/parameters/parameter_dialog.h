#pragma once

#include "furiko/core/parameters.h"

#include <QDialog>

#include <optional>

class QLabel;

namespace furiko {

class Session;

/// Changes or adds a parameter of the model, or sets the range of a parameter that no model describes. If the
/// change is refused, the dialog stays open and shows the reason.
class ParameterDialog : public QDialog
{
    Q_OBJECT

public:
    /// If `parameter` is empty, the dialog adds a new parameter.
    ParameterDialog(Session &session, const std::optional<Parameter> &parameter, QWidget *parent);

    const Parameter &parameter() const { return m_parameter; }

    void accept() override;

private:
    Session &m_session;
    Parameter m_parameter;
    const std::optional<std::string> m_oldId;
    QLabel *m_complaint;
};

} // namespace furiko
