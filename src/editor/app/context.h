#pragma once

#include "app/log.h"
#include "app/playback.h"
#include "app/session.h"
#include "app/simulator.h"
#include "app/take_deck.h"
#include "app/workbench.h"

namespace furiko {

/// What the panels of one window share. It outlives them.
struct Context {
    Session session;
    /// Made first, so that it has followed a change before any widget hears of it.
    Playback playback{session};
    TakeDeck takes{session, playback};
    Workbench bench{session, playback};
    Simulator simulator{session, playback, bench};
    Log log;
};

} // namespace furiko
