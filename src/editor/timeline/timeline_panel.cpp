#include "timeline/timeline_panel.h"

#include "actions/action_registry.h"
#include "session/session.h"
#include "session/take_selector.h"
#include "timeline/contact_rows.h"
#include "timeline/timeline_plot.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace furiko {

TimelinePanel::TimelinePanel(Session &session, Playback &playback, TakeSelector &takes,
                             const ActionRegistry &actions)
    : m_session(session)
    , m_takes(takes)
    , m_choice(new ChoiceBox(tr("Take")))
    , m_sideA(textButton(tr("A")))
    , m_sideB(textButton(tr("B")))
{
    m_choice->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_choice->setMaximumWidth(fieldWidth(28));
    m_choice->setMaxVisibleItems(24);
    connect(m_choice, &QComboBox::activated, this, [this] {
        const QVariant place = m_choice->currentData();
        m_takes.play(place.isValid() ? std::optional(m_takes.entries()[place.toInt()]) : std::nullopt);
    });

    m_sideA->setToolTip(tr("Show the pinned settings"));
    m_sideB->setToolTip(tr("Show the present settings"));
    for (QToolButton *side : {m_sideA, m_sideB}) {
        side->setCheckable(true);
        side->setFixedWidth(controlHeight() + 4);
        connect(side, &QToolButton::clicked, this, [this, side] { m_session.showSideA(side == m_sideA); });
    }

    auto *menu = new QMenu(this);
    actions.fill(menu, {"take.import", "take.keep", "take.rename", "take.delete", "-", "take.exportMotion",
                        "take.exportCsv", "take.exportAnimation", "take.exportFace", "-", "compare.pin",
                        "compare.flip", "compare.restore", "compare.unpin"});
    QToolButton *more = iconButton("more", tr("Take commands"));
    attachMenu(more, menu);

    QBoxLayout *head = rowOf({m_choice, captionedButton(actions["take.record"]), nullptr,
                              captionedButton(actions["compare.pin"]), m_sideA, m_sideB, more},
                             3);
    head->setStretch(0, 1);
    auto *plot = new TimelinePlot(session, playback, takes);
    QBoxLayout *column = columnOf({head, plot, new ContactRows(session, takes, *plot)});
    column->setStretch(1, 1);
    column->setContentsMargins(8, 0, 6, 4);
    setLayout(column);

    connect(&takes, &TakeSelector::changed, this, &TimelinePanel::listTakes);
    connect(&session, &Session::changed, this, &TimelinePanel::showSides);
    listTakes();
    showSides();
}

QSize TimelinePanel::sizeHint() const
{
    return {fieldWidth(70), 8 * controlHeight()};
}

void TimelinePanel::listTakes()
{
    const std::vector<TakeEntry> &entries = m_takes.entries();
    m_choice->clear();
    m_choice->addItem(tr("Live"));
    for (int i = 0; i < std::ssize(entries); ++i) {
        if (i == 0 || entries[i].source != entries[i - 1].source)
            m_choice->insertSeparator(m_choice->count());
        m_choice->addItem(labelOf(entries[i]), i);
        if (entries[i] == m_takes.current())
            m_choice->setCurrentIndex(m_choice->count() - 1);
    }
}

void TimelinePanel::showSides()
{
    for (QToolButton *side : {m_sideA, m_sideB}) {
        side->setEnabled(m_session.hasSideA());
        side->setChecked(m_session.hasSideA() && m_session.showsA() == (side == m_sideA));
    }
}

} // namespace furiko
