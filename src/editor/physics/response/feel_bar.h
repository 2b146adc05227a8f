#pragma once

#include "furiko/tuning/feel.h"

#include "furiko/commands/tuning_commands.h"
#include <QWidget>

class QGridLayout;
class QLabel;

namespace furiko {

class NumberField;
class Session;

/// The selected group's period, settle time, lag and peak. Typing one, or dragging its name, solves for it.
class FeelBar : public QWidget
{
    Q_OBJECT

public:
    explicit FeelBar(Session &session);

    /// Measures the group on show.
    void refresh(const FeelTest &test);
    const Feel &feel() const { return m_feel; }

    // A gesture: any number of previews, and then one end or the other.
    void preview(const Feel &wish);
    void finish();
    void cancel();

private:
    void addMeasure(QGridLayout *grid, Measure measure, const QString &name, const QString &tip);
    TuneFeel commandFor(const Feel &wish) const;
    void commit(const Feel &wish);
    void tell(const TuneFeel::Report &report);

    Session &m_session;
    FeelTest m_test;
    Feel m_feel;
    std::array<NumberField *, 4> m_fields{};
    QLabel *m_outcome;

    std::optional<Feel> m_dragged;

    // What was last asked for. It holds until something else is edited, so that wishes add up.
    Feel m_held;
    Document m_heldIn;
    std::optional<GroupKey> m_heldFor;
};

} // namespace furiko
