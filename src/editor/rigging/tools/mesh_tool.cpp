#include "rigging/tools/mesh_tool.h"

#include "furiko/formats/project/recipe_json.h"
#include "furiko/rig/mesh_edits.h"
#include "playback/playback.h"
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
        edgesOf(*m_bench.rig().meshes[*indexOf(m_bench.rig(), own.object)]);
    std::vector<Vec2> nearest(edges.size());
    std::ranges::transform(edges, nearest.begin(), [&](const std::array<int, 2> &edge) {
        const Vec2 start = own.points[edge[0]], along = own.points[edge[1]] - start;
        return start
               + along
                     * std::clamp(dot(toModel(point) - start, along) / std::max(dot(along, along), 1e-12f),
                                  0.0f, 1.0f);
    });
    const std::optional<int> hit = handleAt(nearest, point);
    return hit ? std::optional(edges[*hit]) : std::nullopt;
}

Json MeshTool::arguments(const char *action, const std::vector<int> &vertices) const
{
    return {{"object", toJson(mesh()->object)},
            {"action", action},
            {"vertices", vertices},
            {"point", pointToJson(toModel(m_at))},
            {"at", m_bench.poseJson(m_playback.player().pose())}};
}

void MeshTool::press(const QPointF &point, Qt::KeyboardModifiers modifiers)
{
    m_from = m_at = point;
    m_moved = false;
    const std::optional<Handles> own = mesh();
    if (!own)
        return selectAt(point, {});
    const std::optional<int> vertex = handleAt(own->points, point);
    const std::vector<int> chosen = m_bench.pointsOf(own->object);
    const auto choose = [this, object = own->object](std::set<int> points) {
        m_bench.choosePoints({{object, std::move(points)}});
    };
    if (modifiers.testFlag(Qt::ControlModifier)) {
        choose({});
        if (const std::optional<std::array<int, 2>> edge = edgeAt(*own, point))
            m_session.run("mesh_edit", vertex ? arguments("delete_vertices", {*vertex})
                                              : arguments("delete_edge", {edge->begin(), edge->end()}));
    } else if (!vertex) {
        m_session.run("mesh_edit", arguments("add_vertex", {}),
                      [=](const Outcome &) { choose({static_cast<int>(own->points.size())}); });
    } else {
        if (modifiers.testFlag(Qt::ShiftModifier) && chosen.size() == 1 && chosen.front() != *vertex)
            m_session.run("mesh_edit", arguments("add_edge", {chosen.front(), *vertex}));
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
        m_session.preview("mesh_edit", arguments("move_vertex", {*m_dragged}));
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
               || (event.matches(QKeySequence::Delete) && !m_bench.pointsOf(mesh()->object).empty()));
}

void MeshTool::useKey(const QKeyEvent &event)
{
    if (m_dragged)
        return cancel();
    if (event.key() == Qt::Key_Escape)
        return m_bench.select({});
    const Json deletion = arguments("delete_vertices", m_bench.pointsOf(mesh()->object));
    m_bench.choosePoints({});
    m_session.run("mesh_edit", deletion);
}

void MeshTool::paint(QPainter &painter)
{
    const std::optional<Handles> own = mesh();
    if (!own)
        return;
    paintSelection(painter, {&*own, 1});
    std::vector<float> weights(own->points.size());
    for (const int chosen : m_bench.pointsOf(own->object)) {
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
