#pragma once

#include "furiko/document/group_edits.h"
#include "furiko/document/status.h"
#include "furiko/tuning/test_motion.h"
#include "widgets/number_field.h"

#include <QCoreApplication>

#include <array>

class QToolButton;

namespace furiko {

/// Describes a value as riggers know it from Cubism Editor. The tooltip gives its name in the JSON.
struct Term {
    QString name;
    QString tip;
    NumberRange typed; ///< The user may type values in this range.
    NumberRange usual; ///< A slider offers this range.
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

    /// Returns one word for a group's state, or an empty string for an active group that is unmodified.
    static QString stateOf(const GroupEntry &entry, const GroupStatus &status);
};

/// Creates a number field with the term's name and tooltip.
NumberField *fieldFor(const Term &term, int digits);

QToolButton *invertButton();

} // namespace furiko
