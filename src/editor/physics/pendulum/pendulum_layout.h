#pragma once

#include "furiko/physics/engine.h"
#include "furiko/tuning/fit.h"

#include <QLineF>
#include <QPolygonF>
#include <QRectF>

namespace furiko {

/// A group's live chain on screen, root first. The picture is mirrored, so that a pull to the right moves the
/// root to the right. The root slides at most `rootTravel` from `home`, whatever the rods' scale: it often
/// travels several times their length, which would leave them tiny.
QPolygonF chainOnScreen(const Group &group, const Engine &engine, int index, const QPointF &home,
                        qreal rootTravel, qreal pixelsPerUnit);

/// The sum of the segments' lengths.
float totalLength(const Group &group);

/// An output's fan on screen. Angles are bends: radians from the rod above, positive toward the right.
struct FanShape {
    QPointF pivot;
    qreal straight = 0; ///< The direction of no bend, in radians from straight down.
    qreal radius = 0;
    Fan fan;
    QPointF dot; ///< On the far edge.

    QPointF pointAt(qreal bend, qreal distance) const;
    qreal bendAt(const QPointF &point) const;
};

/// Where everything on the pendulum canvas is, in one frame.
struct PendulumLayout {
    /// The height that a canvas needs for its segments and labels.
    static int heightFor(const Group &group, int wanted);

    PendulumLayout() = default;
    PendulumLayout(const Group &group, const Engine &engine, int index, const QSizeF &size);

    /// Nothing if the output reads no segment.
    std::optional<FanShape> fanFor(const Output &output, const Parameter &parameter) const;

    /// The segment, from 1, whose ring is nearest to that height.
    int segmentNearest(qreal y) const;

    QLineF rail;
    qreal pixelsPerUnit = 1;
    float span =
        1; ///< The length that the canvas has room for. It changes in steps, so that lengths compare.
    qreal ringRadius = 0;
    QPolygonF live;       ///< Root first.
    QPolygonF rest;       ///< Root first, then the rings.
    QList<QRectF> labels; ///< One for each output. They never overlap.
};

} // namespace furiko
