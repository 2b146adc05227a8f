#pragma once

#include <QProxyStyle>

namespace furiko {

/// This style keeps Fusion's metrics, and paints flat, rounded controls from the palette alone.
class FlatStyle : public QProxyStyle
{
public:
    FlatStyle();

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                            const QWidget *widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                         const QWidget *widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *returnData) const override;
    QIcon standardIcon(StandardPixmap standard, const QStyleOption *option,
                       const QWidget *widget) const override;
};

/// Paints a rounded box with crisp edges. The fill or the outline is left out if its colour is invalid.
void paintBox(QPainter &painter, const QRectF &rect, const QColor &fill, const QColor &outline = {},
              qreal radius = 4);

} // namespace furiko
