#include "log/log.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QListView>
#include <QScrollBar>

#include <algorithm>

namespace furiko {

QWidget *makeLogPanel(Log &log)
{
    auto *list = new QListView;
    list->setAccessibleName(Log::tr("Log"));
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setModel(&log);
    list->setWordWrap(true);
    list->setSpacing(2);
    list->setIconSize({14, 14});
    list->setResizeMode(QListView::Adjust);
    list->setSelectionMode(QListView::ExtendedSelection);
    list->setVerticalScrollMode(QListView::ScrollPerPixel);
    QScrollBar *bar = list->verticalScrollBar();
    QObject::connect(bar, &QScrollBar::rangeChanged, bar, [bar](int, int end) { bar->setValue(end); });

    auto *copy = new QAction(Log::tr("&Copy"), list);
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    QObject::connect(copy, &QAction::triggered, list, [list] {
        QModelIndexList rows = list->selectionModel()->selectedRows();
        std::sort(rows.begin(), rows.end());
        QStringList lines;
        for (const QModelIndex &row : rows)
            lines.append(row.data().toString());
        QApplication::clipboard()->setText(lines.join(u'\n'));
    });
    auto *clear = new QAction(Log::tr("C&lear"), list);
    QObject::connect(clear, &QAction::triggered, &log, &Log::clear);
    list->addActions({copy, clear});
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    return list;
}

} // namespace furiko
