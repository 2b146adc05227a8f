#include "physics/groups/group_delegate.h"

#include "look/flat_style.h"
#include "look/icons.h"
#include "look/theme.h"
#include "physics/groups/group_list_model.h"
#include "physics/groups/group_thumbnails.h"
#include "widgets/controls.h"

#include <QApplication>
#include <QPainter>

namespace furiko {

namespace {

/// The row without its indent.
QRect indented(const QRect &row, const QModelIndex &index)
{
    return row.adjusted(index.data(GroupListModel::IndentedRole).toBool() ? 10 : 0, 0, 0, 0);
}

int numberRight(const QRect &row, const QModelIndex &index)
{
    constexpr int checkBoxWidth = 13;
    return indented(row, index).left() + checkBoxWidth
           + fieldWidth(static_cast<int>(index.data(GroupListModel::LastNumberRole).toString().size()));
}

int nameLeft(const QRect &row, const QModelIndex &index)
{
    const bool hasThumbnail = index.data(GroupListModel::ThumbnailRole).isValid();
    return numberRight(row, index) + 7 + (hasThumbnail ? GroupThumbnails::size().width() + 3 : 0);
}

void paintHeading(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index)
{
    painter.fillRect(option.rect.adjusted(0, 1, 0, -1),
                     option.palette.brush(QPalette::Active, QPalette::AlternateBase));
    icon(index.data(GroupListModel::FoldedRole).toBool() ? "folded" : "unfolded")
        .paint(&painter, QRect(option.rect.left() + 3, option.rect.center().y() - 7, 16, 16));
    const QRect room = option.rect.adjusted(controlHeight(), 0, -6, 0);
    const QPalette &palette = option.widget->palette(); // The option's is that of a disabled row.
    painter.setFont(boldFont(option.font));
    painter.setPen(palette.color(QPalette::Text));
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(index.data().toString(), Qt::ElideRight,
                                                      room.width() - fieldWidth(3)));
    painter.setFont(smallFont(option.font));
    painter.setPen(mutedColor(palette));
    painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter,
                     index.data(GroupListModel::NumberRole).toString());
}

/// Paints a word in a tinted box at the right of `room`, and takes that much from it.
void paintTag(QPainter &painter, QRect &room, const QString &word, const QColor &color)
{
    const int width = painter.fontMetrics().horizontalAdvance(word) + 10;
    const QRect box(room.right() - width, room.top() + 5, width, room.height() - 10);
    paintBox(painter, box, withAlpha(color, 0.18f));
    painter.setPen(color);
    painter.drawText(box, Qt::AlignCenter, word);
    room.setRight(box.left() - 4);
}

void paintStatus(QPainter &painter, QRect &room, const QPalette &palette, const QModelIndex &index)
{
    const auto paintMark = [&](const char *name) {
        painter.setOpacity(0.55);
        icon(name).paint(&painter, QRect(room.right() - 13, room.center().y() - 6, 13, 13));
        painter.setOpacity(1);
        room.setRight(room.right() - 16);
    };
    if (index.data(GroupListModel::LockedRole).toBool())
        paintMark("locked");
    if (!index.data(GroupListModel::SourceRole).toString().isEmpty())
        paintMark("generated");
    if (const QVariant isMaster = index.data(GroupListModel::FamilyRole); isMaster.isValid())
        paintMark(isMaster.toBool() ? "master" : "link");
    const QVariant gravest = index.data(GroupListModel::SeverityRole);
    const auto severity = static_cast<Severity>(gravest.toInt());
    if (const QString state = index.data(GroupListModel::StateRole).toString(); !state.isEmpty()) {
        paintTag(painter, room, state,
                 severity == Severity::Error ? severityColor(palette, severity) : mutedColor(palette));
    }
    if (const QString kind = index.data(GroupListModel::KindRole).toString();
        !kind.isEmpty() && room.width() > fieldWidth(22))
        paintTag(painter, room, kind, mutedColor(palette));
    if (index.data(GroupListModel::SoloRole).toBool())
        paintTag(painter, room, GroupDelegate::tr("solo"), severityColor(palette, Severity::Warning));
    if (gravest.isValid() && severity == Severity::Warning) {
        severityIcon(severity).paint(&painter, QRect(room.right() - 14, room.center().y() - 6, 14, 14));
        room.setRight(room.right() - 18);
    }
}

} // namespace

QRect GroupDelegate::nameRect(const QRect &row, const QFontMetrics &metrics, const QModelIndex &index)
{
    return {nameLeft(row, index), row.top(), metrics.horizontalAdvance(index.data().toString()),
            row.height()};
}

void GroupDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                          const QModelIndex &index) const
{
    const QPalette &palette = option.palette;
    painter->save();
    if (index.data(GroupListModel::FoldedRole).isValid()) {
        paintHeading(*painter, option, index);
        painter->restore();
        return;
    }
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, selectionTint(palette));
    else if (option.state.testFlag(QStyle::State_MouseOver))
        painter->fillRect(option.rect, palette.alternateBase());

    // The style paints the checkbox and the focus, where it will also look for clicks.
    QStyleOptionViewItem frame = option;
    initStyleOption(&frame, index);
    frame.text.clear();
    frame.rect = indented(option.rect, index);
    frame.state &= ~(QStyle::State_Selected | QStyle::State_MouseOver);
    QApplication::style()->drawControl(QStyle::CE_ItemViewItem, &frame, painter, option.widget);

    const int left = nameLeft(option.rect, index);
    QRect room(left, option.rect.top(), option.rect.right() - left - 5, option.rect.height());
    painter->setFont(smallFont(option.font));
    paintStatus(*painter, room, palette, index);
    painter->setPen(mutedColor(palette));
    painter->drawText(QRect(0, room.top(), numberRight(option.rect, index), room.height()),
                      Qt::AlignRight | Qt::AlignVCenter, index.data(GroupListModel::NumberRole).toString());

    if (const auto thumbnail = index.data(GroupListModel::ThumbnailRole).value<QImage>();
        !thumbnail.isNull()) {
        const QRect place({numberRight(option.rect, index) + 5, room.top() + 1}, GroupThumbnails::size());
        paintBox(*painter, place, mixed(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.16f),
                 {}, 3);
        painter->drawImage(place, thumbnail);
    }
    painter->setFont(option.font);
    painter->setPen(index.data(GroupListModel::ActiveRole).toBool() ? palette.color(QPalette::Text)
                                                                    : mutedColor(palette));
    painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                      option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, room.width()));

    constexpr int gap = 8;
    room.setLeft(room.left() + option.fontMetrics.horizontalAdvance(index.data().toString()) + gap);
    painter->setFont(smallFont(option.font));
    painter->setPen(mutedColor(palette));
    if (room.width() > fieldWidth(4))
        painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(index.data(GroupListModel::MovesRole).toString(),
                                                            Qt::ElideRight, room.width()));
    painter->restore();
}

bool GroupDelegate::editorEvent(QEvent *event, QAbstractItemModel *model, const QStyleOptionViewItem &option,
                                const QModelIndex &index)
{
    QStyleOptionViewItem frame = option;
    frame.rect = indented(option.rect, index);
    return QStyledItemDelegate::editorEvent(event, model, frame, index);
}

QSize GroupDelegate::sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const
{
    return {0, GroupThumbnails::size().height() + 2};
}

void GroupDelegate::updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                                         const QModelIndex &index) const
{
    QRect place = option.rect;
    place.setLeft(nameLeft(option.rect, index) - 3);
    editor->setGeometry(place);
}

} // namespace furiko
