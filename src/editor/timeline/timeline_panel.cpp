#include "timeline/timeline_panel.h"

#include "session/playback.h"
#include "session/session.h"
#include "session/take_selector.h"
#include "timeline/contact_rows.h"
#include "timeline/timeline_plot.h"
#include "widgets/controls.h"

#include <QBoxLayout>

namespace furiko {

TimelinePanel::TimelinePanel(Session &session, Playback &playback, TakeSelector &takes)
{
    auto *plot = new TimelinePlot(session, playback, takes);
    QBoxLayout *column = columnOf({plot, new ContactRows(session, takes, *plot)});
    column->setStretch(0, 1);
    column->setContentsMargins(8, 2, 6, 4);
    setLayout(column);
}

QSize TimelinePanel::sizeHint() const
{
    return {fieldWidth(70), 7 * controlHeight()};
}

} // namespace furiko
