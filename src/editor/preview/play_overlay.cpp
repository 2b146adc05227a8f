#include "preview/play_overlay.h"

#include "furiko/document/movers.h"
#include "look/theme.h"
#include "preview/model_view.h"
#include "session/session.h"

#include <QKeyEvent>
#include <QPainter>

namespace furiko {

PlayOverlay::PlayOverlay(Session &session, Playback &playback, ModelView &canvas)
    : Overlay(&canvas)
    , m_session(session)
    , m_canvas(canvas)
    , m_pointer(playback)
{
    canvas.addOverlay(this);
    canvas.installEventFilter(this);
    connect(&session, &Session::pointedAt, this, &PlayOverlay::light);
    connect(&session, &Session::documentReplaced, this, [this] { m_isOpening = true; });
    connect(&session, &Session::changed, this, &PlayOverlay::follow);
}

bool PlayOverlay::isActive() const
{
    return m_session.mode() == Mode::Play;
}

void PlayOverlay::setOutlinesShown(bool shown)
{
    m_outlinesShown = shown;
    m_openedWith.reset();
    follow();
}

void PlayOverlay::follow()
{
    if (!m_rig.sharesWith(m_canvas.drawList().rig)) {
        m_isOpening |= m_rig->meshes.empty();
        m_rig = m_canvas.drawList().rig;
        m_influence = Influence(*m_rig);
        m_lit.clear();
    }
    const std::vector<GroupKey> &selected = m_session.selection().groups;
    if (std::exchange(m_isOpening, false))
        m_openedWith = selected;
    else if (m_openedWith != selected)
        m_openedWith.reset();
    m_moved = m_session.document().loadedModel() && !m_openedWith
                  ? meshesMovedBy(m_session.document(), m_session.status(), m_influence, selected)
                  : std::vector<int>();
    m_canvas.updateOverlays();
    // A mesh that was clicked is let go of once the user selects groups that have nothing to do with it.
    if (const std::optional<int> picked = m_session.pickedMesh();
        std::exchange(m_followed, selected) != selected && picked && isActive() && !findIn(m_moved, *picked))
        m_session.pickMesh({});
}

void PlayOverlay::light(const std::vector<GroupKey> &keys)
{
    const Document &document = m_session.document();
    std::set<int> meshes;
    for (const Shared<GroupEntry> &entry : document.groups) {
        if (document.loadedModel() && std::ranges::count(keys, entry->key) > 0)
            std::ranges::copy(meshesDrivenBy(*entry->group, *document.parameters, m_influence),
                              std::inserter(meshes, meshes.end()));
    }
    m_lit.assign(meshes.begin(), meshes.end());
    if (m_lit.empty() && !keys.empty() && document.loadedModel()) // It may only feed other groups.
        m_lit = meshesMovedBy(document, m_session.status(), m_influence, keys);
    m_canvas.updateOverlays();
}

void PlayOverlay::paintLit(QPainter &painter) const
{
    constexpr std::size_t mostFilled = 6000; // Filling more triangles than this would slow the frames down.
    const DrawList &list = m_canvas.drawList();
    std::size_t triangles = 0;
    for (const int mesh : m_lit)
        triangles += m_rig->meshes[mesh]->triangles.size();
    painter.setBrush(withAlpha(selectionColor, 0.45f));
    for (const int mesh : m_lit) {
        if (list.meshes[mesh].look.opacity <= 0)
            continue;
        const std::span<const Vec2> points = list.verticesOf(mesh);
        painter.setPen(Qt::NoPen);
        painter.setRenderHint(QPainter::Antialiasing, false); // Antialiasing would show the seams.
        for (const auto &[a, b, c] : triangles <= mostFilled ? std::span(m_rig->meshes[mesh]->triangles)
                                                             : std::span<const Triangle>())
            painter.drawConvexPolygon(std::array{m_canvas.toPixels(points[a]), m_canvas.toPixels(points[b]),
                                                 m_canvas.toPixels(points[c])}
                                          .data(),
                                      3);
        painter.setRenderHint(QPainter::Antialiasing);
        m_canvas.paintOutline(painter, mesh, points, QPen(QColor(selectionColor), 0));
    }
}

void PlayOverlay::paint(QPainter &painter)
{
    const DrawList &list = m_canvas.drawList();
    const QPen hairline(withAlpha(selectionColor, 0.9f), 0); // No other line is as quick to draw.
    for (const int mesh : m_moved) {
        if (m_outlinesShown && list.meshes[mesh].look.opacity > 0)
            m_canvas.paintOutline(painter, mesh, list.verticesOf(mesh), hairline);
    }
    paintLit(painter);
    if (const std::optional<int> picked = m_session.pickedMesh())
        m_canvas.paintSelected(painter, *picked);
}

void PlayOverlay::move(const QPointF &point)
{
    m_pointer.move(point, m_canvas.rect());
}

void PlayOverlay::release(const QPointF &point)
{
    if (!m_pointer.release())
        return;
    const std::optional<int> mesh =
        m_canvas.pickMeshAt(point, true); // A lock guards a mesh only against edits.
    const std::string id = mesh ? m_rig->meshes[*mesh]->id : "";
    m_hasPicked = true;
    m_session.pickMesh(id);
    if (!mesh)
        return m_session.selectObjects({});
    m_openedWith.reset();
    m_session.selectObjects({{ObjectRef::MeshKind, id}});
    if (const std::vector<GroupKey> keys =
            groupsMoving(m_session.document(), m_session.status(), m_influence, *mesh);
        !keys.empty())
        m_session.selectGroup(keys.front()); // The strip offers the others.
    follow();
}

QString PlayOverlay::hint() const
{
    return m_hasPicked || m_session.hasSideA()
               ? QString()
               : tr("Click the model to find what moves it, or drag to pull it.");
}

bool PlayOverlay::takes(const QKeyEvent &event) const
{
    return event.key() == Qt::Key_Escape && m_session.pickedMesh();
}

void PlayOverlay::useKey(const QKeyEvent &)
{
    m_session.pickMesh({});
}

bool PlayOverlay::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Leave)
        m_pointer.leave();
    return false;
}

} // namespace furiko
