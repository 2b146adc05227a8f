#include "timeline/contact_lanes.h"

#include "app/context.h"
#include "look/flat_style.h"
#include "look/text.h"
#include "look/theme.h"
#include "timeline/timeline_plot.h"

#include <QPainter>
#include <QPromise>
#include <QThreadPool>

namespace furiko {

ContactLanes::ContactLanes(Context &context, const TimelinePlot &plot)
    : m_context(context)
    , m_plot(plot)
{
    setAccessibleName(tr("Contacts"));
    setFont(smallFont(font()));
    hide();
    m_delay.setSingleShot(true);
    m_delay.setInterval(150);
    m_delay.callOnTimeout(this, &ContactLanes::simulate);
    connect(&m_watcher, &QFutureWatcherBase::resultReadyAt, this, [this] {
        m_spans = m_watcher.result();
        update();
    });
    connect(&context.session, &Session::historyChanged, this, &ContactLanes::follow);
    connect(&context.takes, &TakeDeck::changed, this, &ContactLanes::follow);
}

ContactLanes::~ContactLanes()
{
    m_progress->cancel();
}

void ContactLanes::showEvent(QShowEvent *)
{
    m_delay.start();
}

void ContactLanes::follow()
{
    constexpr std::size_t mostLanes = 6;
    const Setup &setup = m_context.session.committed().recipes->simulation;
    m_pairs.clear();
    std::vector<Collider> colliders = setup.colliders;
    std::ranges::stable_partition(colliders,
                                  [](const Collider &collider) { return collider.mode == Collider::Sensor; });
    for (const Collider &collider : colliders) {
        for (const Piece &piece : setup.pieces) {
            if (meet(piece, collider) && m_context.takes.take() && m_pairs.size() < mostLanes)
                m_pairs.emplace_back(piece.id, collider.id);
        }
    }
    m_progress->cancel();
    m_spans.clear();
    setFixedHeight(static_cast<int>(m_pairs.size()) * (fontMetrics().height() + 2));
    setVisible(!m_pairs.empty());
    if (isVisible())
        m_delay.start();
    update();
}

void ContactLanes::simulate()
{
    if (m_pairs.empty() || !m_context.takes.take())
        return;
    std::exchange(m_progress, std::make_shared<Progress>())->cancel();
    const auto promise = std::make_shared<QPromise<std::vector<ContactSpan>>>();
    promise->start();
    m_watcher.setFuture(promise->future());
    QThreadPool::globalInstance()->start([promise, progress = m_progress,
                                          document = m_context.session.committed(),
                                          take = *m_context.takes.take()] {
        try {
            promise->addResult(contactsDuring(document, take, *progress));
        } catch (const Cancelled &) {
            promise->future().cancel();
        }
        promise->finish();
    });
}

void ContactLanes::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Setup &setup = m_context.session.committed().recipes->simulation;
    QRectF lane(0, 0, width(), fontMetrics().height());
    for (const ContactPair &pair : m_context.takes.take() ? std::span(m_pairs) : std::span<ContactPair>()) {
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
