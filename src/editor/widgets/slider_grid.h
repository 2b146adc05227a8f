#pragma once

#include "widgets/number_field.h"

#include <QGridLayout>
#include <optional>

namespace furiko {

class ValueSlider;

/// Puts a label, a slider and a field for one number into a row of a grid.
class SliderRow : public QObject
{
    Q_OBJECT

public:
    /// Adds the controls as the grid's next row. The field accepts no value outside `range`.
    SliderRow(QGridLayout *grid, const QString &name, NumberRange range, const QString &tip = {});

    void showValue(float value);
    void setEnabled(bool enabled);
    void setVisible(bool visible);

signals:
    void previewed(float value);
    void committed(float value);
    /// This is emitted when a gesture is cancelled, right after previewed() with the value from before it.
    void cancelled();

private:
    QWidget *m_label;
    ValueSlider *m_slider;
    NumberField *m_field;
    std::optional<float> m_before;
};

/// Creates a grid for SliderRows, and for other rows that have a label in the first column.
QGridLayout *formGrid();
/// Adds a row with a control that takes the width of a slider and a field.
void addFormRow(QGridLayout *grid, const QString &name, QWidget *control);

} // namespace furiko
