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

/// `from`, moved `share` of the way to `to`.
QColor mixed(const QColor &from, const QColor &to, float share);
QColor withAlpha(QColor color, float alpha);

/// For text that is secondary but must still be read.
QColor mutedColor(const QPalette &palette);
/// For dividers and outlines.
QColor lineColor(const QPalette &palette);
/// The highlight colour, adjusted to be read as text or as a thin line.
QColor accentColor(const QPalette &palette);
QColor severityColor(const QPalette &palette, Severity severity);

/// For what is selected on the model, and for its keys. It stands out on art and on both themes.
inline constexpr QRgb selectionColor = 0xFF9F1C;

QFont smallFont(QFont font);
QFont boldFont(QFont font);

/// How one output is told from the others, wherever it appears. The colours are Okabe and Ito's, which stay
/// apart under the common kinds of colour blindness; when they run out, the mark and the dashes change.
class OutputLook
{
public:
    OutputLook(int index, const QPalette &palette);

    QColor color() const { return m_color; }
    QPen pen(qreal width) const;
    void paintMark(QPainter &painter, const QPointF &centre, qreal radius) const;

private:
    QColor m_color;
    int m_round; ///< How often the colours have run out before it.
};

} // namespace furiko
