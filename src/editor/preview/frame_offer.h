#pragma once

#include "furiko/core/geometry.h"

#include <QToolButton>

namespace furiko {

class ModelView;
class PlayOverlay;
class Session;

/// Carries out the action that frames the selection. As a button on the stage it offers that action while the
/// art of the selected groups is out of view or tiny.
class FrameOffer : public QToolButton
{
    Q_OBJECT

public:
    FrameOffer(Session &session, ModelView &view, const PlayOverlay &overlay, QAction *frame);

    Box selectionBounds() const;

private:
    void refresh();

    Session &m_session;
    ModelView &m_view;
    const PlayOverlay &m_overlay;
};

} // namespace furiko
