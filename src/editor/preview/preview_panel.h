#pragma once

#include <QWidget>

namespace furiko {

struct Context;
class PlaybackActions;

/// The middle of the window: the preview, with its switches down the left.
class PreviewPanel : public QWidget
{
    Q_OBJECT

public:
    PreviewPanel(Context &context, PlaybackActions &actions);
};

} // namespace furiko
