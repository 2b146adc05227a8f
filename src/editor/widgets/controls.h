#pragma once

#include <QComboBox>
#include <QLabel>

class QAction;
class QBoxLayout;
class QLineEdit;
class QToolButton;

// These functions and classes provide the small controls that the panels share.

namespace furiko {

/// Creates a label that never reads its text as HTML.
QLabel *plainLabel(const QString &text = {});

/// Creates a small, muted label, such as a column's heading.
QLabel *captionLabel(const QString &text, const QString &tip = {});

struct Heading {
    QString text;
    int width;
};

/// Creates the headings for rows whose first column takes the width that the other columns leave.
QWidget *headingRow(const QString &first, const QList<Heading> &others);

/// Creates a muted, wrapped label that says what to do next.
QLabel *hintLabel(const QString &text);

/// Creates a flat button with an icon. `name` is its tooltip and its accessible name.
QToolButton *iconButton(const char *iconName, const QString &name);
QToolButton *iconButton(QAction *action);

/// Creates a flat button with a caption, and with an icon before the caption if one is named.
QToolButton *textButton(const QString &text, const char *iconName = nullptr);

QToolButton *captionedButton(QAction *action);
void attachMenu(QToolButton *button, QMenu *menu);

QLineEdit *searchField(const QString &name);

/// Returns whether the key cancels a gesture that is under way. Esc and the undo shortcut do.
bool cancelsGesture(const QKeyEvent *event);

/// These functions create layouts without margins. A null item adds a stretch.
QBoxLayout *rowOf(std::initializer_list<QObject *> items, int spacing = 4);
QBoxLayout *columnOf(std::initializer_list<QObject *> items, int spacing = 4);

/// Returns the width of `digits` digits in the application's font, plus room for a field's frame.
int fieldWidth(int digits);

/// Returns the height of the controls in a row.
int controlHeight();

/// This combo box leaves the mouse wheel to the panel, and does not make the panel wider.
class ChoiceBox : public QComboBox
{
    Q_OBJECT

public:
    explicit ChoiceBox(const QString &name);

protected:
    void wheelEvent(QWheelEvent *event) override;
};

/// Shows one line of plain text, and elides it instead of making the panel wider.
class ElidedLabel : public QLabel
{
    Q_OBJECT

public:
    explicit ElidedLabel(const QString &text = {});

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace furiko
