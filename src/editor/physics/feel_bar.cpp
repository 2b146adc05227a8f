#include "physics/feel_bar.h"

#include "app/background.h"
#include "app/session.h"
#include "furiko/core/text.h"
#include "look/text.h"
#include "look/theme.h"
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
               tr("Seconds from the release until every output is still"));
    addMeasure(grid, Measure::Lag, tr("Lag"), tr("Seconds from the start of the motion to the first peak"));
    addMeasure(grid, Measure::Peak, tr("Peak"),
               tr("The farthest that any output goes, against its parameter's end"));
    m_outcome->setFont(smallFont(font()));
    m_outcome->setAccessibleName(tr("Asked and reached"));
    m_outcome->hide();
    setLayout(columnOf({grid, m_outcome}, 2));

    m_solving.setSingleShot(true);
    m_solving.callOnTimeout(this, &FeelBar::showPreview);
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
    connect(field, &NumberField::committed, this, [=, this](float value) { commit(wishOf(measure, value)); });
}

void FeelBar::refresh(const FeelTest &test)
{
    const std::optional<GroupKey> key = m_session.selection().current;
    if (key != m_heldFor || m_session.committed() != m_heldIn || test.motion != m_test.motion
        || test.leadOutput != m_test.leadOutput) {
        m_held = {};
        if (!m_session.isPreviewing()) // It would move the control in use.
            m_outcome->hide();
    }
    m_test = test;
    m_feel = measureFeel(Excerpt(m_session.document(), m_session.status(), *key), test);
    for (int i = 0; i < std::ssize(m_fields); ++i) {
        const std::optional<float> value = m_feel[measures[i]];
        m_fields[i]->setValue(value ? shownValue(measures[i], *value) : NumberField::none);
    }
    setEnabled(m_feel != Feel() || m_dragged);
}

void FeelBar::preview(const Feel &wish)
{
    m_dragged = wish;
    m_solving.start();
}

void FeelBar::showPreview()
{
    const Tuning tuning = tuneFeel(m_session.committed(), *m_session.selection().current, *m_dragged, m_test);
    m_session.preview(tuning.document);
    tell(tuning);
}

void FeelBar::finish()
{
    m_solving.stop();
    m_held = {}; // What was previewed is what is wanted.
    if (const std::optional<Feel> wish = std::exchange(m_dragged, std::nullopt))
        commit(*wish);
}

void FeelBar::cancel()
{
    m_solving.stop();
    m_dragged.reset();
    m_session.cancelPreview();
    m_outcome->hide();
}

void FeelBar::commit(const Feel &wish)
{
    const auto solve = [document = m_session.committed(), selection = m_session.selection(), test = m_test,
                        wish, held = m_held](Progress &progress) {
        return tuneGroups(document, selection.groups, *selection.current, wish, held, test, progress);
    };
    const std::optional<Tuning> tuning = computeInBackground(window(), tr("Solving…"), solve);
    if (!tuning) {
        cancel();
        return;
    }
    m_session.commit(tr("Tune the Feel"), tuning->document);
    m_held = tuning->isMet ? tuning->wish : Feel();
    m_heldIn = m_session.committed();
    m_heldFor = m_session.selection().current;
    tell(*tuning);
}

void FeelBar::tell(const Tuning &tuning)
{
    const Feel &wish = tuning.wish;
    const std::array names{tr("Period"), tr("Settle"), tr("Lag"), tr("Peak"), tr("First peak")};
    QStringList parts;
    for (const Measure measure : measures) {
        const auto text = [&](std::optional<float> value) {
            return !value ? tr("none")
                          : (isPercent(measure) ? tr("%1%") : tr("%1 s"))
                                .arg(shortNumber(*value, isPercent(measure) ? 0 : 2));
        };
        if (wish[measure])
            parts.append(tr("%1: asked %2, reached %3")
                             .arg(names[static_cast<int>(measure)], text(wish[measure]),
                                  text(tuning.reached[measure])));
    }
    if (!tuning.isMet)
        parts.append(tr("That cannot be met; this is the nearest."));

    QPalette colors;
    colors.setColor(QPalette::WindowText, severityColor(palette(), Severity::Warning));
    m_outcome->setPalette(colors);
    m_outcome->setForegroundRole(tuning.isMet ? QPalette::PlaceholderText : QPalette::WindowText);
    m_outcome->setText(parts.join(u'\n'));
    m_outcome->show();
}

} // namespace furiko
