#include "widgets/wrapped_tree.h"

#include "widgets/controls.h"

#include <QModelIndex>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace furiko {

namespace {

/// Gives each row the height that its text needs in the width that its indent leaves.
class WrappingDelegate : public QStyledItemDelegate
{
public:
    explicit WrappingDelegate(QTreeView *tree)
        : QStyledItemDelegate(tree)
        , m_tree(tree)
    {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem item = option;
        initStyleOption(&item, index);
        int width = m_tree->columnWidth(0) - 12 - (item.icon.isNull() ? 0 : item.decorationSize.width() + 6);
        for (QModelIndex above = index; above.isValid(); above = above.parent())
            width -= m_tree->indentation();
        const QRect text =
            item.fontMetrics.boundingRect(0, 0, std::max(width, 40), 0, Qt::TextWordWrap, item.text);
        return {0, std::max(text.height() + 8, controlHeight() + 4)};
    }

private:
    QTreeView *m_tree;
};

} // namespace

WrappedTree::WrappedTree()
{
    setHeaderHidden(true);
    setWordWrap(true);
    setIndentation(16);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegateForColumn(0, new WrappingDelegate(this));
}

void WrappedTree::resizeEvent(QResizeEvent *event)
{
    QTreeWidget::resizeEvent(event);
    scheduleDelayedItemsLayout();
}

} // namespace furiko
