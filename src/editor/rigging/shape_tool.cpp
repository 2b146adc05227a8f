#include "rigging/shape_tool.h"

#include "furiko/authoring/skeleton.h"
#include "furiko/formats/project/recipe_json.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/keyforms.h"
#include "look/theme.h"
#include "playback/playback.h"
#include "preview/model_view.h"
#include "session/session.h"
#include "widgets/controls.h"

#include <QKeyEvent>
#include <QPainter>
#include <numeric>

namespace furiko {

namespace {

/// Zero for any other key than an arrow.
Vec2 directionOf(int key)
{
    const auto sign = [key](Qt::Key back, Qt::Key forward) {
        return key == back ? -1.0f : key == forward ? 1.0f : 0.0f;
    };
    return {sign(Qt::Key_Left, Qt::Key_Right), sign(Qt::Key_Up, Qt::Key_Down)};
}

} // namespace

ShapeTool::ShapeTool(Session &session, Playback &playback, Workbench &bench, ModelView &canvas)
    : CanvasTool(bench, canvas)
    , m_session(session)
    , m_playback(playback)
{
    connect(&bench, &Workbench::changed, this, [this] {
        const ObjectRef *current = m_bench.current();
        const std::optional<ObjectRef> object = current ? std::optional(*current) : std::nullopt;
        if (std::exchange(m_object, object) != object || m_bench.mode() != Workbench::Mode::Shape) {
            m_chosen.clear();
            cancel();
        }
    });
    connect(&session, &Session::historyChanged, this, [this] {
        m_gesture = Gesture::None;
        std::erase_if(m_chosen, [count = std::ssize(points())](int point) { return point >= count; });
    });
}

void ShapeTool::cancel()
{
    if (std::exchange(m_gesture, Gesture::None) != Gesture::None)
        m_session.cancelPreview();
}

/// Those that can be dragged.
std::vector<Vec2> ShapeTool::points() const
{
    return m_object && !isLocked(m_bench.rig(), *m_object)
               ? posedPoints(m_playback.player().poser(), *m_object)
               : std::vector<Vec2>();
}

std::optional<Vec2> ShapeTool::turnHandle() const
{
    constexpr float armPixels = 70;
    if (points().size() != 1 || m_object->kind != ObjectRef::DeformerKind)
        return std::nullopt;
    const Space &space = *m_playback.player().poser().spaceOf(*indexOf(m_bench.rig(), *m_object));
    const Vec2 up = space.map({0, -1}) - space.map({});
    return space.map({})
           + (norm(up) > 0 ? up / norm(up) : Vec2{0, -1}) * (armPixels / m_canvas.view().pixelsPerUnit);
}

/// Joints are where they are at rest, so they show only then.
std::optional<Skeleton> ShapeTool::skeleton() const
{
    const Document &document = m_session.document();
    const Skeleton *found = !points().empty() && m_object->kind == ObjectRef::MeshKind
                                ? skeletonOf(document, m_object->id)
                                : nullptr;
    return found && std::ranges::equal(m_playback.player().pose(), document.parameters->defaultPose())
               ? std::optional(*found)
               : std::nullopt;
}

std::vector<float> ShapeTool::weightsOf(std::span<const Vec2> points) const
{
    return points.empty()
               ? std::vector<float>()
               : softWeights(points, m_chosen, m_bench.softRadius() / m_bench.rig().canvas.pixelsPerUnit);
}

/// A shape can be edited only at its keys, so the sliders go to the nearest.
std::vector<float> ShapeTool::goToKeys()
{
    std::vector<float> pose = snappedToKeys(m_bench.rig(), *m_object, m_playback.player().pose());
    for (int i = 0; i < std::ssize(pose); ++i) {
        if (pose[i] != m_playback.player().pose()[i])
            m_playback.control()->setPose(i, pose[i]);
    }
    return pose;
}

void ShapeTool::press(const QPointF &point, Qt::KeyboardModifiers modifiers)
{
    m_from = m_to = point;
    m_modifiers = modifiers;
    m_moved = false;
    m_gesture = Gesture::Box;

    const std::optional<Skeleton> bones = skeleton();
    const std::optional<Vec2> arm = turnHandle();
    if (const std::optional<int> joint = bones ? handleAt(bones->joints, point) : std::nullopt) {
        m_gesture = Gesture::Joint;
        m_skeleton = *bones;
        m_joint = *joint;
    } else if (arm && handleAt(std::array{*arm}, point)) {
        m_gesture = Gesture::Turn;
    } else if (const std::optional<int> hit = handleAt(points(), point)) {
        const bool adds = modifiers.testFlag(Qt::ShiftModifier);
        if (adds && std::erase(m_chosen, *hit) == 0)
            m_chosen.push_back(*hit);
        else if (!adds && std::ranges::count(m_chosen, *hit) == 0)
            m_chosen = {*hit};
        m_gesture = Gesture::Points;
    }
}

Json ShapeTool::keyformArguments() const
{
    return {{"object", toJson(*m_object)}, {"at", m_bench.poseJson(m_pose)}};
}

Json ShapeTool::shiftArguments(Vec2 shift) const
{
    Json arguments = keyformArguments();
    for (const float weight : m_weights)
        arguments["offsets"].push_back(pointToJson(shift * weight));
    return arguments;
}

Json ShapeTool::turnArguments(const QPointF &point) const
{
    constexpr float leastScale = 0.05f; // So that it can still be seen, and dragged back.
    const Vec2 origin = points().front();
    const Vec2 from = toModel(m_from) - origin;
    const Vec2 to = toModel(point) - origin;
    Json arguments = keyformArguments();
    if (m_modifiers.testFlag(Qt::ControlModifier))
        arguments["scale"] = toJson(std::max(leastScale, norm(to) / norm(from)));
    else
        arguments["degrees"] = toJson(degrees(std::atan2(cross(from, to), dot(from, to))));
    return arguments;
}

void ShapeTool::move(const QPointF &point)
{
    m_to = point;
    if (m_gesture == Gesture::None || (!m_moved && (point - m_from).manhattanLength() < 3))
        return;
    const bool shapes = m_gesture == Gesture::Points || m_gesture == Gesture::Turn;
    if (!std::exchange(m_moved, true) && shapes) {
        m_pose = goToKeys();
        m_weights = weightsOf(points());
    }
    if (m_gesture == Gesture::Joint)
        m_skeleton.joints[m_joint] = toModel(point);
    else if (m_gesture == Gesture::Points && !points().empty())
        m_session.preview("keyform_move", shiftArguments(toModel(point) - toModel(m_from)));
    else if (m_gesture == Gesture::Turn && !points().empty())
        m_session.preview("keyform_turn", turnArguments(point));
}

void ShapeTool::release(const QPointF &point)
{
    move(point);
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    if (gesture == Gesture::Box)
        finishBox();
    else if (gesture == Gesture::Joint && m_moved)
        m_session.run("skeleton_put", toJson(m_skeleton));
    else if (gesture != Gesture::None)
        m_session.commitPreview();
}

/// A click picks a mesh, and a box picks points.
void ShapeTool::finishBox()
{
    if (!addsToSelection(m_modifiers))
        m_chosen.clear();
    if (m_moved) {
        const std::vector<Vec2> all = points();
        for (int i = 0; i < std::ssize(all); ++i) {
            if (QRectF(m_from, m_to).normalized().contains(toPixels(all[i]))
                && std::ranges::count(m_chosen, i) == 0)
                m_chosen.push_back(i);
        }
    } else {
        selectAt(m_to, m_modifiers);
    }
}

bool ShapeTool::takes(const QKeyEvent &event) const
{
    if (m_gesture != Gesture::None)
        return cancelsGesture(&event);
    return m_object
           && (event.key() == Qt::Key_Escape || event.matches(QKeySequence::SelectAll)
               || (!m_chosen.empty() && directionOf(event.key()) != Vec2{}));
}

void ShapeTool::useKey(const QKeyEvent &event)
{
    if (m_gesture != Gesture::None) {
        cancel();
    } else if (event.matches(QKeySequence::SelectAll)) {
        m_chosen.resize(points().size());
        std::iota(m_chosen.begin(), m_chosen.end(), 0);
    } else if (event.key() == Qt::Key_Escape) {
        m_chosen.empty() ? m_bench.select({}) : m_chosen.clear();
    } else if (!points().empty()) {
        m_pose = goToKeys();
        m_weights = weightsOf(points());
        const float pixels = event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
        m_session.run("keyform_move",
                      shiftArguments(directionOf(event.key()) * (pixels / m_canvas.view().pixelsPerUnit)));
    }
}

QString ShapeTool::hint() const
{
    if (!m_object)
        return tr("Click the model to select a mesh, and again for the one behind. Shift adds.");
    if (isLocked(m_bench.rig(), *m_object))
        return tr("The selection is locked.");
    if (points().empty())
        return tr("Select a mesh or a deformer that is shown, to shape it.");
    if (turnHandle())
        return tr("Drag the centre to move it and the arm to turn it. With Ctrl the arm scales.");
    return skeleton() ? tr("Drag the joints, or the points.")
                      : tr("Drag points, or a box around several. A drag edits the nearest keyform.");
}

void ShapeTool::paint(QPainter &painter)
{
    paintOnionSkin(painter);
    for (const std::string &id : m_bench.meshes())
        m_canvas.paintSelected(painter, *indexOf(m_bench.rig(), {ObjectRef::MeshKind, id}));
    if (const std::vector<Vec2> all = points(); !all.empty()) {
        paintWires(painter, all);
        paintPoints(painter, all);
    }
    if (const std::optional<Skeleton> bones = m_gesture == Gesture::Joint ? m_skeleton : skeleton())
        paintBones(painter, *bones);
    if (m_gesture == Gesture::Box && m_moved) {
        painter.setPen(QColor(selectionColor));
        painter.setBrush(withAlpha(selectionColor, 0.15f));
        painter.drawRect(QRectF(m_from, m_to));
    }
}

/// The selection at the keys on either side of the parameter's value.
void ShapeTool::paintOnionSkin(QPainter &painter) const
{
    if (!m_bench.showsOnionSkin() || !m_object || !m_bench.parameter())
        return;
    const std::vector<Axis> axes = axesOf(m_bench.rig(), *m_object);
    const std::optional<int> axis = axisOn(axes, *m_bench.parameter());
    if (!axis)
        return;
    const Player &player = m_playback.player();
    const std::vector<float> &keys = axes[*axis].keys;
    const float value = player.pose()[*m_bench.parameter()];
    Poser poser(player.drawList().rig);
    const auto paintAt = [&](float key, QRgb color) {
        std::vector<float> pose(player.pose().begin(), player.pose().end());
        pose[*m_bench.parameter()] = key;
        const DrawList &list = poser.pose(pose);
        for (const int mesh : meshesIn(m_bench.rig(), *m_object)) {
            if (list.meshes[mesh].on)
                m_canvas.paintOutline(painter, mesh, list.verticesOf(mesh), QPen(QColor(color), 1.5));
        }
    };
    if (const auto here = std::ranges::lower_bound(keys, value); here != keys.begin())
        paintAt(here[-1], lowerColor);
    if (const auto next = std::ranges::upper_bound(keys, value); next != keys.end())
        paintAt(*next, upperColor);
}

void ShapeTool::paintWires(QPainter &painter, std::span<const Vec2> points) const
{
    const Rig &rig = m_bench.rig();
    const int index = *indexOf(rig, *m_object);
    QList<QPointF> ends;
    const auto join = [&](std::size_t from, std::size_t to) {
        ends << toPixels(points[from]) << toPixels(points[to]);
    };
    if (m_object->kind == ObjectRef::MeshKind) {
        for (const auto &[a, b, c] : rig.meshes[index]->triangles) {
            join(a, b);
            join(b, c);
            join(c, a);
        }
    } else if (const auto *warp = std::get_if<Warp>(&rig.deformers[index]->kind)) {
        const std::size_t width = warp->columns + 1;
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (i % width > 0)
                join(i - 1, i);
            if (i >= width)
                join(i - width, i);
        }
    } else {
        painter.setPen(QPen(QColor(selectionColor), 2));
        painter.drawLine(toPixels(points.front()), toPixels(*turnHandle()));
        paintHandle(painter, toPixels(*turnHandle()), 6, selectionColor);
    }
    painter.setPen(QPen(QColor(0x30, 0x80, 0xE0, m_object->kind == ObjectRef::MeshKind ? 110 : 220), 0));
    painter.drawLines(ends);
}

/// The more a point follows a drag, the more it has of the selection's colour.
void ShapeTool::paintPoints(QPainter &painter, std::span<const Vec2> points) const
{
    const bool isDragging = m_gesture == Gesture::Points && m_moved;
    const std::vector<float> weights = isDragging ? m_weights : weightsOf(points);
    const std::optional<int> hovered = m_gesture == Gesture::None ? handleAt(points, m_to) : std::nullopt;
    const qreal radius = points.size() == 1 ? 6 : m_object->kind == ObjectRef::MeshKind ? 2.2 : 3;
    for (int i = 0; i < std::ssize(points); ++i)
        paintHandle(painter, toPixels(points[i]), radius + (hovered == i ? 2 : weights[i]),
                    mixed(Qt::white, selectionColor, weights[i]));
}

void ShapeTool::paintBones(QPainter &painter, const Skeleton &skeleton) const
{
    QPolygonF bones;
    for (const Vec2 joint : skeleton.joints)
        bones << toPixels(joint);
    for (const QPen &pen : {QPen(QColor(0, 0, 0, 190), 5), QPen(QColor(lowerColor), 3)}) {
        painter.setPen(pen);
        painter.drawPolyline(bones);
    }
    for (const QPointF &joint : std::as_const(bones))
        paintHandle(painter, joint, 6.5, lowerColor);
}

} // namespace furiko
