#pragma once

#include "app/settings.h"
#include "furiko/playback/scene.h"
#include "furiko/rig/influence.h"
#include "preview/model_frame.h"
#include "preview/pointer.h"
#include "preview/texture_loader.h"
#include "rigging/workbench.h"

#include <QWidget>
#include <map>

namespace furiko {

class Playback;
class Session;
class Simulator;
class CanvasTool;

class CorePreview;

/// The model, alive. It follows the mouse, a drag pulls it, and a click asks what moves a mesh. The wheel
/// zooms, and the middle or right button pans. Out of the playing mode, the left button belongs to a tool.
class ModelView : public QWidget
{
    Q_OBJECT

public:
    explicit ModelView(Session &session, Playback &playback, Workbench &bench, Simulator &simulator);

    /// In the widget's own pixels.
    const View &view() const { return m_view; }
    const TextureLoader &textures() const { return m_textures; }
    QPointF toPixels(Vec2 point) const;
    Vec2 toModel(const QPointF &point) const;
    /// Shows the whole model, and keeps doing so through resizes until the user zooms or pans.
    void fit();
    void zoomBy(float factor) { zoomAt(factor, rect().center()); }

    void setBackground(settings::Background background);
    void setOutlinesShown(bool shown);
    bool usesOpenGl() const;
    /// Stays with the CPU where there is no OpenGL.
    void setUsesOpenGl(bool wanted);

    /// The meshes that the groups which the user has selected move.
    const std::vector<int> &movedMeshes() const { return m_moved; }
    /// Those of the groups that the mouse is over, in a list or a graph.
    const std::vector<int> &litMeshes() const { return m_lit; }
    const Influence &influence() const { return m_influence; }
    std::optional<int> pickedMesh() const { return m_picked; }

    /// The mesh that a click there picks. Another click on the same spot goes on to the mesh behind, and
    /// those that are locked are passed over.
    std::optional<int> pickMeshAt(const QPointF &point);

    /// It poses the model whenever it can.
    void setCorePreview(CorePreview *core);
    void addTool(Workbench::Mode mode, CanvasTool *tool, Workbench::Tool which = Workbench::Tool::Select)
    {
        m_tools[{mode, which}] = tool;
    }
    /// Dark and bright together, so that it shows on any art.
    void paintSelected(QPainter &painter, int mesh) const;
    /// With the mesh's vertices at `points`.
    void paintOutline(QPainter &painter, int mesh, std::span<const Vec2> points, const QPen &pen) const;

signals:
    void picked();
    void swingWanted();
    void parameterWanted(const QString &id);
    void rendererChanged();
    /// It has gone over to the CPU.
    void openGlFailed();

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    const DrawList &drawList() const;
    ModelFrame frame() const;
    ModelFrame twinFrame() const;
    Vec2 stageSize() const;
    void follow();
    void redraw();
    /// The draw list or the textures are not what they were.
    void showChange();
    void setView(const View &view);
    void zoomAt(float factor, const QPointF &point);
    void panBy(const QPointF &offset);
    void pickAt(const QPointF &point);
    void pick(std::optional<int> mesh);
    void light(const std::vector<GroupKey> &keys);
    void paintLit(QPainter &painter) const;
    void paintOverlay();
    CanvasTool *tool() const;

    Session &m_session;
    Playback &m_playback;
    Workbench &m_bench;
    Simulator &m_simulator;
    const CorePreview *m_core = nullptr;
    PreviewPointer m_pointer;
    TextureLoader m_textures{m_session};
    QWidget *m_surface = nullptr;
    QWidget *m_twin; ///< The right half, while the baked model plays beside the simulated one.
    QWidget *m_overlay;

    std::map<std::pair<Workbench::Mode, Workbench::Tool>, CanvasTool *> m_tools;

    // Of the rig on show.
    Shared<Rig> m_rig;
    Influence m_influence;
    mutable std::map<int, std::vector<std::array<int, 2>>> m_outlines; ///< By mesh, found when first drawn.
    Box m_bounds;

    unsigned m_revision = 0;
    View m_view;
    bool m_opening = false;
    bool m_fitted = true;
    std::optional<QPointF> m_panFrom;
    settings::Background m_background = settings::Background::Theme;
    bool m_outlinesShown = true;
    std::optional<std::vector<GroupKey>> m_openedWith; ///< Until the user chooses, nothing is outlined.
    std::vector<int> m_moved;
    std::vector<int> m_lit;
    std::optional<int> m_picked;
    std::optional<int> m_lastHit;
    QPointF m_pickedAt;
};

} // namespace furiko
