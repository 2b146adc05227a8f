#pragma once

namespace furiko {

/// Says what the mouse does on the model. While a swing is being shaped, the mode is Swing.
enum class Mode { Play, Shape, Swing, Simulate, Animate };
/// Says what the mouse does in the mode Shape.
enum class Tool { Select, Lasso, Push, Smooth, Mesh, Roles, Path, Knife, Bones };

struct ToolSettings {
    static constexpr float smallestBrush = 10, largestBrush = 300;

    float softRadius = 0;   ///< A drag takes along the points within this many pixels of the art.
    float brushRadius = 50; ///< The radius is in pixels of the screen.
    int bezierCells =
        0; ///< A warp is shaped through a grid of this many cells each way, or with 0 by its own points.
    bool showsOnionSkin = false;
    bool editsAllKeys = false; ///< A drag goes to the keyforms at all keys of the selected parameter.
};

} // namespace furiko
