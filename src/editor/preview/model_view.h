#pragma once

#include "app/settings.h"
#include "preview/model_frame.h"

#include <QWidget>
#include <map>

namespace furiko {

class Overlay;
class Playback;
class Session;
class TextureLoader;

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
    /// Zooms to a part of the model, with some room around it.
    void frame(const Box &box);
    /// Returns the part of the model that is in view, or nothing while the whole figure is fitted.
    std::optional<Box> framing() const;
    /// Returns where the model is drawn, which is the right half of the widget in a split view.
    QRect stageRect() const;
    void zoomBy(float factor) { zoomAt(factor, stageRect().center()); }

    /// Returns the draw list of the first source that has one, or else the player's.
    const DrawList &drawList() const;
    void addSource(Source source) { m_sources.push_back(std::move(source)); }
    /// Describes two things that the stage compares. Without a `twin`, it only names what it shows.
    struct Sides {
        const DrawList *twin = nullptr; ///< This is drawn in the left half.
        QString twinName, name;
    };
    /// Adds a source of sides. The first that returns any is shown. Call followSides() when that changes.
    void addSides(std::function<std::optional<Sides>()> source) { m_sides.push_back(std::move(source)); }
    void followSides();
    /// Draws again after the draw list or the textures have changed.
    void showChange();

    void setBackground(settings::Background background);
    bool usesOpenGl() const;
    /// Chooses between OpenGL and the CPU renderer. The CPU draws anyway if OpenGL is not available.
    void setUsesOpenGl(bool wanted);

    /// Adds an overlay, which goes before earlier ones while it is active.
    void addOverlay(Overlay *overlay) { m_overlays.insert(m_overlays.begin(), overlay); }
    void updateOverlays() { m_glass->update(); }
    /// Returns the mesh that a click there picks. Another click on the same spot goes on to the mesh behind,
    /// and locked meshes are passed over.
    std::optional<int> pickMeshAt(const QPointF &point, bool evenIfLocked = false);
    /// Outlines a mesh in dark and bright together, so that it shows on any art.
    void paintSelected(QPainter &painter, int mesh) const;
    /// Outlines a mesh whose vertices are at `points`. The line has a dark edge, so that it shows on pale
    /// art.
    void paintOutline(QPainter &painter, int mesh, std::span<const Vec2> points, const QPen &pen) const;

signals:
    void cameraMoved();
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
    ModelFrame frameOf(const DrawList &list, float shift = 0) const;
    std::optional<Sides> sides() const;
    View fitting(const Box &box, float margin) const;
    void paintSides(QPainter &painter) const;
    Overlay &activeOverlay() const;
    void follow();
    void redraw();
    void setView(const View &view);
    void zoomAt(float factor, const QPointF &point);
    void panBy(const QPointF &offset);
    void paintOverlay();

    Playback &m_playback;
    const TextureLoader &m_textures;
    std::vector<Source> m_sources;
    std::vector<Overlay *> m_overlays; ///< One of them is active at any time.
    std::vector<std::function<std::optional<Sides>()>> m_sides;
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
