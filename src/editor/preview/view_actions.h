#pragma once

#include "actions/action_registry.h"

namespace furiko {

class ModelView;
class Session;
class WiringView;

/// Adds the actions that control how the model is shown. The user's choices are stored in the settings.
void addViewActions(ActionRegistry &actions, const Session &session, ModelView &view, WiringView &wiring);

} // namespace furiko
