#pragma once

#include <QObject>

#include <functional>

class QAction;
class QMenu;

namespace furiko {

struct Context;
struct Motion;

/// The commands on takes and on sides A and B, which the menu bar and the Timeline share.
class TakeActions : public QObject
{
    Q_OBJECT

public:
    TakeActions(Context &context, QWidget *window);

    /// Adds what can be done with takes, but for recording.
    void fillTakeMenu(QMenu *menu) const;
    void fillCompareMenu(QMenu *menu) const;

    QAction *const record;
    QAction *const import;
    QAction *const keep;
    QAction *const rename;
    QAction *const remove;
    QAction *const exportMotion;
    QAction *const exportCsv;
    QAction *const exportAnimation;
    QAction *const goLive;

    QAction *const pin;
    QAction *const flip;
    QAction *const useA;
    QAction *const unpin;

signals:
    /// The Timeline should be on screen.
    void timelineWanted();

private:
    void toggleRecording();
    void importFile();
    void renameTake();
    void exportAs(const QAction *kind, const QString &filter, const QString &ending);
    void add(const QString &undoName, const Motion &motion);
    /// Tells the user if `work` is refused.
    void attempt(const QString &failure, const std::function<void()> &work);
    void refresh();

    Context &m_context;
    QWidget *m_window;
    QString m_folder;
};

} // namespace furiko
