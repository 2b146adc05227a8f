#pragma once

#include "furiko/tuning/feel.h"

#include "furiko/commands/tuning_commands.h"
#include <QWidget>

class QGridLayout;
class QLabel;

namespace furiko {

class NumberField;
class Session;

/// Shows the group's period, settle time, lag and peak. Typing a value or dragging its name solves for it.
class FeelBar : public QWidget
{
    Q_OBJECT

public:
    explicit FeelBar(Session &session);

    /// Measures the current group with `test`, and shows the results.
    void refresh(const FeelTest &test);
    const Feel &feel() const { return m_feel; }

    /// Returns each output's values after the motion that the settle time is from, unless that is the curve's
    /// own.
    const std::vector<std::vector<float>> &aftermath() const { return m_aftermath; }

    // A gesture calls preview() any number of times, and then either finish() or cancel().
    void preview(const Feel &wish);
    void finish();
    void cancel();

    /// Returns the label that says what was asked for and what was reached. The caller puts it over the plot.
    QLabel *outcomeLabel() const { return m_outcome; }

private:
    void addMeasure(QGridLayout *grid, Measure measure, const QString &name, const QString &tip);
    TuneFeel commandFor(const Feel &wish) const;
    void commit(const Feel &wish, std::optional<TestMotion> motion);
    void tell(const TuneFeel::Report &report);

    Session &m_session;
    FeelTest m_test;
    Feel m_feel;
    std::vector<std::vector<float>> m_aftermath;
    std::array<NumberField *, 4> m_fields{};
    QLabel *m_outcome;

    std::optional<Feel> m_dragged;

    // These hold the last requested feel until something else is edited, so that requests add up.
    Feel m_held;
    Document m_heldIn;
    std::optional<GroupKey> m_heldFor;
};

} // namespace furiko
