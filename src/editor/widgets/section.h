#pragma once

#include <QWidget>

class QBoxLayout;
class QToolButton;

namespace furiko {

/// A titled part of a panel that can be folded away. It remembers whether it was.
class Section : public QWidget
{
    Q_OBJECT

public:
    /// `key` names it in the settings.
    Section(const QString &title, const QString &key, bool unfoldedAtFirst = true);

    bool isUnfolded() const;
    void setUnfolded(bool unfolded);

signals:
    void toggled();

protected:
    /// Adds a control at the right of the title.
    void addTool(QWidget *tool);
    void setBody(QLayout *layout);

    void paintEvent(QPaintEvent *event) override;

private:
    void showUnfolded(bool unfolded);

    QToolButton *m_title;
    QBoxLayout *m_tools;
    QWidget *m_body;
    QString m_key;
};

} // namespace furiko
