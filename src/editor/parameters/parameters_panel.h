#pragma once

#include <QWidget>

class QLineEdit;

namespace furiko {

class ActionRegistry;
class ParametersView;
class Animation;

/// Shows the preview's pose as a searchable list of parameter sliders.
class ParametersPanel : public QWidget
{
    Q_OBJECT

public:
    ParametersPanel(Animation &animation, const ActionRegistry &actions);

    /// Scrolls to a parameter's slider and gives it the focus.
    void reveal(const QString &id);

    ParametersView *view() const { return m_view; }

private:
    ParametersView *m_view;
    QLineEdit *m_search;
};

} // namespace furiko
