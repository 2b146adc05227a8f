#pragma once

#include "widgets/banner.h"

namespace furiko {

class Session;

/// Says how VTube Studio plays the model differently from its physics file, and offers to make the two agree.
class VtsBadge : public Banner
{
    Q_OBJECT

public:
    explicit VtsBadge(Session &session);

private:
    void refresh();

    Session &m_session;
    QString m_dismissed;
    QString m_shown;
};

} // namespace furiko
