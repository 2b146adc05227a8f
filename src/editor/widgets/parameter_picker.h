#pragma once

#include "furiko/document/choices.h"

#include <QFrame>
#include <QPushButton>

class QLineEdit;
class QTreeWidget;

namespace furiko {

/// This searchable list of parameters pops up under a button, and deletes itself when it closes.
class ParameterPicker : public QFrame
{
    Q_OBJECT

public:
    /// With `takesNewIds`, an id that is not listed can be typed, as when there is no model.
    ParameterPicker(QWidget *anchor, std::vector<ParameterChoice> choices, bool takesNewIds);

signals:
    void picked(const std::string &id);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void filter();
    void pickCurrent();
    void popUpUnder(const QWidget *anchor);

    std::vector<ParameterChoice> m_choices;
    bool m_takesNewIds;
    QLineEdit *m_search;
    QTreeWidget *m_list;
};

/// Shows the parameter of an input or an output, cut short to fit.
class ParameterButton : public QPushButton
{
    Q_OBJECT

public:
    ParameterButton();

    /// Shows the parameter `id`, and marks it as missing if `table` lacks it.
    void showParameter(const std::string &id, const ParameterTable &table);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_label;
    bool m_missing = false;
};

/// Shortens a parameter's label to `width`. It drops the prefix "Param", and elides the middle if needed.
QString elidedParameter(const QString &label, const QFontMetrics &metrics, int width);

/// Returns whether Cubism Editor would accept the text as a new id.
bool isCubismId(const QString &text);

} // namespace furiko
