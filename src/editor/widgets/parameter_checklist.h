#pragma once

#include "furiko/document/choices.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace furiko {

/// Shows a searchable list in which the user ticks several parameters. It keeps the order of the ticks.
class ParameterChecklist : public QWidget
{
    Q_OBJECT

public:
    /// With `takesNewIds`, Enter adds a searched id that is not listed.
    ParameterChecklist(const QString &title, const std::vector<ParameterChoice> &choices, bool takesNewIds);

    const std::vector<std::string> &ticked() const { return m_ticked; }

signals:
    void changed();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void addRow(const ParameterChoice &choice);
    void filter();
    void tickShown();
    void noteTick(const QTreeWidgetItem *item);

    bool m_takesNewIds;
    QLineEdit *m_search;
    QTreeWidget *m_list;
    std::vector<std::string> m_ticked;
};

} // namespace furiko
