#pragma once

#include "app/log.h"
#include "app/playback.h"
#include "app/session.h"

namespace furiko {

/// What the panels of one window share. It outlives them.
struct Context {
    Session session;
    Playback playback{
        session}; ///< Made first, so that it has followed a change before any widget hears of it.
    Log log;
};

} // namespace furiko
