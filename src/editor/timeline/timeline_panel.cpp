#include "timeline/timeline_panel.h"

#include "app/context.h"
#include "timeline/contact_lanes.h"
#include "timeline/take_actions.h"
#include "timeline/timeline_plot.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace furiko {

TimelinePanel::TimelinePanel(Context &context, const TakeActions &actions)
    : m_context(context)
    , m_takes(new ChoiceBox(tr("Take")))
    , m_sideA(textButton(tr("A")))
    , m_sideB(textButton(tr("B")))
{
    m_takes->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_takes->setMaximumWidth(fieldWidth(28));
    m_takes->setMaxVisibleItems(24);
    connect(m_takes, &QComboBox::activated, this, [this] {
        const QVariant place = m_takes->currentData();
        m_context.takes.play(place.isValid() ? std::optional(m_context.takes.entries()[place.toInt()])
                                             : std::nullopt);
    });

    m_sideA->setToolTip(tr("Show the pinned settings (A flips)"));
    m_sideB->setToolTip(tr("Show the present settings (A flips)"));
    for (QToolButton *side : {m_sideA, m_sideB}) {
        side->setCheckable(true);
        side->setFixedWidth(controlHeight() + 4);
        connect(side, &QToolButton::clicked, this,
                [this, side] { m_context.session.showSideA(side == m_sideA); });
    }

    auto *menu = new QMenu(this);
    actions.fillTakeMenu(menu);
    menu->addSeparator();
    actions.fillCompareMenu(menu);
    QToolButton *more = iconButton("more", tr("Take commands"));
    attachMenu(more, menu);

    QBoxLayout *head = rowOf({m_takes, captionedButton(actions.record), nullptr, captionedButton(actions.pin),
                              m_sideA, m_sideB, more},
                             3);
    head->setStretch(0, 1);
    auto *plot = new TimelinePlot(context);
    QBoxLayout *column = columnOf({head, plot, new ContactLanes(context, *plot)});
    column->setStretch(1, 1);
    column->setContentsMargins(8, 0, 6, 4);
    setLayout(column);

    connect(&context.takes, &TakeDeck::changed, this, &TimelinePanel::listTakes);
    connect(&context.session, &Session::changed, this, &TimelinePanel::showSides);
    listTakes();
    showSides();
}

QSize TimelinePanel::sizeHint() const
{
    return {fieldWidth(70), 8 * controlHeight()};
}

void TimelinePanel::listTakes()
{
    const std::vector<TakeDeck::Entry> &entries = m_context.takes.entries();
    m_takes->clear();
    m_takes->addItem(tr("Live"));
    for (int i = 0; i < std::ssize(entries); ++i) {
        if (i == 0 || entries[i].source != entries[i - 1].source)
            m_takes->insertSeparator(m_takes->count());
        m_takes->addItem(entries[i].label(), i);
        if (entries[i] == m_context.takes.current())
            m_takes->setCurrentIndex(m_takes->count() - 1);
    }
}

void TimelinePanel::showSides()
{
    const Session &session = m_context.session;
    for (QToolButton *side : {m_sideA, m_sideB}) {
        side->setEnabled(session.hasSideA());
        side->setChecked(session.hasSideA() && session.showsA() == (side == m_sideA));
    }
}

} // namespace furiko
