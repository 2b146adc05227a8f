#pragma once

#include <QWidget>

namespace furiko {

class Playback;
class Session;
class TakeSelector;

/// Shows the curves of the motion that is playing, and its contacts under them.
class TimelinePanel : public QWidget
{
    Q_OBJECT

public:
    TimelinePanel(Session &session, Playback &playback, TakeSelector &takes);

    QSize sizeHint() const override;
};

} // namespace furiko
