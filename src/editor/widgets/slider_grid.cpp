#include "widgets/slider_grid.h"

#include "look/text.h"
#include "widgets/controls.h"
#include "widgets/value_slider.h"

namespace furiko {

SliderRow::SliderRow(QGridLayout *grid, const QString &name, NumberRange range, const QString &tip)
    : QObject(grid)
    , m_label(plainLabel(name))
    , m_slider(new ValueSlider(name, range))
    , m_field(new NumberField(name, 5, range))
{
    const int row = grid->rowCount();
    int column = 0;
    for (QWidget *widget : QWidgetList{m_label, m_slider, m_field}) {
        widget->setToolTip(tip.isEmpty() ? tip : plainTip(tip));
        grid->addWidget(widget, row, column++);
    }
    connect(m_slider, &ValueSlider::previewed, this, [this](float value) {
        m_before = m_before.value_or(m_field->value());
        emit previewed(value);
    });
    connect(m_slider, &ValueSlider::cancelled, this, [this] {
        emit previewed(std::exchange(m_before, std::nullopt).value_or(m_field->value()));
        emit cancelled();
    });
    connect(m_slider, &ValueSlider::committed, this, [this](float value) {
        m_before.reset();
        emit committed(value);
    });
    connect(m_field, &NumberField::committed, this, &SliderRow::committed);
}

void SliderRow::showValue(float value)
{
    m_slider->showValue(value);
    m_field->setValue(value);
}

void SliderRow::setEnabled(bool enabled)
{
    for (QWidget *widget : QWidgetList{m_label, m_slider, m_field})
        widget->setEnabled(enabled);
}

void SliderRow::setVisible(bool visible)
{
    for (QWidget *widget : QWidgetList{m_label, m_slider, m_field})
        widget->setVisible(visible);
}

QGridLayout *formGrid()
{
    auto *grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    return grid;
}

void addFormRow(QGridLayout *grid, const QString &name, QWidget *control)
{
    const int row = grid->rowCount();
    grid->addWidget(plainLabel(name), row, 0);
    grid->addWidget(control, row, 1, 1, 2);
}

} // namespace furiko
