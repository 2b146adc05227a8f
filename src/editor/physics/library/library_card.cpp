#include "physics/library/library_card.h"

#include "furiko/document/words.h"
#include "look/curves.h"
#include "look/flat_style.h"
#include "look/text.h"
#include "look/theme.h"
#include "physics/pendulum/pendulum_painter.h"
#include "widgets/controls.h"

#include <QFocusEvent>
#include <QKeyEvent>
#include <QPainter>
#include <QPolygonF>
#include <QSizePolicy>

namespace furiko {

LibraryCard::LibraryCard(Preset preset, bool isOwn, const QString &about)
    : m_preset(std::move(preset))
    , m_isOwn(isOwn)
    , m_name(isOwn ? toQString(m_preset.name) : translated(m_preset.name.c_str()))
    , m_about(about)
{
    setAccessibleName(m_name);
    setAccessibleDescription(about);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void LibraryCard::setSwing(PresetSwing swing)
{
    m_swing = std::move(swing);
    update();
}

void LibraryCard::showFrame(int frame)
{
    m_frame = m_swing.push.empty() ? 0 : frame % static_cast<int>(m_swing.push.size());
    if (!visibleRegion().isEmpty())
        update(pendulumRect());
}

bool LibraryCard::matches(const QString &search, const QString &shelf) const
{
    const QString text = QStringList{m_name, toQString(m_preset.name), m_about, shelf}.join(u' ');
    return mentions(m_preset.name, search.toStdString())
           || std::ranges::all_of(search.simplified().split(u' '), [&](const QString &word) {
                  return text.contains(word, Qt::CaseInsensitive);
              });
}

QSize LibraryCard::sizeHint() const
{
    return {fieldWidth(16), 9 * controlHeight() / 2};
}

bool LibraryCard::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    const bool comesByKey = type == QEvent::FocusIn
                            && static_cast<QFocusEvent *>(event)->reason() != Qt::MouseFocusReason
                            && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    if (type == QEvent::Enter || comesByKey)
        emit pointedAt(true);
    else if (type == QEvent::Leave || type == QEvent::FocusOut)
        emit pointedAt(false);
    else if (type == QEvent::ToolTip) // The panel shows the description, so the tooltip covers nothing unless
                                      // it is needed.
        setToolTip(QFontMetrics(boldFont(font())).horizontalAdvance(m_name) > width() - 16 || m_isOwn
                       ? plainTip(m_name)
                       : QString());
    else if (type == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Return)
        return click(), true;
    return QAbstractButton::event(event);
}

QRect LibraryCard::pendulumRect() const
{
    return {2, 4, width() * 2 / 5, height() - 2 * fontMetrics().height() - 8};
}

QString LibraryCard::figures() const
{
    const std::optional<float> &period = m_swing.feel[Measure::Period],
                               &settle = m_swing.feel[Measure::Settle];
    if (m_swing.push.empty())
        return {};
    if (!period)
        return tr("no swing");
    return settle ? tr("%1 s · rest %2 s").arg(shortNumber(*period, 1), shortNumber(*settle, 1))
                  : tr("%1 s").arg(shortNumber(*period, 1));
}

void LibraryCard::paintPendulum(QPainter &painter) const
{
    const QRectF room = pendulumRect();
    const qreal widest =
        0.75 / std::sqrt(static_cast<qreal>(m_swing.bends.size())); // This is a rod's angle at full output.
    QPolygonF chain{
        QPointF(room.center().x() + (m_swing.push[m_frame] - 0.5) * room.width() / 7, room.top() + 6)};
    qreal angle = 0;
    for (std::size_t i = 0; i < m_swing.bends.size(); ++i) {
        angle += m_swing.bends[i][m_frame] * widest;
        chain << chain.back()
                     + QPointF(std::sin(angle), std::cos(angle)) * m_swing.lengths[i] * (room.height() - 14);
    }
    painter.save();
    painter.setClipRect(room);
    paintChain(painter, chain, palette().color(QPalette::Text), 3);
    painter.restore();
}

void LibraryCard::paintCurve(QPainter &painter) const
{
    const QRectF room(pendulumRect().right() + 4, 10, width() - pendulumRect().right() - 14,
                      pendulumRect().height() - 8);
    const std::vector<float> &values = m_swing.bends.front();
    const float farthest =
        std::max(0.6f, std::ranges::max(mapped(values, [](float value) { return std::abs(value); })));
    QPolygonF curve(std::ssize(values));
    for (int i = 0; i < curve.size(); ++i)
        curve[i] = {room.left() + room.width() * i / static_cast<qreal>(curve.size() - 1),
                    room.center().y() - values[i] / farthest * room.height() / 2};
    painter.fillRect(QRectF(room.left(), room.center().y(), room.width(), 1),
                     withAlpha(lineColor(palette()), 0.6f));
    painter.setPen(QPen(OutputLook(0, palette()).color(), 1.5, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
    painter.drawPolyline(thinned(curve));
}

void LibraryCard::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    const bool isLit = underMouse() || (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange));
    paintBox(painter, rect(), isLit ? selectionTint(palette()) : palette().color(QPalette::Base),
             isLit ? accentColor(palette()) : lineColor(palette()), 6);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!m_swing.bends.empty())
        paintPendulum(painter);
    if (pendulumRect().contains(event->rect()))
        return;
    if (!m_swing.bends.empty())
        paintCurve(painter);
    QRect line(9, pendulumRect().bottom() + 1, width() - 16, fontMetrics().height());
    const auto write = [&](const QString &text, const QFont &face, const QColor &color) {
        painter.setFont(face);
        painter.setPen(color);
        painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
        line.translate(0, line.height() - 1);
    };
    write(m_name, boldFont(font()), palette().color(QPalette::Text));
    write(m_preset.kind() == PresetKind::Group ? figures() : m_about, smallFont(font()),
          mutedColor(palette()));
}

} // namespace furiko
