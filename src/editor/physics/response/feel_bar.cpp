#include "physics/response/feel_bar.h"

#include "furiko/core/text.h"
#include "furiko/tuning/measures.h"
#include "look/text.h"
#include "look/theme.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/number_field.h"
#include "widgets/scrub_label.h"

#include <QGridLayout>

namespace furiko {
namespace {

bool isPercent(Measure measure)
{
    return measure == Measure::Peak || measure == Measure::FirstPeak;
}

float shownValue(Measure measure, float value)
{
    return rounded(value, isPercent(measure) ? 0 : 2);
}

Feel wishOf(Measure measure, float value)
{
    Feel wish;
    wish[measure] = value;
    return wish;
}

Feel withinLimits(Feel wish)
{
    for (const NamedMeasure &named : namedMeasures) {
        if (std::optional<float> &value = wish[named.measure])
            value = std::clamp(*value, leastWish, named.most);
    }
    return wish;
}

} // namespace

FeelBar::FeelBar(Session &session)
    : m_session(session)
    , m_outcome(hintLabel({}))
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(0);
    addMeasure(grid, Measure::Period, tr("Period"), tr("Seconds of one free swing"));
    addMeasure(grid, Measure::Settle, tr("Settle"),
               tr("Seconds until every output is still, after the worst of several pulls, steps and shakes, "
                  "which the curve shows as a shade"));
    addMeasure(grid, Measure::Lag, tr("Lag"), tr("Seconds from the start of the motion to the first peak"));
    addMeasure(grid, Measure::Peak, tr("Peak"),
               tr("The farthest that any output goes, against its parameter's end"));
    m_outcome->setFont(smallFont(font()));
    m_outcome->setAccessibleName(tr("Asked and reached"));
    m_outcome->hide();
    m_outcome->setWordWrap(false);
    m_outcome->setAlignment(Qt::AlignRight);
    m_outcome->setAttribute(Qt::WA_TransparentForMouseEvents);
    setLayout(columnOf({grid}));
}

void FeelBar::addMeasure(QGridLayout *grid, Measure measure, const QString &name, const QString &tip)
{
    const int column = static_cast<int>(measure);
    const NumberRange range = isPercent(measure) ? NumberRange{1, 1000, 5} : NumberRange{0.02f, 20, 0.05f};
    auto *label = new ScrubLabel(isPercent(measure) ? tr("%1, %").arg(name) : tr("%1, s").arg(name));
    auto *field = m_fields[column] = new NumberField(name, 4, range);
    field->setMaximumWidth(QWIDGETSIZE_MAX);
    field->setPlaceholderText(tr("none"));
    for (QWidget *widget : QWidgetList{label, field})
        widget->setToolTip(
            plainTip(tr("%1. Type a value or drag its name, and the pendulum is solved for it.").arg(tip)));
    grid->addWidget(label, 0, column);
    grid->addWidget(field, 1, column);
    grid->setColumnStretch(column, 1);

    const auto start = std::make_shared<float>();
    connect(label, &ScrubLabel::began, this,
            [=, this] { *start = std::max(m_feel[measure].value_or(1), range.minimum); });
    connect(label, &ScrubLabel::moved, this, [=, this](qreal pixels) {
        constexpr qreal pixelsToDouble = 120;
        const auto value = static_cast<float>(*start * std::exp2(pixels / pixelsToDouble));
        preview(wishOf(measure, shownValue(measure, std::clamp(value, range.minimum, range.maximum))));
    });
    connect(label, &ScrubLabel::finished, this, &FeelBar::finish);
    connect(label, &ScrubLabel::cancelled, this, &FeelBar::cancel);
    connect(field, &NumberField::committed, this,
            [=, this](float value) { commit(wishOf(measure, value), m_session.testMotion()); });
}

void FeelBar::refresh(const FeelTest &test)
{
    const std::optional<GroupKey> key = m_session.selection().current;
    if (key != m_heldFor || m_session.committed() != m_heldIn || test.motion != m_test.motion
        || test.leadOutput != m_test.leadOutput) {
        m_held = {};
        if (!m_session.isPreviewing())
            m_outcome->hide();
    }
    m_test = test;
    const GroupWithUpstream chain(m_session.document(), m_session.status(), *key);
    Aftermath poses;
    m_feel = measureFeel(chain, test, &poses);
    m_aftermath.clear();
    for (const int parameter : chain.table().indicesOf(mapped(chain.group().outputs, &Output::parameter)))
        m_aftermath.push_back(mapped(poses, [&](const std::vector<float> &pose) { return pose[parameter]; }));
    m_fields[static_cast<int>(Measure::Settle)]->setPlaceholderText(m_feel == Feel() ? tr("none")
                                                                                     : QStringLiteral("> 6"));
    for (int i = 0; i < std::ssize(m_fields); ++i) {
        const std::optional<float> value = m_feel[measures[i]];
        m_fields[i]->setValue(value ? shownValue(measures[i], *value) : NumberField::none);
    }
    setEnabled(m_feel != Feel() || m_dragged);
}

void FeelBar::preview(const Feel &wish)
{
    m_dragged = wish;
    m_session.preview(commandFor(wish), onDone<TuneFeel>(std::bind_front(&FeelBar::tell, this)));
}

TuneFeel FeelBar::commandFor(const Feel &wish) const
{
    return {.group = *m_session.selection().current,
            .wish = withinLimits(wish),
            .motion = m_test.motion,
            .leadOutput = m_test.leadOutput ? std::optional(*m_test.leadOutput + 1) : std::nullopt};
}

void FeelBar::finish()
{

    m_held = {}; // What was previewed is what is wanted.
    if (const std::optional<Feel> wish = std::exchange(m_dragged, std::nullopt))
        commit(*wish, m_test.motion);
}

void FeelBar::cancel()
{

    m_dragged.reset();
    m_session.cancelPreview();
    m_outcome->hide();
}

void FeelBar::commit(const Feel &wish, std::optional<TestMotion> motion)
{
    const std::optional<GroupKey> key = m_session.selection().current;
    if (!key) // A field also commits as it is hidden.
        return;
    TuneFeel tune = commandFor(wish);
    tune.motion = motion;
    tune.others = m_session.selectedGroups();
    tune.held = withinLimits(m_held);
    m_session.run(tune, [this, key](const TuneFeel::Report &report) {
        for (const Measure measure : measures)
            m_held[measure] = report.isMet ? report.figures[static_cast<int>(measure)].asked : std::nullopt;
        m_heldIn = m_session.committed();
        m_heldFor = key;
        if (key == m_session.selection().current)
            tell(report);
    });
}

void FeelBar::tell(const TuneFeel::Report &report)
{
    const std::array names{tr("Period"), tr("Settle"), tr("Lag"), tr("Peak"), tr("First peak")};
    QStringList parts;
    for (const Measure measure : measures) {
        const auto text = [&](std::optional<float> value) {
            return !value ? tr("none")
                          : (isPercent(measure) ? tr("%1%") : tr("%1 s"))
                                .arg(shortNumber(*value, isPercent(measure) ? 0 : 2));
        };
        if (const auto &[before, asked, reached] = report.figures[static_cast<int>(measure)]; asked)
            parts.append(tr("%1: asked %2, reached %3")
                             .arg(names[static_cast<int>(measure)], text(asked), text(reached)));
    }
    if (!report.isMet)
        parts.append(tr("That cannot be met; this is the nearest."));

    QPalette colors;
    colors.setColor(QPalette::WindowText, severityColor(palette(), Severity::Warning));
    m_outcome->setPalette(colors);
    m_outcome->setForegroundRole(report.isMet ? QPalette::PlaceholderText : QPalette::WindowText);
    m_outcome->setText(parts.join(u'\n'));
    m_outcome->show();
}

} // namespace furiko
