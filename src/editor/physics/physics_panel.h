#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;
class QScrollArea;
class QToolButton;

namespace furiko {

class Banner;
class Playback;
class Session;
class ActionRegistry;
class FamilyActions;
class GroupsSection;
class PendulumSection;

class ResponseSection;

/// Shows the physics sections under a header. In a wide panel the group list gets a column of its own, and in
/// a still wider one the wiring does too.
class PhysicsPanel : public QWidget
{
    Q_OBJECT

public:
    PhysicsPanel(Session &session, Playback &playback, const ActionRegistry &actions,
                 FamilyActions &families);

    QSize minimumSizeHint() const override;

signals:
    /// This is emitted when an action needs the panel to be on screen.
    void wanted();

protected:
    void resizeEvent(QResizeEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QLayout *makeHead(const ActionRegistry &actions);
    void arrange(int columns);
    void showEditedGroup();
    void refresh();

    Session &m_session;
    QLabel *m_activeCount;
    QLabel *m_editedGroup;
    Banner *m_rateOffer;
    bool m_rateOfferDeclined = false;
    QScrollArea *m_scroll;
    QWidget *m_listColumn; ///< This column stands beside the scroll area.
    QBoxLayout *m_left;
    QBoxLayout *m_right;
    int m_columns = 0;

    GroupsSection *m_groups;
    QLabel *m_noSelection;
    PendulumSection *m_pendulum;
    ResponseSection *m_response;
    QWidget *m_adjust;
    QList<QWidget *> m_wiring; ///< Holds the sections for inputs, outputs, the family and Advanced.
};

} // namespace furiko
