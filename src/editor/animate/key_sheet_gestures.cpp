// This part of KeySheet turns clicks and drags into commands.

#include "animate/key_sheet.h"

#include "look/text.h"
#include "session/animation.h"
#include "widgets/dialogs.h"

namespace furiko {

std::optional<Qt::Edge> KeySheet::edgeAt(const QPointF &point) const
{
    constexpr qreal reach = 4;
    const QRectF &box = m_layout.selectionBox;
    if (box.isNull() || !m_layout.body.contains(point)
        || !box.adjusted(-reach, -reach, reach, reach).contains(point))
        return std::nullopt;
    if (point.x() < box.left() + reach || point.x() > box.right() - reach)
        return point.x() < box.center().x() ? Qt::LeftEdge : Qt::RightEdge;
    if (m_layout.showsGraph && box.height() > 26
        && (point.y() < box.top() + reach || point.y() > box.bottom() - reach))
        return point.y() < box.center().y() ? Qt::TopEdge : Qt::BottomEdge;
    return std::nullopt;
}

std::optional<std::size_t> KeySheet::eventAt(const QPointF &point) const
{
    const std::vector<MotionEvent> &events = m_animation.motion()->events;
    for (std::size_t i = events.size(); m_layout.events.contains(point) && i-- > 0;) {
        const qreal right = point.x() - m_layout.xOf(events[i].time);
        if (right > -SheetLayout::grip
            && right < SheetLayout::grip + fontMetrics().horizontalAdvance(toQString(events[i].text)))
            return i;
    }
    return std::nullopt;
}

/// Returns true for the end and false for the start.
std::optional<bool> KeySheet::workAreaEndAt(const QPointF &point) const
{
    const auto [from, to] =
        m_session.keySelection().workArea.value_or(TimeSpan(0, m_animation.motion()->duration));
    for (const bool isEnd : {true, false}) {
        if (point.y() < m_layout.ruler.top() + 0.4 * m_layout.ruler.height()
            && std::abs(point.x() - m_layout.xOf(isEnd ? to : from)) < SheetLayout::grip)
            return isEnd;
    }
    return std::nullopt;
}

KeySheet::Drag KeySheet::dragAt(const QPointF &point, Qt::KeyboardModifiers modifiers)
{
    if (point.x() < m_layout.body.left()) {
        if (const std::optional<int> row = m_layout.rowAt(point.y()))
            clickRow(*row, point, modifiers);
        return {};
    }
    if (const std::optional<std::size_t> event = eventAt(point))
        return dragEvent(*event);
    if (!m_layout.body.contains(point))
        return dragInRuler(point, modifiers);
    if (const SheetLayout::Handle *handle = m_layout.handleAt(point))
        return dragHandle(*handle);
    KeyIds keys = m_animation.keys();
    const SheetLayout::Mark *found = m_layout.markAt(point, keys);
    if (modifiers.testFlag(Qt::ControlModifier)) { // As in Cubism Editor, this adds a key or deletes one.
        found ? m_animation.edit(DeleteKeys{.keys = {found->keys}}) : addKeyAt(point);
        return {};
    }
    if (!found) {
        const std::optional<Qt::Edge> edge = edgeAt(point);
        return edge ? dragEdge(*edge, point) : dragBox(point, modifiers);
    }
    const SheetLayout::Mark mark = *found;
    const bool isSelected = std::ranges::all_of(mark.keys, [&](int key) { return keys.contains(key); });
    const bool adds = modifiers.testFlag(Qt::ShiftModifier);
    if (!isSelected && !adds)
        keys.clear();
    for (const int key : mark.keys)
        isSelected &&adds ? void(keys.erase(key)) : void(keys.insert(key));
    m_session.selectKeys(std::move(keys));
    return isSelected && adds ? Drag() : dragKeys(mark, point);
}

KeySheet::Drag KeySheet::dragInRuler(const QPointF &from, Qt::KeyboardModifiers modifiers)
{
    const auto frameAt = [this](const QPointF &point) {
        return m_animation.motion()->frameTimeAt(
            std::clamp(m_layout.timeAt(point.x()), 0.0f, m_animation.motion()->duration));
    };
    const std::optional<bool> end = workAreaEndAt(from);
    if (!end && !modifiers.testFlag(Qt::ShiftModifier)) {
        m_animation.seek(frameAt(from));
        return [=, this](const QPointF &point, Qt::KeyboardModifiers) { m_animation.seek(frameAt(point)); };
    }
    const TimeSpan whole(0, m_animation.motion()->duration),
        area = m_session.keySelection().workArea.value_or(whole);
    const float held = !end ? frameAt(from) : *end ? area.first : area.second;
    return [=, this](const QPointF &point, Qt::KeyboardModifiers) {
        const float moved = frameAt(point);
        if (const TimeSpan next = std::minmax(held, moved); next.second > next.first)
            m_session.setWorkArea(next == whole ? std::nullopt : std::optional(next));
    };
}

KeySheet::Drag KeySheet::dragEvent(std::size_t index)
{
    const Motion &motion = *m_animation.motion();
    const float offset = motion.events[index].time - m_layout.timeAt(m_pressedAt->x());
    return [=, this, events = motion.events](const QPointF &point, Qt::KeyboardModifiers) mutable {
        const Motion &now = *m_animation.motion();
        events[index].time =
            now.frameTimeAt(std::clamp(m_layout.timeAt(point.x()) + offset, 0.0f, now.duration));
        m_animation.preview(SetMotion{.settings = {.events = events}});
    };
}

/// Keys move by whole frames, or freely with Alt. In the graph, Shift keeps them to one direction.
KeySheet::Drag KeySheet::dragKeys(const SheetLayout::Mark &mark, const QPointF &from)
{
    const KeyChoice keys = KeyChoice::of(m_animation.keys());
    const float share = m_layout.shareAt(mark.at.y());
    return [=, this](const QPointF &point, Qt::KeyboardModifiers modifiers) {
        QPointF offset = point - from;
        if (m_layout.showsGraph && modifiers.testFlag(Qt::ShiftModifier))
            (std::abs(offset.x()) > std::abs(offset.y()) ? offset.ry() : offset.rx()) = 0;
        const double fps = std::max(1.0f, m_animation.motion()->fps),
                     seconds = offset.x() / m_layout.pixelsPerSecond;
        const bool isFree = modifiers.testFlag(Qt::AltModifier);
        KeyMove move{.seconds = rounded(std::clamp<double>(isFree ? seconds : std::round(seconds * fps) / fps,
                                                           -limits::takeSeconds, limits::takeSeconds),
                                        3)};
        move.snaps = !isFree && move.seconds != 0;
        if (m_layout.showsGraph && offset.y() != 0)
            move.valueShare = std::clamp(
                std::clamp(share - static_cast<float>(offset.y() / m_layout.halfHeight()), -1.0f, 1.0f)
                    - share,
                -2.0f, 2.0f);
        m_animation.preview(MoveKeys{.keys = keys, .move = move});
    };
}

/// The handles of all selected keys turn alike. Both sides turn together, or only this one with Alt.
KeySheet::Drag KeySheet::dragHandle(const SheetLayout::Handle &handle)
{
    const KeyChoice keys = KeyChoice::of(m_animation.keys());
    const double seconds = (handle.tip.x() - handle.key.x()) / m_layout.pixelsPerSecond;
    return [=, this](const QPointF &point, Qt::KeyboardModifiers modifiers) {
        const float change =
            std::abs(seconds) < 1e-4
                ? 0
                : static_cast<float>((m_layout.shareAt(point.y()) - m_layout.shareAt(handle.tip.y()))
                                     / seconds);
        const bool turnsBoth = !modifiers.testFlag(Qt::AltModifier);
        m_animation.preview(TurnHandles{.keys = keys,
                                        .in = turnsBoth || !handle.leaves ? change : 0,
                                        .out = turnsBoth || handle.leaves ? change : 0});
    };
}

/// The opposite edge stays where it is.
KeySheet::Drag KeySheet::dragEdge(Qt::Edge edge, const QPointF &from)
{
    const KeyIds keys = m_animation.keys();
    const TimeSpan times = *timesOf(*m_animation.motion(), keys);
    const QRectF box = m_layout.selectionBox.adjusted(0, 12, 0, -12);
    return [=, this](const QPointF &point, Qt::KeyboardModifiers modifiers) {
        KeyMove move;
        if (edge == Qt::LeftEdge || edge == Qt::RightEdge) {
            const float moved = edge == Qt::LeftEdge ? times.first : times.second,
                        pivot = times.first + times.second - moved;
            const float time = std::max(0.0f, moved + m_layout.timeAt(point.x()) - m_layout.timeAt(from.x()));
            move = {.timeScale = std::clamp((time - pivot) / (moved - pivot), 0.05f, 100.0f),
                    .timePivot = std::max(0.0f, pivot),
                    .snaps = !modifiers.testFlag(Qt::AltModifier)};
        } else {
            const qreal moved = edge == Qt::TopEdge ? box.top() : box.bottom(),
                        pivot = box.top() + box.bottom() - moved;
            move.valueScale = rounded(
                std::clamp((moved + point.y() - from.y() - pivot) / (moved - pivot), -100.0, 100.0), 3);
            move.valuePivot = std::clamp(m_layout.shareAt(pivot), -100.0f, 100.0f);
        }
        m_animation.preview(MoveKeys{.keys = KeyChoice::of(keys), .move = move});
    };
}

KeyIds KeySheet::keysWithin(const QRectF &box) const
{
    KeyIds keys;
    for (const SheetLayout::Mark &mark : m_layout.marks) {
        if (box.adjusted(-3, -3, 3, 3).contains(mark.at))
            keys.insert(mark.keys.begin(), mark.keys.end());
    }
    return keys;
}

KeySheet::Drag KeySheet::dragBox(const QPointF &from, Qt::KeyboardModifiers modifiers)
{
    const KeyIds kept = modifiers.testFlag(Qt::ShiftModifier) ? m_animation.keys() : KeyIds();
    m_session.selectKeys(kept);
    return [=, this](const QPointF &point, Qt::KeyboardModifiers) {
        m_box = QRectF(from, point).normalized().intersected(m_layout.body.adjusted(-1, -1, 1, 1));
        KeyIds keys = keysWithin(*m_box);
        keys.insert(kept.begin(), kept.end());
        m_session.selectKeys(std::move(keys));
        update();
    };
}

void KeySheet::clickRow(int index, const QPointF &point, Qt::KeyboardModifiers modifiers)
{
    const SheetRow &row = m_layout.rows[index];
    if (row.isHeading && index > 0 && (row.isFolded || point.x() < m_layout.names.left() + 22)) {
        if (m_toggledHeadings.erase(row.label) == 0)
            m_toggledHeadings.insert(row.label);
        return relist();
    }
    std::vector<CurveName> rows =
        modifiers.testFlag(Qt::ControlModifier) ? m_session.keySelection().rows : std::vector<CurveName>();
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        for (int i = std::min(index, m_lastRow);
             i <= std::max(index, m_lastRow) && i < std::ssize(m_layout.rows); ++i) {
            if (!m_layout.rows[i].isHeading)
                rows.push_back(m_layout.rows[i].curves.front());
        }
    } else if (m_lastRow = index; index > 0) {
        for (const CurveName &curve : row.curves) {
            if (std::erase(rows, curve) == 0)
                rows.push_back(curve);
        }
    }
    m_session.selectRows(std::move(rows));
}

/// A heading keys those of its rows that have curves, or all of them if none has.
void KeySheet::addKeyAt(const QPointF &point)
{
    const Motion &motion = *m_animation.motion();
    const float time = motion.frameTimeAt(std::clamp(m_layout.timeAt(point.x()), 0.0f, motion.duration));
    std::vector<CurveName> rows;
    if (m_layout.showsGraph) {
        const auto distanceTo = [&](const SheetLayout::Plot &plot) {
            return std::abs(
                SheetLayout::shareOf(plot.range, plot.curve->valueAt(time, motion.restrictedBeziers))
                - m_layout.shareAt(point.y()));
        };
        rows = m_layout.plots.empty()
                   ? m_session.keySelection().rows
                   : std::vector{CurveName::of(*std::ranges::min(m_layout.plots, {}, distanceTo).curve)};
    } else if (const std::optional<int> index = m_layout.rowAt(point.y())) {
        const SheetRow &row = m_layout.rows[*index];
        std::ranges::copy_if(row.curves, std::back_inserter(rows),
                             [&](const CurveName &curve) { return motion.curve(curve); });
        if (rows.empty() && *index > 0)
            rows = row.curves;
    }
    m_animation.keyRows(rows, time);
}

void KeySheet::renameEvent(std::size_t index)
{
    const std::vector<MotionEvent> events = m_animation.motion()->events;
    askName(window(), tr("Event"), toQString(events[index].text), [=, this](const QString &text) {
        std::vector<MotionEvent> renamed = events;
        renamed[index].text = text.toStdString();
        m_animation.edit(SetMotion{.settings = {.events = renamed}});
    });
}

} // namespace furiko
