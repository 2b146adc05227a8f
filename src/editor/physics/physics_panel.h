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
class GroupsSection;
class PendulumSection;

class ResponseSection;

/// The physics panel: a head, and under it the sections, in one column or, where there is room, in two.
class PhysicsPanel : public QWidget
{
    Q_OBJECT

public:
    PhysicsPanel(Session &session, Playback &playback, const ActionRegistry &actions);

    QSize minimumSizeHint() const override;

signals:
    /// A command needs the panel to be on screen.
    void wanted();

protected:
    void resizeEvent(QResizeEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QLayout *makeHead(const ActionRegistry &actions);
    void arrange(bool twoColumns);
    void showEditedGroup();
    void refresh();

    Session &m_session;
    QLabel *m_activeCount;
    QLabel *m_editedGroup;
    Banner *m_rateOffer;
    bool m_rateOfferDeclined = false;
    QScrollArea *m_scroll;
    QBoxLayout *m_left;
    QBoxLayout *m_right;
    std::optional<bool> m_twoColumns;

    GroupsSection *m_groups;
    QLabel *m_noSelection;
    PendulumSection *m_pendulum;
    ResponseSection *m_response;
    QList<QWidget *> m_wiring; ///< Inputs, outputs and Advanced.
};

} // namespace furiko
