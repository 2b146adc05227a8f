#pragma once

#include "furiko/rig/objects.h"

#include "furiko/core/texture.h"
#include "session/task_runner.h"
#include <QTreeWidget>
#include <map>

namespace furiko {

class Session;

/// Lists the rig's objects under their parts or under their deformers. The user can rename, hide and lock an
/// object in its row, and drag one row into another.
class RigTree : public QTreeWidget
{
    Q_OBJECT

public:
    enum Hierarchy { ByPart, ByDeformer };
    enum Column { NameColumn, ShownColumn, LockedColumn, ColumnCount };

    RigTree(Session &session);

    void setHierarchy(Hierarchy hierarchy);
    void setSearch(const QString &text);
    void renameCurrent();
    /// Returns the object's item, or null if the object is not listed.
    QTreeWidgetItem *itemOf(const ObjectRef &object) const;

protected:
    void showEvent(QShowEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

    void dropEvent(QDropEvent *event) override;

private:
    /// Holds everything that a row shows.
    struct Row {
        ObjectRef object;
        std::optional<ObjectRef> holder;
        std::string label;
        std::string_view icon;
        bool shown = true;
        bool locked = false;

        bool operator==(const Row &) const = default;
    };

    std::vector<Row> rowsOfRig() const;
    const Row &rowOf(const QTreeWidgetItem *item) const;
    void follow();
    void rebuild();
    void drawThumbnails();
    QIcon iconOf(const Row &row) const;
    void takeSelection();
    void rename(const QTreeWidgetItem *item);
    bool toggleAt(const QPoint &point);
    void toggle(const QTreeWidgetItem *item, int column);

    Session &m_session;
    Hierarchy m_hierarchy = ByPart;
    QString m_search;
    std::vector<Row> m_rows;
    std::map<ObjectRef, QTreeWidgetItem *> m_items;
    bool m_following = false;
    std::map<ObjectRef, QIcon> m_thumbnails;
    Textures m_drawnTextures; ///< The thumbnails are drawn again when these or the rows change.
    TaskRunner::Handle m_drawing;
};

} // namespace furiko
