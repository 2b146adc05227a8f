#pragma once

#include "widgets/banner.h"

namespace furiko {

class Session;

/// Says when the model will not swing elsewhere as it does here: without a frame rate, or because of its
/// settings in VTube Studio. It offers what can be done about that.
class PlaybackBanner : public Banner
{
    Q_OBJECT

public:
    explicit PlaybackBanner(Session &session);

private:
    void refresh();

    Session &m_session;
    QString m_dismissed;
    QString m_shown;
};

} // namespace furiko
