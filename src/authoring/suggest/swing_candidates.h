#pragma once

#include "furiko/core/progress.h"
#include "furiko/document/document.h"
#include "furiko/document/words.h"
#include "furiko/tuning/locks.h"

namespace furiko {

/// Describes one parameter that physics should drive.
struct SwingCandidate {
    int parameter = 0;
    Words words;
    GroupKind kind = GroupKind::Swing;
    Lock lock;
    bool isOnHead = false;
    bool isSideways = true;  ///< Otherwise it bobs or flares.
    bool isReversed = false; ///< It must fall for the art to trail behind its root.
    bool onlyTurns = false;  ///< Its keyforms are all on rotation deformers.
};

/// Returns the parameters to drive, in chains that run from a root to a tip.
std::vector<std::vector<SwingCandidate>> findSwingChains(const Document &document, LockFinder &finder,
                                                         Progress &progress);

} // namespace furiko
