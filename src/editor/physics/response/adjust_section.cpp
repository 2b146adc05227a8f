#include "physics/response/adjust_section.h"

#include "look/text.h"
#include "session/session.h"
#include "widgets/slider_grid.h"

#include "furiko/commands/tuning_commands.h"
#include "furiko/core/text.h"
#include "furiko/document/kinds.h"
#include "furiko/tuning/reshape.h"
#include <QCheckBox>
#include <QGridLayout>

namespace furiko {

AdjustSection::AdjustSection(Session &session)
    : Section(tr("Adjust"), QStringLiteral("adjust"))
    , m_session(session)
    , m_wholeRig(new QCheckBox(tr("Whole rig")))
{
    m_wholeRig->setToolTip(plainTip(
        tr("Adjust every swing that is not locked. Body follows and face effects stay as they are.")));
    addTool(m_wholeRig);
    connect(&session, &Session::documentReplaced, this, [this] { m_wholeRig->setChecked(false); });
    connect(&session, &Session::changed, this, &AdjustSection::refresh);
    connect(m_wholeRig, &QCheckBox::toggled, this, &AdjustSection::refresh);

    QGridLayout *grid = formGrid();
    const auto addFactor = [&](const QString &name, float Adjustment::*member, const QString &tip) {
        auto *row = new SliderRow(grid, name, {0.2f, 1.8f, 0.01f}, tip);
        m_rows.emplace_back(row, member);
        const auto adjustTo = [=, this](float total) {
            AdjustFeel adjust{m_wholeRig->isChecked() ? std::vector<GroupKey>() : m_session.selectedGroups()};
            adjust.adjustment.*member =
                std::clamp(withDigits(total / m_total.*member, 4), Adjustment::least, Adjustment::most);
            return adjust;
        };
        connect(row, &SliderRow::previewed, this, [=, this](float total) {
            row->showValue(total);
            m_session.preview(adjustTo(total));
        });
        connect(row, &SliderRow::committed, this, [=, this](float total) {
            if (!m_session.selection().current) // A field also commits as it is hidden.
                return;
            row->showValue(total);
            m_session.run(adjustTo(total), [this] { refresh(); });
            m_total.*member = total; // Another step may come before that one is done.
        });
        connect(row, &SliderRow::cancelled, &session, &Session::cancelPreview);
    };
    addFactor(tr("Amount"), &Adjustment::amount, tr("How far it swings, against the last saved version"));
    addFactor(tr("Speed"), &Adjustment::speed, tr("How quickly it swings, against the last saved version"));
    addFactor(tr("Bounce"), &Adjustment::bounce,
              tr("How long it goes on swinging, against the last saved version"));
    setBody(grid);
    refresh();
}

void AdjustSection::refresh()
{
    setEnabled(m_session.selection().current.has_value());
    if (m_session.isPreviewing() || m_session.isEditing())
        return;
    const Document &document = m_session.committed();
    m_total =
        totalOf(document, m_wholeRig->isChecked() ? unlockedSwings(document) : m_session.selectedGroups());
    for (const auto &[row, member] : m_rows)
        row->showValue(rounded(m_total.*member, 2));
}

} // namespace furiko
