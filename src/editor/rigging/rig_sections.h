#pragma once

class QWidget;

namespace furiko {

class ActionRegistry;
class Playback;
class Session;

// The smaller sections of the Rig panel. Each hides itself while it has nothing to work on.

/// What acts on the keyform under the sliders, and the settings of the tools.
QWidget *makeKeyformSection(Session &session, Playback &playback, const ActionRegistry &actions);
/// The glue of the current mesh.
QWidget *makeGlueSection(Session &session, Playback &playback);
QWidget *makeExpressionSection(Session &session, Playback &playback);
/// The sliders of the automatic rig.
QWidget *makeFaceSection(Session &session, const ActionRegistry &actions);

} // namespace furiko
