#pragma once

#include <QDialog>

class QMainWindow;

namespace furiko {

class ActionRegistry;

/// Holds the settings that are the user's and not the document's. Each takes effect at once.
class Preferences : public QDialog
{
    Q_OBJECT

public:
    enum Page { General, Shortcuts };

    Preferences(ActionRegistry &actions, Page page, QMainWindow *window);

signals:
    /// This is emitted when the dialog has closed itself so that the window can be made in another language.
    void languageChosen();

private:
    QWidget *makeGeneralPage(const ActionRegistry &actions);
};

} // namespace furiko
