#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;
class QScrollArea;
class QToolButton;

namespace furiko {

class Banner;
struct Context;
class GroupActions;
class GroupsSection;
class PendulumSection;
class PlaybackActions;
class ResponseSection;

/// The physics panel: a head, and under it the sections, in one column or, where there is room, in two.
class PhysicsPanel : public QWidget
{
    Q_OBJECT

public:
    PhysicsPanel(Context &context, const GroupActions &groupActions, PlaybackActions &playbackActions);

    QSize minimumSizeHint() const override;

signals:
    /// A command needs the panel to be on screen.
    void wanted();

protected:
    void resizeEvent(QResizeEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QLayout *makeHead(PlaybackActions &actions);
    void arrange(bool twoColumns);
    void showEditedGroup();
    void refresh();

    Context &m_context;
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
