#pragma once

#include <QMessageBox>

#include <filesystem>
#include <functional>

namespace furiko {

// These modal dialogs show plain text and do not block. An answer runs a callback, and Cancel runs none.

/// Shows a dialog, which deletes itself when it is closed.
void openDialog(QDialog *dialog, const std::function<void()> &onAccepted = {});

struct Answer {
    QString text;
    QMessageBox::ButtonRole role;
    std::function<void()> act;
};

/// Asks a question with a button for each answer. Cancel is always offered too.
void ask(QWidget *parent, const QString &question, const QString &details, const QList<Answer> &answers);

/// Details of more than a few lines are shown in a list that scrolls.
void showError(QWidget *parent, const QString &summary, const QString &details);
void showInformation(QWidget *parent, const QString &summary, const QString &details);

/// Asks for a name and trims it. A name that is empty after trimming counts as Cancel.
void askName(QWidget *parent, const QString &title, const QString &suggestion,
             const std::function<void(const QString &)> &onName);

using OnPath = std::function<void(const std::filesystem::path &)>;
void askOpenPath(QWidget *parent, const QString &title, const QString &suggestion, const QString &filter,
                 const OnPath &onPath);
void askFolder(QWidget *parent, const QString &title, const QString &suggestion, const OnPath &onPath);
/// Asks where to save a file. A name that is typed without an extension gets `suffix`.
void askSavePath(QWidget *parent, const QString &title, const QString &suggestion, const QString &filter,
                 const QString &suffix, const OnPath &onPath);

} // namespace furiko
