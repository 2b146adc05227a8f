#pragma once

#include "furiko/rig/deform_path.h"
#include "rigging/tools/point_tool.h"

namespace furiko {

/// Lays a path along the selection by clicks, and bends the selection by dragging the path's handles. A mesh
/// keeps its path, in every keyform, while the document is open.
class PathTool : public PointTool
{
    Q_OBJECT

public:
    PathTool(Session &session, Playback &playback, ModelView &canvas);

    void press(const QPointF &point, Qt::KeyboardModifiers modifiers) override;
    void move(const QPointF &point) override;
    void release(const QPointF &point) override;
    bool takes(const QKeyEvent &event) const override;
    void useKey(const QKeyEvent &event) override;
    void paint(QPainter &painter) override;
    QString hint() const override;

private:
    struct Path {
        std::vector<Triangle> triangles; ///< The pins are of no use once the mesh has other triangles.
        std::vector<MeshPin> pins;
    };

    bool endGesture() override { return std::exchange(m_dragged, std::nullopt).has_value(); }
    /// Returns the current object, if that is a mesh that can be shaped.
    std::optional<Handles> carrier() const;
    const Mesh &meshOf(const Handles &own) const;
    std::vector<Vec2> pathHandles() const;

    std::map<std::string, Path> m_paths;
    std::optional<int> m_dragged;
    std::optional<BendAlongPath> m_bend; ///< This is set once the mouse has moved.
};

} // namespace furiko
