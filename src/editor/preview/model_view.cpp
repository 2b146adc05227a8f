#include "preview/model_view.h"

#include "furiko/document/movers.h"
#include "furiko/rig/picking.h"
#include "look/flat_style.h"
#include "look/theme.h"
#include "playback/playback.h"
#include "preview/canvas_tool.h"
#include "preview/core_preview.h"
#include "preview/surfaces.h"
#include "session/session.h"
#include "simulation/simulator.h"

#include <QMouseEvent>
#include <QPainter>
#include <set>

namespace furiko {
namespace {

constexpr float fitMargin = 16;

Vec2 pointOf(const QPointF &point)
{
    return {static_cast<float>(point.x()), static_cast<float>(point.y())};
}

Rgba opaque(QRgb color)
{
    return {static_cast<std::uint8_t>(qRed(color)), static_cast<std::uint8_t>(qGreen(color)),
            static_cast<std::uint8_t>(qBlue(color)), 255};
}

Backdrop backdropFor(settings::Background background, const QWidget &widget)
{
    const QPalette &palette = widget.palette();
    const auto plain = [](QRgb color) { return Backdrop{opaque(color), opaque(color)}; };
    switch (background) {
    case settings::Background::Chequer:
        return {opaque(0xD8D8D8), opaque(0xB8B8B8), qRound(10 * widget.devicePixelRatio())};
    case settings::Background::White:
        return plain(0xFFFFFF);
    case settings::Background::Black:
        return plain(0x000000);
    case settings::Background::Green:
        return plain(0x00B140);
    case settings::Background::Theme:
        break;
    }
    // Toward grey, so that both black and white hair stand out.
    return plain(mixed(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.16f).rgb());
}

} // namespace

ModelView::ModelView(Session &session, Playback &playback, Workbench &bench, Simulator &simulator)
    : m_session(session)
    , m_playback(playback)
    , m_bench(bench)
    , m_simulator(simulator)
    , m_pointer(playback)
    , m_twin(new CpuSurface([this] { return twinFrame(); }, this))
    , m_overlay(new QWidget(this))

{
    setAccessibleName(tr("Model"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    m_overlay->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_overlay->installEventFilter(this);
    m_twin->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_twin->hide();
    // Emulated OpenGL is slower than our own renderer, and slows the whole window.
    const std::optional<bool> chosen = settings::usesOpenGl();
    setUsesOpenGl(chosen ? *chosen : GlSurface::support() == GlSurface::Support::Hardware);

    connect(&session, &Session::pointedAt, this, &ModelView::light);
    connect(&session, &Session::documentReplaced, this, [this] { m_opening = true; });

    connect(&bench, &Workbench::changed, this, [this, inHand = bench.tool()]() mutable {
        if (std::exchange(inHand, m_bench.tool()) != m_bench.tool() && inHand != Workbench::Tool::Select)
            setFocus(); // It has keys of its own.
        if (tool())
            pick({});
        m_overlay->update();
    });
    connect(&simulator, &Simulator::changed, this, [this] {
        const bool compares = m_simulator.isComparing();
        if (compares == m_twin->isHidden()) {
            m_twin->setVisible(compares);
            m_fitted ? fit() : panBy({width() * (compares ? -0.25 : 0.25), 0});
        }
        if (m_simulator.isRunning())
            showChange();
    });
    connect(&session, &Session::changed, this, &ModelView::follow);
    connect(&m_textures, &TextureLoader::loaded, this, &ModelView::showChange);
    connect(&playback, &Playback::framePlayed, this, [this] {
        // Another frame is to come, so this one can leave the cores to the textures, or to the user.
        const auto *cpu = qobject_cast<CpuSurface *>(m_surface);
        if (!(cpu && m_playback.isTicking() && (cpu->isResting() || m_textures.isLoading())))
            showChange();
    });
}

CanvasTool *ModelView::tool() const
{
    const auto found = m_tools.find({m_bench.mode(), m_bench.tool()});
    return found == m_tools.end() ? nullptr : found->second;
}

QPointF ModelView::toPixels(Vec2 point) const
{
    const Vec2 pixel = m_view.toPixels(point);
    return {pixel.x, pixel.y};
}

Vec2 ModelView::toModel(const QPointF &point) const
{
    return m_view.toModel(pointOf(point));
}

const DrawList &ModelView::drawList() const
{
    if (m_simulator.isRunning())
        return m_simulator.drawList();
    return m_core && m_core->drawList() ? *m_core->drawList() : m_playback.player().drawList();
}

void ModelView::setCorePreview(CorePreview *core)
{
    m_core = core;
    connect(core, &CorePreview::changed, this, &ModelView::showChange);
}

/// The part of the widget that the view is for.
Vec2 ModelView::stageSize() const
{
    return pointOf(QPoint(m_twin->isHidden() ? width() : width() / 2, height()));
}

ModelFrame ModelView::twinFrame() const
{
    const ModelFrame own = frame();
    return {m_simulator.bakedDrawList(), own.textures, own.view, own.backdrop, own.revision};
}

ModelFrame ModelView::frame() const
{
    const auto ratio = static_cast<float>(devicePixelRatio());
    return {drawList(), m_textures.ready(), m_view.zoomed(ratio, {}), backdropFor(m_background, *this),
            m_revision};
}

bool ModelView::usesOpenGl() const
{
    return qobject_cast<GlSurface *>(m_surface);
}

void ModelView::setUsesOpenGl(bool wanted)
{
    const FrameSource source = [this] { return frame(); };
    delete m_surface;
    if (wanted && GlSurface::support() != GlSurface::Support::None) {
        auto *surface = new GlSurface(source, this);
        connect(
            surface, &GlSurface::failed, this,
            [this] {
                if (!usesOpenGl())
                    return;
                setUsesOpenGl(false);
                emit openGlFailed();
            },
            Qt::QueuedConnection);
        m_surface = surface;
    } else {
        m_surface = new CpuSurface(source, this);
    }
    m_surface->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_surface->setGeometry(rect());
    m_surface->lower();
    m_surface->show();
    emit rendererChanged();
}

void ModelView::setBackground(settings::Background background)
{
    m_background = background;
    redraw();
}

void ModelView::setOutlinesShown(bool shown)
{
    m_outlinesShown = shown;
    m_openedWith.reset();
    follow();
    redraw();
}

void ModelView::follow()
{
    if (!m_rig.sharesWith(drawList().rig)) {
        m_opening |= m_rig->meshes.empty();
        m_rig = drawList().rig;
        ++m_revision;
        m_influence = Influence(*m_rig);
        m_outlines.clear();
        m_lit.clear();
        pick({});
    }
    if (m_opening) { // An edit must not move the view from under the mouse.
        m_bounds = drawList().framing();
        fit();
    }

    if (std::exchange(m_opening, false))
        m_openedWith = m_session.selection().groups;
    else if (m_openedWith != m_session.selection().groups)
        m_openedWith.reset();
    std::vector<int> moved;
    if (m_session.document().loadedModel() && !m_openedWith)
        moved = meshesMovedBy(m_session.document(), m_session.status(), m_influence,
                              m_session.selection().groups);
    if (std::exchange(m_moved, moved) != moved)
        redraw();
}

void ModelView::light(const std::vector<GroupKey> &keys)
{
    const Document &document = m_session.document();
    std::set<int> meshes;
    for (const Shared<GroupEntry> &entry : document.groups) {
        if (document.loadedModel() && std::ranges::count(keys, entry->key) > 0)
            std::ranges::copy(meshesDrivenBy(*entry->group, *document.parameters, m_influence),
                              std::inserter(meshes, meshes.end()));
    }
    m_lit.assign(meshes.begin(), meshes.end());
    if (m_lit.empty() && !keys.empty() && document.loadedModel()) // It may only feed other groups.
        m_lit = meshesMovedBy(document, m_session.status(), m_influence, keys);
    m_overlay->update();
}

void ModelView::paintLit(QPainter &painter) const
{
    constexpr std::size_t mostFilled = 6000; // Triangles. More would slow the frames down.
    const DrawList &list = drawList();
    std::size_t triangles = 0;
    for (const int mesh : m_lit)
        triangles += m_rig->meshes[mesh]->triangles.size();
    painter.setBrush(withAlpha(selectionColor, 0.45f));
    for (const int mesh : m_lit) {
        if (list.meshes[mesh].look.opacity <= 0)
            continue;
        const std::span<const Vec2> points = list.verticesOf(mesh);
        painter.setPen(Qt::NoPen);
        painter.setRenderHint(QPainter::Antialiasing, false); // Or seams would show between the triangles.
        for (const auto &[a, b, c] : triangles <= mostFilled ? std::span(m_rig->meshes[mesh]->triangles)
                                                             : std::span<const Triangle>())
            painter.drawConvexPolygon(
                std::array{toPixels(points[a]), toPixels(points[b]), toPixels(points[c])}.data(), 3);
        painter.setRenderHint(QPainter::Antialiasing);
        paintOutline(painter, mesh, points, QPen(QColor(selectionColor), 0));
    }
}

void ModelView::redraw()
{
    m_surface->update();
    m_twin->update();
    m_overlay->update();
}

void ModelView::showChange()
{
    ++m_revision;
    redraw();
}

void ModelView::fit()
{
    setView(View::fitting(m_bounds, stageSize(), fitMargin));
    m_fitted = true;
}

void ModelView::setView(const View &view)
{
    m_view = view;
    m_fitted = false;
    redraw();
}

void ModelView::zoomAt(float factor, const QPointF &point)
{
    const float whole = View::fitting(m_bounds, stageSize()).pixelsPerUnit;
    const float scale = std::clamp(m_view.pixelsPerUnit * factor, whole / 8, whole * 64);
    setView(m_view.zoomed(scale / m_view.pixelsPerUnit, pointOf(point)));
}

void ModelView::panBy(const QPointF &offset)
{
    setView({m_view.origin + pointOf(offset), m_view.pixelsPerUnit});
}

std::optional<int> ModelView::pickMeshAt(const QPointF &point)
{
    std::vector<int> hits = meshesAt(drawList(), frame().textures, toModel(point));
    std::erase_if(
        hits, [this](int mesh) { return isLocked(*m_rig, {ObjectRef::MeshKind, m_rig->meshes[mesh]->id}); });
    const auto last = std::ranges::find(hits, m_lastHit);
    const bool goesDeeper = (point - std::exchange(m_pickedAt, point)).manhattanLength() < 4
                            && last != hits.end() && last + 1 != hits.end();
    return m_lastHit = hits.empty() ? std::nullopt : std::optional(goesDeeper ? last[1] : hits.front());
}

void ModelView::pickAt(const QPointF &point)
{
    pick(pickMeshAt(point));
    if (!m_picked) {
        m_bench.select({});
        return;
    }
    m_openedWith.reset();
    m_bench.select({{ObjectRef::MeshKind, m_rig->meshes[*m_picked]->id}});
    if (const std::vector<GroupKey> keys =
            groupsMoving(m_session.document(), m_session.status(), m_influence, *m_picked);
        !keys.empty())
        m_session.selectGroup(keys.front()); // The strip offers the others.
    follow();
}

void ModelView::pick(std::optional<int> mesh)
{
    m_picked = mesh;
    emit picked();
    redraw();
}

void ModelView::paintOutline(QPainter &painter, int mesh, std::span<const Vec2> points, const QPen &pen) const
{
    const auto [edges, isNew] = m_outlines.try_emplace(mesh);
    if (isNew)
        edges->second = outlineOf(*m_rig->meshes[mesh]);
    QList<QPointF> ends;
    for (const auto &[from, to] : edges->second)
        ends << toPixels(points[from]) << toPixels(points[to]);
    painter.setPen(pen);
    painter.drawLines(ends);
}

void ModelView::paintSelected(QPainter &painter, int mesh) const
{
    if (!drawList().meshes[mesh].on)
        return;
    for (const QPen &pen : {QPen(QColor(0, 0, 0, 150), 3), QPen(QColor(selectionColor).lighter(135), 0)})
        paintOutline(painter, mesh, drawList().verticesOf(mesh), pen);
}

void ModelView::paintOverlay()
{
    QPainter painter(m_overlay);
    painter.setRenderHint(QPainter::Antialiasing);
    if (tool()) {
        tool()->paint(painter);
        painter.setFont(smallFont(font()));
        constexpr int wrapped = Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap;
        const QRectF words = painter.boundingRect(rect().adjusted(20, 0, -20, -12), wrapped, tool()->hint());
        paintBox(painter, words.adjusted(-9, -3, 9, 3), withAlpha(palette().color(QPalette::Window), 0.88f));
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(words, wrapped, tool()->hint());
        return;
    }
    const DrawList &list = drawList();
    const auto outline = [&](int mesh, const QColor &color) {
        if (list.meshes[mesh].look.opacity > 0) // Hairlines are many times quicker to draw than any other.
            paintOutline(painter, mesh, list.verticesOf(mesh), QPen(color, 0));
    };
    for (const int mesh : m_outlinesShown ? std::span<const int>(m_moved) : std::span<const int>())
        outline(mesh, withAlpha(accentColor(palette()), 0.85f));
    paintLit(painter);
    if (m_picked)
        paintSelected(painter, *m_picked);
}

bool ModelView::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Paint)
        paintOverlay();
    return false;
}

bool ModelView::event(QEvent *event)
{
    if (event->type() == QEvent::Leave) {
        m_pointer.leave();
    } else if (event->type() == QEvent::ShortcutOverride && tool()
               && tool()->takes(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    } else if (event->type() == QEvent::NativeGesture) {
        const auto *gesture = static_cast<QNativeGestureEvent *>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            zoomAt(static_cast<float>(1 + gesture->value()), gesture->position());
    }
    return QWidget::event(event);
}

void ModelView::resizeEvent(QResizeEvent *event)
{
    m_surface->setGeometry(rect());
    m_overlay->setGeometry(rect());
    m_twin->setGeometry(rect().adjusted(width() / 2, 0, 0, 0));
    if (m_fitted)
        fit();
    else
        panBy(QPointF(width() - event->oldSize().width(), height() - event->oldSize().height()) / 2);
}

void ModelView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && tool()) {
        tool()->press(event->position(), event->modifiers());
        m_overlay->update();
    } else if (event->button() == Qt::LeftButton && !event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_pointer.press(event->position());
    } else {
        m_panFrom = event->position();
        setCursor(Qt::ClosedHandCursor);
    }
}

void ModelView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_panFrom) {
        panBy(event->position() - *std::exchange(m_panFrom, event->position()));
    } else if (tool()) {
        tool()->move(event->position());
        m_overlay->update();
    } else {
        m_pointer.move(event->position(), rect());
    }
}

void ModelView::mouseReleaseEvent(QMouseEvent *event)
{
    m_panFrom.reset();
    unsetCursor();
    if (event->button() != Qt::LeftButton)
        return;
    const bool isClick = m_pointer.release();
    if (tool())
        tool()->release(event->position());
    else if (isClick)
        pickAt(event->position());
    m_overlay->update();
}

void ModelView::wheelEvent(QWheelEvent *event)
{
    zoomAt(std::pow(1.2f, static_cast<float>(event->angleDelta().y()) / 120), event->position());
}

void ModelView::keyPressEvent(QKeyEvent *event)
{
    if (tool() && tool()->takes(*event)) {
        tool()->useKey(*event);
        m_overlay->update();
        return;
    }
    constexpr int stride = 40;
    switch (event->key()) {
    case Qt::Key_Left:
        panBy({stride, 0});
        break;
    case Qt::Key_Right:
        panBy({-stride, 0});
        break;
    case Qt::Key_Up:
        panBy({0, stride});
        break;
    case Qt::Key_Down:
        panBy({0, -stride});
        break;
    case Qt::Key_Escape:
        pick({});
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace furiko
