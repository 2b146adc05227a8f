#include "look/theme.h"

#include <QApplication>
#include <QPainter>
#include <QToolTip>

#include <array>

namespace furiko {

namespace {

// Okabe and Ito's seven, with those that would vanish against the background made lighter or darker.
constexpr std::array<QRgb, 7> outputColorsOnDark{0x56B4E9, 0xE69F00, 0x14B386, 0xD88BB6,
                                                 0xF0E442, 0xE8641B, 0x5C7FFF};
constexpr std::array<QRgb, 7> outputColorsOnLight{0x0072B2, 0xD99000, 0x009E73, 0xCC6CA0,
                                                  0x3A3A3A, 0xC24A00, 0x4AA8E0};

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Active, QPalette::Window).lightness() < 128;
}

QPalette paletteFrom(const QColor &window, const QColor &base, const QColor &text, const QColor &highlight)
{
    const bool dark = window.lightness() < 128;
    QPalette palette(dark ? mixed(window, text, 0.09f) : mixed(window, base, 0.7f), window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, mixed(base, text, 0.04f));
    palette.setColor(QPalette::Mid, mixed(window, text, 0.2f));
    palette.setColor(QPalette::Dark, window.darker(dark ? 150 : 108));
    palette.setColor(QPalette::Highlight, highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, dark ? mixed(highlight, Qt::white, 0.38f) : highlight.darker(108));
    palette.setColor(QPalette::PlaceholderText, mixed(text, window, 0.36f));
    palette.setColor(QPalette::ToolTipBase, palette.color(QPalette::Button));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(text, window, 0.6f));
    }
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    const QColor highlight(0x3D63DD);
    const QPalette palette = theme == Theme::Dark ? paletteFrom(0x26282E, 0x1B1C21, 0xE4E6EB, highlight)
                                                  : paletteFrom(0xF1F2F5, 0xFFFFFF, 0x1E2128, highlight);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QColor mixed(const QColor &from, const QColor &to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

QColor withAlpha(QColor color, float alpha)
{
    color.setAlphaF(alpha);
    return color;
}

QColor mutedColor(const QPalette &palette)
{
    return palette.color(QPalette::PlaceholderText);
}

QColor lineColor(const QPalette &palette)
{
    return palette.color(QPalette::Mid);
}

QColor edgeColor(const QPalette &palette)
{
    return mixed(lineColor(palette), palette.color(QPalette::Active, QPalette::Text), 0.18f);
}

QColor selectionTint(const QPalette &palette)
{
    return mixed(palette.color(QPalette::Base), accentColor(palette), 0.26f);
}

QColor accentColor(const QPalette &palette)
{
    return palette.color(QPalette::Link);
}

QColor severityColor(const QPalette &palette, Severity severity)
{
    if (severity == Severity::Notice)
        return accentColor(palette);
    if (severity == Severity::Warning)
        return isDark(palette) ? 0xF2B84B : 0x9A5B00;
    return isDark(palette) ? 0xFF7B72 : 0xC62828;
}

QFont smallFont(QFont font)
{
    font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.9);
    return font;
}

QFont boldFont(QFont font)
{
    font.setWeight(QFont::DemiBold);
    return font;
}

OutputLook::OutputLook(int index, const QPalette &palette)
    : m_color((isDark(palette) ? outputColorsOnDark : outputColorsOnLight)[index % outputColorsOnDark.size()])
    , m_round(index / static_cast<int>(outputColorsOnDark.size()) % 3)
{}

QPen OutputLook::pen(qreal width) const
{
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    return {m_color, width, styles[m_round], Qt::FlatCap, Qt::BevelJoin};
}

void OutputLook::paintMark(QPainter &painter, const QPointF &centre, qreal radius) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_color);
    painter.translate(centre);
    if (m_round == 0) {
        painter.drawEllipse(QPointF(), radius, radius);
    } else {
        painter.rotate(m_round == 1 ? 0 : 45);
        const qreal half = radius * 0.88;
        painter.drawRect(QRectF(-half, -half, 2 * half, 2 * half));
    }
    painter.restore();
}

} // namespace furiko
