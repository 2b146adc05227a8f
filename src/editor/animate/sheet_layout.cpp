#include "animate/sheet_layout.h"

#include "widgets/controls.h"

#include <QLineF>
#include <QPolygonF>

namespace furiko {
namespace {

void placeInRow(SheetLayout &layout, int index, const std::map<CurveName, const Curve *> &curves)
{
    const SheetRow &row = layout.rows[index];
    const qreal y = layout.rowRect(index).center().y();
    std::map<int, SheetLayout::Mark> byPixel;
    for (const CurveName &name : row.curves) {
        const auto found = curves.find(name);
        for (std::size_t i = 0; found != curves.end() && i < found->second->keys.size(); ++i) {
            const std::vector<CurveKey> &keys = found->second->keys;
            const qreal x = layout.xOf(keys[i].point.x);
            if (x < layout.body.left() || x > layout.body.right())
                continue;
            const Easing easing = keys[std::min(i + 1, keys.size() - 1)].easing;
            byPixel.try_emplace(qRound(x / 2), SheetLayout::Mark{{x, y}, {}, easing, row.isHeading})
                .first->second.keys.push_back(keys[i].id);
        }
    }
    for (auto &[pixel, mark] : byPixel)
        layout.marks.push_back(std::move(mark));
}

void placeInGraph(SheetLayout &layout, const Motion &motion, const KeyIds &selected)
{
    constexpr std::size_t mostHandles = 400;
    for (int plot = 0; plot < std::ssize(layout.plots); ++plot) {
        const Parameter &range = layout.plots[plot].range;
        const std::vector<CurveKey> keys =
            keysOf(knotsOf(*layout.plots[plot].curve, motion.restrictedBeziers));
        const auto pixelOf = [&](Vec2 point) {
            return QPointF(layout.xOf(point.x), layout.yOfShare(SheetLayout::shareOf(range, point.y)));
        };
        for (std::size_t i = 0; i < keys.size(); ++i) {
            const QPointF at = pixelOf(keys[i].point);
            if (at.x() < layout.body.left() || at.x() > layout.body.right())
                continue;
            const CurveKey &next = keys[std::min(i + 1, keys.size() - 1)];
            layout.marks.push_back({at, {keys[i].id}, next.easing, false, plot});
            if (!selected.contains(keys[i].id) || layout.handles.size() >= mostHandles)
                continue;
            if (i > 0 && keys[i].easing == Easing::Bezier)
                layout.handles.push_back({at, pixelOf(keys[i].arriving), false});
            if (i + 1 < keys.size() && next.easing == Easing::Bezier)
                layout.handles.push_back({at, pixelOf(next.leaving), true});
        }
    }
}

} // namespace

void SheetLayout::arrange(const QRectF &widget, bool hasEvents, bool hasSound, bool hasSwing)
{
    rowHeight = controlHeight() - 3;
    const qreal left = widget.left() + std::min<qreal>(fieldWidth(23), widget.width() / 3);
    qreal top = widget.top();
    const auto lane = [&](qreal height) {
        return QRectF(left, std::exchange(top, top + height), widget.right() - left, height);
    };
    const qreal swingHeight = hasSwing ? std::clamp(widget.height() / 5, rowHeight, 3 * rowHeight) : 0;
    ruler = lane(controlHeight());
    events = lane(hasEvents ? rowHeight : 0);
    sound = lane(hasSound ? 1.5 * rowHeight : 0);
    body = lane(std::max(rowHeight, widget.bottom() - top - swingHeight));
    swing = lane(swingHeight);
    names = {widget.left(), body.top(), left - widget.left(), body.height()};
}

QRectF SheetLayout::rowRect(int row) const
{
    return {names.left(), body.top() + (row == 0 ? 0 : row * rowHeight - scroll), body.right() - names.left(),
            rowHeight};
}

std::optional<int> SheetLayout::rowAt(qreal y) const
{
    const qreal down = y - body.top();
    const int row = down < rowHeight ? 0 : static_cast<int>((down + scroll) / rowHeight);
    return down >= 0 && y < body.bottom() && row < std::ssize(rows) ? std::optional(row) : std::nullopt;
}

std::vector<int> SheetLayout::rowsInView() const
{
    std::vector<int> shown;
    for (int row = 1 + static_cast<int>(scroll / rowHeight);
         row < std::ssize(rows) && rowRect(row).top() < body.bottom(); ++row)
        shown.push_back(row);
    if (!rows.empty())
        shown.push_back(0); // It is painted last, over those that have scrolled under it.
    return shown;
}

void SheetLayout::place(const Motion &motion, const ParameterTable &table, const KeyIds &selected,
                        const std::vector<CurveName> &selectedRows)
{
    constexpr std::size_t mostPlots = 24;
    marks.clear();
    plots.clear();
    handles.clear();
    std::map<CurveName, const Curve *> curves;
    for (const Curve &curve : motion.curves)
        curves.emplace(CurveName::of(curve), &curve);
    if (showsGraph) {
        // Without selected rows it shows the curves that move. Cubism Editor gives a motion many flat ones.
        for (const CurveName &name : selectedRows.empty() ? rows.front().curves : selectedRows) {
            const Curve *curve = curves.contains(name) ? curves.at(name) : nullptr;
            const auto differs = [&](const CurveKey &key) {
                return key.point.y != curve->keys.front().point.y || selected.contains(key.id);
            };
            if (curve && plots.size() < mostPlots
                && (!selectedRows.empty() || std::ranges::any_of(curve->keys, differs)))
                plots.push_back({curve, rangeOf(name, table)});
        }
        placeInGraph(*this, motion, selected);
    } else {
        for (const int row : rowsInView()) {
            if (row == 0 || rowRect(row).center().y() > body.top() + rowHeight)
                placeInRow(*this, row, curves);
        }
    }
    QPolygonF chosen;
    for (const Mark &mark : marks) {
        if (std::ranges::any_of(mark.keys, [&](int key) { return selected.contains(key); })
            && !mark.isOfHeading)
            chosen << mark.at;
    }
    const std::optional<std::pair<float, float>> times = timesOf(motion, selected);
    selectionBox = {};
    if (times && times->second > times->first + sameKeyTime && !chosen.isEmpty()) {
        const QRectF box = chosen.boundingRect();
        selectionBox =
            QRectF(QPointF(xOf(times->first), box.top()), QPointF(xOf(times->second), box.bottom()))
                .adjusted(-12, showsGraph ? -12 : -rowHeight / 2, 12, showsGraph ? 12 : rowHeight / 2);
    }
}

const SheetLayout::Mark *SheetLayout::markAt(const QPointF &point, const KeyIds &preferred) const
{
    const auto distanceTo = [&](const Mark &mark) {
        return QLineF(mark.at, point).length() - (preferred.contains(mark.keys.front()) ? 1 : 0);
    };
    const auto nearest = std::ranges::min_element(marks, {}, distanceTo);
    return nearest != marks.end() && distanceTo(*nearest) <= grip && body.contains(point) ? &*nearest
                                                                                          : nullptr;
}

const SheetLayout::Handle *SheetLayout::handleAt(const QPointF &point) const
{
    const auto found = std::ranges::find_if(handles, [&](const Handle &handle) {
        return QLineF(handle.tip, point).length() <= std::min(grip, QLineF(handle.key, point).length());
    });
    return found == handles.end() ? nullptr : &*found;
}

} // namespace furiko
