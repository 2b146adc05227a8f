#pragma once

#include "physics/pendulum/pendulum_layout.h"

#include <QPalette>

class QPainter;

namespace furiko {

/// Identifies an item on the pendulum canvas that the mouse can point at.
struct CanvasItem {
    enum Kind { Space, Ring, Label, FanDot };

    Kind kind = Space;
    int index = 0; ///< This is the segment of a ring, from 1, or the output of a label or a dot.

    bool operator==(const CanvasItem &) const = default;
};

/// Holds all that is needed to paint one frame of the pendulum canvas.
struct PendulumPicture {
    const Group &group;
    const ParameterTable &parameters;
    const Engine &engine;
    int index; ///< This is the group's index in the engine.
    const PendulumLayout &layout;
    std::optional<int> selectedSegment;
    std::optional<int> selectedOutput;
    std::optional<FanShape> fan;
    CanvasItem pointedAt;
    std::optional<qreal> draggedLabelY; ///< The label in `pointedAt` is being dragged at this height.
    QPolygonF trail;                    ///< The tip has come along these points.
    QPolygonF twin;                     ///< This is the chain of the version that is compared with.

    void paint(QPainter &painter, const QPalette &palette) const;
};

/// Paints the rods and bobs of a chain, whose first point is the root.
void paintChain(QPainter &painter, const QPolygonF &chain, const QColor &color, qreal bobRadius);

} // namespace furiko
