#include "physics/response/adjust_section.h"

#include "look/text.h"
#include "session/session.h"
#include "widgets/slider_grid.h"

#include "furiko/commands/tuning_commands.h"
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
    connect(&session, &Session::documentReplaced, this, [this] { m_wholeRig->setChecked(false); });
    connect(&session, &Session::changed, this,
            [this] { setEnabled(m_session.selection().current.has_value()); });
    QGridLayout *grid = formGrid();
    const auto addFactor = [&](const QString &name, float Adjustment::*member, const QString &tip) {
        auto *row = new SliderRow(grid, name, {0.2f, 1.8f, 0.01f}, tip);
        // Each gesture starts from the groups as they are, so the slider goes back to 1 after it.
        const auto reset = [row] { row->showValue(1); };
        const auto adjustBy = [=, this](float factor) {
            AdjustFeel adjust{m_wholeRig->isChecked() ? std::vector<GroupKey>() : m_session.selectedGroups()};
            adjust.adjustment.*member = factor;
            return adjust;
        };
        connect(row, &SliderRow::previewed, this, [=, this](float factor) {
            row->showValue(factor);
            m_session.preview(adjustBy(factor));
        });
        connect(row, &SliderRow::committed, this, [=, this](float factor) {
            if (m_session.selection().current) // A field also commits as it is hidden.
                m_session.run(adjustBy(factor));
            reset();
        });
        connect(row, &SliderRow::cancelled, &session, &Session::cancelPreview);
        connect(row, &SliderRow::cancelled, row, reset, Qt::QueuedConnection);
        reset();
    };
    addFactor(tr("Amount"), &Adjustment::amount, tr("A factor on how far it swings"));
    addFactor(tr("Speed"), &Adjustment::speed, tr("A factor on how quickly it swings"));
    addFactor(tr("Bounce"), &Adjustment::bounce, tr("A factor on how long it goes on swinging"));
    setBody(grid);
}

} // namespace furiko
