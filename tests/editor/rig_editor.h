#pragma once

#include "demo_editor.h"
#include "parameters/parameter_delegate.h"
#include "parameters/parameters_view.h"
#include "rigging/panel/rig_tree.h"

/// The demo character in the Rig workspace.
struct RigEditor : DemoEditor {
    RigEditor() { key(QKeySequence::NextChild); }

    RigTree *tree() { return find<RigTree>(); }
    void clickCell(const ObjectRef &object, int column = RigTree::NameColumn)
    {
        tree()->scrollToItem(tree()->itemOf(object));
        click(tree()->viewport(),
              QPoint(tree()->columnViewportPosition(column) + tree()->columnWidth(column) / 2,
                     tree()->visualItemRect(tree()->itemOf(object)).center().y()));
    }
    /// Clicks a parameter's slider at a share of its range.
    void slide(const std::string &id, qreal share)
    {
        auto *sliders = find<ParametersView>();
        sliders->reveal(id);
        const QRectF track = ParameterDelegate::sliderRect(sliders->visualRect(sliders->currentIndex()));
        click(sliders->viewport(), QPointF(track.left() + share * track.width(), track.center().y()));
    }
    float unitsPerPixel() { return 1 / view()->view().pixelsPerUnit; }

    const ObjectRef leg = meshOf(demo(), "Leg L");
};
