#pragma once

class QWidget;

namespace furiko {

class ActionRegistry;
class Playback;
class Session;

// These functions create the Rig panel's smaller sections. Each hides while it has nothing to work on.

/// Creates the section with the actions on the keyform at the current pose, and the pad for a pair of
/// parameters.
QWidget *makeKeyformSection(Session &session, Playback &playback, const ActionRegistry &actions);
/// Creates the section that edits the glue of the current mesh.
QWidget *makeGlueSection(Session &session, Playback &playback);
QWidget *makeExpressionSection(Session &session, Playback &playback);
/// Creates the section with the sliders of the automatic rig.
QWidget *makeFaceSection(Session &session, const ActionRegistry &actions);

} // namespace furiko
