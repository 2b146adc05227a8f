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

    /// False if the driver refused the shaders.
    bool works() const { return m_plain.isLinked() && m_extended.isLinked(); }

    /// False if a texture could not be uploaded or a framebuffer made, as when the card is out of memory.
    [[nodiscard]] bool draw(const ModelFrame &frame, GLuint framebuffer, QSize size);

private:
    using Buffer = std::unique_ptr<QOpenGLFramebufferObject>;

    /// Triangles with a texture, and the part of the target that they touch.
    struct Patch {
        std::span<const Vec2> points;
        const Vec2 *uvs;
        std::span<const Triangle> triangles;
        GLuint texture;
        std::optional<View> view; ///< Without one, the target is the unit square.
        bool doubleSided;
        QRect area;
    };

    /// An open layer, and the part of it that has been drawn on.
    struct Layer {
        Buffer buffer;
        QRect used;
    };

    void upload(const Textures &textures);
    GLuint upload(std::span<const Image> levels);
    QOpenGLFramebufferObject &sized(Buffer &buffer);
    /// Whether there has been one since this was last asked.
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
    std::vector<GLuint> m_textures; ///< One for each of those.
    GLuint m_standIn = 0;
    Buffer m_mask;
    Buffer m_behind;
    std::vector<Layer> m_layers;

    // The frame that is being drawn.
    const ModelFrame *m_frame = nullptr;
    GLuint m_framebuffer = 0;
    QSize m_size;
    const std::vector<int> *m_masks = nullptr; ///< Those that `m_mask` was drawn from.
    int m_depth = 0;
    bool m_hasFailed = false;
};

} // namespace furiko
