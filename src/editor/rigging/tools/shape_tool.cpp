#include "rigging/tools/shape_tool.h"

#include "furiko/authoring/skeleton.h"
#include "furiko/rig/key_edits.h"
#include "look/theme.h"
#include "preview/model_view.h"
#include "session/playback.h"
#include "session/session.h"
#include "widgets/controls.h"

#include "furiko/commands/generator_commands.h"
#include "rigging/tools/hands.h"
#include <QKeyEvent>
#include <QPainter>

namespace furiko {

namespace {

constexpr Vec2 boxMiddle{0.5f, 0.5f};
constexpr float boxMargin = 14; // Pixels, so that its handles do not lie on the points.

/// Zero for any other key than an arrow.
Vec2 directionOf(int key)
{
    const auto sign = [key](Qt::Key back, Qt::Key forward) {
        return key == back ? -1.0f : key == forward ? 1.0f : 0.0f;
    };
    return {sign(Qt::Key_Left, Qt::Key_Right), sign(Qt::Key_Up, Qt::Key_Down)};
}

} // namespace

ShapeTool::ShapeTool(Session &session, Playback &playback, ModelView &canvas)
    : PointTool(session, playback, canvas)
{
    connect(&session, &Session::historyChanged, this, [this] {
        ChosenPoints chosen = m_session.points();
        for (const Handles &own : handles())
            std::erase_if(chosen[own.object], [&](int point) { return point >= std::ssize(own.points); });
        m_session.choosePoints(std::move(chosen));
    });
}

std::optional<std::array<Vec2, 2>> ShapeTool::arm() const
{
    constexpr float armPixels = 70;
    const std::vector<Handles> all = handles();
    if (all.empty() || all.back().points.size() != 1 || all.back().object != *m_session.currentObject()
        || all.back().object.kind != ObjectRef::DeformerKind)
        return std::nullopt;
    const Space &space = *m_playback.player().poser().spaceOf(*indexOf(m_session.rig(), all.back().object));
    const Vec2 origin = space.map({}), up = space.map({0, -1}) - origin;
    return std::array{
        origin,
        origin + (norm(up) > 0 ? up / norm(up) : Vec2{0, -1}) * (armPixels / m_canvas.view().pixelsPerUnit)};
}

/// Joints are where they are at rest, so they show only then.
std::optional<Skeleton> ShapeTool::skeleton() const
{
    const Document &document = m_session.document();
    const ObjectRef *object = m_session.currentObject();
    const Skeleton *found =
        object && object->kind == ObjectRef::MeshKind && !isLocked(m_session.rig(), *object)
            ? skeletonOf(document, object->id)
            : nullptr;
    return found && std::ranges::equal(m_playback.player().pose(), document.parameters->defaultPose())
               ? std::optional(*found)
               : std::nullopt;
}

/// The soft radius reaches from the chosen points of any object into all the others.
std::vector<std::vector<float>> ShapeTool::weightsOf(std::span<const Handles> all) const
{
    std::vector<Vec2> points;
    std::vector<int> chosen;
    for (const Handles &own : all) {
        for (const int point : m_session.pointsOf(own.object)) {
            if (point < std::ssize(own.points))
                chosen.push_back(static_cast<int>(points.size()) + point);
        }
        points.insert(points.end(), own.points.begin(), own.points.end());
    }
    const std::vector<float> joined = softWeights(
        points, chosen, m_session.toolSettings().softRadius / m_session.rig().canvas.pixelsPerUnit);
    std::vector<std::vector<float>> weights;
    for (auto next = joined.begin(); const Handles &own : all)
        next += std::ssize(weights.emplace_back(next, next + std::ssize(own.points)));
    return weights;
}

Box ShapeTool::chosenBox(std::span<const Handles> all) const
{
    Box box;
    for (const Handles &own : all) {
        for (const int point : m_session.pointsOf(own.object)) {
            if (point < std::ssize(own.points))
                box.include(std::span(own.points).subspan(point, 1));
        }
    }
    return box.isEmpty() || box.size() == Vec2{} ? Box() : box;
}

std::vector<ShapeTool::BoxHandle> ShapeTool::handlesOf(const Box &box) const
{
    if (box.isEmpty())
        return {};
    const float margin = boxMargin / m_canvas.view().pixelsPerUnit;
    const Box shown = box.grown({margin, margin});
    std::vector all{BoxHandle{std::nullopt, shown.at({0.5f, 0}) - Vec2{0, 1.6f * margin}}};
    for (const float y : {0.0f, 0.5f, 1.0f}) {
        for (const float x : {0.0f, 0.5f, 1.0f}) {
            if (Vec2{x, y} != boxMiddle)
                all.push_back({Vec2{x, y}, shown.at({x, y})});
        }
    }
    return all;
}

/// Those of the current object come first.
bool ShapeTool::grabPoint(std::span<const Handles> all)
{
    for (std::size_t left = all.size(); left > 0; --left) {
        const Handles &own = all[left - 1];
        const std::optional<int> hit = handleAt(own.points, m_from);
        if (!hit)
            continue;
        ChosenPoints chosen = m_session.points();
        if (m_modifiers.testFlag(Qt::ShiftModifier) && chosen[own.object].erase(*hit) == 0)
            chosen[own.object].insert(*hit);
        else if (!m_modifiers.testFlag(Qt::ShiftModifier) && !chosen[own.object].contains(*hit))
            chosen = {{own.object, {*hit}}};
        m_session.choosePoints(std::move(chosen));
        return true;
    }
    return false;
}

void ShapeTool::press(const QPointF &point, Qt::KeyboardModifiers modifiers)
{
    m_from = m_to = point;
    m_lasso = {point};
    m_modifiers = modifiers;
    m_moved = false;
    m_boxHandle = boxMiddle;
    const std::vector<Handles> all = handles();
    const Box box = chosenBox(all);
    const std::vector<BoxHandle> ofBox = handlesOf(box);
    const auto grabbed = std::ranges::find_if(
        ofBox, [&](const BoxHandle &handle) { return handleAt({&handle.place, 1}, point).has_value(); });
    const std::optional<Skeleton> bones = skeleton();
    const int end = arm() ? handleAt(*arm(), point).value_or(noIndex) : noIndex;
    const bool isInBox = box.contains(toModel(point)) && !addsToSelection(modifiers);
    if (const std::optional<int> joint = bones ? handleAt(bones->joints, point) : std::nullopt) {
        std::tie(m_gesture, m_skeleton, m_joint) = std::tuple(Gesture::Joint, *bones, *joint);
    } else if (end == 1 || (end == 0 && modifiers.testFlag(Qt::ControlModifier))) {
        m_gesture = end == 1 ? Gesture::Turn : Gesture::Pivot;
    } else if (grabbed != ofBox.end()) {
        std::tie(m_gesture, m_boxHandle) = std::pair(Gesture::Box, grabbed->shares);
    } else if (m_session.tool() == Tool::Lasso) { // It may start among points.
        m_gesture = isInBox ? Gesture::Box : Gesture::Enclose;
    } else {
        m_gesture = grabPoint(all) ? Gesture::Points : isInBox ? Gesture::Box : Gesture::Enclose;
    }
}

void ShapeTool::beginShaping()
{
    m_pose = goToKeys();
    m_start = handles();
    m_weights = weightsOf(m_start);
}

MovePoints ShapeTool::dragCommand(const BoxDrag &drag) const
{
    Offsets offsets(m_start.size());
    for (std::size_t i = 0; i < m_start.size(); ++i) {
        std::ranges::transform(
            m_start[i].points, m_weights[i], std::back_inserter(offsets[i]), [&](Vec2 point, float weight) {
                return (drag.handle == boxMiddle ? drag.to - drag.from : drag.map(point) - point) * weight;
            });
    }
    return moveCommand(m_pose, m_start, offsets);
}

Request ShapeTool::turnCommand() const
{
    constexpr float leastScale = 0.05f; // So that it can still be seen, and dragged back.
    const Vec2 origin = m_start.back().points.front();
    const Vec2 from = toModel(m_from) - origin, to = toModel(m_to) - origin;
    const ObjectRef &object = m_start.back().object;
    if (m_gesture == Gesture::Pivot)
        return MovePivot{object, to - from, m_pose};
    if (m_modifiers.testFlag(Qt::ControlModifier))
        return TurnRotation{
            .object = object, .at = m_pose, .scale = std::max(leastScale, norm(to) / norm(from))};
    return TurnRotation{object, m_pose, degrees(angleBetween(from, to))};
}

void ShapeTool::move(const QPointF &point)
{
    m_to = point;
    if (m_gesture == Gesture::None || (!m_moved && (point - m_from).manhattanLength() < 3))
        return;
    if (!std::exchange(m_moved, true) && m_gesture != Gesture::Enclose && m_gesture != Gesture::Joint)
        beginShaping();
    if (m_gesture == Gesture::Enclose)
        m_lasso << point;
    else if (m_gesture == Gesture::Joint)
        m_skeleton.joints[m_joint] = toModel(point);
    else if (m_start.empty())
        return;
    else if (m_gesture == Gesture::Turn || m_gesture == Gesture::Pivot)
        m_session.preview(turnCommand());
    else
        m_session.preview(dragCommand({chosenBox(m_start), m_boxHandle, toModel(m_from), toModel(point),
                                       m_modifiers.testFlag(Qt::ShiftModifier)}));
}

void ShapeTool::release(const QPointF &point)
{
    move(point);
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    if (gesture == Gesture::Enclose || (gesture == Gesture::Box && !m_moved && m_boxHandle == boxMiddle))
        finishEnclosing();
    else if (gesture == Gesture::Joint && m_moved)
        m_session.run(PutSkeleton{m_skeleton.id, m_skeleton});
    else if (gesture != Gesture::None)
        m_session.commitPreview();
}

std::vector<Vec2> ShapeTool::enclosure() const
{
    const QPolygonF outline = m_session.tool() == Tool::Lasso ? m_lasso : QPolygonF(QRectF(m_from, m_to));
    return mapped(outline, [this](const QPointF &point) { return toModel(point); });
}

/// A click picks a mesh. A box or a lasso picks points, and with nothing selected the meshes that lie in it
/// too.
void ShapeTool::finishEnclosing()
{
    ChosenPoints chosen = addsToSelection(m_modifiers) ? m_session.points() : ChosenPoints();
    const std::vector<Vec2> outline = enclosure();
    const auto isEnclosed = [&](Vec2 point) { return isInsideLasso(point, outline); };
    if (m_moved && m_session.objects().empty()) {
        const DrawList &list = m_playback.player().drawList();
        std::vector<ObjectRef> meshes;
        for (int mesh = 0; mesh < std::ssize(list.meshes); ++mesh) {
            const ObjectRef object{ObjectRef::MeshKind, m_session.rig().meshes[mesh]->id};
            const bool isMostlyIn = 2 * std::ranges::count_if(list.verticesOf(mesh), isEnclosed)
                                    > std::ssize(list.verticesOf(mesh));
            if (list.meshes[mesh].look.opacity > 0 && isMostlyIn && !isLocked(m_session.rig(), object))
                meshes.push_back(object);
        }
        m_session.selectObjects(std::move(meshes));
    }
    for (const Handles &own : m_moved ? handles() : std::vector<Handles>()) {
        for (int i = 0; i < std::ssize(own.points); ++i) {
            if (isEnclosed(own.points[i]))
                chosen[own.object].insert(i);
        }
    }
    m_session.choosePoints(std::move(chosen));
    if (!m_moved)
        selectAt(m_to, m_modifiers);
}

bool ShapeTool::takes(const QKeyEvent &event) const
{
    if (m_gesture != Gesture::None)
        return cancelsGesture(&event);
    return m_session.currentObject()
           && (event.key() == Qt::Key_Escape || event.matches(QKeySequence::SelectAll)
               || (!m_session.points().empty()
                   && (directionOf(event.key()) != Vec2{} || event.matches(QKeySequence::Delete))));
}

void ShapeTool::useKey(const QKeyEvent &event)
{
    if (m_gesture != Gesture::None) {
        cancel();
    } else if (event.matches(QKeySequence::SelectAll)) {
        ChosenPoints all;
        for (const Handles &own : handles()) {
            for (int i = 0; i < std::ssize(own.points); ++i)
                all[own.object].insert(i);
        }
        m_session.choosePoints(std::move(all));
    } else if (event.matches(QKeySequence::Delete)) {
        const EditMesh deletion{*m_session.currentObject(), EditMesh::DeleteVertices,
                                m_session.pointsOf(*m_session.currentObject())};
        m_session.choosePoints({});
        m_session.run(deletion);
    } else if (event.key() == Qt::Key_Escape) {
        m_session.points().empty() ? m_session.selectObjects({}) : m_session.choosePoints({});
    } else if (beginShaping(); !m_start.empty()) {
        const float pixels = event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
        m_session.run(
            dragCommand({.handle = boxMiddle,
                         .to = directionOf(event.key()) * (pixels / m_canvas.view().pixelsPerUnit)}));
    }
}

QString ShapeTool::hint() const
{
    const std::vector<Handles> all = handles();
    if (all.empty())
        return m_session.currentObject() || m_session.tool() != Tool::Lasso
                   ? idleHint()
                   : tr("Draw a line around meshes to select them.");
    if (const std::optional<QString> keys = keysHint())
        return *keys;
    if (!chosenBox(all).isEmpty())
        return tr("Drag the box to move the points, its corners to scale them, and its knob to turn them.");
    if (arm())
        return tr("Drag the centre to move it and the arm to turn it. With Ctrl the centre moves alone, and "
                  "the arm scales.");
    if (m_session.tool() == Tool::Lasso)
        return tr("Draw a line around points to choose them.");
    if (m_session.toolSettings().editsAllKeys)
        return tr("A drag edits the keyforms at all keys of the selected parameter.");
    return skeleton() ? tr("Drag the joints, or the points.")
                      : tr("Drag points, or a box around several. A drag edits the nearest keyform.");
}

void ShapeTool::paint(QPainter &painter)
{
    const std::vector<Handles> all = handles();
    paintSelection(painter, all);
    if (const auto ends = arm()) {
        painter.setPen(QPen(QColor(selectionColor), 2));
        painter.drawLine(toPixels(ends->front()), toPixels(ends->back()));
        paintHandle(painter, toPixels(ends->back()), 6, selectionColor);
    }
    const bool isDragging = m_moved && (m_gesture == Gesture::Points || m_gesture == Gesture::Box)
                            && m_start.size() == all.size();
    const std::vector<std::vector<float>> weights = isDragging ? m_weights : weightsOf(all);
    for (std::size_t i = 0; i < all.size(); ++i)
        paintPoints(painter, all[i], weights[i],
                    m_gesture == Gesture::None ? handleAt(all[i].points, m_to) : std::nullopt);
    if (!isDragging)
        paintBox(painter, chosenBox(all));
    if (const std::optional<Skeleton> bones = m_gesture == Gesture::Joint ? m_skeleton : skeleton())
        paintBones(painter, m_canvas, bones->joints);
    if (m_gesture == Gesture::Enclose && m_moved) {
        painter.setPen(QColor(selectionColor));
        painter.setBrush(withAlpha(selectionColor, 0.15f));
        painter.drawPolygon(m_session.tool() == Tool::Lasso ? m_lasso : QPolygonF(QRectF(m_from, m_to)));
    }
}

void ShapeTool::paintBox(QPainter &painter, const Box &box) const
{
    const std::vector<BoxHandle> all = handlesOf(box);
    if (all.empty())
        return;
    painter.setPen(QPen(QColor(selectionColor), 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(toPixels(all[1].place), toPixels(all.back().place)));
    painter.drawLine(toPixels(all[0].place), toPixels(all[2].place));
    paintHandle(painter, toPixels(all[0].place), 5, selectionColor);
    painter.setBrush(Qt::white);
    for (const BoxHandle &handle : std::span(all).subspan(1))
        painter.drawRect(QRectF(toPixels(handle.place) - QPointF(3.5, 3.5), QSizeF(7, 7)));
}

} // namespace furiko
