#include "preview/pendulum_rack.h"

#include "look/flat_style.h"
#include "look/text.h"
#include "look/theme.h"
#include "physics/pendulum/pendulum_painter.h"
#include "session/playback.h"
#include "session/session.h"
#include "widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QtMath>

namespace furiko {

namespace {

constexpr int rackMargin = 12;
constexpr qreal cellAspect = 1.3; // Height over width.

} // namespace

PendulumRack::PendulumRack(Session &session, Playback &playback)
    : m_session(session)
    , m_playback(playback)
    , m_pointer(playback)
{
    setAccessibleName(tr("All pendulums"));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    viewport()->setCursor(Qt::OpenHandCursor);
    connect(&session, &Session::changed, this, &PendulumRack::follow);
    connect(&playback, &Playback::framePlayed, viewport(), qOverload<>(&QWidget::update));
}

int PendulumRack::cellCount() const
{
    return static_cast<int>(m_playback.player().scene().groups.size());
}

void PendulumRack::follow()
{
    if (m_count != cellCount())
        layOut();
    const std::optional<int> current = m_playback.currentIndex();
    if (const std::optional<int> earlier = std::exchange(m_current, current); earlier != current) {
        for (const std::optional<int> index : {earlier, current})
            viewport()->update(index ? cellRect(*index) : QRect());
        if (const QRect cell = current ? cellRect(*current) : QRect();
            cell.top() < 0 || cell.bottom() > viewport()->height())
            verticalScrollBar()->setValue(verticalScrollBar()->value() + cell.center().y()
                                          - viewport()->height() / 2);
    }
}

/// Takes the largest cells with which all fit, but none so small that its name is lost.
void PendulumRack::layOut()
{
    m_count = cellCount();
    const QSize room = size().shrunkBy({rackMargin, rackMargin, rackMargin, rackMargin});
    const auto rowsFor = [&](int columns) { return (m_count + columns - 1) / columns; };
    const auto widthFor = [&](int columns) {
        return std::min<int>({room.width() / columns,
                              qRound(room.height() / cellAspect / std::max(1, rowsFor(columns))),
                              fieldWidth(34)});
    };
    const int smallest = fieldWidth(15);
    const int mostColumns = std::max(1, room.width() / smallest);
    m_columns = 1;
    for (int columns = 2; columns <= std::min(mostColumns, m_count); ++columns) {
        if (widthFor(columns) >= widthFor(m_columns) || widthFor(m_columns) < smallest)
            m_columns = columns;
    }
    const int width =
        widthFor(m_columns) < smallest ? std::max(smallest, room.width() / mostColumns) : widthFor(m_columns);
    m_cell = {width, qFloor(width * cellAspect)};
    const int height = rowsFor(m_columns) * m_cell.height();
    m_origin = {rackMargin + std::max(0, room.width() - m_columns * width) / 2,
                rackMargin + std::max(0, room.height() - height) / 2};
    verticalScrollBar()->setRange(0, std::max(0, height - room.height() - rackMargin));
    verticalScrollBar()->setPageStep(room.height());
    verticalScrollBar()->setSingleStep(m_cell.height() / 4);
    viewport()->update();
}

QRect PendulumRack::cellRect(int index) const
{
    const QPoint place(index % m_columns * m_cell.width(),
                       index / m_columns * m_cell.height() - verticalScrollBar()->value());
    return {m_origin + place, m_cell};
}

void PendulumRack::resizeEvent(QResizeEvent *)
{
    layOut();
}

void PendulumRack::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < cellCount(); ++i) {
        if (cellRect(i).intersects(event->rect()))
            paintCell(painter, i);
    }
    if (cellCount() == 0) {
        painter.setPen(mutedColor(palette()));
        painter.drawText(viewport()->rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Nothing is swinging yet. Add a group, or drop a "
                            "physics3.json here."));
    }
}

void PendulumRack::paintCell(QPainter &painter, int index) const
{
    const Player &player = m_playback.player();
    const Group &group = *player.scene().groups[index].group;
    const bool current = index == m_playback.currentIndex();
    const QRect card = cellRect(index).adjusted(4, 4, -4, -4);
    const QColor base = palette().color(QPalette::Base);
    paintBox(painter, card,
             current ? mixed(base, accentColor(palette()), 0.14f) : palette().color(QPalette::AlternateBase),
             {}, 8);

    const QRect caption(card.left() + 6, card.bottom() - controlHeight() - 1, card.width() - 12,
                        controlHeight());
    painter.setPen(current ? palette().color(QPalette::Text) : mutedColor(palette()));
    painter.drawText(caption, Qt::AlignCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(toQString(group.label()), Qt::ElideRight, caption.width()));

    const QPointF home(card.center().x(), card.top() + card.height() / 9.0);
    const qreal height = std::min(caption.top() - home.y() - 8, card.width() * 0.8);
    painter.fillRect(QRectF(card.left() + 12, home.y() - 1, card.width() - 24, 2), lineColor(palette()));
    const QPolygonF chain = chainOnScreen(group, player.engine(), index, home, card.width() * 0.16,
                                          height / std::max(totalLength(group), 1e-3f));
    painter.save();
    painter.setClipRect(cellRect(index));
    paintChain(painter, chain,
               current ? accentColor(palette()) : mixed(palette().color(QPalette::Text), base, 0.2f),
               std::clamp(height / std::max(1, group.segmentCount()) / 4, 1.5, card.width() / 32.0));
    painter.restore();
}

bool PendulumRack::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave)
        m_pointer.leave();
    return QAbstractScrollArea::viewportEvent(event);
}

void PendulumRack::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        m_pointer.press(event->position());
}

void PendulumRack::mouseMoveEvent(QMouseEvent *event)
{
    m_pointer.move(event->position(), viewport()->rect());
}

void PendulumRack::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || !m_pointer.release())
        return;
    for (int i = 0; i < cellCount(); ++i) {
        if (cellRect(i).contains(event->position().toPoint())) {
            m_session.selectGroup(m_playback.player().scene().groups[i].key);
            return;
        }
    }
}

} // namespace furiko
