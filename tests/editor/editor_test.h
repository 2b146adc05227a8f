#pragma once

// What every test of the window includes.

#include "support/catch.h"
#include "support/editor_driver.h"
#include "support/samples.h"

#include <QTest>
#include <QtWidgets>

template <>
struct Catch::StringMaker<QString> {
    static std::string convert(const QString &text) { return '"' + text.toStdString() + '"'; }
};

using namespace furiko;
using namespace furiko::test;

/// Where a slider's handle is.
inline QPoint handleOf(const QSlider *slider)
{
    const int width = slider->style()->pixelMetric(QStyle::PM_SliderLength, nullptr, slider);
    return {QStyle::sliderPositionFromValue(slider->minimum(), slider->maximum(), slider->value(),
                                            slider->width() - width)
                + width / 2,
            slider->height() / 2};
}
