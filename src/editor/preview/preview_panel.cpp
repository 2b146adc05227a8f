#include "preview/preview_panel.h"

#include "physics/playback_actions.h"
#include "preview/pendulum_rack.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QToolButton>

namespace furiko {

PreviewPanel::PreviewPanel(Context &context, PlaybackActions &actions)
{
    QBoxLayout *tools = columnOf({}, 3);
    tools->setContentsMargins(4, 6, 4, 6);
    for (QToolButton *button : {iconButton(actions.physics), actions.makeRateButton(true),
                                iconButton(actions.idle), iconButton(actions.follow)}) {
        button->setFixedSize(controlHeight() + 8, controlHeight() + 6);
        button->setIconSize({18, 18});
        tools->addWidget(button);
    }
    tools->addStretch();
    setLayout(rowOf({tools, new PendulumRack(context)}, 0));
    setMinimumWidth(fieldWidth(26));
}

} // namespace furiko
