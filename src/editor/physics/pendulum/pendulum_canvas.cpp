#include "physics/pendulum/pendulum_canvas.h"

#include "furiko/core/text.h"
#include "look/flat_style.h"
#include "look/text.h"
#include "look/theme.h"
#include "session/playback.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/terms.h"

#include "furiko/commands/pendulum_commands.h"
#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace furiko {

namespace {

constexpr qreal dragThreshold = 4;
constexpr qreal grabRadius = 10;

bool isPullKey(const QKeyEvent *event)
{
    return event->key() == Qt::Key_Left || event->key() == Qt::Key_Right;
}

} // namespace

PendulumCanvas::PendulumCanvas(Session &session, Playback &playback)
    : m_session(session)
    , m_playback(playback)
{
    setAccessibleName(tr("Pendulum"));
    setAccessibleDescription(tr("Left and right pull the model. Up and down select a segment."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setFont(smallFont(font()));
    pointAt({});

    connect(&session, &Session::changed, this, &PendulumCanvas::refresh);
    connect(&session, &Session::historyChanged, this, [this] { m_gesture.reset(); });
    connect(&playback, &Playback::framePlayed, this, &PendulumCanvas::noteFrame);
    refresh();
}

void PendulumCanvas::setWantedHeight(int height)
{
    m_wantedHeight = height;
    refresh();
}

void PendulumCanvas::refresh()
{
    const Group *group = m_session.currentGroup();
    if (std::exchange(m_shown, m_session.selection().current) != m_session.selection().current)
        cancelGesture();
    m_trail.clear();
    if (!m_gesture)
        pointAt({}); // What it was over may be gone.
    setFixedHeight(group ? PendulumLayout::heightFor(*group, m_wantedHeight) : m_wantedHeight);
    update();
}

void PendulumCanvas::noteFrame()
{
    constexpr int trailFrames = 22;
    if (const QPolygonF chain = isVisible() ? currentLayout().live : QPolygonF(); !chain.isEmpty())
        m_trail.append(chain.back());
    if (m_trail.size() > trailFrames)
        m_trail.removeFirst();
    update();
}

PendulumLayout PendulumCanvas::currentLayout() const
{
    const std::optional<int> index = m_playback.currentIndex();
    if (!index)
        return {};
    return {*m_session.currentGroup(), m_playback.player().engine(), *index, size()};
}

/// Returns the pendulum of the version that plays beside this one, if there is one.
QPolygonF PendulumCanvas::twinChain(const PendulumLayout &layout) const
{
    const GroupKey key = *m_session.selection().current;
    const auto [group, engine, index] = m_playback.player().twinOf(key);
    return engine ? chainOnScreen(*group, *engine, index, layout.rail.center(), layout.rootTravel(),
                                  layout.pixelsPerUnit)
                  : QPolygonF();
}

std::optional<FanShape> PendulumCanvas::currentFan() const
{
    if (!m_session.selection().output)
        return std::nullopt;
    const Output &output = m_session.currentGroup()->outputs[*m_session.selection().output];
    const Parameter *parameter = m_session.document().parameters->find(output.parameter);
    return parameter ? currentLayout().fanFor(output, *parameter) : std::nullopt;
}

QString PendulumCanvas::readOut() const
{
    const Group *group = m_session.currentGroup();
    if (!group)
        return {};
    if (m_pull != 0)
        return tr("Pull %1%").arg(qRound(m_pull * 100));
    if (m_pointedAt.kind == CanvasItem::Space)
        return m_playback.player().physicsOn() ? tr("Drag sideways to pull") : tr("Physics is off");
    if (m_pointedAt.kind == CanvasItem::Ring)
        return tr("Segment %1 · length %2")
            .arg(m_pointedAt.index)
            .arg(shortNumber(group->segments[m_pointedAt.index - 1].length, 2));

    const Output &output = group->outputs[m_pointedAt.index];
    const Parameter *parameter = m_session.document().parameters->find(output.parameter);
    const QString name = toQString(parameter ? parameter->label() : output.parameter);
    if (m_pointedAt.kind == CanvasItem::FanDot && parameter) {
        const float angle = degrees(std::abs(fanOf(output, *parameter).farEdge()));
        return tr("Scale %1 · end at %2°").arg(shortNumber(output.scale, 3), shortNumber(angle, 0));
    }
    if (m_gesture && m_gesture->isDrag)
        return tr("%1 · pendulum no. %2")
            .arg(name, QString::number(currentLayout().segmentNearest(m_gesture->now.y())));
    const float value =
        m_playback.player().engine().bend(*m_playback.currentIndex(), output.vertex) * output.gain();
    return tr("%1 · no. %2 · %3")
        .arg(name, QString::number(output.vertex),
             QString::number(rounded(parameter ? parameter->clamped(value) : 0, 2), 'f', 2));
}

bool PendulumCanvas::event(QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride || !m_gesture)
        return QWidget::event(event);
    event->accept(); // No command may change the document under a gesture.
    return true;
}

void PendulumCanvas::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const bool keyFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    paintBox(painter, rect(), palette().color(QPalette::Base), keyFocus ? accentColor(palette()) : QColor(),
             6);
    if (!m_session.currentGroup())
        return;

    const PendulumLayout where = currentLayout();
    const bool carriesLabel = m_gesture && m_gesture->isDrag && m_gesture->item.kind == CanvasItem::Label;
    const PendulumPicture picture{
        .group = *m_session.currentGroup(),
        .parameters = *m_session.document().parameters,
        .engine = m_playback.player().engine(),
        .index = *m_playback.currentIndex(),
        .layout = where,
        .selectedSegment = m_session.selection().segment,
        .selectedOutput = m_session.selection().output,
        .fan = currentFan(),
        .pointedAt = m_pointedAt,
        .draggedLabelY = carriesLabel ? std::optional(m_gesture->now.y()) : std::nullopt,
        .trail = m_trail,
        .twin = twinChain(where),
    };
    picture.paint(painter, palette());

    const QRect corner(9, height() - controlHeight(), width() - 18, controlHeight());
    painter.setPen(m_pointedAt.kind == CanvasItem::Space && m_pull == 0 ? mutedColor(palette())
                                                                        : palette().color(QPalette::Text));
    painter.drawText(corner, Qt::AlignRight | Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(readOut(), Qt::ElideMiddle, corner.width()));
}

CanvasItem PendulumCanvas::itemAt(const QPointF &point) const
{
    if (const std::optional<FanShape> fan = currentFan();
        fan && QLineF(point, fan->dot).length() <= grabRadius)
        return {CanvasItem::FanDot, *m_session.selection().output};
    const PendulumLayout where = currentLayout();
    for (int i = 0; i < where.labels.size(); ++i) {
        if (where.labels[i].contains(point))
            return {CanvasItem::Label, i};
    }
    if (where.rest.size() > 1) {
        const int segment = where.segmentNearest(point.y());
        if (QLineF(point, where.rest[segment]).length() <= grabRadius)
            return {CanvasItem::Ring, segment};
    }
    return {};
}

void PendulumCanvas::pointAt(CanvasItem item)
{
    constexpr std::array cursors{Qt::OpenHandCursor, Qt::SizeVerCursor, Qt::PointingHandCursor,
                                 Qt::SizeAllCursor};
    m_pointedAt = item;
    setCursor(m_pull != 0 ? Qt::ClosedHandCursor : cursors[item.kind]);
    update();
}

void PendulumCanvas::mousePressEvent(QMouseEvent *event)
{
    const Group *group = m_session.currentGroup();
    if (event->button() != Qt::LeftButton || !group)
        return;
    const CanvasItem item = itemAt(event->position());
    m_gesture = Gesture{
        .item = item,
        .start = event->position(),
        .now = event->position(),
        .startLength = item.kind == CanvasItem::Ring ? group->segments[item.index - 1].length : 0,
        .pixelsPerUnit = currentLayout().pixelsPerUnit,
        .fan = currentFan().value_or(FanShape()),
    };
    pointAt(item);
}

void PendulumCanvas::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_gesture) {
        pointAt(event->buttons() ? CanvasItem() : itemAt(event->position()));
        return;
    }
    m_gesture->now = event->position();
    const bool hasNowhereToGo =
        m_gesture->item.kind == CanvasItem::Label && m_session.currentGroup()->segments.empty();
    m_gesture->isDrag |=
        QLineF(m_gesture->start, m_gesture->now).length() >= dragThreshold && !hasNowhereToGo;
    if (m_gesture->isDrag)
        drag();
}

void PendulumCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    if (const std::optional<Gesture> gesture = std::exchange(m_gesture, std::nullopt)) {
        if (gesture->isDrag)
            drop(*gesture);
        else
            click(gesture->item);
    }
    pull(0);
    pointAt(itemAt(event->position()));
}

void PendulumCanvas::leaveEvent(QEvent *)
{
    if (!m_gesture)
        pointAt({});
}

void PendulumCanvas::click(CanvasItem item)
{
    if (item.kind == CanvasItem::Ring)
        m_session.selectSegment(m_session.selection().segment == item.index ? SegmentChoice() : item.index);
    else if (item.kind == CanvasItem::Label)
        m_session.toggleOutput(item.index);
}

void PendulumCanvas::drag()
{
    const Gesture gesture = *m_gesture;
    const QPointF moved = gesture.now - gesture.start;
    const int index = gesture.item.index;
    switch (gesture.item.kind) {
    case CanvasItem::Space:
        pull(std::clamp(moved.x() / (fullPullShare * width()), -1.0, 1.0));
        break;
    case CanvasItem::Ring: {
        const int decimals = gesture.pixelsPerUnit > 25 ? 2 : 1;
        const float length =
            rounded(std::max(0.1, gesture.startLength + moved.y() / gesture.pixelsPerUnit), decimals);
        m_session.previewSelected(SetSegment{.segment = index, .values = {&Segment::length, length}});
        break;
    }
    case CanvasItem::FanDot: {
        const auto angle = static_cast<float>(std::abs(gesture.fan.bendAt(gesture.fan.dot + moved)));
        m_session.previewSelected(SetOutput{.output = index + 1, .fanAngle = angle});
        break;
    }
    case CanvasItem::Label:
        break;
    }
    update();
}

void PendulumCanvas::drop(const Gesture &gesture)
{
    if (gesture.item.kind == CanvasItem::Label)
        m_session.editSelected(
            SetOutput{.output = gesture.item.index + 1,
                      .values = {&Output::vertex, currentLayout().segmentNearest(gesture.now.y())}});
    else
        m_session.commitPreview();
}

void PendulumCanvas::cancelGesture()
{
    if (std::exchange(m_gesture, std::nullopt))
        m_session.cancelPreview();
    pull(0);
    pointAt({});
}

void PendulumCanvas::pull(qreal amount)
{
    if (std::exchange(m_pull, amount) == amount)
        return;
    m_playback.control()->pull({static_cast<float>(amount), 0});
    pointAt(m_pointedAt);
}

void PendulumCanvas::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (cancelsGesture(event) && m_gesture) {
        cancelGesture();
    } else if (key == Qt::Key_Escape) {
        m_session.selectSegment({});
        m_session.selectOutput({});
    } else if (isPullKey(event)) {
        pull(key == Qt::Key_Left ? -1 : 1);
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && m_session.currentGroup()) {
        const int segment = m_session.selection().segment.value_or(0) + (key == Qt::Key_Up ? -1 : 1);
        m_session.selectSegment(std::min(segment, m_session.currentGroup()->segmentCount()));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PendulumCanvas::keyReleaseEvent(QKeyEvent *event)
{
    if (isPullKey(event) && !event->isAutoRepeat())
        pull(0);
}

void PendulumCanvas::focusOutEvent(QFocusEvent *)
{
    cancelGesture();
}

} // namespace furiko
