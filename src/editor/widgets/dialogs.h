#pragma once

#include <QMessageBox>

#include <optional>

// Modal questions. All their text is plain.

namespace furiko {

struct Answer {
    QString text;
    QMessageBox::ButtonRole role;
};

/// The index of the answer chosen, or nothing for Cancel, which is always offered.
std::optional<int> ask(QWidget *parent, const QString &question, const QString &details,
                       const QList<Answer> &answers);

void showError(QWidget *parent, const QString &summary, const QString &details);

/// Trimmed, and nothing if that leaves it empty or the user cancels.
std::optional<QString> askName(QWidget *parent, const QString &title, const QString &suggestion);

/// Empty if cancelled. A name typed without an ending gets `suffix`.
QString askSavePath(QWidget *parent, const QString &title, const QString &suggestion, const QString &filter,
                    const QString &suffix);

/// The first few lines, and how many more there are.
QString shortList(const QStringList &lines);

} // namespace furiko
