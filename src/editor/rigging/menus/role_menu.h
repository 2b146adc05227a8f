#pragma once

#include "furiko/document/generators.h"

#include <QString>

class QMenu;

namespace furiko {

class Session;

QString roleLabel(Role role);
/// Returns "L" or "R" for one side of a role that comes in pairs, and an empty string otherwise.
QString sideMark(Role role, LayerSide side);

/// Fills the menu with the roles and the sides that the selected meshes can be given.
void fillRoleMenu(QMenu *menu, Session &session);

} // namespace furiko
