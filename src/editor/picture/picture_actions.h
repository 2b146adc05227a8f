#pragma once

namespace furiko {

class ActionRegistry;
class ModelView;
class Playback;
class Session;
class TakeSelector;

/// Adds the actions for tuning on the picture, with their overlays: paths, variations, matching, regions and
/// suggested physics.
void addPictureActions(ActionRegistry &actions, Session &session, Playback &playback, TakeSelector &takes,
                       ModelView &view);

} // namespace furiko
