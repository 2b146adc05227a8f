#include "rigging/tools/role_tool.h"

#include "furiko/authoring/art_rig.h"
#include "look/flat_style.h"
#include "look/theme.h"
#include "preview/model_view.h"
#include "rigging/menus/role_menu.h"
#include "session/playback.h"
#include "session/session.h"

#include "look/curves.h"
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace furiko {

namespace {

constexpr qreal labelMargin = 8;
constexpr qreal roomForHint = 56;

/// Each as near to the height of its target as the others allow.
void stack(std::span<RoleTool::Label> labels, qreal height)
{
    std::ranges::sort(labels, {}, [](const RoleTool::Label &label) { return label.target.y(); });
    const qreal pitch = labels.empty() ? 0
                                       : std::min(labels.front().box.height() + 3,
                                                  (height - labelMargin) / static_cast<qreal>(labels.size()));
    qreal free = labelMargin;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const qreal lowest = height - pitch * static_cast<qreal>(labels.size() - i);
        const qreal wanted = labels[i].target.y() - pitch * (0.5 + static_cast<qreal>(labels.size() - i) / 4);
        labels[i].box.moveTop(std::max(free, std::min(wanted, lowest)));
        free = labels[i].box.top() + pitch;
    }
}

/// Returns the spot that is nearest to `middle` and clear of those taken, or else the one that is least
/// crowded.
QPointF freeSpot(const QPointF &middle, std::vector<QPointF> spots, const QList<QPointF> &taken)
{
    constexpr qreal clearance = 16;
    spots.push_back(middle);
    return std::ranges::max(spots, {}, [&](const QPointF &spot) {
        qreal room = clearance;
        for (const QPointF &other : taken)
            room = std::min(room, QLineF(spot, other).length());
        return std::pair(room, -QLineF(spot, middle).length());
    });
}

} // namespace

RoleTool::RoleTool(Session &session, const Playback &playback, ModelView &canvas)
    : CanvasTool(session, canvas)
    , m_playback(playback)
    , m_menu(new QMenu(&canvas))
{}

std::vector<RoleTool::Label> RoleTool::labels() const
{
    const Document &document = m_session.document();
    const std::vector<LayerSide> sides = sidesOf(document);
    std::map<std::pair<Role, QString>, Label> byKind;
    std::map<std::pair<Role, QString>, float> largest;
    std::map<std::pair<Role, QString>, int> mainMeshes;
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const SourceLayer &layer = document.generators->layers[i];
        const ObjectRef mesh{ObjectRef::MeshKind, layer.mesh};
        const std::pair kind(layer.role, sideMark(layer.role, sides[i]));
        Label &label = byKind[kind];
        label.meshes.push_back(mesh);
        if (const Box box = boundsOf(m_playback.player().poser(), {&mesh, 1});
            !box.isEmpty() && layer.paintedArea > largest[kind]) {
            largest[kind] = layer.paintedArea;
            label.target = toPixels(box.centre());
            mainMeshes[kind] = *indexOf(m_session.rig(), mesh);
        }
    }
    // The layers of an eye have one middle. So each line ends on a spot of its own layer that is still free,
    // and the small layers choose first.
    auto bySize = mapped(mainMeshes, [](const auto &entry) { return entry.first; });
    std::ranges::stable_sort(bySize, {}, [&](const auto &kind) { return largest[kind]; });
    const DrawList &list = m_playback.player().drawList();
    for (QList<QPointF> taken; const auto &kind : bySize) {
        const std::span<const Vec2> points = list.verticesOf(mainMeshes[kind]);
        const auto middleOf = [&](const Triangle &corners) {
            return toPixels((points[corners[0]] + points[corners[1]] + points[corners[2]]) / 3);
        };
        taken << (byKind[kind].target =
                      freeSpot(byKind[kind].target,
                               mapped(list.rig->meshes[mainMeshes[kind]]->triangles, middleOf), taken));
    }

    std::vector<Label> all;
    for (auto &[kind, label] : byKind) {
        label.role = kind.first;
        label.text =
            (roleLabel(kind.first) + u' ' + kind.second).trimmed()
            + (label.meshes.size() > 1 ? QStringLiteral(" ×%1").arg(label.meshes.size()) : QString());
        label.box.setSize(QFontMetricsF(smallFont(m_canvas.font())).size(Qt::TextSingleLine, label.text)
                          + QSizeF(12, 3));
        all.push_back(std::move(label));
    }
    std::ranges::stable_sort(all, {}, [](const Label &label) { return label.target.x(); });
    const std::span<Label> left = std::span(all).first(all.size() / 2),
                           right = std::span(all).subspan(all.size() / 2);
    for (Label &label : left)
        label.box.moveLeft(labelMargin);
    for (Label &label : right)
        label.box.moveRight(m_canvas.width() - labelMargin);
    for (const std::span<Label> column : {left, right})
        stack(column, m_canvas.height() - roomForHint);
    return all;
}

void RoleTool::press(const QPointF &, Qt::KeyboardModifiers modifiers)
{
    m_modifiers = modifiers;
}

void RoleTool::release(const QPointF &point)
{
    const std::vector<Label> all = labels();
    if (const auto hit =
            std::ranges::find_if(all, [&](const Label &label) { return label.box.contains(point); });
        hit != all.end())
        m_session.selectObjects(hit->meshes);
    else
        selectAt(point, m_modifiers);
    fillRoleMenu(m_menu, m_session);
    if (!m_menu->isEmpty() && !addsToSelection(m_modifiers))
        m_menu->popup(m_canvas.mapToGlobal(point.toPoint() + QPoint(12, 12)));
}

bool RoleTool::takes(const QKeyEvent &event) const
{
    return event.key() == Qt::Key_Escape || event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

void RoleTool::useKey(const QKeyEvent &)
{
    m_session.setTool(Tool::Select);
}

void RoleTool::paint(QPainter &painter)
{
    const auto paintMeshes = [&](ObjectRefs meshes) {
        for (const ObjectRef &mesh : meshes) {
            if (mesh.kind == ObjectRef::MeshKind)
                m_canvas.paintSelected(painter, *indexOf(m_session.rig(), mesh));
        }
    };
    paintMeshes(m_session.objects());
    painter.setFont(smallFont(m_canvas.font()));
    const std::vector<Label> all = labels();
    const auto isLit = [&](const Label &label) {
        return label.box.contains(m_at)
               || (m_session.currentObject()
                   && std::ranges::count(label.meshes, *m_session.currentObject()) > 0);
    };
    for (const Label &label : all) {
        const QPointF start(label.box.center().x() < m_canvas.width() / 2.0 ? label.box.right()
                                                                            : label.box.left(),
                            label.box.center().y());
        paintWithDarkEdge(
            painter, isLit(label) ? QPen(QColor(selectionColor), 2) : QPen(withAlpha(lowerColor, 0.7f), 0),
            [&] { painter.drawLine(start, label.target); });
        paintHandle(painter, label.target, 2.5, isLit(label) ? selectionColor : lowerColor);
        if (label.box.contains(m_at))
            paintMeshes(label.meshes);
    }
    for (const Label &label : all) {
        // What has no role is what most needs a look.
        paintBox(painter, label.box, label.role == Role::Other ? QColor(0x9A5B00) : QColor(0, 0, 0, 200),
                 isLit(label) ? QColor(selectionColor) : Qt::transparent);
        painter.setPen(Qt::white);
        painter.drawText(label.box, Qt::AlignCenter, label.text);
    }
}

QString RoleTool::hint() const
{
    return tr("These are the roles that the rig is built on. Click a label or a layer to correct one, and "
              "press Enter when all are right.");
}

} // namespace furiko
