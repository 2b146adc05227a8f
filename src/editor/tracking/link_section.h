#pragma once

#include "widgets/section.h"

#include <QAction>

namespace furiko {

class Session;
class TakeSelector;
class VtsLink;

/// Shows the controls of the live link to VTube Studio.
class LinkSection : public Section
{
    Q_OBJECT

public:
    LinkSection(Session &session, TakeSelector &takes, QAction *install);

signals:
    void timelineWanted();

private:
    void playTake();

    TakeSelector &m_takes;
    VtsLink *m_link;
};

} // namespace furiko
