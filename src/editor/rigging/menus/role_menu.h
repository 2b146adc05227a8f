#pragma once

#include "furiko/document/generators.h"

#include <QString>

class QMenu;

namespace furiko {

class Session;

QString roleLabel(Role role);
/// "L" or "R" for one of a pair, and nothing for anything else.
QString sideMark(Role role, LayerSide side);

/// With the roles and the sides that the selected meshes can be given.
void fillRoleMenu(QMenu *menu, Session &session);

} // namespace furiko
