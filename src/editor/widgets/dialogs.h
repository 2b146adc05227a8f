#pragma once

#include <QMessageBox>

#include <filesystem>
#include <functional>

namespace furiko {

// Modal questions. All their text is plain. None waits: the answer comes by a call, and Cancel brings none.

/// Shows a dialog, which deletes itself when it is closed.
void openDialog(QDialog *dialog, const std::function<void()> &onAccepted = {});

struct Answer {
    QString text;
    QMessageBox::ButtonRole role;
    std::function<void()> act;
};

/// Cancel is always offered.
void ask(QWidget *parent, const QString &question, const QString &details, const QList<Answer> &answers);

void showError(QWidget *parent, const QString &summary, const QString &details);
void showInformation(QWidget *parent, const QString &summary, const QString &details);

/// Trimmed. One that is empty then counts as Cancel.
void askName(QWidget *parent, const QString &title, const QString &suggestion,
             const std::function<void(const QString &)> &onName);

using OnPath = std::function<void(const std::filesystem::path &)>;
void askOpenPath(QWidget *parent, const QString &title, const QString &suggestion, const QString &filter,
                 const OnPath &onPath);
void askFolder(QWidget *parent, const QString &title, const QString &suggestion, const OnPath &onPath);
/// A name typed without an ending gets `suffix`.
void askSavePath(QWidget *parent, const QString &title, const QString &suggestion, const QString &filter,
                 const QString &suffix, const OnPath &onPath);

/// The first few lines, and how many more there are.
QString shortList(const QStringList &lines);

} // namespace furiko
