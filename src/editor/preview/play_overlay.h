#pragma once

#include "furiko/physics/group_key.h"
#include "furiko/rig/draw_list.h"
#include "furiko/rig/influence.h"
#include "preview/overlay.h"
#include "preview/pointer.h"

namespace furiko {

class ModelView;
class Session;

/// Handles the mode Play: the model follows the mouse, a drag pulls it, and a click finds what moves a mesh.
/// It outlines what the selected groups move, and highlights what the groups under the mouse move.
class PlayOverlay : public Overlay
{
    Q_OBJECT

public:
    PlayOverlay(Session &session, Playback &playback, ModelView &canvas);

    void setOutlinesShown(bool shown);
    const std::vector<int> &movedMeshes() const { return m_moved; }
    const std::vector<int> &litMeshes() const { return m_lit; }
    /// Returns whether influence() is of the rig in that list.
    bool isFor(const DrawList &list) const { return m_rig.sharesWith(list.rig); }
    const Influence &influence() const { return m_influence; }

    bool isActive() const override;
    void paint(QPainter &painter) override;
    QString hint() const override;
    bool pansWith(Qt::KeyboardModifiers modifiers) const override
    {
        return modifiers.testFlag(Qt::ShiftModifier);
    }
    void press(const QPointF &point, Qt::KeyboardModifiers) override { m_pointer.press(point); }
    void move(const QPointF &point) override;
    void release(const QPointF &point) override;
    /// Forgets a press whose drag another overlay has used.
    void dropPress() { m_pointer.release(); }
    bool takes(const QKeyEvent &event) const override;
    void useKey(const QKeyEvent &) override;

signals:
    void swingWanted();
    void parameterWanted(const QString &id);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void follow();
    void light(const std::vector<GroupKey> &keys);
    void paintLit(QPainter &painter) const;

    Session &m_session;
    ModelView &m_canvas;
    PreviewPointer m_pointer;
    Shared<Rig> m_rig; ///< The influence and the meshes below are of this rig.
    Influence m_influence;
    std::vector<int> m_moved, m_lit;
    bool m_outlinesShown = true;
    bool m_isOpening = false;
    bool m_hasPicked = false; ///< The user has found out what a click does.
    /// Nothing is outlined until the user selects other groups than these.
    std::optional<std::vector<GroupKey>> m_openedWith;
    std::vector<GroupKey> m_followed;
};

} // namespace furiko
