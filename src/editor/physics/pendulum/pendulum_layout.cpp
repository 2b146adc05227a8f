#include "physics/pendulum/pendulum_layout.h"

#include "widgets/controls.h"

#include <QtMath>

#include <numeric>

namespace furiko {

namespace {

constexpr qreal railY = 46;
constexpr qreal margin = 6;
constexpr qreal footRoom = 26;
constexpr qreal tallestChain = 520;

int labelPitch()
{
    return controlHeight() + 1;
}

/// The first of a series of round numbers that holds `length`.
float spanFor(float length)
{
    if (!(length > 1e-3f && length < 1e30f))
        return 1;
    const float decade = std::pow(10.0f, std::floor(std::log10(length)));
    for (const float step : {1.0f, 1.2f, 1.5f, 1.8f, 2.4f, 3.0f, 4.0f, 5.0f, 6.0f, 8.0f}) {
        if (step * decade >= length)
            return step * decade;
    }
    return 10 * decade;
}

/// Moves ascending positions as little as it can so that they are `pitch` apart and within bounds.
std::vector<qreal> spreadOut(const std::vector<qreal> &wanted, qreal pitch, qreal first, qreal last)
{
    // Less its rank times the pitch, each must be no lower than the one before: pool those that are not.
    struct Pool {
        qreal sum;
        int count;
        qreal mean() const { return sum / count; }
    };
    std::vector<Pool> pools;
    for (int i = 0; i < std::ssize(wanted); ++i) {
        Pool pool{wanted[i] - i * pitch, 1};
        for (; !pools.empty() && pools.back().mean() > pool.mean(); pools.pop_back())
            pool = {pool.sum + pools.back().sum, pool.count + pools.back().count};
        pools.push_back(pool);
    }
    const qreal lastStart = std::max(first, last - static_cast<qreal>(std::ssize(wanted) - 1) * pitch);
    std::vector<qreal> placed;
    for (const Pool &pool : pools) {
        for (int i = 0; i < pool.count; ++i)
            placed.push_back(std::clamp(pool.mean(), first, lastStart)
                             + static_cast<qreal>(placed.size()) * pitch);
    }
    return placed;
}

/// Keeps what is painted within what a painter copes with, however extreme the values.
qreal bounded(qreal pixels)
{
    return std::isfinite(pixels) ? std::clamp(pixels, -4000.0, 4000.0) : 0;
}

} // namespace

float totalLength(const Group &group)
{
    return std::transform_reduce(group.segments.begin(), group.segments.end(), 0.0f, std::plus(),
                                 [](const Segment &segment) { return std::abs(segment.length); });
}

QPolygonF chainOnScreen(const Group &group, const Engine &engine, int index, const QPointF &home,
                        qreal rootTravel, qreal pixelsPerUnit)
{
    float share = 0;
    for (const Input &input : group.inputs)
        share += input.type == Channel::Angle ? 0 : std::abs(input.weight) / 100;
    const float farthest =
        share * std::max(std::abs(group.position.minimum), std::abs(group.position.maximum));
    const Vec2 root = engine.position(index, 0);
    const qreal slide = -root.x * std::min(pixelsPerUnit, rootTravel / std::max(farthest, 1e-6f));

    QPolygonF chain{home + QPointF(std::clamp(bounded(slide), -rootTravel, rootTravel), 0)};
    for (int vertex = 1; vertex <= group.segmentCount(); ++vertex) {
        const Vec2 offset = engine.position(index, vertex) - root;
        chain.append(chain.front()
                     + QPointF(bounded(-offset.x * pixelsPerUnit), bounded(offset.y * pixelsPerUnit)));
    }
    return chain;
}

QPointF FanShape::pointAt(qreal bend, qreal distance) const
{
    return pivot + distance * QPointF(std::sin(straight + bend), std::cos(straight + bend));
}

qreal FanShape::bendAt(const QPointF &point) const
{
    return std::remainder(std::atan2(point.x() - pivot.x(), point.y() - pivot.y()) - straight,
                          2 * std::numbers::pi);
}

int PendulumLayout::heightFor(const Group &group, int wanted)
{
    constexpr int segmentRoom = 18;
    const qreal forChain = std::min<qreal>(tallestChain, group.segmentCount() * segmentRoom) + footRoom;
    const qreal forLabels = static_cast<qreal>(group.outputs.size()) * labelPitch() + footRoom;
    return std::max(wanted, qCeil(railY + std::max(forChain, forLabels)));
}

PendulumLayout::PendulumLayout(const Group &group, const Engine &engine, int index, const QSizeF &size)
    : span(spanFor(totalLength(group)))
{
    const qreal labelWidth = group.outputs.empty() ? 0 : std::min<qreal>(fieldWidth(22), size.width() * 0.38);
    const qreal labelLeft = size.width() - margin - labelWidth;
    rail = {2 * margin, railY, labelLeft - margin, railY};
    pixelsPerUnit = std::min(size.height() - railY - footRoom, tallestChain) / span;
    live = chainOnScreen(group, engine, index, rail.center(), rootTravel(), pixelsPerUnit);

    rest.append(live.front());
    for (const Segment &segment : group.segments)
        rest.append(rest.back() + QPointF(0, bounded(segment.length * pixelsPerUnit)));
    ringRadius = std::clamp((rest.back().y() - railY) / std::max(group.segmentCount(), 1) * 0.42, 3.5, 11.0);

    const auto levelOf = [&](int output) {
        const int vertex = group.outputs[output].vertex;
        return group.hasSegment(vertex) ? rest[vertex].y() : size.height();
    };
    std::vector<int> order(group.outputs.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, levelOf);
    std::vector<qreal> levels = mapped(order, levelOf);
    const qreal half = labelPitch() / 2.0;
    levels = spreadOut(levels, labelPitch(), railY + half, size.height() - footRoom + margin - half);

    labels.resize(std::ssize(order));
    for (std::size_t i = 0; i < order.size(); ++i)
        labels[order[i]] = QRectF(std::round(labelLeft), std::floor(levels[i] - half), std::round(labelWidth),
                                  labelPitch() - 2);
}

std::optional<FanShape> PendulumLayout::fanFor(const Output &output, const Parameter &parameter) const
{
    if (output.vertex < 1 || output.vertex >= live.size())
        return std::nullopt;
    const QPointF pivot = live[output.vertex - 1];
    const QPointF above = output.vertex > 1 ? pivot - live[output.vertex - 2] : QPointF(0, 1);
    const qreal rod = QLineF(pivot, live[output.vertex]).length();
    FanShape shape{pivot, std::atan2(above.x(), above.y()),
                   std::clamp(rod * 0.8, 42.0, std::max(42.0, rail.dx() * 0.42)), fanOf(output, parameter)};

    // A wide fan rises above its pivot; its dot stays where it can be reached.
    const qreal rise = -std::cos(shape.straight + shape.fan.farEdge());
    shape.dot = shape.pointAt(shape.fan.farEdge(),
                              rise > 0 ? std::min(shape.radius, (pivot.y() - margin) / rise) : shape.radius);
    return shape;
}

int PendulumLayout::segmentNearest(qreal y) const
{
    const auto nearest = std::ranges::min_element(
        rest.begin() + 1, rest.end(), {}, [&](const QPointF &ring) { return std::abs(ring.y() - y); });
    return static_cast<int>(nearest - rest.begin());
}

} // namespace furiko
