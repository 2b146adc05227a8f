#pragma once

#include "physics/pendulum/pendulum_layout.h"

#include <QPalette>

class QPainter;

namespace furiko {

/// A thing on the pendulum canvas that can be pointed at.
struct CanvasItem {
    enum Kind { Space, Ring, Label, FanDot };

    Kind kind = Space;
    int index = 0; ///< A ring's segment, from 1; a label's or a dot's output.

    bool operator==(const CanvasItem &) const = default;
};

/// One frame of the pendulum canvas, with all that it takes to paint it.
struct PendulumPicture {
    const Group &group;
    const ParameterTable &parameters;
    const Engine &engine;
    int index; ///< Of the group in the engine.
    const PendulumLayout &layout;
    std::optional<int> selectedSegment;
    std::optional<int> selectedOutput;
    std::optional<FanShape> fan;
    CanvasItem pointedAt;
    std::optional<qreal> draggedLabelY; ///< The label pointed at is being carried at this height.

    void paint(QPainter &painter, const QPalette &palette) const;
};

/// Rods and bobs, root first.
void paintChain(QPainter &painter, const QPolygonF &chain, const QColor &color, qreal bobRadius);

} // namespace furiko
