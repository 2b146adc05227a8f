#pragma once

#include "editor_test.h"
#include "preview/model_view.h"
#include "support/art.h"

/// The demo character, open in a window.
struct DemoEditor : UserHome, Editor {
    DemoEditor() { click("Open the Demo"); }

    ModelView *view() { return find<ModelView>(); }
    QPointF middleOf(const std::string &layer)
    {
        return view()->toPixels(
            boundsOf(playback().player().poser(), std::array{meshOf(document(), layer)}).centre());
    }
};
