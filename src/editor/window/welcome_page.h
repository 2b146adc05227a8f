#pragma once

#include <QWidget>

class QAction;

namespace furiko {

/// Offers the ways to begin. The window shows this page until a document is open.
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
