#pragma once

#include <QWidget>

class QAction;

namespace furiko {

/// What the window shows until something is open: the ways to begin.
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    /// The first action is the one that most people want.
    explicit WelcomePage(const QList<QAction *> &actions);

signals:
    void fileChosen(const QString &path);
};

} // namespace furiko
