#pragma once

#include <QComboBox>
#include <QLabel>

class QAction;
class QBoxLayout;
class QLineEdit;
class QToolButton;

// These functions and classes provide the small controls that the panels share.

class QScrollArea;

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

/// Creates a button with a caption, and with an icon before the caption if one is named.
QToolButton *textButton(const QString &text, const char *iconName = nullptr);

QToolButton *captionedButton(QAction *action);
void attachMenu(QToolButton *button, QMenu *menu);

QLineEdit *searchField(const QString &name);

/// The stage has this object name, so that a field can find it.
inline constexpr const char *stageName = "stage";

/// Gives the keys back to the stage of the widget's window, if it has one, so that letters are shortcuts
/// again.
void giveKeysToStage(const QWidget *from);

/// Returns whether the key cancels a gesture that is under way. Esc and the undo shortcut do.
bool cancelsGesture(const QKeyEvent *event);

/// These functions create layouts without margins. A null item adds a stretch.
QBoxLayout *rowOf(std::initializer_list<QObject *> items, int spacing = 4);
QBoxLayout *columnOf(std::initializer_list<QObject *> items, int spacing = 4);

/// Puts a panel's column into an area that scrolls. Its scroll bar doubles as the margin, so nothing shifts.
QScrollArea *scrolled(QBoxLayout *column);

/// Returns the width of `digits` digits in the application's font, plus room for a field's frame.
int fieldWidth(int digits);

/// Returns the height of the controls in a row.
int controlHeight();

/// This panel floats over the stage. It has an edge, and keeps the mouse from what is under it.
class Card : public QWidget
{
    Q_OBJECT

public:
    explicit Card(QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;
};

/// This combo box leaves the mouse wheel to the panel, and does not make the panel wider.
class ChoiceBox : public QComboBox
{
    Q_OBJECT

public:
    explicit ChoiceBox(const QString &name);

protected:
    void wheelEvent(QWheelEvent *event) override;
    /// Elides the current item if it does not fit, and then shows it as a tooltip.
    void paintEvent(QPaintEvent *event) override;
    bool event(QEvent *event) override;

private:
    QString shownText() const;
};

/// Shows one line of plain text, and elides it instead of making the panel wider.
class ElidedLabel : public QLabel
{
    Q_OBJECT

public:
    explicit ElidedLabel(const QString &text = {});

    QSize minimumSizeHint() const override;

protected:
    /// Shows the whole text as a tooltip while it is elided.
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
};

} // namespace furiko
