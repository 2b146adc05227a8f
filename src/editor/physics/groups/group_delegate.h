#pragma once

#include <QStyledItemDelegate>

namespace furiko {

/// A row of the group list: checkbox, number, thumbnail, name, what it moves, and at the right its source and
/// status. Or the heading of a folder.
class GroupDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// Where the name is written in a row; a click there renames.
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
