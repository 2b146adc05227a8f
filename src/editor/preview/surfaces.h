#pragma once

#include "furiko/render/moving_picture.h"
#include "preview/model_frame.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QTimer>

#include <functional>

namespace furiko {

// CpuSurface and GlSurface show the same picture. Each asks its FrameSource for a frame when it paints.

class GlRenderer;

using FrameSource = std::function<ModelFrame()>;

class CpuSurface : public QWidget
{
    Q_OBJECT

public:
    CpuSurface(FrameSource source, QWidget *parent);

    /// Returns whether the next frame should be skipped. A picture that is slow to draw is drawn only 30
    /// times a second, to leave processor time for other work.
    bool isResting() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    FrameSource m_source;
    MovingPicture m_picture;
    std::optional<std::tuple<unsigned, View, Backdrop, QSize>> m_drawn; ///< `m_picture` was drawn from these.
    QElapsedTimer m_sinceDrawing;
    double m_drawingSeconds = 0;
    QTimer m_moving; ///< This timer restarts at each new frame. When it ends, the model counts as at rest.
};

class GlSurface : public QOpenGLWidget
{
    Q_OBJECT

public:
    enum class Support { None, Software, Hardware };

    /// Loads the driver, and returns this machine's OpenGL support. With None, do not create a GlSurface.
    static Support support();

    GlSurface(FrameSource source, QWidget *parent);
    ~GlSurface() override;

signals:
    /// This is emitted when the driver has refused the shaders, a texture or a framebuffer.
    void failed();

protected:
    void initializeGL() override;
    void paintGL() override;

private:
    void release();

    FrameSource m_source;
    std::unique_ptr<GlRenderer> m_renderer;
    QMetaObject::Connection m_contextEnding;
};

} // namespace furiko
