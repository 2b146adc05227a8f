#pragma once

#include "widgets/number_field.h"

#include <QGridLayout>
#include <optional>

namespace furiko {

class ValueSlider;

/// A name, a slider and a field for one number, in a row of a grid.
class SliderRow : public QObject
{
    Q_OBJECT

public:
    /// It takes the grid's next row. Nothing outside `range` can be typed.
    SliderRow(QGridLayout *grid, const QString &name, NumberRange range, const QString &tip = {});

    void showValue(float value);
    void setEnabled(bool enabled);
    void setVisible(bool visible);

signals:
    void previewed(float value);
    void committed(float value);
    /// The value from before the gesture has just been previewed.
    void cancelled();

private:
    QWidget *m_label;
    ValueSlider *m_slider;
    NumberField *m_field;
    std::optional<float> m_before;
};

/// For such rows, and for others with a name in the first column.
QGridLayout *formGrid();
/// Adds a row with a control that takes the width of a slider and a field.
void addFormRow(QGridLayout *grid, const QString &name, QWidget *control);

} // namespace furiko
