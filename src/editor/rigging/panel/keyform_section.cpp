#include "actions/action_registry.h"
#include "rigging/panel/pose_pad.h"
#include "rigging/rig_sections.h"
#include "rigging/workbench.h"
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
    KeyformSection(Playback &playback, Workbench &bench, const ActionRegistry &actions)
        : Section(tr("Keyform"), QStringLiteral("keyform"))
    {
        for (const char *id : {"key.add", "key.delete", "key.mirror", "key.onionSkin"})
            addTool(iconButton(actions[id]));
        QToolButton *more = iconButton("more", tr("Keyform commands"));
        attachMenu(more, actions.menu("key.more"));
        addTool(more);

        QGridLayout *grid = formGrid();
        const auto addRow = [&](const QString &name, NumberRange range, const QString &tip, auto set,
                                auto get, bool isForBrushes) {
            auto *row = new SliderRow(grid, name, range, tip);
            connect(row, &SliderRow::previewed, &bench, set);
            connect(row, &SliderRow::committed, &bench, set);
            const auto refresh = [=, &bench] {
                row->showValue((bench.*get)());
                row->setVisible(
                    isForBrushes
                    == (bench.tool() == Workbench::Tool::Push || bench.tool() == Workbench::Tool::Smooth));
            };
            connect(&bench, &Workbench::changed, row, refresh);
        };
        addRow(tr("Soft radius"), {0, 500, 5, true},
               tr("A drag takes along the points within this many pixels of the art"),
               &Workbench::setSoftRadius, &Workbench::softRadius, false);
        addRow(tr("Brush size"), {Workbench::smallestBrush, Workbench::largestBrush, 5, true}, {},
               &Workbench::setBrushRadius, &Workbench::brushRadius, true);
        setBody(columnOf({grid, new PosePad(playback, bench)}));
    }
};

} // namespace

QWidget *makeKeyformSection(Playback &playback, Workbench &bench, const ActionRegistry &actions)
{
    return new KeyformSection(playback, bench, actions);
}

} // namespace furiko
