#include "widgets/dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>

namespace furiko {

namespace {

void fillIn(QMessageBox &box, QMessageBox::Icon icon, const QString &text, const QString &details)
{
    box.setIcon(icon);
    box.setWindowTitle(QCoreApplication::applicationName());
    box.setText(text);
    box.setInformativeText(details);
    // The box's own text format does not reach the label of the details.
    for (QLabel *label : box.findChildren<QLabel *>())
        label->setTextFormat(Qt::PlainText);
}

} // namespace

std::optional<int> ask(QWidget *parent, const QString &question, const QString &details,
                       const QList<Answer> &answers)
{
    QMessageBox box(parent);
    fillIn(box, QMessageBox::Warning, question, details);
    box.setDefaultButton(box.addButton(QMessageBox::Cancel));
    QList<QAbstractButton *> buttons;
    for (const Answer &answer : answers) {
        QPushButton *button = box.addButton(answer.text, answer.role);
        buttons.append(button);
        if (answer.role == QMessageBox::AcceptRole)
            box.setDefaultButton(button);
    }
    box.exec();
    const auto chosen = static_cast<int>(buttons.indexOf(box.clickedButton()));
    return chosen < 0 ? std::nullopt : std::optional(chosen);
}

void showError(QWidget *parent, const QString &summary, const QString &details)
{
    QMessageBox box(parent);
    fillIn(box, QMessageBox::Critical, summary, details);
    box.exec();
}

std::optional<QString> askName(QWidget *parent, const QString &title, const QString &suggestion)
{
    const QString name = QInputDialog::getText(parent, title, QCoreApplication::translate("Dialogs", "Name"),
                                               QLineEdit::Normal, suggestion)
                             .trimmed();
    return name.isEmpty() ? std::nullopt : std::optional(name);
}

QString askSavePath(QWidget *parent, const QString &title, const QString &suggestion, const QString &filter,
                    const QString &suffix)
{
    QFileDialog dialog(parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString shortList(const QStringList &lines)
{
    constexpr int shown = 8;
    QStringList first = lines.mid(0, shown);
    if (lines.size() > shown)
        first.append(QCoreApplication::translate("Dialogs", "…and %n more", nullptr,
                                                 static_cast<int>(lines.size()) - shown));
    return first.join(u'\n');
}

} // namespace furiko
