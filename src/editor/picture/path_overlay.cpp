// Keeps the paths up to date, and handles the mouse. The painting is in path_painting.cpp.

#include "picture/path_overlay.h"

#include "furiko/rig/picking.h"
#include "preview/model_view.h"
#include "session/playback.h"
#include "session/take_selector.h"
#include "widgets/controls.h"

#include <QApplication>
#include <QKeyEvent>

namespace furiko {
namespace {

constexpr qreal handleGrip = 9;

QPointF pointAt(const QTransform &transform, Vec2 point)
{
    return transform.map(QPointF(point.x, point.y));
}

} // namespace

PathOverlay::PathOverlay(Session &session, Playback &playback, const TakeSelector &takes, ModelView &canvas,
                         PlayOverlay &play)
    : Overlay(&canvas)
    , m_session(session)
    , m_playback(playback)
    , m_takes(takes)
    , m_canvas(canvas)
    , m_play(play)
{
    canvas.addOverlay(this);
    const auto forget = [this] {
        m_isStale = true;
        m_canvas.updateOverlays();
    };
    connect(&session, &Session::changed, this, forget);
    connect(&takes, &TakeSelector::changed, this, forget);
    connect(&m_session.textures(), &TextureLoader::loaded, this, [this, forget] {
        m_covers.clear();
        forget();
    });
    for (const auto signal : {&Session::documentReplaced, &Session::historyChanged})
        connect(&session, signal, this, &PathOverlay::cancelDrag);
    connect(&canvas, &ModelView::cameraMoved, this, [this] {
        m_steady.reset();
        for (Shown &shown : m_shown)
            shown.ghosts = {};
    });
}

void PathOverlay::setShown(bool shown)
{
    cancelDrag();
    m_isShown = shown;
    m_canvas.updateOverlays();
}

bool PathOverlay::isActive() const
{
    const Model *model = m_session.document().loadedModel();
    return m_isShown && m_play.isActive() && !m_play.movedMeshes().empty() && model
           && model->rig.sharesWith(m_playback.player().drawList().rig);
}

/// During a gesture only the current group is traced, so that the frames keep up with it.
void PathOverlay::update()
{
    constexpr std::size_t mostGroups = 12;
    if (const Shared<Rig> &rig = m_session.document().loadedModel()->rig;
        !m_finder || !m_finder->rest().rig.sharesWith(rig)) {
        m_finder.emplace(rig);
        m_calm = Poser(rig);
        m_locks.clear();
        m_covers.clear();
        m_isStale = true;
    }
    if (std::exchange(m_isStale, false)) {
        m_shown.clear();
        const std::vector<GroupKey> keys = m_session.selectedGroups();
        for (const GroupKey key :
             std::span(keys).first(std::min(keys.size(), m_session.isPreviewing() ? 1 : mostGroups)))
            trace(key);
    }
    carry();
}

void PathOverlay::trace(GroupKey key)
{
    const GroupWithUpstream chain(m_session.document(), m_session.status(), key);
    if (!chain.canPlay())
        return;
    const auto [locks, isNew] = m_locks.try_emplace(mapped(chain.group().outputs, &Output::parameter));
    if (isNew)
        locks->second = m_finder->locksOf(chain.group());

    const PathMotion motion{m_takes.take(), 0,
                            m_takes.take() ? std::nullopt : std::optional(chain.strongestMotion())};
    const Document *other = m_session.otherSide();
    const bool isAlike = other && other->find(key)
                         && std::ranges::equal(other->find(key)->group->outputs, chain.group().outputs, {},
                                               &Output::parameter, &Output::parameter);
    const auto theirs =
        isAlike ? std::optional(GroupWithUpstream(*other, Status(*other), key)) : std::nullopt;
    for (const Lock &lock : locks->second) {
        Shown &shown = m_shown.emplace_back(Shown{key, lock, pathOf(chain, lock, *m_finder, motion)});
        shown.tips = tipsOf(shown.path, lock, *m_finder);
        if (theirs && theirs->canPlay())
            shown.otherTips = tipsOf(pathOf(*theirs, lock, *m_finder, motion), lock, *m_finder);
    }
}

/// A path turns and moves with its lock's root and resting tip. It holds still under the mouse.
void PathOverlay::carry()
{
    const Player &player = m_playback.player();
    std::vector<float> values(player.values().begin(), player.values().end());
    for (const Shown &shown : m_shown) {
        for (const int parameter : shown.lock.parameters)
            values[parameter] = m_finder->rig().parameters[parameter].defaultValue;
    }
    const DrawList &calm = m_calm.pose(values);
    const DrawList &rest = m_finder->rest();
    const View &view = m_canvas.view();
    for (Shown &shown : m_shown) {
        const Lock &lock = shown.lock;
        const DrawList &now = calm.meshes[lock.tipMesh].on ? calm : rest;
        const Vec2 before = lock.tip - rest.vertices[lock.rootVertex],
                   after = now.vertices[lock.tipVertex] - now.vertices[lock.rootVertex];
        const Vec2 turn = norm(before) > lock.length() / 2 && norm(after) > 0
                              ? Vec2{dot(before, after), cross(before, after)} / (norm(before) * norm(after))
                              : Vec2{1, 0};
        const Vec2 to = view.toPixels(now.vertices[lock.tipVertex]), axis = turn * view.pixelsPerUnit;
        shown.toPixels = QTransform::fromTranslate(-lock.tip.x, -lock.tip.y)
                         * QTransform(axis.x, axis.y, -axis.y, axis.x, to.x, to.y);
        if (m_steady && m_steady->first == lock.tipVertex && m_canvas.underMouse())
            shown.toPixels = m_steady->second;
        if (m_drag && m_drag->handle && m_drag->shown.lock.tipVertex == lock.tipVertex)
            shown.toPixels = m_drag->shown.toPixels;
    }
}

std::optional<int> PathOverlay::frameOf(const SwingPath &path, Handle handle)
{
    if (handle == Timing) // It is the dot that is half way along the first stroke in time.
        return path.stroke[1] - path.stroke[0] > 3 ? std::optional((path.stroke[0] + path.stroke[1] + 1) / 2)
                                                   : std::nullopt;
    return handle == LaterPeak ? path.laterPeak : path.extremes[handle];
}

/// The later peak and the timing lie beside the path, on its outer and inner side, as they would hide each
/// other on it.
std::optional<QPointF> PathOverlay::placeOf(const Shown &shown, Handle handle)
{
    constexpr qreal aside = 17;
    const std::optional<int> frame = frameOf(shown.path, handle);
    if (!frame || shown.path.pixels == 0)
        return std::nullopt;
    const QPointF across = QLineF(pointAt(shown.toPixels, shown.lock.tip),
                                  pointAt(shown.toPixels, shown.lock.tip + shown.lock.across))
                               .unitVector()
                               .normalVector()
                               .p2()
                           - pointAt(shown.toPixels, shown.lock.tip);
    const bool isOutward = QPointF::dotProduct(across, pointAt(shown.toPixels, shown.lock.tip)
                                                           - pointAt(shown.toPixels, shown.lock.root))
                           > 0;
    return pointAt(shown.toPixels, shown.tips[*frame])
           + across
                 * (handle < LaterPeak                   ? 0
                    : (handle == LaterPeak) == isOutward ? aside
                                                         : -aside);
}

std::optional<QPointF> PathOverlay::placeOf(Handle handle)
{
    if (!isActive())
        return std::nullopt;
    update();
    return m_shown.empty() ? std::nullopt : placeOf(m_shown.front(), handle);
}

std::optional<PathOverlay::Drag> PathOverlay::dragAt(const QPointF &point)
{
    update();
    std::optional<Drag> nearest;
    qreal least = handleGrip;
    for (const Shown &shown : m_shown) {
        if (shown.key != m_session.selection().current || m_session.currentEntry()->isLocked)
            continue;
        for (const Handle handle : {BackExtreme, ForthExtreme, LaterPeak, Timing}) {
            if (const std::optional<QPointF> place = placeOf(shown, handle);
                place && QLineF(*place, point).length() < least) {
                least = QLineF(*place, point).length();
                nearest = Drag{shown, m_shown.front().path, handle, point};
            }
        }
    }
    return nearest;
}

void PathOverlay::press(const QPointF &point, Qt::KeyboardModifiers modifiers)
{
    m_drag = dragAt(point);
    if (m_drag)
        return;

    m_play.press(point, modifiers);
    const std::vector<int> hits =
        meshesAt(m_canvas.drawList(), m_session.textures().ready(), m_canvas.toModel(point));
    for (const Shown &shown : m_shown) {
        if (!m_drag && !m_takes.take() && shown.key == m_session.selection().current && !hits.empty()
            && findIn(shown.lock.meshes, hits.front()))
            m_drag = Drag{shown, {}, {}, point};
    }
}

/// The wishes are for the group's first lock, so a drag on any lock gives a ratio.
PathWish PathOverlay::wishFor(Vec2 moved) const
{
    const Shown &shown = m_drag->shown;
    const SwingPath &path = shown.path, &first = m_drag->firstPath;
    const int frame = *frameOf(path, *m_drag->handle);
    const auto along = [&](Vec2 tip) { return dot(tip - path.rest, shown.lock.across); };
    const float from = along(shown.tips[frame]), to = along(shown.tips[frame] + moved);
    const float widest = std::max(-along(path.extremeTips[0]), along(path.extremeTips[1]));

    if (m_drag->handle == LaterPeak)
        return {.rebound = std::clamp(first.rebound + std::copysign(1.0f, from) * (to - from) / widest, 0.01f,
                                      1.0f)};
    if (m_drag->handle != Timing) {
        const float own = std::max(std::abs(from), widest / 4);
        return {.pixels = std::max(
                    0.1f, first.pixels
                              * std::max(
                                  0.1f, 1 + (m_drag->handle == ForthExtreme ? to - from : from - to) / own))};
    }

    // The dot should be as far as the tip is now at another time of the stroke.
    const auto stroke = std::span(shown.tips).first(path.stroke[1] + 1).subspan(path.stroke[0] + 1);
    const auto reached =
        std::ranges::min_element(stroke, {}, [&](Vec2 tip) { return std::abs(along(tip) - to); })
        - stroke.begin() + 1;
    return {.strokeSeconds = std::clamp(first.strokeSeconds * static_cast<float>(frame - path.stroke[0])
                                            / static_cast<float>(reached),
                                        0.02f, 3.5f)};
}

void PathOverlay::move(const QPointF &point)
{
    if (!m_drag) {
        const std::optional<Drag> under =
            QApplication::mouseButtons() == Qt::NoButton ? dragAt(point) : std::nullopt;
        if (std::exchange(m_hovered, under ? under->handle : std::nullopt) != m_hovered)
            m_canvas.updateOverlays();
        m_steady.reset();
        for (const Shown &shown : m_shown) {
            const QRectF span(pointAt(shown.toPixels, shown.path.extremeTips[0]),
                              pointAt(shown.toPixels, shown.path.extremeTips[1]));
            if (constexpr qreal around = 45;
                QApplication::mouseButtons() == Qt::NoButton
                && span.normalized().adjusted(-around, -around, around, around).contains(point))
                m_steady = {shown.lock.tipVertex, shown.toPixels};
        }
        return m_play.move(point);
    }

    m_drag->hasMoved |=
        (point - m_drag->from).manhattanLength() >= (m_drag->handle ? 2 : QApplication::startDragDistance());
    if (!m_drag->hasMoved)
        return;
    const QTransform toModel = m_drag->shown.toPixels.inverted();
    const QPointF offset = toModel.map(point) - toModel.map(m_drag->from);
    // On a narrow path, a few pixels would otherwise take the two finer handles from end to end.
    constexpr float roomyWidth = 140;
    const auto &[back, forth] = m_drag->shown.path.extremeTips;
    const float gearing =
        m_drag->handle >= LaterPeak
            ? std::min(1.0f, norm(forth - back) * m_canvas.view().pixelsPerUnit / roomyWidth)
            : 1;
    const Vec2 moved = Vec2{static_cast<float>(offset.x()), static_cast<float>(offset.y())} * gearing;
    const Lock &lock = m_drag->shown.lock;
    if (m_drag->handle)
        m_session.preview(
            *(m_drag->command = ShapePath{m_drag->shown.key, wishFor(moved), m_takes.choice()}));
    else if (const Group *group = m_session.currentGroup())
        m_playback.control()->grab(bendFor(*group, lock, m_finder->rig(), dot(moved, lock.across)));
}

void PathOverlay::release(const QPointF &point)
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    m_playback.control()->grab({});
    if (drag && drag->hasMoved && !drag->handle)
        m_play.dropPress();
    else if (!drag || !drag->handle)
        m_play.release(point);
    if (!drag || !drag->command)
        return;

    m_hasShaped = true;
    m_session.run(*drag->command, [this](const Shaping &shaping) {
        if (!shaping.isMet)
            m_session.tell(shaping.reached.pixels > 0.95f * shaping.reached.roomPixels
                               ? tr("The keyforms allow no wider swing. Make them wider to go farther.")
                               : tr("The pendulum cannot go all the way there; this is the nearest."));
    });
}

bool PathOverlay::takes(const QKeyEvent &event) const
{
    return m_drag ? cancelsGesture(&event) : m_play.takes(event);
}

void PathOverlay::useKey(const QKeyEvent &event)
{
    m_drag ? cancelDrag() : m_play.useKey(event);
}

void PathOverlay::cancelDrag()
{
    if (!std::exchange(m_drag, std::nullopt))
        return;
    m_play.dropPress();
    m_playback.control()->grab({});
    m_session.cancelPreview();
}

QString PathOverlay::hint() const
{
    const std::optional<Handle> handle = m_drag                  ? m_drag->handle
                                         : m_canvas.underMouse() ? m_hovered
                                                                 : std::nullopt;
    if (handle)
        return handle == Timing      ? tr("Drag this dot along the path to make the swing quicker or slower.")
               : handle == LaterPeak ? tr("Drag this later peak to set how fast the swing dies down.")
                                     : tr("Drag this end to set how far it swings.");
    return m_hasShaped || m_session.hasSideA() || m_shown.empty()
               ? QString()
               : tr("Drag a handle to shape the swing, or grab the lock and flick it.");
}

} // namespace furiko
