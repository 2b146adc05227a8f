#include "physics/wiring/outputs_section.h"

#include "furiko/tuning/fit.h"
#include "look/text.h"
#include "physics/wiring/output_row.h"
#include "session/playback.h"
#include "session/session.h"
#include "widgets/parameter_picker.h"
#include "widgets/terms.h"

#include "furiko/commands/pendulum_commands.h"
#include "furiko/commands/tuning_commands.h"
#include <QCheckBox>
#include <QMenu>
#include <QWidgetAction>

namespace furiko {

OutputsSection::OutputsSection(Session &session, Playback &playback)
    : Section(tr("Outputs"), QStringLiteral("outputs"))
    , m_session(session)
    , m_playback(playback)
    , m_add(iconButton("add", tr("Add output")))
    , m_headings(headingRow({}, {{tr("No."), fieldWidth(OutputRow::numberDigits)},
                                 {tr("Scale"), fieldWidth(OutputRow::scaleDigits)},
                                 {tr("Max"), fieldWidth(OutputRow::reachDigits) + 2 * controlHeight() + 6}}))
    , m_hint(hintLabel(tr("This pendulum moves nothing yet. Add the parameter that it should swing.")))
    , m_rows(new RowPool<OutputRow>([this](int index) { return new OutputRow(m_session, index); }, 2))
    , m_target(new NumberField(tr("Fit target in percent"), 3, {1, 999, 5, true}))
    , m_keepRatios(new QCheckBox(tr("Keep ratios")))
    , m_resetMax(textButton(tr("Reset Max")))
    , m_fitBar(makeFitBar())
{
    m_add->setAutoRaise(false);
    m_resetMax->setToolTip(tr("Forget how far the outputs have gone"));
    addTool(m_add);
    addTool(m_fitBar);
    setHeadings(m_headings);
    setBody(columnOf({m_rows, m_hint}, 2));

    connect(m_add, &QToolButton::clicked, this, [this] {
        connect(pickOutput(m_add, m_session), &ParameterPicker::picked, this, &OutputsSection::add);
    });
    connect(m_resetMax, &QToolButton::clicked, this, [this] { m_playback.control()->resetReach(); });
    connect(&session, &Session::changed, this, &OutputsSection::refresh);
    connect(&playback, &Playback::framePlayed, this, &OutputsSection::showReach);
    refresh();
}

QWidget *OutputsSection::makeFitBar()
{
    QToolButton *fitButton = textButton(tr("Fit"));
    fitButton->setAccessibleName(tr("Fit Scale to Max"));
    fitButton->setToolTip(
        plainTip(tr("Sets the scales so that the farthest each output has gone is the target. "
                    "If they have hardly moved yet, the test motion is used.")));
    m_keepRatios->setToolTip(plainTip(tr("Scale all outputs alike, so that the farthest meets the target")));
    m_target->setToolTip(m_target->accessibleName());
    m_target->setValue(FitOptions().targetPercent);
    connect(m_target, &NumberField::committed, m_target, &NumberField::setValue);
    connect(fitButton, &QToolButton::clicked, this, &OutputsSection::fit);

    auto *options = new QWidget;
    options->setLayout(
        columnOf({rowOf({plainLabel(tr("Fit to")), m_target, plainLabel(QStringLiteral("%")), nullptr}),
                  m_keepRatios, m_resetMax},
                 6));
    options->layout()->setContentsMargins(10, 8, 10, 8);
    auto *menu = new QMenu(this);
    auto *item = new QWidgetAction(menu);
    item->setDefaultWidget(options);
    menu->addAction(item);
    QToolButton *more = iconButton("unfolded", tr("Options of the fit"));
    attachMenu(more, menu);
    auto *bar = new QWidget;
    bar->setLayout(rowOf({fitButton, more}, 0));
    return bar;
}

void OutputsSection::add(const std::string &parameter)
{
    setUnfolded(true);
    m_session.run(AddOutput{*m_session.selection().current, parameter});
}

void OutputsSection::fit()
{
    NumberField::commitFocused();
    const Player &player = m_playback.player();
    std::vector<Reach::Extremes> reach;
    for (int segment = 1; segment <= player.reach().segmentCount(); ++segment)
        reach.push_back(player.reach().of(segment));
    const FitScale fit{.group = *m_session.selection().current,
                       .others = m_session.selectedGroups(),
                       .options = {m_target->value(), m_keepRatios->isChecked()},
                       .motion = m_session.testMotion(),
                       .reach = reach,
                       .evenIfFaint = player.take() != nullptr};
    m_session.run(fit, [this](const FitScale::Report &report) {
        if (!report.hasChanged) {
            m_session.tell(
                tr("Nothing to fit: the outputs are at the target already, or nothing moves them."));
        } else if (!report.usedReach) {
            m_playback.control()->resetReach();
            m_session.tell(tr("Fitted to the test motion."));
        }
    });
}

void OutputsSection::refresh()
{
    const Group *group = m_session.currentGroup();
    const std::span<OutputRow *const> rows = m_rows->showRows(group ? group->outputs.size() : 0);
    for (OutputRow *row : rows)
        row->refresh();
    m_headings->setVisible(!rows.empty() && isUnfolded());
    m_fitBar->setVisible(!rows.empty());
    m_hint->setVisible(rows.empty());
    m_add->setEnabled(std::ssize(rows) < limits::wires);
    showReach();
}

void OutputsSection::showReach()
{
    const Group *group = m_session.currentGroup();
    const Reach &reach = m_playback.player().reach();
    for (std::size_t i = 0; i < m_rows->rows().size(); ++i) {
        const Parameter *parameter = m_session.document().parameters->find(group->outputs[i].parameter);
        m_rows->rows()[i]->showReach(parameter ? reachPercent(group->outputs[i], *parameter, reach) : 0);
    }
    m_resetMax->setEnabled(!m_rows->rows().empty() && !reach.isEmpty());
}

} // namespace furiko
