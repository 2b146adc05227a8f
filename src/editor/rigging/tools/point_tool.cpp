#include "rigging/tools/point_tool.h"

#include "furiko/rig/key_edits.h"
#include "furiko/rig/mesh_edits.h"
#include "furiko/rig/structure_edits.h"
#include "look/theme.h"
#include "preview/model_view.h"
#include "session/playback.h"

#include "look/curves.h"
#include "look/text.h"
#include <QPainter>

namespace furiko {

namespace {

constexpr QRgb wireColor = 0x3080E0;

const Warp *warpOf(const Rig &rig, const ObjectRef &object)
{
    return object.kind == ObjectRef::DeformerKind
               ? std::get_if<Warp>(&rig.deformers[*indexOf(rig, object)]->kind)
               : nullptr;
}

} // namespace

PointTool::PointTool(Session &session, Playback &playback, ModelView &canvas)
    : CanvasTool(session, canvas)
    , m_playback(playback)
{
    connect(&session, &Session::stageChanged, this, [this] {
        const bool isOtherTool = std::exchange(m_tool, m_session.tool()) != m_session.tool();
        if (std::exchange(m_objects, m_session.objects()) != m_session.objects() || isOtherTool
            || m_session.mode() != Mode::Shape)
            cancel();
    });
    connect(&session, &Session::historyChanged, this, [this] { endGesture(); });
}

void PointTool::cancel()
{
    if (endGesture())
        m_session.cancelPreview();
}

std::vector<PointTool::Handles> PointTool::handles() const
{
    const Rig &rig = m_session.rig();
    const bool takesGrids = m_session.toolSettings().bezierCells > 0 && m_session.tool() <= Tool::Lasso;
    std::vector<Handles> all;
    for (const ObjectRef &object : outermostOf(rig, m_session.objects())) {
        Handles own{object, isLocked(rig, object) ? std::vector<Vec2>()
                                                  : posedPoints(m_playback.player().poser(), object)};
        if (own.points.empty())
            continue;
        if (const Warp *warp = warpOf(rig, object); warp && takesGrids)
            own.points = own.grid.emplace(*warp, m_session.toolSettings().bezierCells).handles(own.points);
        all.push_back(std::move(own));
    }
    return all;
}

NamedValues PointTool::goToKeys()
{
    const std::span<const float> now = m_playback.player().pose();
    std::vector pose(now.begin(), now.end());
    for (const ObjectRef &object : m_session.objects()) {
        pose = snappedToKeys(m_session.rig(), object, pose);
        for (const Axis &axis : allAxesOf(m_session.rig(), object)) {
            if (axis.parameter == m_session.parameter()) // It may be a blend shape's.
                pose[axis.parameter] = axis.keys[nearestKey(axis, pose[axis.parameter])];
        }
    }
    for (int i = 0; i < std::ssize(pose); ++i) {
        if (pose[i] != m_playback.player().pose()[i])
            m_playback.control()->setPose(i, pose[i]);
    }
    return namedPose(*m_session.committed().parameters, pose);
}

MovePoints PointTool::moveCommand(const NamedValues &pose, std::span<const Handles> all,
                                  const Offsets &offsets) const
{
    MovePoints command{.at = pose};
    const auto moveOf = [&](std::size_t i) {
        return PointMove{all[i].object, all[i].grid ? all[i].grid->latticeOffsets(offsets[i]) : offsets[i]};
    };
    for (std::size_t i = 0; i + 1 < all.size(); ++i)
        command.others.push_back(moveOf(i));
    if (!all.empty())
        command.move = moveOf(all.size() - 1);
    if (const std::optional<int> parameter = m_session.parameter();
        parameter && !takesKeys(m_session.rig(), *parameter))
        command.blendShape = m_session.rig().parameters[*parameter].id;
    else if (parameter && m_session.toolSettings().editsAllKeys)
        command.along = m_session.rig().parameters[*parameter].id;
    return command;
}

std::optional<QString> PointTool::keysHint() const
{
    const Rig &rig = m_session.rig();
    const std::optional<KeysElsewhere> keys =
        m_session.currentObject() ? keysElsewhere(rig, *m_session.currentObject(), m_playback.player().pose())
                                  : std::nullopt;
    if (!keys)
        return std::nullopt;
    return tr("A drag changes the shape at rest, because the keys of %1 are on “%2”. Press U to select that.")
        .arg(toQString(rig.parameters[keys->parameter].label()), toQString(labelOf(rig, keys->deformer)));
}

QString PointTool::idleHint() const
{
    if (!m_session.currentObject())
        return tr("Click the model to select a mesh, and again for the one behind. Shift adds.");
    return isLocked(m_session.rig(), *m_session.currentObject())
               ? tr("The selection is locked.")
               : tr("Select a mesh or a deformer that is shown, to shape it.");
}

void PointTool::paintSelection(QPainter &painter, std::span<const Handles> all) const
{
    const Rig &rig = m_session.rig();
    paintOnionSkin(painter);
    for (const ObjectRef &object : m_session.objects()) {
        // A deformer has its own wires, and the art in it is left clear.
        for (const int mesh :
             object.kind == ObjectRef::DeformerKind ? std::vector<int>() : meshesIn(rig, object))
            m_canvas.paintSelected(painter, mesh);
    }
    for (const Handles &own : all) {
        if (const Warp *warp = warpOf(rig, own.object)) {
            paintLattice(painter, posedPoints(m_playback.player().poser(), own.object), warp->columns,
                         own.grid ? 70 : 220);
            if (own.grid)
                paintLattice(painter, own.points, m_session.toolSettings().bezierCells, 255);
        } else if (own.object.kind == ObjectRef::MeshKind) {
            QList<QPointF> ends;
            for (const auto &[from, to] : edgesOf(*rig.meshes[*indexOf(rig, own.object)]))
                ends << toPixels(own.points[from]) << toPixels(own.points[to]);
            paintWithDarkEdge(painter, QPen(withAlpha(wireColor, 0.55f), 0),
                              [&] { painter.drawLines(ends); });
            paintGlue(painter, *indexOf(rig, own.object));
        }
    }
}

void PointTool::paintLattice(QPainter &painter, std::span<const Vec2> points, int columns, int alpha) const
{
    const std::size_t width = columns + 1;
    QList<QPointF> ends;
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (i % width > 0)
            ends << toPixels(points[i - 1]) << toPixels(points[i]);
        if (i >= width)
            ends << toPixels(points[i - width]) << toPixels(points[i]);
    }
    paintWithDarkEdge(painter, QPen(withAlpha(wireColor, static_cast<float>(alpha) / 255), 0),
                      [&] { painter.drawLines(ends); });
}

void PointTool::paintGlue(QPainter &painter, int mesh) const
{
    const std::span<const Vec2> points = m_playback.player().drawList().verticesOf(mesh);
    painter.setPen(QPen(QColor(upperColor), 1.5));
    painter.setBrush(Qt::NoBrush);
    for (const Shared<Glue> &glue : m_session.rig().glues) {
        const auto side = std::ranges::find(glue->meshes, mesh) - glue->meshes.begin();
        for (const Glue::Pair &pair : side < 2 ? std::span(glue->pairs) : std::span<const Glue::Pair>())
            painter.drawEllipse(toPixels(points[pair.vertices[side]]), 5, 5);
    }
}

void PointTool::paintPoints(QPainter &painter, const Handles &own, std::span<const float> weights,
                            std::optional<int> hovered) const
{
    const qreal radius = own.points.size() == 1                   ? 6
                         : own.grid                               ? 4.5
                         : own.object.kind == ObjectRef::MeshKind ? 1.8
                                                                  : 3;
    for (int i = 0; i < std::ssize(own.points); ++i)
        paintHandle(painter, toPixels(own.points[i]), radius + (hovered == i ? 2 : weights[i]),
                    mixed(Qt::white, selectionColor, weights[i]));
}

/// The selection at the keys on either side of the parameter's value.
void PointTool::paintOnionSkin(QPainter &painter) const
{
    if (!m_session.toolSettings().showsOnionSkin || !m_session.currentObject() || !m_session.parameter())
        return;
    const std::vector<Axis> axes = allAxesOf(m_session.rig(), *m_session.currentObject());
    const std::optional<int> axis = axisOn(axes, *m_session.parameter());
    if (!axis)
        return;
    const Player &player = m_playback.player();
    const std::vector<float> &keys = axes[*axis].keys;
    const float value = player.pose()[*m_session.parameter()];
    Poser poser(player.drawList().rig);
    const auto paintAt = [&](float key, QRgb color) {
        std::vector<float> pose(player.pose().begin(), player.pose().end());
        pose[*m_session.parameter()] = key;
        const DrawList &list = poser.pose(pose);
        for (const int mesh : meshesIn(m_session.rig(), *m_session.currentObject())) {
            if (list.meshes[mesh].on)
                m_canvas.paintOutline(painter, mesh, list.verticesOf(mesh), QPen(QColor(color), 1.5));
        }
    };
    if (const auto here = std::ranges::lower_bound(keys, value); here != keys.begin())
        paintAt(here[-1], lowerColor);
    if (const auto next = std::ranges::upper_bound(keys, value); next != keys.end())
        paintAt(*next, upperColor);
}

} // namespace furiko
