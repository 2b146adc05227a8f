#pragma once

#include "animate/sheet_rows.h"
#include "furiko/model/motion_edits.h"

#include <QRectF>

namespace furiko {

/// Says where everything is in the sheet of keys, for painting and for the mouse.
struct SheetLayout {
    /// Holds a key as it is drawn. On a heading it stands for all keys of its rows at that time.
    struct Mark {
        QPointF at;
        std::vector<int> keys;
        Easing easing = Easing::Bezier; ///< This is how the curve goes on.
        bool isOfHeading = false;
        int plot = 0; ///< In the graph, this is the index of its curve in `plots`.
    };
    struct Handle {
        QPointF key, tip;
        bool leaves = false;
    };
    struct Plot {
        const Curve *curve = nullptr;
        Parameter range;
    };

    /// Divides the widget into its lanes. Those for what the motion lacks have no height.
    void arrange(const QRectF &widget, bool hasEvents, bool hasSound, bool hasSwing);
    /// Finds the marks, the plots and the handles that are in view. The motion must outlive them.
    void place(const Motion &motion, const ParameterTable &table, const KeyIds &selected,
               const std::vector<CurveName> &selectedRows);

    qreal xOf(float time) const { return timeLeft() + (time - firstTime) * pixelsPerSecond; }
    float timeAt(qreal x) const { return static_cast<float>(firstTime + (x - timeLeft()) / pixelsPerSecond); }
    qreal timeLeft() const { return body.left() + margin; }
    /// In the graph, each curve's range runs from a share of -1 at the bottom to 1 at the top,
    /// until the user zooms.
    qreal yOfShare(qreal share) const { return body.center().y() - (share - middleShare) * halfHeight(); }
    float shareAt(qreal y) const
    {
        return static_cast<float>(middleShare + (body.center().y() - y) / halfHeight());
    }
    qreal halfHeight() const { return valueZoom * std::max(1.0, body.height() / 2 - margin); }
    static qreal shareOf(const Parameter &range, float value)
    {
        return range.halfRange() > 0 ? (value - range.middle()) / range.halfRange() : 0;
    }

    /// Returns a row across the whole width. The first one does not scroll.
    QRectF rowRect(int row) const;
    std::optional<int> rowAt(qreal y) const;
    std::vector<int> rowsInView() const;
    const Mark *markAt(const QPointF &point, const KeyIds &preferred) const;
    const Handle *handleAt(const QPointF &point) const;

    static constexpr qreal margin = 16;
    static constexpr qreal grip = 7; ///< The mouse must be within this many pixels of a key to grab it.

    bool showsGraph = false;
    std::vector<SheetRow> rows;
    int scroll = 0;
    double firstTime = 0, pixelsPerSecond = 100;
    double middleShare = 0, valueZoom = 1;

    qreal rowHeight = 20;
    QRectF names, ruler, events, sound, body, swing;
    std::vector<Mark> marks;
    std::vector<Plot> plots;
    std::vector<Handle> handles;
    QRectF selectionBox; ///< Its edges scale the selected keys. It is null unless they are at several times.
};

} // namespace furiko
