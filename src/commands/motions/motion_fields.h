#pragma once

#include "furiko/commands/motion_commands.h"
#include "running/command_fields.h"

namespace furiko {

// The commands about motions share these functions. Each throws Error.

void listMotionChoice(FieldList &fields, TakeChoice &motion, bool isRequired = true);
void listKeyChoice(FieldList &fields, KeyChoice &keys);
void listFields(FieldList &fields, KeyedCurve::Key &key);
void listFields(FieldList &fields, KeyedCurve &curve);
void listFields(FieldList &fields, MotionEvent &event);

MotionPlace chosenMotion(const Call &call, const TakeChoice &motion);
KeyIds chosenKeys(const Motion &motion, const KeyChoice &keys);
/// Requires that the document has what a curve would move, or that `motion` has such a curve already.
void requireTarget(const Document &document, const Motion &motion, const CurveName &curve,
                   const std::string &place);
/// Returns a curve's keys in order. Slopes that are not given are smooth. `place` names the curve in
/// messages.
Knots knotsFrom(const KeyedCurve &curve, const std::string &place);

/// Makes an undo step of an edit of the chosen motion. `added`, if given, receives the ids of new keys.
Result<Change> editMotion(const Call &call, const TakeChoice &motion, const char *action,
                          const std::function<void(Motion &)> &edit, KeyIds *added = nullptr);

} // namespace furiko
