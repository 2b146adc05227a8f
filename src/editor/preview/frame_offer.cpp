#include "preview/frame_offer.h"

#include "furiko/document/movers.h"
#include "preview/model_view.h"
#include "preview/play_overlay.h"
#include "session/session.h"
#include "widgets/controls.h"

#include <QAction>

namespace furiko {

FrameOffer::FrameOffer(Session &session, ModelView &view, const PlayOverlay &overlay, QAction *frame)
    : m_session(session)
    , m_view(view)
    , m_overlay(overlay)
{
    setDefaultAction(frame);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setFocusPolicy(Qt::NoFocus);
    setFixedHeight(controlHeight() + 4);
    hide();
    connect(frame, &QAction::triggered, this, [this] {
        const Box box = selectionBounds();
        box.isEmpty() ? m_view.fit() : m_view.frame(box);
    });
    connect(&view, &ModelView::cameraMoved, this, &FrameOffer::refresh);
    connect(&session, &Session::stageChanged, this,
            [this, shown = std::pair(session.selection().groups, session.mode())]() mutable {
                if (const std::pair now(m_session.selection().groups, m_session.mode());
                    std::exchange(shown, now) != now)
                    refresh();
            });
}

Box FrameOffer::selectionBounds() const
{
    const Document &document = m_session.document();
    const DrawList &list = m_view.drawList();
    Box box;
    const auto include = [&](int mesh) {
        if (list.meshes[mesh].on && list.meshes[mesh].look.opacity > 0)
            box.include(list.verticesOf(mesh));
    };
    if (!document.loadedModel() || !m_overlay.isFor(list)
        || !list.rig.sharesWith(document.loadedModel()->rig))
        return box;
    if (m_session.mode() != Mode::Play) {
        for (const std::string &id : m_session.selectedMeshes())
            include(*indexOf(m_session.rig(), {ObjectRef::MeshKind, id}));
        return box;
    }
    for (const GroupKey key : m_session.selection().groups)
        std::ranges::for_each(
            meshesDrivenBy(*document.find(key)->group, *document.parameters, m_overlay.influence()), include);
    return box;
}

void FrameOffer::refresh()
{
    constexpr qreal tinyShare = 0.09;
    const Box box = m_session.mode() == Mode::Play ? selectionBounds() : Box();
    const QRectF stage = m_view.stageRect();
    const QRectF art = box.isEmpty() ? stage : QRectF(m_view.toPixels(box.min), m_view.toPixels(box.max));
    setVisible(!stage.intersects(art) || std::max(art.width(), art.height()) < tinyShare * stage.height());
}

} // namespace furiko
