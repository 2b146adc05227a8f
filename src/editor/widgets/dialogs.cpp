#include "widgets/dialogs.h"

#include "furiko/storage/files.h"
#include "look/text.h"
#include "widgets/controls.h"

#include <QCoreApplication>
#include <QDialog>
#include <QFileDialog>
#include <QGridLayout>
#include <QInputDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace furiko {

namespace {

QMessageBox *messageBox(QWidget *parent, QMessageBox::Icon icon, const QString &text, const QString &details)
{
    auto *box =
        new QMessageBox(icon, QCoreApplication::applicationName(), text, QMessageBox::NoButton, parent);
    constexpr int mostLines = 10;
    if (details.count(u'\n') < mostLines) {
        box->setInformativeText(details);
    } else if (auto *grid = qobject_cast<QGridLayout *>(box->layout())) {
        auto *list = new QPlainTextEdit(details);
        list->setReadOnly(true);
        list->setAccessibleName(text);
        list->setFixedSize(fieldWidth(80), mostLines * controlHeight());
        grid->addWidget(list, 1, grid->columnCount() - 1);
    }
    // The box's own text format does not reach the label of the details.
    for (QLabel *label : box->findChildren<QLabel *>())
        label->setTextFormat(Qt::PlainText);
    return box;
}

void askPath(QFileDialog *dialog, const OnPath &onPath)
{
    openDialog(dialog, [=] { onPath(absolutePath(toPath(dialog->selectedFiles().value(0)))); });
}

} // namespace

void openDialog(QDialog *dialog, const std::function<void()> &onAccepted)
{
    if (onAccepted)
        QObject::connect(dialog, &QDialog::accepted, dialog, onAccepted);
    QObject::connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    dialog->open();
}

void ask(QWidget *parent, const QString &question, const QString &details, const QList<Answer> &answers)
{
    QMessageBox *box = messageBox(parent, QMessageBox::Warning, question, details);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    for (const Answer &answer : answers) {
        QPushButton *button = box->addButton(answer.text, answer.role);
        if (answer.role == QMessageBox::AcceptRole)
            box->setDefaultButton(button);
        QObject::connect(box, &QDialog::finished, box, [=] {
            if (box->clickedButton() == button)
                answer.act();
        });
    }
    openDialog(box);
}

void showError(QWidget *parent, const QString &summary, const QString &details)
{
    openDialog(messageBox(parent, QMessageBox::Critical, summary, details));
}

void showInformation(QWidget *parent, const QString &summary, const QString &details)
{
    openDialog(messageBox(parent, QMessageBox::Information, summary, details));
}

void askName(QWidget *parent, const QString &title, const QString &suggestion,
             const std::function<void(const QString &)> &onName)
{
    auto *dialog = new QInputDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setLabelText(QCoreApplication::translate("Dialogs", "Name"));
    dialog->setTextValue(suggestion);
    dialog->resize(40 * dialog->fontMetrics().averageCharWidth() + 80,
                   dialog->sizeHint().height()); // For its title.
    openDialog(dialog, [=] {
        if (const QString name = dialog->textValue().trimmed(); !name.isEmpty())
            onName(name);
    });
}

void askOpenPath(QWidget *parent, const QString &title, const QString &suggestion, const QString &filter,
                 const OnPath &onPath)
{
    auto *dialog = new QFileDialog(parent, title, suggestion, filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    askPath(dialog, onPath);
}

void askFolder(QWidget *parent, const QString &title, const QString &suggestion, const OnPath &onPath)
{
    auto *dialog = new QFileDialog(parent, title, suggestion);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    askPath(dialog, onPath);
}

void askSavePath(QWidget *parent, const QString &title, const QString &suggestion, const QString &filter,
                 const QString &suffix, const OnPath &onPath)
{
    auto *dialog = new QFileDialog(parent, title, suggestion, filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    askPath(dialog, onPath);
}

} // namespace furiko
