#include "preview/model_view.h"

#include "furiko/rig/picking.h"
#include "look/flat_style.h"
#include "look/theme.h"
#include "preview/overlay.h"
#include "preview/surfaces.h"
#include "session/playback.h"
#include "session/session.h"

#include <QMouseEvent>
#include <QPainter>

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
    // The colour is shifted toward grey, so that both black and white hair stand out.
    return plain(mixed(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.16f).rgb());
}

} // namespace

ModelView::ModelView(Session &session, Playback &playback)
    : m_playback(playback)
    , m_textures(session)
    , m_twin(new CpuSurface([this] { return frameOf(m_twinList ? *m_twinList : drawList()); }, this))
    , m_glass(new QWidget(this))
{
    setAccessibleName(tr("Model"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    m_glass->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_glass->installEventFilter(this);
    m_twin->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_twin->hide();
    // Emulated OpenGL is slower than our own renderer, and slows the whole window.
    const std::optional<bool> chosen = settings::usesOpenGl();
    setUsesOpenGl(chosen ? *chosen : GlSurface::support() == GlSurface::Support::Hardware);

    connect(&session, &Session::documentReplaced, this, [this] { m_opening = true; });

    connect(&session, &Session::stageChanged, this, [this, &session, inHand = session.tool()]() mutable {
        if (std::exchange(inHand, session.tool()) != session.tool() && inHand != Tool::Select)
            setFocus(); // The tool has keys of its own.
        updateOverlays();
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

Overlay &ModelView::activeOverlay() const
{
    return **std::ranges::find_if(m_overlays, &Overlay::isActive);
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
    for (const Source &source : m_sources) {
        if (const DrawList *list = source())
            return *list;
    }
    return m_playback.player().drawList();
}

void ModelView::setTwin(const DrawList *list)
{
    if (!std::exchange(m_twinList, list) == !list)
        return;
    m_twin->setVisible(list);
    m_fitted ? fit() : panBy({width() * (list ? -0.25 : 0.25), 0});
}

/// Returns the size of the area that the camera covers, which is half of the widget in a split view.
Vec2 ModelView::stageSize() const
{
    return pointOf(QPoint(m_twin->isHidden() ? width() : width() / 2, height()));
}

ModelFrame ModelView::frameOf(const DrawList &list) const
{
    const auto ratio = static_cast<float>(devicePixelRatio());
    return {list, m_textures.ready(), m_view.zoomed(ratio, {}), backdropFor(m_background, *this), m_revision};
}

bool ModelView::usesOpenGl() const
{
    return qobject_cast<GlSurface *>(m_surface);
}

void ModelView::setUsesOpenGl(bool wanted)
{
    const FrameSource source = [this] { return frameOf(drawList()); };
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

void ModelView::follow()
{
    if (!m_rig.sharesWith(drawList().rig)) {
        m_opening |= m_rig->meshes.empty();
        m_rig = drawList().rig;
        ++m_revision;
        m_outlines.clear();
        redraw();
    }
    if (std::exchange(m_opening, false)) { // An edit must not move the view from under the mouse.
        m_bounds = drawList().framing();
        fit();
    }
}

void ModelView::redraw()
{
    m_surface->update();
    m_twin->update();
    updateOverlays();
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
    std::vector<int> hits = meshesAt(drawList(), m_textures.ready(), toModel(point));
    std::erase_if(
        hits, [this](int mesh) { return isLocked(*m_rig, {ObjectRef::MeshKind, m_rig->meshes[mesh]->id}); });
    const auto last = std::ranges::find(hits, m_lastHit);
    const bool goesDeeper = (point - std::exchange(m_pickedAt, point)).manhattanLength() < 4
                            && last != hits.end() && last + 1 != hits.end();
    return m_lastHit = hits.empty() ? std::nullopt : std::optional(goesDeeper ? last[1] : hits.front());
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
    QPainter painter(m_glass);
    painter.setRenderHint(QPainter::Antialiasing);
    activeOverlay().paint(painter);
    const QString hint = activeOverlay().hint();
    if (hint.isEmpty())
        return;
    painter.setFont(smallFont(font()));
    constexpr int wrapped = Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap;
    const QRectF words = painter.boundingRect(rect().adjusted(20, 0, -20, -12), wrapped, hint);
    paintBox(painter, words.adjusted(-9, -3, 9, 3), withAlpha(palette().color(QPalette::Window), 0.88f));
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(words, wrapped, hint);
}

bool ModelView::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Paint)
        paintOverlay();
    return false;
}

bool ModelView::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride
        && activeOverlay().takes(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto *gesture = static_cast<QNativeGestureEvent *>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            zoomAt(static_cast<float>(1 + gesture->value()), gesture->position());
    }
    return QWidget::event(event);
}

void ModelView::resizeEvent(QResizeEvent *event)
{
    m_surface->setGeometry(rect());
    m_glass->setGeometry(rect());
    m_twin->setGeometry(rect().adjusted(width() / 2, 0, 0, 0));
    if (m_fitted)
        fit();
    else
        panBy(QPointF(width() - event->oldSize().width(), height() - event->oldSize().height()) / 2);
}

void ModelView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && !activeOverlay().pansWith(event->modifiers())) {
        activeOverlay().press(event->position(), event->modifiers());
        updateOverlays();
    } else {
        m_panFrom = event->position();
        setCursor(Qt::ClosedHandCursor);
    }
}

void ModelView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_panFrom)
        return panBy(event->position() - *std::exchange(m_panFrom, event->position()));
    activeOverlay().move(event->position());
    if (!activeOverlay().hint().isEmpty()) // While it plays, the frames bring the updates.
        updateOverlays();
}

void ModelView::mouseReleaseEvent(QMouseEvent *event)
{
    m_panFrom.reset();
    unsetCursor();
    if (event->button() != Qt::LeftButton)
        return;
    activeOverlay().release(event->position());
    updateOverlays();
}

void ModelView::wheelEvent(QWheelEvent *event)
{
    zoomAt(std::pow(1.2f, static_cast<float>(event->angleDelta().y()) / 120), event->position());
}

void ModelView::keyPressEvent(QKeyEvent *event)
{
    if (activeOverlay().takes(*event)) {
        activeOverlay().useKey(*event);
        updateOverlays();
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
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace furiko
