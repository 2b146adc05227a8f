#pragma once

#include "furiko/document/recipes.h"
#include "furiko/formats/text/json.h"
#include "preview/canvas_tool.h"

namespace furiko {

class Playback;
class Session;

/// Picks meshes, and drags the vertices, lattice points, rotation handles and joints of the selection.
class ShapeTool : public CanvasTool
{
    Q_OBJECT

public:
    ShapeTool(Session &session, Playback &playback, Workbench &bench, ModelView &canvas);

    void press(const QPointF &point, Qt::KeyboardModifiers modifiers) override;
    void move(const QPointF &point) override;
    void release(const QPointF &point) override;
    bool takes(const QKeyEvent &event) const override;
    void useKey(const QKeyEvent &event) override;
    void paint(QPainter &painter) override;
    QString hint() const override;

    /// Of the current object.
    const std::vector<int> &chosenPoints() const { return m_chosen; }

private:
    enum class Gesture { None, Box, Points, Turn, Joint };

    std::vector<Vec2> points() const;
    std::optional<Vec2> turnHandle() const;
    std::optional<Skeleton> skeleton() const;
    std::vector<float> weightsOf(std::span<const Vec2> points) const;
    std::vector<float> goToKeys();
    Json keyformArguments() const;
    Json shiftArguments(Vec2 shift) const;
    Json turnArguments(const QPointF &point) const;
    void finishBox();
    void cancel();

    void paintOnionSkin(QPainter &painter) const;
    void paintWires(QPainter &painter, std::span<const Vec2> points) const;
    void paintPoints(QPainter &painter, std::span<const Vec2> points) const;
    void paintBones(QPainter &painter, const Skeleton &skeleton) const;

    Session &m_session;
    Playback &m_playback;
    std::optional<ObjectRef> m_object; ///< The one that the chosen points are of.
    std::vector<int> m_chosen;

    Gesture m_gesture = Gesture::None;
    bool m_moved = false;
    Qt::KeyboardModifiers m_modifiers;
    QPointF m_from, m_to;
    std::vector<float> m_pose;
    std::vector<float> m_weights;
    Skeleton m_skeleton;
    int m_joint = 0;
};

} // namespace furiko
