#pragma once

#include "app/context.h"
#include "widgets/section.h"
#include "widgets/slider_grid.h"

#include <QCoreApplication>

namespace furiko {

/// A section of the Simulation panel that edits one thing of the setup: a piece, a collider or the wind.
template <typename Thing>
class SetupSection : public Section
{
public:
    using Edit = std::function<void(Thing &)>;
    using Put = Document (*)(Document, Thing);

    /// `current` gives null while there is nothing to edit.
    SetupSection(Context &context, const QString &title, const QString &key, bool unfoldedAtFirst,
                 std::function<const Thing *()> current, Put put)
        : Section(title, key, unfoldedAtFirst)
        , m_context(context)
        , m_current(std::move(current))
        , m_put(put)
    {
        connect(&context.simulator, &Simulator::changed, this, [this] { showThing(); });
    }

protected:
    void commit(const QString &name, const Edit &edit)
    {
        if (m_current())
            m_context.session.commit(name, edited(edit));
    }

    /// Calls `show` whenever the thing may have changed.
    void watch(std::function<void(const Thing &)> show) { m_watchers.push_back(std::move(show)); }

    /// `field` finds the number in the thing.
    template <typename Field>
    SliderRow *addSlider(QGridLayout *grid, const QString &name, NumberRange range, Field field,
                         const QString &tip = {})
    {
        auto *row = new SliderRow(grid, name, range, tip);
        const auto setTo = [field](float value) {
            return [=](Thing &thing) {
                auto &number = std::invoke(field, thing);
                number = static_cast<std::remove_reference_t<decltype(number)>>(value);
            };
        };
        connect(row, &SliderRow::previewed, this, [=, this](float value) {
            if (m_current())
                m_context.session.preview(edited(setTo(value)));
        });
        connect(row, &SliderRow::committed, this, [=, this](float value) {
            commit(QCoreApplication::translate("SetupSection", "Change %1").arg(name), setTo(value));
        });
        connect(row, &SliderRow::cancelled, &m_context.session, &Session::cancelPreview);
        watch([=](const Thing &thing) { row->showValue(static_cast<float>(std::invoke(field, thing))); });
        return row;
    }

    void showEvent(QShowEvent *) override { showThing(); }
    /// Also while there is nothing to edit.
    virtual void refresh() {}

    Context &m_context;

private:
    Document edited(const Edit &edit) const
    {
        Thing thing = *m_current();
        edit(thing);
        return m_put(m_context.session.committed(), std::move(thing));
    }

    void showThing()
    {
        if (!isVisible())
            return;
        refresh();
        for (const auto &show : m_watchers) {
            if (const Thing *thing = m_current())
                show(*thing);
        }
    }

    std::function<const Thing *()> m_current;
    Put m_put;
    std::vector<std::function<void(const Thing &)>> m_watchers;
};

/// The dial of that value, as a slider's range.
template <typename Owner, std::size_t count>
NumberRange rangeOf(const std::array<Dial<Owner>, count> &dials, float Owner::*value)
{
    const Dial<Owner> &dial = *std::ranges::find(dials, value, &Dial<Owner>::value);
    return {dial.least, dial.most, dial.most > 100 ? 1 : 0.01f};
}

} // namespace furiko
