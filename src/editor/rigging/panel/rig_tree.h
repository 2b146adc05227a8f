#pragma once

#include "furiko/rig/objects.h"

#include <QTreeWidget>
#include <map>

namespace furiko {

class Session;

/// The rig's objects, by the parts or by the deformers that they are in. Rows are renamed, hidden, locked and
/// dragged into each other in place.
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
    /// Null if it is not listed.
    QTreeWidgetItem *itemOf(const ObjectRef &object) const;

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

    void dropEvent(QDropEvent *event) override;

private:
    /// All that a row shows.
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
};

} // namespace furiko
