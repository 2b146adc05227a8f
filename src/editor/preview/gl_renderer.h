#pragma once

#include "preview/model_frame.h"

#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>

namespace furiko {

/// Draws what CpuRenderer does, with OpenGL 2.1 or OpenGL ES 2. Its context must be current whenever it is
/// made, used or destroyed.
class GlRenderer : private QOpenGLFunctions
{
public:
    GlRenderer();
    ~GlRenderer();

    /// Returns false if the driver refused the shaders.
    bool works() const { return m_plain.isLinked() && m_extended.isLinked(); }

    /// Draws a frame. Returns false if a texture or framebuffer failed, as when the card is out of memory.
    [[nodiscard]] bool draw(const ModelFrame &frame, GLuint framebuffer, QSize size);

private:
    using Buffer = std::unique_ptr<QOpenGLFramebufferObject>;

    /// Holds textured triangles, and the area of the target that they touch.
    struct Patch {
        std::span<const Vec2> points;
        const Vec2 *uvs;
        std::span<const Triangle> triangles;
        GLuint texture;
        std::optional<View> view; ///< Without a view, the target is the unit square.
        bool doubleSided;
        QRect area;
    };

    /// Holds the buffer of an open layer, and the area of it that has been drawn on.
    struct Layer {
        Buffer buffer;
        QRect used;
    };

    void upload(const Textures &textures);
    GLuint upload(std::span<const Image> levels);
    QOpenGLFramebufferObject &sized(Buffer &buffer);
    /// Clears OpenGL's pending errors, and returns whether there were any.
    bool takeErrors();
    void bindTarget();
    void clear();

    Patch meshPatch(int index) const;
    Patch fullPatch(GLuint texture, const std::array<Vec2, 4> &uvs, const QRect &area) const;
    void drawBackdrop();
    void drawMasks(const std::vector<int> &masks);
    void composite(const Patch &patch, const Look &look, const Compositing &compositing);
    void paint(QOpenGLShaderProgram &program, const Patch &patch, const Look &look, Vec2 maskUse);
    void beginLayer();
    void endLayer(const Look &look, const Compositing &compositing);

    QOpenGLShaderProgram m_plain;
    QOpenGLShaderProgram m_extended;
    Textures m_uploaded;
    std::vector<GLuint> m_textures; ///< Holds an OpenGL texture for each entry of `m_uploaded`.
    GLuint m_standIn = 0;
    Buffer m_mask;
    Buffer m_behind;
    std::vector<Layer> m_layers;

    // These members describe the frame that is being drawn.
    const ModelFrame *m_frame = nullptr;
    GLuint m_framebuffer = 0;
    QSize m_size;
    const std::vector<int> *m_masks = nullptr; ///< `m_mask` was drawn from these mask meshes.
    int m_depth = 0;
    bool m_hasFailed = false;
};

} // namespace furiko
