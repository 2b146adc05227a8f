#pragma once

#include "furiko/render/moving_picture.h"
#include "preview/model_frame.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QTimer>

#include <functional>

namespace furiko {

// Two widgets that show the same picture. Each asks for it when it paints.

class GlRenderer;

using FrameSource = std::function<ModelFrame()>;

class CpuSurface : public QWidget
{
    Q_OBJECT

public:
    CpuSurface(FrameSource source, QWidget *parent);

    /// Whether to leave out a frame. Pictures that cost much come 30 times a second, so that the cores get a
    /// rest.
    bool isResting() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    FrameSource m_source;
    MovingPicture m_picture;
    std::optional<std::tuple<unsigned, View, Backdrop, QSize>> m_drawn; ///< What the picture shows.
    QElapsedTimer m_sinceDrawing;
    double m_drawingSeconds = 0;
    QTimer m_moving; ///< It runs from each new frame until the model counts as at rest.
};

class GlSurface : public QOpenGLWidget
{
    Q_OBJECT

public:
    enum class Support { None, Software, Hardware };

    /// What this machine has. One must not be made where it has none. Finding out loads the driver.
    static Support support();

    GlSurface(FrameSource source, QWidget *parent);
    ~GlSurface() override;

signals:
    /// The driver has refused the shaders, a texture or a framebuffer.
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
