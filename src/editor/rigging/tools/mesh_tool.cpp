#include "rigging/tools/mesh_tool.h"

#include "furiko/rig/mesh_edits.h"
#include "session/playback.h"
#include "session/session.h"
#include "widgets/controls.h"

#include <QKeyEvent>
#include <QPainter>

namespace furiko {

std::optional<PointTool::Handles> MeshTool::mesh() const
{
    const std::vector<Handles> all = handles();
    return !all.empty() && all.back().object.kind == ObjectRef::MeshKind ? std::optional(all.back())
                                                                         : std::nullopt;
}

std::optional<std::array<int, 2>> MeshTool::edgeAt(const Handles &own, const QPointF &point) const
{
    const std::vector<std::array<int, 2>> edges =
        edgesOf(*m_session.rig().meshes[*indexOf(m_session.rig(), own.object)]);
    const std::vector<Vec2> nearest = mapped(edges, [&](const std::array<int, 2> &edge) {
        return nearestOnSegment(toModel(point), own.points[edge[0]], own.points[edge[1]]);
    });
    const std::optional<int> hit = handleAt(nearest, point);
    return hit ? std::optional(edges[*hit]) : std::nullopt;
}

EditMesh MeshTool::command(EditMesh::Action action, const std::vector<int> &vertices) const
{
    return {mesh()->object, action, vertices, toModel(m_at), m_playback.namedPose()};
}

void MeshTool::press(const QPointF &point, Qt::KeyboardModifiers modifiers)
{
    m_from = m_at = point;
    m_moved = false;
    const std::optional<Handles> own = mesh();
    if (!own)
        return selectAt(point, {});
    const std::optional<int> vertex = handleAt(own->points, point);
    const std::vector<int> chosen = m_session.pointsOf(own->object);
    const auto choose = [this, object = own->object](std::set<int> points) {
        m_session.choosePoints({{object, std::move(points)}});
    };
    if (modifiers.testFlag(Qt::ControlModifier)) {
        choose({});
        if (const std::optional<std::array<int, 2>> edge = edgeAt(*own, point))
            m_session.run(vertex ? command(EditMesh::DeleteVertices, {*vertex})
                                 : command(EditMesh::DeleteEdge, {edge->begin(), edge->end()}));
    } else if (!vertex) {
        m_session.run(command(EditMesh::AddVertex, {}),
                      [=] { choose({static_cast<int>(own->points.size())}); });
    } else {
        if (modifiers.testFlag(Qt::ShiftModifier) && chosen.size() == 1 && chosen.front() != *vertex)
            m_session.run(command(EditMesh::AddEdge, {chosen.front(), *vertex}));
        else
            m_dragged = vertex;
        choose({*vertex});
    }
}

void MeshTool::move(const QPointF &point)
{
    m_at = point;
    m_moved |= (point - m_from).manhattanLength() >= 3;
    if (m_dragged && m_moved && mesh())
        m_session.preview(command(EditMesh::MoveVertex, {*m_dragged}));
}

void MeshTool::release(const QPointF &point)
{
    move(point);
    if (endGesture())
        m_session.commitPreview();
}

bool MeshTool::takes(const QKeyEvent &event) const
{
    if (m_dragged)
        return cancelsGesture(&event);
    return mesh()
           && (event.key() == Qt::Key_Escape
               || (event.matches(QKeySequence::Delete) && !m_session.pointsOf(mesh()->object).empty()));
}

void MeshTool::useKey(const QKeyEvent &event)
{
    if (m_dragged)
        return cancel();
    if (event.key() == Qt::Key_Escape)
        return m_session.selectObjects({});
    const EditMesh deletion = command(EditMesh::DeleteVertices, m_session.pointsOf(mesh()->object));
    m_session.choosePoints({});
    m_session.run(deletion);
}

void MeshTool::paint(QPainter &painter)
{
    const std::optional<Handles> own = mesh();
    if (!own)
        return;
    paintSelection(painter, {&*own, 1});
    std::vector<float> weights(own->points.size());
    for (const int chosen : m_session.pointsOf(own->object)) {
        if (chosen < std::ssize(weights))
            weights[chosen] = 1;
    }
    paintPoints(painter, *own, weights, handleAt(own->points, m_at));
}

QString MeshTool::hint() const
{
    return mesh() ? tr("Click to add a vertex, and drag one to slide it. Shift+click joins two, and "
                       "Ctrl+click deletes a vertex or an edge.")
                  : tr("Click a mesh to edit its vertices.");
}

} // namespace furiko
