#pragma once

#include "furiko/commands/picture_commands.h"
#include "furiko/render/cpu_renderer.h"
#include "furiko/tuning/swing_path.h"
#include "preview/play_overlay.h"

#include <QImage>
#include <QTransform>

namespace furiko {

class TakeSelector;

/// Draws the swing of the selected groups on the model, and lets the user shape it by its handles or flick a
/// lock. Whatever it does not handle goes on to the play overlay.
class PathOverlay : public Overlay
{
    Q_OBJECT

public:
    enum Handle { BackExtreme, ForthExtreme, LaterPeak, Timing };

    PathOverlay(Session &session, Playback &playback, const TakeSelector &takes, ModelView &canvas,
                PlayOverlay &play);

    void setShown(bool shown);

    /// Returns where a handle of the current group is, if it is shown.
    std::optional<QPointF> placeOf(Handle handle);

    /// Returns the figures that stand beside the current group's path.
    QString figures();

    bool isActive() const override;
    void paint(QPainter &painter) override;
    QString hint() const override;
    bool pansWith(Qt::KeyboardModifiers modifiers) const override { return m_play.pansWith(modifiers); }
    void press(const QPointF &point, Qt::KeyboardModifiers modifiers) override;
    void move(const QPointF &point) override;
    void release(const QPointF &point) override;
    bool takes(const QKeyEvent &event) const override;
    void useKey(const QKeyEvent &event) override;

private:
    /// Holds one lock's swing, in the default pose.
    struct Shown {
        GroupKey key{};
        Lock lock;
        SwingPath path;
        std::vector<Vec2> tips, otherTips;
        QImage ghosts; ///< This is drawn on first use. It covers `ghostBounds`.
        Box ghostBounds;
        QTransform toPixels; ///< This carries the default pose to where the lock is now.
    };

    struct Drag {
        Shown shown; ///< This is how it was at the press.
        SwingPath firstPath;
        std::optional<Handle> handle; ///< Without one, the lock itself is held.

        QPointF from;
        std::optional<ShapePath> command;
        bool hasMoved = false;
    };

    void update();
    void trace(GroupKey key);
    void carry();
    void cancelDrag();
    void paintCover(QPainter &painter, const Shown &shown);
    void paintGhosts(QPainter &painter, Shown &shown);
    void paintPendulum(QPainter &painter, const Shown &shown) const;
    static void paintPath(QPainter &painter, const Shown &shown);
    void paintHandles(QPainter &painter, const Shown &shown) const;
    void paintFigures(QPainter &painter, const Shown &shown) const;
    static QString figuresOf(const SwingPath &path);
    std::optional<Drag> dragAt(const QPointF &point);
    PathWish wishFor(Vec2 moved) const;
    static std::optional<int> frameOf(const SwingPath &path, Handle handle);
    static std::optional<QPointF> placeOf(const Shown &shown, Handle handle);

    Session &m_session;
    Playback &m_playback;
    const TakeSelector &m_takes;
    ModelView &m_canvas;
    PlayOverlay &m_play;
    bool m_isShown = true;
    bool m_isStale = true;
    bool m_hasShaped = false;
    std::optional<LockFinder> m_finder;
    CpuRenderer m_renderer;
    Poser m_calm; ///< This poses the model as it plays, but with the shown groups at rest.
    std::map<std::vector<std::string>, std::vector<Lock>> m_locks; ///< They are kept by a group's outputs.
    std::vector<Shown> m_shown;
    std::optional<Drag> m_drag;
    std::optional<Handle> m_hovered;
    /// While the mouse is near a path, that one holds still here. The key is its tip's vertex.
    std::optional<std::pair<int, QTransform>> m_steady;
    /// These pictures of the art in front of each lock are kept with their bounds, by the tip's vertex.
    std::map<int, std::pair<QImage, Box>> m_covers;
};

} // namespace furiko
