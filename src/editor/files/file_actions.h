#pragma once

#include "actions/action_registry.h"
#include "files/opener.h"

namespace furiko {

void addFileActions(ActionRegistry &actions, Session &session, Opener &opener, Saver &saver);

} // namespace furiko
