#include "rigging/tools/path_tool.h"

#include "look/theme.h"
#include "session/playback.h"
#include "widgets/controls.h"

#include <QKeyEvent>
#include <QPainter>

namespace furiko {

PathTool::PathTool(Session &session, Playback &playback, ModelView &canvas)
    : PointTool(session, playback, canvas)
{
    connect(&session, &Session::documentReplaced, this, [this] { m_paths.clear(); });
}

std::optional<PointTool::Handles> PathTool::carrier() const
{
    const std::vector<Handles> all = handles();
    return !all.empty() && all.back().object.kind == ObjectRef::MeshKind ? std::optional(all.back())
                                                                         : std::nullopt;
}

const Mesh &PathTool::meshOf(const Handles &own) const
{
    return *m_session.rig().meshes[*indexOf(m_session.rig(), own.object)];
}

std::vector<Vec2> PathTool::pathHandles() const
{
    const std::optional<Handles> own = carrier();
    const auto path = own ? m_paths.find(own->object.id) : m_paths.end();
    if (!own || path == m_paths.end() || path->second.triangles != meshOf(*own).triangles)
        return {};
    return mapped(path->second.pins, [&](const MeshPin &pin) { return pin.placeAmong(own->points); });
}

void PathTool::press(const QPointF &point, Qt::KeyboardModifiers modifiers)
{
    const std::optional<Handles> own = carrier();
    if (!own || modifiers.testFlag(Qt::ShiftModifier))
        return selectAt(point, modifiers);
    const std::vector<Vec2> places = pathHandles();
    Path &path = m_paths[own->object.id];
    if (places.empty())
        path = {meshOf(*own).triangles};
    if (const std::optional<int> hit = handleAt(places, point);
        hit && modifiers.testFlag(Qt::ControlModifier)) {
        path.pins.erase(path.pins.begin() + *hit);
    } else if (hit && places.size() > 1) {
        m_dragged = hit;
        m_bend.reset();
    } else if (!hit && std::ssize(places) < mostPathHandles) {
        path.pins.emplace(path.pins.begin() + placeInPath(places, toModel(point)), meshOf(*own), own->points,
                          toModel(point));
    }
}

void PathTool::move(const QPointF &point)
{
    if (!m_dragged)
        return;
    if (!m_bend) {
        const NamedValues pose = goToKeys();
        const MovePoints reach = moveCommand(pose, {}, {});
        m_bend = {mapped(handles(), &Handles::object),
                  pose,
                  pathHandles(),
                  pathHandles(),
                  reach.blendShape,
                  reach.along};
    }
    if (*m_dragged >= std::ssize(m_bend->to))
        return;
    m_bend->to[*m_dragged] = toModel(point);
    m_session.preview(*m_bend);
}

void PathTool::release(const QPointF &)
{
    if (endGesture() && m_bend)
        m_session.commitPreview();
}

bool PathTool::takes(const QKeyEvent &event) const
{
    return m_dragged ? cancelsGesture(&event) : event.key() == Qt::Key_Escape;
}

void PathTool::useKey(const QKeyEvent &)
{
    m_dragged ? cancel() : m_session.selectObjects({});
}

void PathTool::paint(QPainter &painter)
{
    paintSelection(painter, {});
    const std::vector<Vec2> places = m_dragged && m_bend ? m_bend->to : pathHandles();
    QPolygonF line;
    for (const Vec2 point : curveThrough(places))
        line << toPixels(point);
    for (const QPen &pen : {QPen(QColor(0, 0, 0, 150), 3.5), QPen(QColor(lowerColor), 1.5)}) {
        painter.setPen(pen);
        painter.drawPolyline(line);
    }
    for (const Vec2 place : places)
        paintHandle(painter, toPixels(place), 5, lowerColor);
}

QString PathTool::hint() const
{
    if (!carrier())
        return tr("Click a mesh to bend it along a path.");
    return pathHandles().size() < 2 ? tr("Click along the lash or the lip to lay a path.")
                                    : keysHint().value_or(tr("Drag a handle to bend the selection. A click "
                                                             "adds a handle, and Ctrl+click removes one."));
}

} // namespace furiko
