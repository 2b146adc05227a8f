#include "actions/action_registry.h"
#include "rigging/panel/pose_pad.h"
#include "rigging/rig_sections.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/section.h"
#include "widgets/slider_grid.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QGridLayout>
#include <QMenu>
#include <QToolButton>

namespace furiko {

namespace {

class KeyformSection : public Section
{
    Q_DECLARE_TR_FUNCTIONS(KeyformSection)

public:
    KeyformSection(Session &session, Playback &playback, const ActionRegistry &actions)
        : Section(tr("Keyform"), QStringLiteral("keyform"))
    {
        for (const char *id : {"key.add", "key.delete", "key.mirror", "key.onionSkin"})
            addTool(iconButton(actions[id]));
        QToolButton *more = iconButton("more", tr("Keyform commands"));
        attachMenu(more, actions.menu("key.more"));
        addTool(more);

        QGridLayout *grid = formGrid();
        const auto addRow = [&](const QString &name, NumberRange range, const QString &tip,
                                float ToolSettings::*setting, bool isForBrushes) {
            auto *row = new SliderRow(grid, name, range, tip);
            const auto set = [setting, &session](float value) { session.setToolSetting(setting, value); };
            connect(row, &SliderRow::previewed, &session, set);
            connect(row, &SliderRow::committed, &session, set);
            const auto refresh = [=, &session] {
                row->showValue(session.toolSettings().*setting);
                row->setVisible(isForBrushes
                                == (session.tool() == Tool::Push || session.tool() == Tool::Smooth));
            };
            connect(&session, &Session::stageChanged, row, refresh);
        };
        addRow(tr("Soft radius"), {0, 500, 5, true},
               tr("A drag takes along the points within this many pixels of the art"),
               &ToolSettings::softRadius, false);
        addRow(tr("Brush size"), {ToolSettings::smallestBrush, ToolSettings::largestBrush, 5, true}, {},
               &ToolSettings::brushRadius, true);
        setBody(columnOf({grid, new PosePad(session, playback)}));
    }
};

} // namespace

QWidget *makeKeyformSection(Session &session, Playback &playback, const ActionRegistry &actions)
{
    return new KeyformSection(session, playback, actions);
}

} // namespace furiko
