#pragma once

#include "furiko/core/parameters.h"

#include <QDialog>

#include <optional>

class QLabel;

namespace furiko {

class Session;

/// Changes a parameter of the model, or adds one; or sets the range of one that no model describes. It stays
/// open, with the reason, while that is refused.
class ParameterDialog : public QDialog
{
    Q_OBJECT

public:
    /// With no parameter it is for a new one.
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
