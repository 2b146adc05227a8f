#include "preview/surfaces.h"

#include "preview/gl_renderer.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QPainter>

namespace furiko {

CpuSurface::CpuSurface(FrameSource source, QWidget *parent)
    : QWidget(parent)
    , m_source(std::move(source))
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    constexpr int restMs = 250;
    m_moving.setSingleShot(true);
    m_moving.setInterval(restMs);
    m_moving.callOnTimeout(this, [this] {
        if (!m_picture.isSharp()) {
            m_drawn.reset();
            update();
        }
        m_picture.noteRest();
    });
}

bool CpuSurface::isResting() const
{
    constexpr double costlySeconds = 0.006;
    constexpr int leastGapMs = 22; // Between one frame and two at 60 a second.
    return m_drawingSeconds > costlySeconds && m_sinceDrawing.elapsed() < leastGapMs;
}

void CpuSurface::paintEvent(QPaintEvent *)
{
    const QSize pixels(qCeil(width() * devicePixelRatio()), qCeil(height() * devicePixelRatio()));
    const ModelFrame frame = m_source();
    if (const std::tuple wanted(frame.revision, frame.view, frame.backdrop, pixels);
        std::exchange(m_drawn, wanted) != wanted) {
        m_sinceDrawing.start();
        m_picture.update(frame.list, frame.textures, frame.view, frame.backdrop,
                         {pixels.width(), pixels.height()});
        m_drawingSeconds = static_cast<double>(m_sinceDrawing.nsecsElapsed()) / 1e9;
        if (m_moving.isActive())
            m_picture.noteTime(m_drawingSeconds);
        m_moving.start();
    }
    const Image &drawn = m_picture.image();
    const QImage image(reinterpret_cast<const uchar *>(drawn.pixels.data()), drawn.width, drawn.height,
                       QImage::Format_RGB32);
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, image.size() != pixels);
    painter.drawImage(QRectF({}, QSizeF(pixels) / devicePixelRatio()), image);
}

GlSurface::Support GlSurface::support()
{
    static const Support found = [] {
        // These platforms may make a context, but a QOpenGLWidget crashes on them.
        if (QStringList{"offscreen", "minimal", "vnc", "linuxfb"}.contains(QGuiApplication::platformName()))
            return Support::None;
        QOffscreenSurface surface;
        surface.create();
        QOpenGLContext context;
        if (!context.create() || !context.makeCurrent(&surface)
            || !context.functions()->hasOpenGLFeature(QOpenGLFunctions::Framebuffers)
            || !context.functions()->hasOpenGLFeature(QOpenGLFunctions::Shaders))
            return Support::None;
        const QByteArray name(reinterpret_cast<const char *>(context.functions()->glGetString(GL_RENDERER)));
        constexpr std::array emulators{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
        return std::ranges::any_of(emulators, [&](const char *word) { return name.contains(word); })
                   ? Support::Software
                   : Support::Hardware;
    }();
    return found;
}

GlSurface::GlSurface(FrameSource source, QWidget *parent)
    : QOpenGLWidget(parent)
    , m_source(std::move(source))
{}

GlSurface::~GlSurface()
{
    release();
}

void GlSurface::initializeGL()
{
    m_contextEnding = connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &GlSurface::release);
    m_renderer = std::make_unique<GlRenderer>();
    if (!m_renderer->works())
        emit failed();
}

void GlSurface::release()
{
    disconnect(m_contextEnding);
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

void GlSurface::paintGL()
{
    if (m_renderer->works()
        && !m_renderer->draw(m_source(), defaultFramebufferObject(), size() * devicePixelRatio()))
        emit failed();
}

} // namespace furiko
