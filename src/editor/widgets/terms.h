#pragma once

#include "furiko/document/group_edits.h"
#include "furiko/document/status.h"
#include "furiko/tuning/test_motion.h"
#include "widgets/number_field.h"

#include <QCoreApplication>

#include <array>

class QToolButton;

namespace furiko {

/// A value as riggers know it from Cubism Editor. Its tooltip gives the name in the JSON.
struct Term {
    QString name;
    QString tip;
    NumberRange typed; ///< What may be typed.
    NumberRange usual; ///< What a slider offers.
};

class Terms
{
    Q_DECLARE_TR_FUNCTIONS(Terms)

public:
    static Term of(SegmentField field);
    static Term influence();
    static Term scale();
    static Term invert();
    static Term pendulumNumber();

    static QString nameOf(Origin origin);
    static QString nameOf(TestMotion motion);
    static QString frameRate(float fps);

    /// One word for a group's state, or nothing for an active group that is as it was made.
    static QString stateOf(const GroupEntry &entry, const GroupStatus &status);
};

/// A field for a term, with its name and tooltip.
NumberField *fieldFor(const Term &term, int digits);

QToolButton *invertButton();

} // namespace furiko
