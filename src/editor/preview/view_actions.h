#pragma once

#include "actions/action_registry.h"

namespace furiko {

class ModelView;
class Session;
class WiringView;

/// The actions on how the model is shown. Choices are remembered.
void addViewActions(ActionRegistry &actions, const Session &session, ModelView &view, WiringView &wiring);

} // namespace furiko
