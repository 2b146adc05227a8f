#pragma once

#include "app/settings.h"
#include "preview/model_frame.h"
#include "preview/texture_loader.h"

#include <QWidget>
#include <map>

namespace furiko {

class Overlay;
class Playback;
class Session;

/// Shows the playing model through a camera, under a list of overlays. The wheel zooms, and the middle or
/// right button pans. The left button and the keys go to the overlay that is active.
class ModelView : public QWidget
{
    Q_OBJECT

public:
    /// Returns a draw list, or null while it has none.
    using Source = std::function<const DrawList *()>;

    ModelView(Session &session, Playback &playback);

    /// Returns the camera, which works in the widget's own pixels.
    const View &view() const { return m_view; }
    QPointF toPixels(Vec2 point) const;
    Vec2 toModel(const QPointF &point) const;
    /// Shows the whole model, and keeps doing so through resizes until the user zooms or pans.
    void fit();
    void zoomBy(float factor) { zoomAt(factor, rect().center()); }

    /// Returns the draw list of the first source that has one, or else the player's.
    const DrawList &drawList() const;
    void addSource(Source source) { m_sources.push_back(std::move(source)); }
    /// Shows a second draw list in the right half of the view. A null list ends the split view.
    void setTwin(const DrawList *list);
    /// Draws again after the draw list or the textures have changed.
    void showChange();
    const TextureLoader &textures() const { return m_textures; }

    void setBackground(settings::Background background);
    bool usesOpenGl() const;
    /// Chooses between OpenGL and the CPU renderer. The CPU draws anyway if OpenGL is not available.
    void setUsesOpenGl(bool wanted);

    void addOverlay(Overlay *overlay) { m_overlays.push_back(overlay); }
    void updateOverlays() { m_glass->update(); }
    /// Returns the mesh that a click there picks. Another click on the same spot goes on to the mesh behind,
    /// and locked meshes are passed over.
    std::optional<int> pickMeshAt(const QPointF &point);
    /// Outlines a mesh in dark and bright together, so that it shows on any art.
    void paintSelected(QPainter &painter, int mesh) const;
    /// Outlines a mesh whose vertices are at `points`.
    void paintOutline(QPainter &painter, int mesh, std::span<const Vec2> points, const QPen &pen) const;

signals:
    void rendererChanged();
    /// This is emitted when OpenGL has failed. The CPU draws from then on.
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
    ModelFrame frameOf(const DrawList &list) const;
    Vec2 stageSize() const;
    Overlay &activeOverlay() const;
    void follow();
    void redraw();
    void setView(const View &view);
    void zoomAt(float factor, const QPointF &point);
    void panBy(const QPointF &offset);
    void paintOverlay();

    Playback &m_playback;
    TextureLoader m_textures;
    std::vector<Source> m_sources;
    std::vector<Overlay *> m_overlays; ///< One of them is active at any time.
    const DrawList *m_twinList = nullptr;
    QWidget *m_surface = nullptr;
    QWidget *m_twin;
    QWidget *m_glass; ///< The overlays are painted on this.

    Shared<Rig> m_rig; ///< `m_outlines` belongs to this rig. Each outline is found on first use.
    mutable std::map<int, std::vector<std::array<int, 2>>> m_outlines;
    unsigned m_revision = 0;
    settings::Background m_background = settings::Background::Theme;

    View m_view;
    Box m_bounds;
    bool m_opening = false;
    bool m_fitted = true;
    std::optional<QPointF> m_panFrom;
    std::optional<int> m_lastHit;
    QPointF m_pickedAt;
};

} // namespace furiko
