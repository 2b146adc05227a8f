#include "picture/region_overlay.h"

#include "furiko/commands/picture_commands.h"
#include "furiko/playback/part_switcher.h"
#include "look/curves.h"
#include "look/text.h"
#include "look/theme.h"
#include "preview/canvas_tool.h"
#include "preview/model_view.h"
#include "session/session.h"

#include <QAction>
#include <QKeyEvent>
#include <QPainter>

namespace furiko {

RegionOverlay::RegionOverlay(Session &session, ModelView &canvas, QAction *marks)
    : Overlay(&canvas)
    , m_session(session)
    , m_canvas(canvas)
    , m_marks(marks)
{
    canvas.addOverlay(this);
    canvas.addSource([this]() -> const DrawList * {
        if (!isActive())
            return nullptr;
        if (const Shared<Rig> &rig = m_session.document().loadedModel()->rig;
            !m_rest.drawList().rig.sharesWith(rig))
            m_rest = poserOf(*m_session.document().loadedModel());
        return &m_rest.drawList();
    });
    connect(marks, &QAction::toggled, this, [this](bool isOn) {
        if (isOn)
            m_canvas.setFocus();
        m_canvas.showChange();
    });
    connect(&session, &Session::documentReplaced, marks, [marks] { marks->setChecked(false); });
}

bool RegionOverlay::isActive() const
{
    return m_marks->isChecked() && m_session.mode() == Mode::Play && m_session.document().loadedModel();
}

const Region *RegionOverlay::chosen() const
{
    return findIn(m_session.document().delivery->regions, m_chosen, &Region::name);
}

/// A drag that starts on a region moves it, and any other spans a new one.
Region RegionOverlay::dragged() const
{
    const Vec2 from = m_canvas.toModel(*m_from), moved = m_canvas.toModel(m_to) - from;
    if (const Region *region = chosen())
        return {region->name, region->centre + moved, region->radii};
    return {{}, from + moved / 2, {std::abs(moved.x) / 2, std::abs(moved.y) / 2}};
}

void RegionOverlay::paint(QPainter &painter)
{
    std::vector<Region> regions = m_session.document().delivery->regions;
    if (m_from)
        (chosen() ? *findIn(regions, m_chosen, &Region::name) : regions.emplace_back()) = dragged();

    painter.setFont(smallFont(m_canvas.font()));
    for (const Region &region : regions) {
        const QColor color = region.name == m_chosen ? QColor(selectionColor) : QColor(0xFF5A6E);
        const QRectF box(m_canvas.toPixels(region.centre - region.radii),
                         m_canvas.toPixels(region.centre + region.radii));
        painter.setBrush(withAlpha(color, 0.12f));
        paintWithDarkEdge(painter, QPen(color, 1.5), [&] { painter.drawEllipse(box); });
        if (!m_chosen.empty() && region.name == m_chosen)
            CanvasTool::paintLabel(painter, {box.right() + 6, box.center().y()}, toQString(region.name));
    }
}

QString RegionOverlay::hint() const
{
    return chosen() ? tr("Drag the region to move it, or press Delete to remove it.")
                    : tr("Drag over what no swing should cover. Press Esc when you are done.");
}

void RegionOverlay::press(const QPointF &point, Qt::KeyboardModifiers)
{
    m_from = m_to = point;
    m_chosen.clear();
    float smallest = std::numeric_limits<float>::max();
    for (const Region &region : m_session.document().delivery->regions) {
        const Vec2 offset = m_canvas.toModel(point) - region.centre;
        if (norm({offset.x / region.radii.x, offset.y / region.radii.y}) <= 1
            && norm(region.radii) < smallest)
            std::tie(m_chosen, smallest) = std::pair(region.name, norm(region.radii));
    }
}

void RegionOverlay::move(const QPointF &point)
{
    m_to = point;
}

void RegionOverlay::release(const QPointF &point)
{
    constexpr qreal leastDrag = 4;
    if (!m_from)
        return;
    m_to = point;
    const QPointF size(std::abs(point.x() - m_from->x()), std::abs(point.y() - m_from->y()));
    if (const Region region = dragged();
        (chosen() ? size.manhattanLength() : std::min(size.x(), size.y())) >= leastDrag)
        m_session.run(PutRegion{region.name, region.centre, region.radii, inUsersLanguage});
    m_from.reset();
}

bool RegionOverlay::takes(const QKeyEvent &event) const
{
    return event.key() == Qt::Key_Escape
           || (chosen() && (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace));
}

void RegionOverlay::useKey(const QKeyEvent &event)
{
    if (event.key() != Qt::Key_Escape)
        m_session.run(DeleteRegions{{m_chosen}});
    else if (!std::exchange(m_from, std::nullopt))
        m_marks->setChecked(false);
}

} // namespace furiko
