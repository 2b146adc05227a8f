// Paints what PathOverlay shows.

#include "furiko/playback/part_switcher.h"
#include "furiko/render/cpu_renderer.h"
#include "look/curves.h"
#include "look/icons.h"
#include "look/text.h"
#include "look/theme.h"
#include "picture/path_overlay.h"
#include "preview/canvas_tool.h"
#include "preview/model_view.h"
#include "session/playback.h"
#include "session/session.h"
#include "widgets/controls.h"

#include <QPainter>

namespace furiko {
namespace {

constexpr QRgb pathColor = 0x4FD8FF, laterPeakColor = 0xE0679F;

QPolygonF polygonOf(const QTransform &transform, std::span<const Vec2> points)
{
    QPolygonF polygon;
    for (const Vec2 point : points)
        polygon << transform.map(QPointF(point.x, point.y));
    return polygon;
}

/// Returns a path without the points that lie within a pixel of the one before, since a swing that dies down
/// has many.
QPolygonF withoutCrowding(const QPolygonF &path, qreal gap)
{
    QPolygonF kept;
    for (const QPointF &point : path) {
        if (kept.isEmpty() || (point - kept.back()).manhattanLength() >= gap)
            kept << point;
    }
    return kept;
}

} // namespace

void PathOverlay::paint(QPainter &painter)
{
    constexpr std::size_t mostWithGhosts = 4;
    update();
    painter.save();
    for (Shown &shown : std::span(m_shown).first(m_shown.size() <= mostWithGhosts ? m_shown.size() : 0))
        paintGhosts(painter, shown);
    painter.restore();
    m_play.paint(painter);

    for (const Shown &shown : m_shown) {
        paintPendulum(painter, shown);
        paintPath(painter, shown);
    }
    for (const Shown &shown : m_shown) {
        if (shown.key == m_session.selection().current && !m_session.currentEntry()->isLocked)
            paintHandles(painter, shown);
    }
    if (!m_shown.empty())
        paintFigures(painter, m_shown.front());
}

/// Paints a lock at rest and the art that lies in front of it, in model units. Ghosts leave those clear.
void PathOverlay::paintCover(QPainter &painter, const Shown &shown)
{
    constexpr int side = 384;
    auto &[picture, box] = m_covers[shown.lock.tipVertex];
    if (picture.isNull()) {
        DrawList list = poserOf(*m_session.document().loadedModel()).drawList();
        std::erase_if(list.steps,
                      [](const DrawList::Step &step) { return step.kind != DrawList::Step::DrawMesh; });
        const auto isOwn = [&](const DrawList::Step &step) {
            return findIn(shown.lock.meshes, step.index) != nullptr;
        };
        const auto inFront = std::find_if(list.steps.rbegin(), list.steps.rend(), isOwn).base();
        list.steps.erase(std::remove_if(list.steps.begin(), inFront, std::not_fn(isOwn)), inFront);
        Box own;
        for (const int mesh : shown.lock.meshes)
            own.include(list.verticesOf(mesh));
        const float reach = std::max({own.size().x, own.size().y, 1e-6f});
        box = {own.centre() - Vec2{reach, reach}, own.centre() + Vec2{reach, reach}};
        const float scale = side / (2 * reach);
        Image image(side, side);
        m_renderer.draw(list, m_session.textures().ready(), {box.min * -scale, scale}, {}, image);
        picture = toQImage(image).copy();
    }
    painter.drawImage(QRectF(box.min.x, box.min.y, box.size().x, box.size().y), picture);
}

void PathOverlay::paintGhosts(QPainter &painter, Shown &shown)
{
    constexpr float mostPixels = 640;
    if (shown.ghosts.isNull()) {
        std::array<DrawList, 2> lists;
        shown.ghostBounds = {};
        for (const int side : {0, 1}) {
            DrawList &list = lists[side] =
                m_finder->posed(shown.lock, shown.path.values[shown.path.extremes[side]]);
            std::erase_if(list.steps, [&](const DrawList::Step &step) {
                return step.kind != DrawList::Step::DrawMesh || !findIn(shown.lock.meshes, step.index);
            });
            for (const DrawList::Step &step : list.steps)
                shown.ghostBounds.include(list.verticesOf(step.index));
        }
        const Vec2 size = shown.ghostBounds.size();
        if (shown.ghostBounds.isEmpty() || !(size.x > 0 && size.y > 0))
            return;

        const float scale =
            std::min(m_canvas.view().pixelsPerUnit * static_cast<float>(m_canvas.devicePixelRatio()),
                     mostPixels / std::max(size.x, size.y));
        Image image(1 + static_cast<int>(size.x * scale), 1 + static_cast<int>(size.y * scale));
        shown.ghostBounds.max =
            shown.ghostBounds.min
            + Vec2{static_cast<float>(image.width), static_cast<float>(image.height)} / scale;
        shown.ghosts = QImage(image.width, image.height, QImage::Format_ARGB32_Premultiplied);
        shown.ghosts.fill(Qt::transparent);
        QPainter both(&shown.ghosts);
        for (const DrawList &list : lists) {
            m_renderer.draw(list, m_session.textures().ready(), {shown.ghostBounds.min * -scale, scale}, {},
                            image);
            both.drawImage(0, 0, toQImage(image));
        }
        both.setCompositionMode(
            QPainter::CompositionMode_SourceAtop); // The tint tells them from the art itself.
        both.fillRect(shown.ghosts.rect(), withAlpha(pathColor, 0.35f));
        both.setCompositionMode(QPainter::CompositionMode_DestinationOut);
        both.setRenderHint(QPainter::SmoothPixmapTransform);
        both.scale(scale, scale);
        both.translate(-shown.ghostBounds.min.x, -shown.ghostBounds.min.y);
        paintCover(both, shown);
    }
    painter.setTransform(shown.toPixels);
    painter.setOpacity(0.35);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const Box &box = shown.ghostBounds;
    painter.drawImage(QRectF(box.min.x, box.min.y, box.size().x, box.size().y), shown.ghosts);
}

/// The pendulum is as long as the lock, and its bends are scaled so that its end goes where the tip does.
void PathOverlay::paintPendulum(QPainter &painter, const Shown &shown) const
{
    const Player &player = m_playback.player();
    const std::optional<int> index = player.scene().indexOf(shown.key);
    if (!index || !player.physicsOn())
        return;
    const Group &group = *player.scene().groups[*index].group;
    const Lock &lock = shown.lock;
    float total = 0;
    for (const Segment &segment : group.segments)
        total += std::abs(segment.length);
    float lever = 0; // A radian at each joint moves the end by this many lengths.
    for (float below = total; const Segment &segment : group.segments)
        lever += std::exchange(below, below - std::abs(segment.length)) / total;
    constexpr float probe = 0.001f; // Lengths.
    const float bend =
        bendFor(group, lock, m_finder->rig(), probe * cross(lock.tip - lock.root, lock.across));
    const float gain = bend == 0 || total == 0 ? 0 : probe / (bend * lever);

    std::vector points{lock.root};
    float angle = 0;
    for (int segment = 1; segment <= group.segmentCount() && total > 0; ++segment) {
        angle += gain * player.engine().bend(*index, segment);
        points.push_back(points.back()
                         + turned(lock.tip - lock.root, angle)
                               * (std::abs(group.segments[segment - 1].length) / total));
    }
    const QPolygonF rods = polygonOf(shown.toPixels, points);
    paintWithDarkEdge(painter, QPen(QColor(255, 255, 255, 220), 1.2), [&] { painter.drawPolyline(rods); });
    for (const QPointF &joint : rods)
        CanvasTool::paintHandle(painter, joint, &joint == &rods.front() ? 3 : 2.2, Qt::white);
}

void PathOverlay::paintPath(QPainter &painter, const Shown &shown)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(255, 255, 255, 110), 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(withoutCrowding(polygonOf(shown.toPixels, shown.otherTips), 3));

    const QPolygonF path = withoutCrowding(polygonOf(shown.toPixels, shown.tips), 1);
    paintWithDarkEdge(painter, QPen(QColor(pathColor), 0), [&] { painter.drawPolyline(path); });
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(pathColor));
    for (const QPointF &dot : path)
        painter.drawEllipse(dot, 1.4, 1.4);
}

void PathOverlay::paintHandles(QPainter &painter, const Shown &shown) const
{
    for (const Handle handle : {Timing, LaterPeak, BackExtreme, ForthExtreme}) {
        const std::optional<QPointF> place = placeOf(shown, handle);
        if (!place)
            continue;
        const QColor color =
            handle == Timing ? QColor(Qt::white) : QColor(handle == LaterPeak ? laterPeakColor : pathColor);
        const QPointF onPath =
            polygonOf(shown.toPixels, {&shown.tips[*frameOf(shown.path, handle)], 1}).front();
        paintWithDarkEdge(painter, QPen(color, 1), [&] { painter.drawLine(*place, onPath); });
        CanvasTool::paintHandle(painter, *place, handle == (m_drag ? m_drag->handle : m_hovered) ? 6.5 : 4.5,
                                color);
    }
}

QString PathOverlay::figures()
{
    if (!placeOf(BackExtreme) && m_shown.empty())
        return {};
    return figuresOf(m_shown.front().path);
}

QString PathOverlay::figuresOf(const SwingPath &path)
{
    return tr("%1 px · %2° · %3% of the keyforms' %4 px")
        .arg(shortNumber(path.pixels, path.pixels < 10 ? 1 : 0),
             shortNumber(path.degrees, path.degrees < 10 ? 1 : 0),
             shortNumber(path.roomPixels > 0 ? 100 * path.pixels / path.roomPixels : 0, 0),
             shortNumber(path.roomPixels, 0));
}

void PathOverlay::paintFigures(QPainter &painter, const Shown &shown) const
{
    constexpr qreal gap = 42;
    const QString text = figuresOf(shown.path);
    painter.setFont(smallFont(m_canvas.font()));
    const QRectF path = polygonOf(shown.toPixels, shown.path.extremeTips).boundingRect(),
                 stage = m_canvas.stageRect();
    const qreal width = painter.fontMetrics().horizontalAdvance(text) + 12;
    const bool hangs = shown.lock.tip.y >= shown.lock.root.y;
    CanvasTool::paintLabel(
        painter,
        {std::max(stage.left() + 4, std::min(path.center().x() - width / 2, stage.right() - width - 4)),
         std::max(stage.top() + 14, std::min(hangs ? path.bottom() + gap : path.top() - gap,
                                             stage.bottom() - 2 * controlHeight()))},
        text);
}

} // namespace furiko
