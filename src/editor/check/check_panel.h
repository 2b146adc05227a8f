#pragma once

#include <QWidget>

class QCheckBox;
class QLabel;
class QSplitter;
class QToolButton;

namespace furiko {

class Checker;
class FindingList;
class Session;
class TakeSelector;

/// Lists the findings of the delivery check, with their fixes.
class CheckPanel : public QWidget
{
    Q_OBJECT

public:
    CheckPanel(Session &session, TakeSelector &takes, Checker &checker);

    QSize sizeHint() const override;

signals:
    /// This is emitted when the Timeline should be shown, because it displays the moment of a finding.
    void timelineWanted();

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void follow();
    void showReport();
    void jumpTo(int index);

    Session &m_session;
    TakeSelector &m_takes;
    Checker &m_checker;
    QLabel *m_summary;
    QCheckBox *m_showIntended;
    QToolButton *m_repair;
    FindingList *m_list;
    QSplitter *m_splitter;
};

} // namespace furiko
