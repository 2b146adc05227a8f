#pragma once

#include <QComboBox>
#include <QLabel>

class QAction;
class QBoxLayout;
class QLineEdit;
class QToolButton;

// Small controls, set up in the ways that every panel needs.

namespace furiko {

/// A label that never reads its text as HTML.
QLabel *plainLabel(const QString &text = {});

/// A small, muted label, such as a column's heading.
QLabel *captionLabel(const QString &text, const QString &tip = {});

struct Heading {
    QString text;
    int width;
};

/// Headings for rows whose first column takes the width that the others leave.
QWidget *headingRow(const QString &first, const QList<Heading> &others);

/// A muted, wrapped label that says what to do next.
QLabel *hintLabel(const QString &text);

/// A flat button with an icon. `name` is its tooltip and its accessible name.
QToolButton *iconButton(const char *iconName, const QString &name);
QToolButton *iconButton(QAction *action);

/// A flat button with a caption, and with an icon before it if one is named.
QToolButton *textButton(const QString &text, const char *iconName = nullptr);

QToolButton *captionedButton(QAction *action);
void attachMenu(QToolButton *button, QMenu *menu);

QLineEdit *searchField(const QString &name);

/// Whether a key takes back a gesture that is under way: Esc, or undo.
bool cancelsGesture(const QKeyEvent *event);

/// Layouts without margins. A null item is a stretch.
QBoxLayout *rowOf(std::initializer_list<QObject *> items, int spacing = 4);
QBoxLayout *columnOf(std::initializer_list<QObject *> items, int spacing = 4);

/// The width of so many digits in the application's font, with room for a field's frame.
int fieldWidth(int digits);

/// The height of a row's controls.
int controlHeight();

/// A combo box that leaves the wheel to the panel, and does not make the panel wider.
class ChoiceBox : public QComboBox
{
    Q_OBJECT

public:
    explicit ChoiceBox(const QString &name);

protected:
    void wheelEvent(QWheelEvent *event) override;
};

/// One line of plain text that is cut short rather than make its panel wider.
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
