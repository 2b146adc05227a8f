#pragma once

#include "animate/sheet_layout.h"
#include "furiko/model/sound.h"

#include <QCoreApplication>

class QPainter;
class QPalette;

namespace furiko {

class Animation;
class BakedSwing;

/// Paints the sheet of keys, for the motion that is being edited.
class SheetPainter
{
    Q_DECLARE_TR_FUNCTIONS(SheetPainter)

public:
    SheetPainter(QPainter &painter, const QPalette &palette, const SheetLayout &layout,
                 const Animation &animation);

    /// Paints all that stays in place while the motion plays. `sound` may be null.
    void paintStill(const Sound *sound) const;
    void paintPlayhead() const;

private:
    void paintTimeGrid() const;
    void paintRowName(int index) const;
    void paintRow(int index) const;
    void paintGraph() const;
    void paintMarks() const;
    void paintEvents() const;
    void paintSound(const Sound &sound) const;
    void paintSwing() const;
    void paintLaneName(const QRectF &lane, const QString &name) const;
    void paintOutsideShade() const;
    /// Returns a line across the time in view. `shareAt` gives values from -1 at the bottom of `box` to 1.
    QPolygonF lineOf(const QRectF &box, float end, const std::function<qreal(float time)> &shareAt) const;
    QPolygonF swingLineOf(std::size_t output, const QRectF &box) const;

    QPainter &m_painter;
    const QPalette &m_palette;
    const SheetLayout &m_layout;
    const Animation &m_animation;
    const Motion &m_motion;
    const ParameterTable &m_table;
    const BakedSwing *m_swing;
};

} // namespace furiko
