#pragma once

#include <QStyledItemDelegate>

namespace furiko {

/// Paints a row of the group list, which is a folder's heading or a group. A group's row has a checkbox, a
/// number, a thumbnail, the name and what the group moves, with its source and status at the right.
class GroupDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// Returns the rectangle of the name in a row. A click there starts renaming.
    static QRect nameRect(const QRect &row, const QFontMetrics &metrics, const QModelIndex &index);

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex &index) const override;

protected:
    bool editorEvent(QEvent *event, QAbstractItemModel *model, const QStyleOptionViewItem &option,
                     const QModelIndex &index) override;
};

} // namespace furiko
