#pragma once

#include <QWidget>

namespace furiko {

class ActionRegistry;
class Session;

/// Fills the window until a document is open: with the recent models, Open, the demo and the tutorial.
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    explicit WelcomePage(const ActionRegistry &actions);

signals:
    void fileChosen(const QString &path);

private:
    QLayout *makeRecentFiles();
};

/// Keeps a picture of each model that is opened or saved, for the start screen.
void keepPicturesOfRecentFiles(Session &session);

} // namespace furiko
