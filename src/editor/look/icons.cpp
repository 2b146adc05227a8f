#include "look/icons.h"

#include "look/text.h"
#include "look/theme.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>

#include <optional>

namespace furiko {

namespace {

class TintedIconEngine : public QIconEngine
{
public:
    TintedIconEngine(QString name, std::optional<Severity> severity)
        : m_name(std::move(name))
        , m_severity(severity)
    {}

    QIconEngine *clone() const override { return new TintedIconEngine(m_name, m_severity); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        const QColor color = colorFor(mode, state);
        const QString key =
            QStringLiteral("icon:%1:%2:%3x%4").arg(m_name, color.name()).arg(size.width()).arg(size.height());
        QPixmap pixmap;
        if (size.isEmpty() || QPixmapCache::find(key, &pixmap))
            return pixmap;

        const QImage drawing(QStringLiteral(":/icons/%1.png").arg(m_name));
        Q_ASSERT(!drawing.isNull());
        pixmap = QPixmap::fromImage(drawing.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        if (drawing.allGray()) { // One with colours of its own keeps them.
            QPainter painter(&pixmap);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(pixmap.rect(), color);
        }
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

private:
    QColor colorFor(QIcon::Mode mode, QIcon::State state) const
    {
        const QPalette palette = QApplication::palette();
        if (m_severity)
            return severityColor(palette, *m_severity);
        if (mode == QIcon::Disabled)
            return palette.color(QPalette::Disabled, QPalette::WindowText);
        return state == QIcon::On
                   ? accentColor(palette)
                   : mixed(palette.color(QPalette::WindowText), palette.color(QPalette::Window), 0.15f);
    }

    QString m_name;
    std::optional<Severity> m_severity;
};

} // namespace

QIcon icon(const char *name)
{
    return QIcon(new TintedIconEngine(QLatin1String(name), std::nullopt));
}

QIcon severityIcon(Severity severity)
{
    return QIcon(new TintedIconEngine(toQString(severityName(severity)), severity));
}

QImage toQImage(const Image &image)
{
    return QImage(reinterpret_cast<const uchar *>(image.pixels.data()), image.width, image.height,
                  QImage::Format_RGBA8888_Premultiplied)
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace furiko
