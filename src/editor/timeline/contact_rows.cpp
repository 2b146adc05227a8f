#include "timeline/contact_rows.h"

#include "look/flat_style.h"
#include "look/text.h"
#include "look/theme.h"
#include "session/session.h"
#include "session/take_selector.h"
#include "timeline/timeline_plot.h"

#include <QPainter>

namespace furiko {

ContactRows::ContactRows(Session &session, TakeSelector &takes, const TimelinePlot &plot)
    : m_session(session)
    , m_takes(takes)
    , m_plot(plot)
{
    constexpr int delayMs = 150; // So that a run of edits starts one simulation.
    setAccessibleName(tr("Contacts"));
    setFont(smallFont(font()));
    hide();
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMs);
    m_delay.callOnTimeout(this, &ContactRows::simulate);

    connect(&session, &Session::historyChanged, this, &ContactRows::follow);
    connect(&takes, &TakeSelector::changed, this, &ContactRows::follow);
}

void ContactRows::showEvent(QShowEvent *)
{
    m_delay.start();
}

void ContactRows::follow()
{
    constexpr std::size_t mostLanes = 6;
    const Setup &setup = m_session.committed().generators->simulation;
    m_pairs.clear();
    std::vector<Collider> colliders = setup.colliders;
    std::ranges::stable_partition(colliders,
                                  [](const Collider &collider) { return collider.mode == Collider::Sensor; });
    for (const Collider &collider : colliders) {
        for (const Piece &piece : setup.pieces) {
            if (meet(piece, collider) && m_takes.take() && m_pairs.size() < mostLanes)
                m_pairs.emplace_back(piece.id, collider.id);
        }
    }
    m_session.tasks().cancel(m_simulation);
    m_spans.clear();
    setFixedHeight(static_cast<int>(m_pairs.size()) * (fontMetrics().height() + 2));
    setVisible(!m_pairs.empty());
    if (isVisible())
        m_delay.start();
    update();
}

void ContactRows::simulate()
{
    if (m_pairs.empty() || !m_takes.take())
        return;
    m_session.tasks().cancel(m_simulation);
    m_simulation = m_session.tasks().start<std::vector<ContactSpan>>(
        this, {},
        [document = m_session.committed(), take = *m_takes.take()](Progress &progress) {
            return contactsDuring(document, take, progress);
        },
        [this](const Result<std::vector<ContactSpan>> &spans) {
            if (!spans && spans.error().message != cancelledByUser)
                m_session.tell(Severity::Warning, wording(spans.error()));
            m_spans = spans.value_or(std::vector<ContactSpan>());
            update();
        });
}

void ContactRows::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Setup &setup = m_session.committed().generators->simulation;
    QRectF lane(0, 0, width(), fontMetrics().height());
    for (const ContactPair &pair : m_takes.take() ? std::span(m_pairs) : std::span<ContactPair>()) {
        paintBox(painter, lane, palette().color(QPalette::Base), {}, 3);
        for (const ContactSpan &span : m_spans) {
            if (span.pair == pair)
                painter.fillRect(QRectF(m_plot.xOf(span.from), lane.top(),
                                        std::max(1.5, m_plot.xOf(span.to) - m_plot.xOf(span.from)),
                                        lane.height()),
                                 withAlpha(selectionColor, 0.5f));
        }
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(
            lane.adjusted(10, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
            tr("%1 touches %2")
                .arg(toQString(setup.piece(pair.first)->name), toQString(setup.collider(pair.second)->name)));
        lane.translate(0, lane.height() + 2);
    }
}

} // namespace furiko
