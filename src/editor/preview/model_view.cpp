#include "preview/model_view.h"

#include "furiko/rig/picking.h"
#include "look/flat_style.h"
#include "look/theme.h"
#include "preview/overlay.h"
#include "preview/surfaces.h"
#include "session/playback.h"
#include "session/session.h"

#include "look/curves.h"
#include "look/text.h"
#include "widgets/controls.h"
#include <QLayout>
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
    , m_textures(session.textures())
    , m_twin(new CpuSurface(
          [this] {
              const DrawList *twin = sides().value_or(Sides()).twin;
              return frameOf(twin ? *twin : drawList(), static_cast<float>(stageRect().left()));
          },
          this))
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
    addSides([this, &session]() -> std::optional<Sides> {
        if (!session.hasSideA() || session.mode() != Mode::Play)
            return std::nullopt;
        const QString earlier = wording(session.compared().name());
        return Sides{m_playback.player().twinDrawList(), earlier,
                     session.showsA() ? earlier : wording(ComparedSide().name())};
    });
    connect(&session, &Session::stageChanged, this, &ModelView::followSides);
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

std::optional<ModelView::Sides> ModelView::sides() const
{
    for (const auto &source : m_sides) {
        if (std::optional<Sides> found = source())
            return found;
    }
    return std::nullopt;
}

void ModelView::followSides()
{
    const bool isSplit = sides().value_or(Sides()).twin;
    updateOverlays();
    if (isSplit == !m_twin->isHidden())
        return;
    m_twin->setVisible(isSplit);
    m_fitted ? fit() : panBy({width() * (isSplit ? 0.25 : -0.25), 0});
    showChange();
}

QRect ModelView::stageRect() const
{
    return rect().adjusted(m_twin->isHidden() ? 0 : width() / 2, 0, 0, 0);
}

View ModelView::fitting(const Box &box, float margin) const
{
    const QRectF stage = stageRect();
    View view = View::fitting(box, pointOf({stage.width(), stage.height()}), margin);
    view.origin = view.origin + pointOf(stage.topLeft());
    return view;
}

ModelFrame ModelView::frameOf(const DrawList &list, float shift) const
{
    const View view{m_view.origin - Vec2{shift, 0}, m_view.pixelsPerUnit};
    return {list, m_textures.ready(), view.zoomed(static_cast<float>(devicePixelRatio()), {}),
            backdropFor(m_background, *this), m_revision};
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
    setView(fitting(m_bounds, fitMargin));
    m_fitted = true;
}

void ModelView::frame(const Box &box)
{
    const float room = std::max({box.size().x, box.size().y, m_bounds.size().y / 20}) / 3;
    const View tight = fitting(box.grown({room, room}), fitMargin);
    tight.pixelsPerUnit > fitting(m_bounds, fitMargin).pixelsPerUnit ? setView(tight) : fit();
}

std::optional<Box> ModelView::framing() const
{
    const QRectF stage = stageRect();
    return m_fitted ? std::nullopt
                    : std::optional(Box{toModel(stage.topLeft()), toModel(stage.bottomRight())});
}

void ModelView::setView(const View &view)
{
    m_view = view;
    m_fitted = false;
    redraw();
    emit cameraMoved();
}

void ModelView::zoomAt(float factor, const QPointF &point)
{
    const float whole = fitting(m_bounds, 0).pixelsPerUnit;
    const float scale = std::clamp(m_view.pixelsPerUnit * factor, whole / 8, whole * 64);
    setView(m_view.zoomed(scale / m_view.pixelsPerUnit,
                          pointOf(point.x() < stageRect().left() ? point + stageRect().topLeft() : point)));
}

void ModelView::panBy(const QPointF &offset)
{
    setView({m_view.origin + pointOf(offset), m_view.pixelsPerUnit});
}

std::optional<int> ModelView::pickMeshAt(const QPointF &point, bool evenIfLocked)
{
    std::vector<int> hits = meshesAt(drawList(), m_textures.ready(), toModel(point));
    std::erase_if(hits, [&](int mesh) {
        return !evenIfLocked && isLocked(*m_rig, {ObjectRef::MeshKind, m_rig->meshes[mesh]->id});
    });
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
    paintWithDarkEdge(painter, pen, [&] { painter.drawLines(ends); });
}

void ModelView::paintSelected(QPainter &painter, int mesh) const
{
    if (!drawList().meshes[mesh].on)
        return;
    paintOutline(painter, mesh, drawList().verticesOf(mesh), QPen(QColor(selectionColor), 1.5));
}

void ModelView::paintSides(QPainter &painter) const
{
    const std::optional<Sides> shown = sides();
    if (!shown)
        return;
    const QRect stage = stageRect();
    painter.setFont(boldFont(font()));
    const auto caption = [&](const QString &name, int middle) {
        const QString text = painter.fontMetrics().elidedText(name, Qt::ElideRight, stage.width() - 48);
        QRectF box(0, height() - 2.6 * controlHeight(), painter.fontMetrics().horizontalAdvance(text) + 24,
                   controlHeight() + 4);
        box.moveLeft(middle - box.width() / 2);
        paintBox(painter, box, palette().color(QPalette::Window), edgeColor(palette()), box.height() / 2);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, text);
    };
    caption(shown->name, stage.center().x());
    if (shown->twin) {
        caption(shown->twinName, stage.left() / 2);
        painter.fillRect(stage.left() - 1, 0, 2, height(), palette().color(QPalette::Window));
    }
}

void ModelView::paintOverlay()
{
    QPainter painter(m_glass);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(stageRect());
    activeOverlay().paint(painter);
    painter.setClipping(false);
    paintSides(painter);
    const QString hint = activeOverlay().hint();
    if (hint.isEmpty())
        return;
    painter.setFont(smallFont(font()));
    const bool hasCards =
        layout() && !layout()->itemAt(layout()->count() - 1)->isEmpty(); // They lie at the bottom.
    const int wrapped =
        (Qt::AlignHCenter | (hasCards ? Qt::AlignTop : Qt::AlignBottom)).toInt() | Qt::TextWordWrap;
    const QRectF words = painter.boundingRect(rect().adjusted(20, 12, -20, -12), wrapped, hint);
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
    m_twin->setGeometry(0, 0, width() / 2, height());
    if (m_fitted)
        fit();
    else
        panBy({(width() - event->oldSize().width()) * (m_twin->isHidden() ? 0.5 : 0.75),
               (height() - event->oldSize().height()) / 2.0});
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
