#pragma once

#include "furiko/document/takes.h"

#include <QString>

namespace furiko {

class Session;

/// Describes a row of the sheet of keys: a curve, whether or not the motion has it, or a heading over
/// several.
struct SheetRow {
    QString label;
    std::vector<CurveName> curves;
    bool isHeading = false;
    bool isFolded = false;
    Override overridden = Override::None;
};

enum class RowFilter { All, Keyed, OfSelection };

/// Returns a heading over all rows, and then the rows under their parameter folders. `toggled` has the
/// headings that the user has folded, or has unfolded if they start folded.
std::vector<SheetRow> sheetRowsOf(const Session &session, const Motion &motion, RowFilter filter,
                                  const std::set<QString> &toggled);

/// Says why a curve will not play as it is keyed.
QString explanationOf(Override overridden);

} // namespace furiko
