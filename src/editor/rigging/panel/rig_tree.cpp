#include "rigging/panel/rig_tree.h"

#include "look/icons.h"
#include "look/text.h"
#include "look/theme.h"
#include "session/session.h"
#include "widgets/controls.h"

#include "furiko/commands/rig_commands.h"
#include "furiko/media/pictures.h"
#include "look/flat_style.h"
#include <QDropEvent>
#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <ranges>
#include <set>

namespace furiko {

RigTree::RigTree(Session &session)
    : m_session(session)
{
    setAccessibleName(tr("Objects"));
    setColumnCount(ColumnCount);
    setHeaderHidden(true);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setDefaultSectionSize(controlHeight());
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    setIndentation(12);
    setIconSize({controlHeight(), controlHeight()});
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setExpandsOnDoubleClick(false);
    setDragDropMode(InternalMove);

    connect(&session, &Session::documentReplaced, this, [this] {
        m_thumbnails.clear();
        m_drawnTextures.clear();
    });
    connect(&session, &Session::stageChanged, this, &RigTree::follow);
    connect(&session.textures(), &TextureLoader::loaded, this, [this] {
        if (!m_rows.empty())
            drawThumbnails();
    });
    connect(this, &QTreeWidget::itemSelectionChanged, this, &RigTree::takeSelection);
    connect(this, &QTreeWidget::itemChanged, this, &RigTree::rename);
}

void RigTree::setHierarchy(Hierarchy hierarchy)
{
    m_hierarchy = hierarchy;
    follow();
}

void RigTree::setSearch(const QString &text)
{
    m_search = text.trimmed();
    setDragEnabled(m_search.isEmpty()); // A flat list does not show what a drop would be into.
    follow();
}

QTreeWidgetItem *RigTree::itemOf(const ObjectRef &object) const
{
    const auto found = m_items.find(object);
    return found == m_items.end() ? nullptr : found->second;
}

const RigTree::Row &RigTree::rowOf(const QTreeWidgetItem *item) const
{
    return m_rows[item->data(NameColumn, Qt::UserRole).toInt()];
}

/// Holders come before what is in them. A search gives a flat list.
std::vector<RigTree::Row> RigTree::rowsOfRig() const
{
    const Rig &rig = m_session.rig();
    std::vector<Row> rows;
    const auto add = [&](ObjectRef::Kind kind, const auto &own, std::string_view icon, int part, int deformer,
                         bool shown) {
        Row row{{kind, own.id}, {}, own.name.empty() ? own.id : own.name, icon, shown, own.locked};
        if (m_search.isEmpty() && m_hierarchy == ByPart && part != noIndex)
            row.holder = {ObjectRef::PartKind, rig.parts[part]->id};
        else if (m_search.isEmpty() && m_hierarchy == ByDeformer && deformer != noIndex)
            row.holder = {ObjectRef::DeformerKind, rig.deformers[deformer]->id};
        if (toQString(row.label + '\n' + own.id).contains(m_search, Qt::CaseInsensitive))
            rows.push_back(std::move(row));
    };
    for (const Shared<Part> &part :
         m_hierarchy == ByPart ? std::span(rig.parts) : std::span<const Shared<Part>>())
        add(ObjectRef::PartKind, *part, "open", part->parent, noIndex, part->visible && part->enabled);
    for (const Shared<Deformer> &deformer : rig.deformers) {
        if (m_hierarchy == ByDeformer || deformer->part != noIndex || !m_search.isEmpty())
            add(ObjectRef::DeformerKind, *deformer,
                std::holds_alternative<Warp>(deformer->kind) ? "warp" : "rotation", deformer->part,
                deformer->parent, deformer->enabled);
    }
    for (const Shared<Mesh> &mesh :
         std::views::reverse(rig.meshes)) // From the front, as in a painter's list.
        add(ObjectRef::MeshKind, *mesh, "mesh", mesh->part, mesh->parent, mesh->enabled);
    return rows;
}

void RigTree::follow()
{
    if (!isVisible() || m_following)
        return;
    const QScopedValueRollback following(m_following, true);
    if (std::vector<Row> rows = rowsOfRig(); rows != m_rows) {
        m_rows = std::move(rows);
        rebuild();
        m_drawnTextures.clear();
    }
    drawThumbnails();
    QTreeWidgetItem *current = m_session.currentObject() ? itemOf(*m_session.currentObject()) : nullptr;
    if (current && current != currentItem()) {
        setCurrentItem(current, NameColumn, QItemSelectionModel::NoUpdate);
        scrollToItem(current);
    }
    for (const auto &[object, item] : m_items)
        item->setSelected(std::ranges::count(m_session.objects(), object) > 0);
}

QIcon RigTree::iconOf(const Row &row) const
{
    const auto found = m_thumbnails.find(row.object);
    return found == m_thumbnails.end() ? icon(std::string(row.icon).c_str()) : found->second;
}

void RigTree::drawThumbnails()
{
    const Model *model = m_session.committed().loadedModel();
    const auto isSame = [](const Shared<Texture> &a, const Shared<Texture> &b) { return a.sharesWith(b); };
    if (!model || m_session.textures().areMissing()
        || std::ranges::equal(model->textures, m_drawnTextures, isSame))
        return;
    m_drawnTextures = model->textures;
    std::vector<ObjectRef> objects;
    std::vector<std::vector<int>> meshes;
    for (const Row &row : m_rows) {
        if (const std::optional<int> index =
                row.object.kind == ObjectRef::MeshKind ? indexOf(*model->rig, row.object) : std::nullopt) {
            objects.push_back(row.object);
            meshes.push_back({*index});
        }
    }
    const int side = 2 * controlHeight();
    m_session.tasks().cancel(m_drawing);
    m_drawing = m_session.tasks().start<std::vector<Image>>(
        this, {},
        [=, own = *model](const Progress &progress) {
            return renderMeshes(own, meshes, {side, side}, progress);
        },
        [this, objects](const Result<std::vector<Image>> &images) {
            const QScopedValueRollback following(m_following, true);
            for (std::size_t i = 0; images && i < objects.size(); ++i) {
                if ((*images)[i].width == 0)
                    continue;
                const QImage art = toQImage((*images)[i]);
                QPixmap tile(art.size());
                tile.fill(Qt::transparent);
                QPainter painter(&tile);
                paintBox(painter, tile.rect(), QColor(150, 152, 160, 150), {}, 6);
                painter.drawImage(tile.rect().adjusted(3, 3, -3, -3), art);
                painter.end();
                m_thumbnails[objects[i]] = tile;
                if (QTreeWidgetItem *item = itemOf(objects[i]))
                    item->setIcon(NameColumn, tile);
            }
        });
}

void RigTree::rebuild()
{
    std::set<ObjectRef> folded;
    for (const auto &[object, item] : std::exchange(m_items, {})) {
        if (item->childCount() > 0 && !item->isExpanded())
            folded.insert(object);
    }
    const int scrolled = verticalScrollBar()->value();
    clear();
    for (int i = 0; i < std::ssize(m_rows); ++i) {
        const Row &row = m_rows[i];
        QTreeWidgetItem *holder = row.holder ? itemOf(*row.holder) : nullptr;
        auto *item = m_items[row.object] =
            new QTreeWidgetItem(holder ? holder : invisibleRootItem(), {toQString(row.label)});
        item->setData(NameColumn, Qt::UserRole, i);
        item->setFlags(item->flags()
                           .setFlag(Qt::ItemIsEditable)
                           .setFlag(Qt::ItemIsDropEnabled, row.object.kind != ObjectRef::MeshKind));
        item->setSizeHint(NameColumn, {0, controlHeight() + 3});
        item->setToolTip(NameColumn, plainTip(toQString(row.object.id)));
        item->setIcon(NameColumn, iconOf(row));
        item->setIcon(ShownColumn, icon(row.shown ? "shown" : "hidden"));
        item->setToolTip(ShownColumn, row.shown ? tr("Hide") : tr("Show"));
        item->setIcon(LockedColumn, icon(row.locked ? "locked" : "unlocked"));
        item->setToolTip(LockedColumn, row.locked ? tr("Unlock") : tr("Lock"));
        if (!row.shown)
            item->setForeground(NameColumn, mutedColor(palette()));
        item->setExpanded(!folded.contains(row.object));
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void RigTree::takeSelection()
{
    if (m_following)
        return;
    const QScopedValueRollback following(m_following, true);
    QList<QTreeWidgetItem *> items = selectedItems();
    if (items.removeOne(currentItem()))
        items.append(currentItem());
    std::vector<ObjectRef> objects =
        mapped(items, [this](const QTreeWidgetItem *item) { return rowOf(item).object; });
    m_session.selectObjects(std::move(objects));
}

void RigTree::rename(const QTreeWidgetItem *item)
{
    if (m_following)
        return;
    // Later, since the edit replaces the item that is still being changed.
    QMetaObject::invokeMethod(
        this,
        [this, object = rowOf(item).object, name = item->text(NameColumn).trimmed().toStdString()] {
            m_rows.clear(); // The row shows what was typed, whatever comes of it.
            m_session.run(SetObjects{{object}, name});
            follow();
        },
        Qt::QueuedConnection);
}

/// For the whole selection, if the item is in it.
void RigTree::toggle(const QTreeWidgetItem *item, int column)
{
    const Row &row = rowOf(item);
    const std::vector<ObjectRef> objects = item->isSelected() ? m_session.objects() : std::vector{row.object};
    m_session.run(column == ShownColumn ? SetObjects{.objects = objects, .shown = !row.shown}
                                        : SetObjects{.objects = objects, .locked = !row.locked});
}

bool RigTree::toggleAt(const QPoint &point)
{
    const QTreeWidgetItem *item = itemAt(point);
    const int column = columnAt(point.x());
    if (item && column > NameColumn)
        toggle(item, column);
    return item && column > NameColumn;
}

void RigTree::showEvent(QShowEvent *event)
{
    QTreeWidget::showEvent(event);
    follow();
}

void RigTree::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || !toggleAt(event->position().toPoint()))
        QTreeWidget::mousePressEvent(event);
}

void RigTree::mouseDoubleClickEvent(QMouseEvent *event)
{
    const QPoint point = event->position().toPoint();
    if (!toggleAt(point) && itemAt(point))
        editItem(itemAt(point), NameColumn);
}

void RigTree::renameCurrent()
{
    setFocus();
    if (currentItem())
        editItem(currentItem(), NameColumn);
}

void RigTree::dropEvent(QDropEvent *event)
{
    const QTreeWidgetItem *target = itemAt(event->position().toPoint());
    const std::optional<ObjectRef> holder = !target                             ? std::nullopt
                                            : dropIndicatorPosition() == OnItem ? rowOf(target).object
                                                                                : rowOf(target).holder;

    event->setDropAction(Qt::IgnoreAction); // The rows follow the rig, and must not be moved by the view.
    setState(NoState);
    const std::string id = holder ? holder->id : "";
    m_session.editSelected(m_hierarchy == ByPart ? MoveObjects{.part = id} : MoveObjects{.deformer = id});
}

} // namespace furiko
