#pragma once

#include <QWidget>

class QBoxLayout;
class QToolButton;

namespace furiko {

/// This titled part of a panel can be folded away. It remembers in the settings whether it was folded.
class Section : public QWidget
{
    Q_OBJECT

public:
    /// `key` names the section in the settings.
    Section(const QString &title, const QString &key, bool unfoldedAtFirst = true);

    bool isUnfolded() const;
    void setUnfolded(bool unfolded);

signals:
    void toggled();

protected:
    /// Adds a control at the right of the title.
    void addTool(QWidget *tool);
    /// Puts the headings of the body's columns at the right of the title's row, and the tools next to the
    /// title.
    void setHeadings(QWidget *headings);
    void setBody(QLayout *layout);

    void paintEvent(QPaintEvent *event) override;

private:
    void showUnfolded(bool unfolded);

    QToolButton *m_title;
    QBoxLayout *m_tools;
    QBoxLayout *m_head;
    QWidget *m_body;
    QString m_key;
};

} // namespace furiko
