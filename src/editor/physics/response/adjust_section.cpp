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
        // Each gesture starts from the groups as they are, so the slider goes back to 1 after it.
        const auto reset = [row] { row->showValue(1); };
        connect(row, &SliderRow::previewed, this, [=, this](float factor) {
            row->showValue(factor);
            const Json arguments{{argument, toJson(factor)}};
            if (m_wholeRig->isChecked())
                m_session.preview("physics_adjust", arguments);
            else
                m_session.previewSelected("physics_adjust", arguments);
        });
        connect(row, &SliderRow::committed, this, [=, this](float factor) {
            const Json arguments{{argument, toJson(factor)}};
            if (m_wholeRig->isChecked())
                m_session.run("physics_adjust", arguments);
            else
                m_session.editSelected("physics_adjust", arguments);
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
