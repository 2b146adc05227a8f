#pragma once

#include "furiko/commands/pendulum_commands.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>
#include <QWidget>

class QGridLayout;
class QLabel;
class QLineEdit;
class QToolButton;

namespace furiko {

class ActionRegistry;
class ChoiceBox;
class LibraryCard;
class OwnEntries;
class Session;
class TakeSelector;

/// Shows the Library as a gallery of cards. Pointing at a card tries its entry on the stage, and a click
/// applies it, to the selected groups or to a new group. The cards are made when first shown, and move only
/// while shown.
class LibraryPanel : public QWidget
{
    Q_OBJECT

public:
    LibraryPanel(Session &session, TakeSelector &takes, const ActionRegistry &actions);

    /// Makes the entries go to a new group that drives this parameter, or with an empty id to the selected
    /// groups.
    void setParameter(const std::string &id);
    /// Asks for that parameter, and then calls `then`.
    void chooseParameter(const std::function<void()> &then = {});

signals:
    /// This is emitted when an entry has been applied, or the user has pressed Esc.
    void finished();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Shelf {
        QLabel *heading;
        QList<LibraryCard *> cards;
    };

    QLayout *makeHead();
    QWidget *makeRecipes(const ActionRegistry &actions);
    void addBuiltInCards();
    void showOwnCards();
    LibraryCard *makeCard(const Preset &preset, bool isOwn, const QString &about);
    void measure(const QList<LibraryCard *> &cards);
    void layOutCards();
    ApplyPreset commandFor(const LibraryCard &card) const;
    void tryCard(LibraryCard *card);
    void apply(LibraryCard *card);
    void showTarget();

    Session &m_session;
    TakeSelector &m_takes;
    OwnEntries *m_own;
    QLineEdit *m_search;
    ChoiceBox *m_part;
    QToolButton *m_forSelected, *m_forNew;
    QLabel *m_about, *m_nothing;
    QGridLayout *m_grid;
    QList<Shelf> m_shelves; ///< The user's own entries are on the first.
    int m_columns = 0;
    std::string m_parameter;
    QPointer<LibraryCard> m_tried;
    QTimer m_frames;
    QElapsedTimer m_clock;
};

} // namespace furiko
