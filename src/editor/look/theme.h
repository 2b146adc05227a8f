#pragma once

#include "furiko/core/diagnostic.h"

#include <QPalette>
#include <QPen>

class QPainter;

// Every colour comes from the application's palette, or is picked to suit it.

namespace furiko {

enum class Theme { Dark, Light };

/// Sets the application's palette.
void applyTheme(Theme theme);

/// Returns the colour that lies `share` of the way from `from` to `to`.
QColor mixed(const QColor &from, const QColor &to, float share);
QColor withAlpha(QColor color, float alpha);

/// Returns the colour for text that is secondary but must still be readable.
QColor mutedColor(const QPalette &palette);
/// Returns the colour for dividers and outlines.
QColor lineColor(const QPalette &palette);
/// Returns the colour for the edge of what floats: menus, pop-ups and cards.
QColor edgeColor(const QPalette &palette);
/// Returns the background of a selected row.
QColor selectionTint(const QPalette &palette);
/// Returns the highlight colour, adjusted to be readable as text or as a thin line.
QColor accentColor(const QPalette &palette);
QColor severityColor(const QPalette &palette, Severity severity);

/// This colour marks the selection on the model, and its keys. It stands out on art and in both themes.
inline constexpr QRgb selectionColor = 0xFF9F1C;

QFont smallFont(QFont font);
QFont boldFont(QFont font);

/// Gives an output the colour, mark and dashes that identify it everywhere. The colours are Okabe and Ito's,
/// which stay distinct under common colour blindness. When they run out, the mark and the dashes change.
class OutputLook
{
public:
    OutputLook(int index, const QPalette &palette);

    QColor color() const { return m_color; }
    QPen pen(qreal width) const;
    void paintMark(QPainter &painter, const QPointF &centre, qreal radius) const;

private:
    QColor m_color;
    int m_round; ///< Counts how often the colours have run out before this output.
};

} // namespace furiko
