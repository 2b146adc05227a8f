#pragma once

#include <QTreeWidget>

namespace furiko {

/// This tree has no header, and wraps the text of its first column instead of cutting it off.
class WrappedTree : public QTreeWidget
{
    Q_OBJECT

public:
    WrappedTree();

protected:
    void resizeEvent(QResizeEvent *event) override;
};

} // namespace furiko
