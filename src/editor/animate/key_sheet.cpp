#include "animate/key_sheet.h"

#include "actions/action_registry.h"
#include "animate/sheet_painter.h"
#include "animate/sound_player.h"
#include "look/text.h"
#include "look/theme.h"
#include "session/animation.h"
#include "session/playback.h"
#include "widgets/controls.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace furiko {

KeySheet::KeySheet(Animation &animation, const SoundPlayer &sound, const ActionRegistry &actions)
    : m_animation(animation)
    , m_session(animation.session())
    , m_sound(sound)
    , m_actions(actions)
    , m_scrollBar(new QScrollBar(this))
{
    setAccessibleName(tr("Keys"));
    setFocusPolicy(Qt::StrongFocus);
    setFont(smallFont(font()));
    setMinimumHeight(4 * controlHeight());
    setMouseTracking(true);
    m_scrollBar->setAccessibleName(tr("Rows"));
    m_scrollBar->setCursor(Qt::ArrowCursor);
    connect(m_scrollBar, &QScrollBar::valueChanged, this, &KeySheet::redraw);
    connect(&animation, &Animation::changed, this, &KeySheet::followMotion);
    connect(&sound, &SoundPlayer::loaded, this, &KeySheet::redraw);
    connect(&m_session, &Session::keySelectionChanged, this, [this] {
        if (!m_drag && !hasFocus())
            showRowsOfSelectedKeys();
        redraw();
    });
    connect(&m_session, &Session::stageChanged, this, [this] {
        if (m_filter == RowFilter::OfSelection && !m_drag)
            relist();
    });
    connect(&animation.playback(), &Playback::framePlayed, this, &KeySheet::followFrame);
}

void KeySheet::followMotion()
{
    const Motion *motion = m_animation.motion();
    if (std::exchange(m_name, motion ? motion->name : "") != (motion ? motion->name : ""))
        m_fitsTime = true;
    if (!motion)
        m_drag = {};
    m_drag ? redraw() : relist(); // A drag moves keys, and leaves the rows as they are.
}

/// A view that is zoomed in turns the page as the motion plays.
void KeySheet::followFrame()
{
    const Player &player = m_animation.playback().player();
    if (!isVisible())
        return;
    if (const qreal x = m_layout.xOf(player.takeTime());
        !m_fitsTime && !m_drag && !player.isPaused()
        && (x < m_layout.body.left() || x > m_layout.body.right())) {
        m_layout.firstTime = player.takeTime();
        redraw();
    }
    update();
}

void KeySheet::redraw()
{
    m_isPlaced = false;
    m_still = {};
    update();
}

void KeySheet::relist()
{
    m_isListed = false;
    redraw();
}

void KeySheet::setShowsGraph(bool shows)
{
    m_layout.showsGraph = shows;
    redraw();
}

void KeySheet::setRowFilter(RowFilter filter)
{
    m_filter = filter;
    relist();
}

const SheetLayout &KeySheet::places()
{
    const Motion *motion = m_animation.motion();
    if (!motion || m_isPlaced)
        return m_layout;
    if (!std::exchange(m_isListed, true))
        m_layout.rows = sheetRowsOf(m_session, *motion, m_filter, m_toggledHeadings);
    const Shared<BakedSwing> *swing = m_animation.takes().swing();
    const int barWidth = m_scrollBar->sizeHint().width();
    m_layout.arrange(rect().adjusted(0, 0, -barWidth, 0), !motion->events.empty(), m_sound.sound() != nullptr,
                     swing && !(*swing)->parameters().empty());
    const QSignalBlocker blocker(m_scrollBar);
    const auto bodyHeight = static_cast<int>(m_layout.body.height()),
               rowHeight = static_cast<int>(m_layout.rowHeight);
    m_scrollBar->setGeometry(width() - barWidth, static_cast<int>(m_layout.body.top()), barWidth, bodyHeight);
    m_scrollBar->setRange(0, std::max(0, static_cast<int>(m_layout.rows.size()) * rowHeight - bodyHeight));
    m_scrollBar->setPageStep(bodyHeight);
    m_scrollBar->setSingleStep(rowHeight);
    m_layout.scroll = m_scrollBar->value();
    if (m_fitsTime && !m_drag) {
        float end = std::max(motion->duration, briefestMotion);
        for (const Curve &curve : motion->curves)
            end = std::max(end, curve.keys.back().point.x);
        m_layout.firstTime = 0;
        m_layout.pixelsPerSecond = std::max(10.0, m_layout.body.width() - 2 * SheetLayout::margin) / end;
    }
    m_layout.place(*motion, *m_session.document().parameters, m_session.keySelection().keys,
                   m_session.keySelection().rows);
    m_isPlaced = true;
    return m_layout;
}

/// A slider or the stage may key a row that is out of view.
void KeySheet::showRowsOfSelectedKeys()
{
    if (!m_animation.motion() || !isVisible())
        return;
    const KeyIds &selected = m_session.keySelection().keys;
    const std::vector<SheetRow> &rows = places().rows;
    const auto found = std::ranges::find_if(rows, [&](const SheetRow &row) {
        const Curve *curve = row.isHeading ? nullptr : m_animation.motion()->curve(row.curves.front());
        return curve && std::ranges::any_of(curve->keys, [&](const CurveKey &key) {
                   return selected.contains(key.id);
               });
    });
    const auto row = static_cast<int>(found - rows.begin());
    if (const QRectF box = m_layout.rowRect(row);
        found != rows.end()
        && (box.top() < m_layout.body.top() + box.height() || box.bottom() > m_layout.body.bottom()))
        m_scrollBar->setValue(static_cast<int>((row - 2) * box.height()));
}

void KeySheet::resizeEvent(QResizeEvent *)
{
    redraw();
}

void KeySheet::paintEmpty(QPainter &painter) const
{
    const TakeRecorder *recorder = m_animation.playback().player().recorder();
    painter.fillRect(rect(), palette().base());
    painter.setFont(QApplication::font());
    painter.setPen(recorder ? severityColor(palette(), Severity::Error) : mutedColor(palette()));
    painter.drawText(
        rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
        recorder
            ? tr("Recording, %1 s. Move the mouse over the stage or move sliders, and press R to stop.")
                  .arg(recorder->duration(), 0, 'f', 1)
            : tr("Choose a motion at the left, or make one with New Motion. Then drag the head or move a "
                 "slider to set keys."));
}

void KeySheet::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    m_scrollBar->setVisible(m_animation.motion());
    if (!m_animation.motion())
        return paintEmpty(painter);
    if (m_still.isNull()) {
        m_still = QPixmap(size() * devicePixelRatio());
        m_still.setDevicePixelRatio(devicePixelRatio());
        m_still.fill(palette().color(QPalette::Window));
        QPainter cached(&m_still);
        cached.setFont(font());
        SheetPainter(cached, palette(), places(), m_animation).paintStill(m_sound.sound());
    }
    painter.drawPixmap(0, 0, m_still);
    SheetPainter(painter, palette(), m_layout, m_animation).paintPlayhead();
    if (m_box) {
        painter.setPen(accentColor(palette()));
        painter.setBrush(withAlpha(accentColor(palette()), 0.12f));
        painter.drawRect(m_box->toRect());
    }
}

QString KeySheet::tipAt(const QPointF &point)
{
    if (!m_animation.motion())
        return {};
    if (places().ruler.contains(point))
        return tr("Drag to scrub. Drag an end of the bar, or drag with Shift, to set the work area. Ctrl and "
                  "the wheel zoom.");
    if (const std::optional<std::size_t> event = eventAt(point))
        return toQString(m_animation.motion()->events[*event].text);
    const std::optional<int> index =
        m_layout.names.contains(point) ? m_layout.rowAt(point.y()) : std::nullopt;
    if (!index)
        return {};
    const SheetRow &row = m_layout.rows[*index];
    return row.isHeading
               ? row.label
               : QStringList{row.label, toQString(row.curves.front().id), explanationOf(row.overridden)}
                     .join(u'\n')
                     .trimmed();
}

bool KeySheet::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        const QString tip = tipAt(help->pos());
        QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : plainTip(tip), this);
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride && m_drag) {
        event->accept(); // No command may change the motion under a drag.
        return true;
    }
    if (event->type() == QEvent::PaletteChange)
        redraw();
    if (event->type() == QEvent::Hide || event->type() == QEvent::FocusOut)
        endDrag(false);
    return QWidget::event(event);
}

void KeySheet::mousePressEvent(QMouseEvent *event)
{
    if (!m_animation.motion() || m_drag)
        return;
    places();
    if (event->button() == Qt::LeftButton) {
        m_pressedAt = event->position();
        m_drag = dragAt(event->position(), event->modifiers());
    } else if (event->button() == Qt::MiddleButton) {
        m_drag = [this, from = event->position(), first = m_layout.firstTime,
                  scroll = m_layout.scroll](const QPointF &point, Qt::KeyboardModifiers) {
            m_fitsTime = false;
            m_layout.firstTime = std::clamp<double>(first + (from.x() - point.x()) / m_layout.pixelsPerSecond,
                                                    0, limits::takeSeconds);
            m_scrollBar->setValue(scroll + qRound(from.y() - point.y()));
            redraw();
        };
    }
}

void KeySheet::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF point = event->position();
    if (!m_animation.motion())
        return unsetCursor();
    places();
    if (m_drag) {
        if (m_pressedAt && (point - *m_pressedAt).manhattanLength() < 4)
            return;
        m_pressedAt.reset();
        return Drag(m_drag)(point, event->modifiers());
    }
    const std::optional<Qt::Edge> edge =
        m_layout.markAt(point, {}) || m_layout.handleAt(point) ? std::nullopt : edgeAt(point);
    setCursor(edge == Qt::TopEdge || edge == Qt::BottomEdge    ? Qt::SizeVerCursor
              : edge || workAreaEndAt(point) || eventAt(point) ? Qt::SizeHorCursor
                                                               : Qt::ArrowCursor);
}

void KeySheet::endDrag(bool commits)
{
    m_pressedAt.reset();
    m_box.reset();
    if (!std::exchange(m_drag, {}))
        return;
    commits ? m_session.commitPreview() : m_session.cancelPreview();
    relist();
}

void KeySheet::mouseReleaseEvent(QMouseEvent *)
{
    endDrag(true);
}

void KeySheet::mouseDoubleClickEvent(QMouseEvent *event)
{
    const QPointF point = event->position();
    if (!m_animation.motion() || event->button() != Qt::LeftButton)
        return;
    if (places().names.contains(point))
        mousePressEvent(event);
    else if (const std::optional<std::size_t> index = eventAt(point))
        renameEvent(*index);
    else if (m_layout.ruler.contains(point))
        m_session.setWorkArea({});
    else if (const SheetLayout::Mark *mark = m_layout.markAt(point, {}))
        m_animation.seek(m_layout.timeAt(mark->at.x()));
    else if (m_layout.body.contains(point))
        addKeyAt(point);
}

void KeySheet::wheelEvent(QWheelEvent *event)
{
    if (!m_animation.motion() || m_drag)
        return;
    const QPoint turn = event->angleDelta();
    const qreal x = std::max(event->position().x(), places().timeLeft());
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        const double whole = (m_layout.body.width() - 2 * SheetLayout::margin)
                             / std::max(m_animation.motion()->duration, briefestMotion);
        const float time = m_layout.timeAt(x);
        m_layout.pixelsPerSecond =
            std::min(m_layout.pixelsPerSecond * std::pow(1.25, turn.y() / 120.0), std::max(4000.0, whole));
        m_layout.firstTime = time - (x - m_layout.timeLeft()) / m_layout.pixelsPerSecond;
        m_fitsTime = m_layout.pixelsPerSecond <= whole * 1.001;
    } else if (turn.x() != 0 || event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_layout.firstTime -= (turn.x() + turn.y()) / m_layout.pixelsPerSecond;
    } else if (m_layout.showsGraph && m_layout.body.contains(event->position())) {
        const float share = m_layout.shareAt(event->position().y());
        m_layout.valueZoom = std::clamp(m_layout.valueZoom * std::pow(1.25, turn.y() / 120.0), 1.0, 40.0);
        const double room = 1 - 1 / m_layout.valueZoom;
        m_layout.middleShare =
            std::clamp(m_layout.middleShare + share - m_layout.shareAt(event->position().y()), -room, room);
    } else {
        m_scrollBar->setValue(m_scrollBar->value() - turn.y() * m_scrollBar->singleStep() / 40);
    }
    m_layout.firstTime = std::clamp<double>(m_layout.firstTime, 0, limits::takeSeconds);
    redraw();
}

void KeySheet::keyPressEvent(QKeyEvent *event)
{
    if (m_drag && cancelsGesture(event)) {
        endDrag(false);
    } else if (event->key() == Qt::Key_Escape) {
        m_animation.keys().empty() ? m_session.selectRows({}) : m_session.selectKeys({});
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        m_animation.stepFrames((event->key() == Qt::Key_Left ? -1 : 1)
                               * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void KeySheet::contextMenuEvent(QContextMenuEvent *event)
{
    if (!m_animation.motion() || m_drag)
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const SheetLayout::Mark *mark = places().markAt(event->pos(), m_animation.keys());
        mark && !m_animation.keys().contains(mark->keys.front()))
        m_session.selectKeys({mark->keys.begin(), mark->keys.end()});
    if (const std::optional<std::size_t> index = eventAt(event->pos())) {
        std::vector<MotionEvent> others = m_animation.motion()->events;
        others.erase(others.begin() + static_cast<std::ptrdiff_t>(*index));
        menu->addAction(tr("&Edit the Event…"), this, [this, index] { renameEvent(*index); });
        menu->addAction(tr("&Delete the Event"), this,
                        [this, others] { m_animation.edit(SetMotion{.settings = {.events = others}}); });
    } else if (m_layout.ruler.contains(event->pos())) {
        menu->addActions(m_actions.menu("motion.timeMenu")->actions());
    } else {
        menu->addActions(m_actions.menu("keys.menu")->actions());
    }
    menu->popup(event->globalPos());
}

} // namespace furiko
