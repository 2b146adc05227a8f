#pragma once

#include "furiko/commands/generator_commands.h"
#include "session/session.h"
#include "simulation/simulator.h"
#include "widgets/section.h"
#include "widgets/slider_grid.h"

namespace furiko {

/// This section of the Simulation panel edits one part of the setup: a piece, a collider or the wind. `Put`
/// is the command that changes such a part.
template <typename Subject, typename Put>
class SetupSection : public Section
{
public:
    using Edit = std::function<void(Subject &)>;

    /// `current` returns null while there is nothing to edit.
    SetupSection(Session &session, Simulator &simulator, const QString &title, const QString &key,
                 bool unfoldedAtFirst, std::function<const Subject *()> current)
        : Section(title, key, unfoldedAtFirst)
        , m_session(session)
        , m_simulator(simulator)
        , m_current(std::move(current))
    {
        connect(&simulator, &Simulator::changed, this, [this] { showSubject(); });
    }

protected:
    void commit(const Edit &edit)
    {
        if (m_current())
            m_session.run(edited(edit));
    }

    /// Calls `show` whenever the subject may have changed.
    void watch(std::function<void(const Subject &)> show) { m_watchers.push_back(std::move(show)); }

    /// Adds a slider for the number that `field` selects from the subject.
    template <typename Field>
    SliderRow *addSlider(QGridLayout *grid, const QString &name, NumberRange range, Field field,
                         const QString &tip = {})
    {
        auto *row = new SliderRow(grid, name, range, tip);
        const auto setTo = [field](float value) {
            return [=](Subject &subject) {
                auto &number = std::invoke(field, subject);
                number = static_cast<std::remove_reference_t<decltype(number)>>(value);
            };
        };
        connect(row, &SliderRow::previewed, this, [=, this](float value) {
            if (m_current())
                m_session.preview(edited(setTo(value)));
        });
        connect(row, &SliderRow::committed, this, [=, this](float value) { commit(setTo(value)); });
        connect(row, &SliderRow::cancelled, &m_session, &Session::cancelPreview);
        watch(
            [=](const Subject &subject) { row->showValue(static_cast<float>(std::invoke(field, subject))); });
        return row;
    }

    void showEvent(QShowEvent *) override { showSubject(); }
    /// This is called whenever the visible section is updated, even while there is nothing to edit.
    virtual void refresh() {}

    Session &m_session;
    Simulator &m_simulator;

private:
    Put edited(const Edit &edit) const
    {
        Put put{.values = *m_current()};
        edit(put.values.values);
        if constexpr (requires { put.id; })
            put.id = m_current()->id;
        return put;
    }

    void showSubject()
    {
        if (!isVisible())
            return;
        refresh();
        for (const auto &show : m_watchers) {
            if (const Subject *subject = m_current())
                show(*subject);
        }
    }

    std::function<const Subject *()> m_current;
    std::vector<std::function<void(const Subject &)>> m_watchers;
};

/// Returns a slider's range for the member `value`, from the bounds that `fields` gives for it.
template <typename Owner, std::size_t count>
NumberRange rangeOf(const std::array<BoundedField<Owner>, count> &fields, float Owner::*value)
{
    const BoundedField<Owner> &field = *std::ranges::find(fields, value, &BoundedField<Owner>::value);
    return {field.least, field.most, field.most > 100 ? 1 : 0.01f};
}

} // namespace furiko
