#pragma once

#include "session/subjects.h"

#include <QWidget>

class QLabel;
class QScrollArea;
class QStackedWidget;
class QTabBar;

namespace furiko {

class ActionRegistry;
class Banner;
class FamilyActions;
class LibraryPanel;
class PendulumSection;
class Playback;
class ResponseSection;
class Section;
class TakeSelector;

/// Shows the selected group: its pendulum, its response and its wiring, or else the Library. In a low window
/// the feel and the wiring are two pages.
class Inspector : public QWidget
{
    Q_OBJECT

public:
    Inspector(Session &session, Playback &playback, TakeSelector &takes, const ActionRegistry &actions,
              FamilyActions &families);

    /// Opens the Library, to make a new group that drives the parameter.
    void offerPhysicsFor(const std::string &parameter);

    QSize minimumSizeHint() const override;

signals:
    /// This is emitted when an action needs the panel to be on screen.
    void wanted();

protected:
    void resizeEvent(QResizeEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QLayout *makeHead(const ActionRegistry &actions);
    QWidget *makeEmptyPage(const ActionRegistry &actions);
    QWidget *makeWiring(Playback &playback, const ActionRegistry &actions, FamilyActions &families);
    bool hasTwoPages() const;
    void shareHeight();
    void showNotes();
    void refresh();

    Session &m_session;
    Subjects m_subjects;
    QAction *m_showsLibrary;
    QLabel *m_title, *m_subtitle;
    QTabBar *m_tabs;
    QStackedWidget *m_pages;
    QScrollArea *m_scroll = nullptr;
    LibraryPanel *m_library;
    PendulumSection *m_pendulum;
    ResponseSection *m_response;
    QWidget *m_wiring;
    Banner *m_notes;
    std::optional<GroupKey> m_shown;
};

} // namespace furiko
