#pragma once

#include <QWidget>

namespace furiko {

struct Context;
class KeyActions;
class RigActions;

/// The model's objects, the settings of the selected ones, and the tools that shape them.
class RigPanel : public QWidget
{
    Q_OBJECT

public:
    RigPanel(Context &context, const RigActions &actions, const KeyActions &keyActions);
};

} // namespace furiko
