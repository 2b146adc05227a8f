#include "preview/gl_renderer.h"

#include <QFile>
#include <QVector3D>

namespace furiko {
namespace {

enum Attribute : GLuint { PointAttribute, UvAttribute };
enum Unit { PictureUnit, MaskUnit, BehindUnit };

constexpr std::array<Vec2, 4> unitSquare{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};
constexpr std::array<Vec2, 4> bufferUvs{{{0, 1}, {1, 1}, {0, 0}, {1, 0}}}; // OpenGL's rows run upward.
constexpr std::array<Triangle, 2> squareTriangles{{{0, 1, 2}, {1, 3, 2}}};

void buildProgram(QOpenGLShaderProgram &program, const QByteArray &defines)
{
    QFile fragment(QStringLiteral(":/shaders/model.frag"));
    if (!fragment.open(QIODevice::ReadOnly)
        || !program.addShaderFromSourceFile(QOpenGLShader::Vertex, QStringLiteral(":/shaders/model.vert"))
        || !program.addShaderFromSourceCode(QOpenGLShader::Fragment, defines + fragment.readAll()))
        return;
    program.bindAttributeLocation("point", PointAttribute);
    program.bindAttributeLocation("uv", UvAttribute);
    if (!program.link() || !program.bind())
        return;
    program.setUniformValue("picture", PictureUnit);
    program.setUniformValue("mask", MaskUnit);
    program.setUniformValue("behind", BehindUnit);
}

float unit(float value)
{
    return std::min(1.0f, std::max(0.0f, value));
}

QVector3D unitVector(const Rgb &color)
{
    return {unit(color[0]), unit(color[1]), unit(color[2])};
}

Vec2 toVec2(QSize size)
{
    return {static_cast<float>(size.width()), static_cast<float>(size.height())};
}

} // namespace

GlRenderer::GlRenderer()
{
    initializeOpenGLFunctions();
    buildProgram(m_plain, "");
    buildProgram(m_extended, "#define EXTENDED\n");
    m_standIn = upload(Texture().levels());
}

GlRenderer::~GlRenderer()
{
    upload(Textures());
    glDeleteTextures(1, &m_standIn);
}

void GlRenderer::upload(const Textures &textures)
{
    if (std::ranges::equal(textures, m_uploaded, &Shared<Texture>::sharesWith))
        return;
    glDeleteTextures(static_cast<GLsizei>(m_textures.size()), m_textures.data());
    m_textures.clear();
    m_uploaded = textures;
    takeErrors();
    for (const Shared<Texture> &texture : textures)
        m_textures.push_back(upload(texture->levels()));
    m_hasFailed |= takeErrors();
}

/// Mipmaps that are too large for the graphics card are left out.
GLuint GlRenderer::upload(std::span<const Image> levels)
{
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    GLint level = 0;
    for (const Image &image : levels) {
        if (std::max(image.width, image.height) <= largest)
            glTexImage2D(GL_TEXTURE_2D, level++, GL_RGBA, image.width, image.height, 0, GL_RGBA,
                         GL_UNSIGNED_BYTE, image.pixels.data());
    }
    const bool isSmooth = levels.size() > 1;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, isSmooth ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, isSmooth ? GL_LINEAR : GL_NEAREST);
    return name;
}

bool GlRenderer::takeErrors()
{
    constexpr int mostErrors = 16; // A context that is lost gives them for ever.
    int count = 0;
    while (count < mostErrors && glGetError() != GL_NO_ERROR)
        ++count;
    return count > 0;
}

QOpenGLFramebufferObject &GlRenderer::sized(Buffer &buffer)
{
    if (!buffer || buffer->size() != m_size)
        buffer = std::make_unique<QOpenGLFramebufferObject>(m_size);
    m_hasFailed |= !buffer->isValid();
    return *buffer;
}

void GlRenderer::bindTarget()
{
    glBindFramebuffer(GL_FRAMEBUFFER, m_depth == 0 ? m_framebuffer : m_layers[m_depth - 1].buffer->handle());
}

void GlRenderer::clear()
{
    glScissor(0, 0, m_size.width(), m_size.height());
    glClear(GL_COLOR_BUFFER_BIT);
}

bool GlRenderer::draw(const ModelFrame &frame, GLuint framebuffer, QSize size)
{
    m_frame = &frame;
    m_framebuffer = framebuffer;
    m_size = size;
    m_masks = nullptr;
    glViewport(0, 0, size.width(), size.height());
    glClearColor(0, 0, 0, 0);
    glFrontFace(GL_CW);
    glEnable(GL_SCISSOR_TEST);
    glEnableVertexAttribArray(PointAttribute);
    glEnableVertexAttribArray(UvAttribute);
    upload(frame.textures);
    drawBackdrop();

    const DrawList &list = frame.list;
    if (list.needsOwnLayer)
        beginLayer();
    for (const DrawList::Step &step : list.steps) {
        if (step.kind == DrawList::Step::DrawMesh)
            composite(meshPatch(step.index), list.meshes[step.index].look,
                      list.rig->meshes[step.index]->compositing);
        else if (step.kind == DrawList::Step::BeginLayer)
            beginLayer();
        else
            endLayer(list.layers[step.index].look, list.rig->parts[step.index]->offscreen->compositing);
    }
    if (list.needsOwnLayer)
        endLayer({}, {});
    bindTarget();
    glDisable(GL_SCISSOR_TEST);
    return !m_hasFailed;
}

GlRenderer::Patch GlRenderer::meshPatch(int index) const
{
    const Mesh &mesh = *m_frame->list.rig->meshes[index];
    Box box;
    box.include(m_frame->list.verticesOf(index));
    const auto pixel = [&](Vec2 point) { // Rows count upward, as scissors and copies want them.
        const Vec2 at = m_frame->view.toPixels(point);
        const Vec2 size = toVec2(m_size);
        return QPoint(static_cast<int>(unit(at.x / size.x) * size.x),
                      static_cast<int>(unit(1 - at.y / size.y) * size.y));
    };
    const QRect area =
        QRect(pixel({box.min.x, box.max.y}), pixel({box.max.x, box.min.y})).adjusted(-1, -1, 1, 1)
        & QRect({}, m_size);
    return {m_frame->list.verticesOf(index),
            mesh.uvs.data(),
            mesh.triangles,
            mesh.texture < std::ssize(m_textures) ? m_textures[mesh.texture] : m_standIn,
            m_frame->view,
            mesh.doubleSided,
            area};
}

GlRenderer::Patch GlRenderer::fullPatch(GLuint texture, const std::array<Vec2, 4> &uvs,
                                        const QRect &area) const
{
    return {unitSquare, uvs.data(), squareTriangles, texture, std::nullopt, true, area};
}

void GlRenderer::drawBackdrop()
{
    const Backdrop &backdrop = m_frame->backdrop;
    Image cells(2, 2, backdrop.first);
    cells.pixels[1] = cells.pixels[2] = backdrop.second;
    const GLuint texture = upload({&cells, 1});
    const Vec2 repeats = toVec2(m_size) / static_cast<float>(2 * backdrop.cell);

    bindTarget();
    clear();
    composite(fullPatch(texture, {{{}, {repeats.x, 0}, {0, repeats.y}, repeats}}, {{}, m_size}), {}, {});
    glDeleteTextures(1, &texture);
}

/// Draws the coverage of the mask meshes into the alpha channel of `m_mask`.
void GlRenderer::drawMasks(const std::vector<int> &masks)
{
    if (masks.empty() || (m_masks && *m_masks == masks))
        return;
    m_masks = &masks;
    glBindFramebuffer(GL_FRAMEBUFFER, sized(m_mask).handle());
    clear();
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (const int mask : masks) {
        if (m_frame->list.meshes[mask].on)
            paint(m_plain, meshPatch(mask), {}, {1, 0});
    }
}

void GlRenderer::composite(const Patch &patch, const Look &look, const Compositing &compositing)
{
    if (patch.area.isEmpty() || patch.triangles.empty())
        return;
    drawMasks(compositing.masks);
    const GLuint behind = compositing.isExtended() ? sized(m_behind).texture() : 0;
    bindTarget();
    if (m_depth > 0)
        m_layers[m_depth - 1].used |= patch.area;
    const Vec2 maskUse = compositing.masks.empty()  ? Vec2{1, 0}
                         : compositing.invertedMask ? Vec2{1, -1}
                                                    : Vec2{0, 1};

    if (compositing.isExtended()) {
        const QRect &area = patch.area;
        glActiveTexture(GL_TEXTURE0 + BehindUnit);
        glBindTexture(GL_TEXTURE_2D, behind);
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, area.x(), area.y(), area.x(), area.y(), area.width(),
                            area.height());
        glDisable(GL_BLEND);
        m_extended.bind();
        m_extended.setUniformValue("colorMode", static_cast<int>(compositing.color));
        m_extended.setUniformValue("alphaMode", static_cast<int>(compositing.alpha));
        paint(m_extended, patch, look, maskUse);
        return;
    }

    glEnable(GL_BLEND);
    if (compositing.color == ColorBlend::Additive)
        glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE);
    else if (compositing.color == ColorBlend::Multiplicative)
        glBlendFuncSeparate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    else
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    paint(m_plain, patch, look, maskUse);
}

void GlRenderer::paint(QOpenGLShaderProgram &program, const Patch &patch, const Look &look, Vec2 maskUse)
{
    const Vec2 size = toVec2(m_size);
    program.bind();
    if (const std::optional<View> &view = patch.view)
        program.setUniformValue("toClip", 2 * view->pixelsPerUnit / size.x, -2 * view->pixelsPerUnit / size.y,
                                2 * view->origin.x / size.x - 1, 1 - 2 * view->origin.y / size.y);
    else
        program.setUniformValue("toClip", 2.0f, -2.0f, -1.0f, 1.0f);
    program.setUniformValue("targetSize", size.x, size.y);
    program.setUniformValue("maskUse", maskUse.x, maskUse.y);
    program.setUniformValue("opacity", unit(look.opacity));
    program.setUniformValue("multiplyColor", unitVector(look.multiply));
    program.setUniformValue("screenColor", unitVector(look.screen));

    glActiveTexture(GL_TEXTURE0 + MaskUnit);
    glBindTexture(GL_TEXTURE_2D, maskUse.y != 0 ? m_mask->texture() : m_standIn);
    glActiveTexture(GL_TEXTURE0 + PictureUnit);
    glBindTexture(GL_TEXTURE_2D, patch.texture);
    if (patch.doubleSided)
        glDisable(GL_CULL_FACE);
    else
        glEnable(GL_CULL_FACE);
    glScissor(patch.area.x(), patch.area.y(), patch.area.width(), patch.area.height());
    glVertexAttribPointer(PointAttribute, 2, GL_FLOAT, GL_FALSE, 0, patch.points.data());
    glVertexAttribPointer(UvAttribute, 2, GL_FLOAT, GL_FALSE, 0, patch.uvs);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(3 * patch.triangles.size()), GL_UNSIGNED_SHORT,
                   patch.triangles.data());
}

void GlRenderer::beginLayer()
{
    m_layers.resize(std::max<std::size_t>(m_layers.size(), ++m_depth));
    m_layers[m_depth - 1].used = {};
    sized(m_layers[m_depth - 1].buffer);
    bindTarget();
    clear();
}

void GlRenderer::endLayer(const Look &look, const Compositing &compositing)
{
    const Layer &layer = m_layers[--m_depth];
    composite(fullPatch(layer.buffer->texture(), bufferUvs, layer.used), look, compositing);
}

} // namespace furiko
