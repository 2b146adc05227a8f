#include "physics/response/adjust_section.h"

#include "furiko/formats/project/group_json.h"
#include "look/text.h"
#include "session/session.h"
#include "widgets/slider_grid.h"

#include <QCheckBox>
#include <QGridLayout>

namespace furiko {

AdjustSection::AdjustSection(Session &session)
    : Section(tr("Adjust"), QStringLiteral("adjust"))
    , m_session(session)
    , m_wholeRig(new QCheckBox(tr("Whole rig")))
{
    m_wholeRig->setToolTip(plainTip(tr("Adjust every group, and not only the selected ones")));
    addTool(m_wholeRig);
    QGridLayout *grid = formGrid();
    const auto addFactor = [&](const QString &name, const char *argument, const QString &tip) {
        auto *row = new SliderRow(grid, name, {0.2f, 1.8f, 0.01f}, tip);
        const auto argumentsFor = [this, argument](float factor) {
            return Json{{"ids", m_wholeRig->isChecked() ? Json::array() : m_session.selectedIds()},
                        {argument, toJson(factor)}};
        };
        // Each gesture starts from the groups as they are, so the slider goes back to 1 after it.
        const auto reset = [row] { row->showValue(1); };
        connect(row, &SliderRow::previewed, this, [=, this](float factor) {
            row->showValue(factor);
            m_session.preview("physics_adjust", argumentsFor(factor));
        });
        connect(row, &SliderRow::committed, this, [=, this](float factor) {
            m_session.run("physics_adjust", argumentsFor(factor));
            reset();
        });
        connect(row, &SliderRow::cancelled, &session, &Session::cancelPreview);
        connect(row, &SliderRow::cancelled, row, reset, Qt::QueuedConnection);
        reset();
    };
    addFactor(tr("Amount"), "amount", tr("A factor on how far it swings"));
    addFactor(tr("Speed"), "speed", tr("A factor on how quickly it swings"));
    addFactor(tr("Bounce"), "bounce", tr("A factor on how long it goes on swinging"));
    setBody(grid);
}

} // namespace furiko
