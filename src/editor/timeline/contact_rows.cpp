#include "timeline/contact_rows.h"

#include "furiko/tuning/keep_out.h"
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
    m_coverings.clear();
    const std::vector<Region> &regions = m_session.committed().delivery->regions;
    m_regionCount = m_takes.take() && m_session.committed().loadedModel()
                        ? static_cast<int>(std::min(regions.size(), mostLanes))
                        : 0;
    const int lanes = static_cast<int>(m_pairs.size()) + m_regionCount;
    setFixedHeight(lanes * (fontMetrics().height() + 2));
    setVisible(lanes > 0);
    if (isVisible())
        m_delay.start();
    update();
}

void ContactRows::simulate()
{
    if (isHidden() || !m_takes.take())
        return;
    using Found = std::pair<std::vector<ContactSpan>, std::vector<Covering>>;
    m_session.tasks().cancel(m_simulation);
    m_simulation = m_session.tasks().start<Found>(
        this, {},
        [document = m_session.committed(), take = *m_takes.take(),
         hasPairs = !m_pairs.empty()](Progress &progress) {
            return Found(hasPairs ? contactsDuring(document, take, progress) : std::vector<ContactSpan>(),
                         coveringsIn(document, take, progress));
        },
        [this](const Result<Found> &found) {
            if (!found && found.error().message != cancelledByUser)
                m_session.tell(Severity::Warning, wording(found.error()));
            std::tie(m_spans, m_coverings) = found.value_or(Found());
            update();
        });
}

void ContactRows::paintEvent(QPaintEvent *)
{
    if (!m_takes.take())
        return;
    QPainter painter(this);
    QRectF lane(0, 0, width(), fontMetrics().height());
    const auto paintLane = [&](const QString &label, const auto &spans, const auto &belongs) {
        paintBox(painter, lane, palette().color(QPalette::Base), {}, 3);
        for (const auto &span : spans) {
            if (belongs(span))
                painter.fillRect(QRectF(m_plot.xOf(span.from), lane.top(),
                                        std::max(1.5, m_plot.xOf(span.to) - m_plot.xOf(span.from)),
                                        lane.height()),
                                 withAlpha(selectionColor, 0.5f));
        }
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(lane.adjusted(10, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine, label);
        lane.translate(0, lane.height() + 2);
    };

    const Document &document = m_session.committed();
    const Setup &setup = document.generators->simulation;
    for (const ContactPair &pair : m_pairs)
        paintLane(
            tr("%1 touches %2")
                .arg(toQString(setup.piece(pair.first)->name), toQString(setup.collider(pair.second)->name)),
            m_spans, [&](const ContactSpan &span) { return span.pair == pair; });
    for (int region = 0; region < m_regionCount; ++region) {
        const auto isOfRegion = [&](const Covering &covering) { return covering.region == region; };
        const auto first = std::ranges::find_if(m_coverings, isOfRegion);
        const QString name = toQString(document.delivery->regions[region].name);
        paintLane(
            first == m_coverings.end()
                ? name
                : tr("%1 is covered by %2").arg(name, toQString(document.find(first->group)->group->label())),
            m_coverings, isOfRegion);
    }
}

} // namespace furiko
