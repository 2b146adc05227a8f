#pragma once

class QWidget;

namespace furiko {

class ActionRegistry;
class Animation;

/// Creates the panel that lists the motions, with the settings of the current one and the expressions.
QWidget *makeMotionsPanel(Animation &animation, const ActionRegistry &actions);
/// Creates the panel with the sheet of keys and its tools.
QWidget *makeKeysPanel(Animation &animation, const ActionRegistry &actions);

} // namespace furiko
