#pragma once

#include "furiko/physics/engine.h"
#include "furiko/tuning/fit.h"

#include <QLineF>
#include <QPolygonF>
#include <QRectF>

namespace furiko {

/// Returns the screen points of a group's live chain, root first. They are mirrored, so that a pull to the
/// right moves the root to the right. The root slides at most `rootTravel` from `home`, whatever the rods'
/// scale, because it often travels several times their length, which would leave the rods tiny.
QPolygonF chainOnScreen(const Group &group, const Engine &engine, int index, const QPointF &home,
                        qreal rootTravel, qreal pixelsPerUnit);

/// Returns the sum of the lengths of the group's segments.
float totalLength(const Group &group);

/// Describes an output's fan on screen. Angles are bends: radians from the rod above, positive to the right.
struct FanShape {
    QPointF pivot;
    qreal straight = 0; ///< This is the direction of no bend, in radians from straight down.
    qreal radius = 0;
    Fan fan;
    QPointF dot; ///< This handle lies on the fan's far edge.

    QPointF pointAt(qreal bend, qreal distance) const;
    qreal bendAt(const QPointF &point) const;
};

/// Holds the position of everything on the pendulum canvas, for one frame.
struct PendulumLayout {
    /// Returns the height that a canvas needs for the group's segments and labels.
    static int heightFor(const Group &group, int wanted);

    PendulumLayout() = default;
    PendulumLayout(const Group &group, const Engine &engine, int index, const QSizeF &size);

    /// Returns the output's fan, or nothing if the output reads no segment.
    std::optional<FanShape> fanFor(const Output &output, const Parameter &parameter) const;

    /// Returns the number, from 1, of the segment whose ring is nearest to the height `y`.
    int segmentNearest(qreal y) const;

    /// Returns how far the root slides from the middle of the rail at most.
    qreal rootTravel() const { return rail.dx() * 0.26; }

    QLineF rail;
    qreal pixelsPerUnit = 1;
    float span = 1; ///< The canvas fits this length. It changes in steps, so that lengths can be compared.
    qreal ringRadius = 0;
    QPolygonF live;       ///< Holds the points of the moving chain, root first.
    QPolygonF rest;       ///< Holds the chain at rest: the root first, then the rings.
    QList<QRectF> labels; ///< Holds one rectangle for each output. They never overlap.
};

} // namespace furiko
