#include "physics/groups/group_list_model.h"

#include "furiko/check/wiring.h"
#include "furiko/document/movers.h"
#include "furiko/document/parameter_matching.h"
#include "look/text.h"
#include "physics/groups/group_thumbnails.h"
#include "session/session.h"
#include "widgets/dialogs.h"
#include "widgets/terms.h"

#include "furiko/commands/group_commands.h"
#include "furiko/document/kinds.h"
#include "furiko/document/words.h"
#include <map>

namespace furiko {

GroupListModel::GroupListModel(Session &session, QObject *parent)
    : QAbstractListModel(parent)
    , m_session(session)
    , m_subjects(session)
    , m_thumbnails(new GroupThumbnails(session, this))
{
    connect(m_thumbnails, &GroupThumbnails::changed, this, [this] {
        if (rowCount() > 0)
            emit dataChanged(index(0), index(rowCount() - 1));
    });
    connect(&session, &Session::documentReplaced, this, [this] { m_folded.clear(); });
}

void GroupListModel::setFolded(const std::string &folder, bool folded)
{
    if (folded)
        m_folded.insert(folder);
    else
        m_folded.erase(folder);
    refresh();
}

void GroupListModel::unfold(std::span<const GroupKey> keys)
{
    const std::size_t before = m_folded.size();
    for (const GroupKey key : m_folded.empty() ? keys.first(0) : keys)
        m_folded.erase(m_session.document().find(key)->folder);
    if (m_folded.size() != before)
        refresh();
}

std::vector<GroupKey> GroupListModel::keysAt(int row) const
{
    if (!isHeading(row))
        return {keyAt(row)};
    std::vector<GroupKey> keys;
    for (const Shared<GroupEntry> &entry : m_session.document().groups) {
        if (entry->folder == folderAt(row) && matches(*entry))
            keys.push_back(entry->key);
    }
    return keys;
}

void GroupListModel::setSearch(const QString &text)
{
    m_search = text.trimmed();
    refresh();
}

void GroupListModel::refresh()
{
    const Document &document = m_session.document();
    std::vector<std::vector<Row>> runs; // A group on its own, or a heading and its groups.
    std::map<std::string_view, std::size_t> folderRuns;
    m_masters.clear();
    if (const Document &committed = m_session.committed();
        std::exchange(m_kindsFor, committed.groups) != committed.groups) {
        m_kinds.clear();
        for (int i = 0; const GroupKind kind : kindsOf(committed))
            m_kinds[committed.groups[i++]->key] = kind;
    }
    for (int i = 0; i < document.groupCount(); ++i) {
        const GroupEntry &entry = *document.groups[i];
        if (entry.family)
            m_masters.insert(entry.family->master);
        if (!matches(entry))
            continue;
        if (entry.folder.empty() || folderRuns.try_emplace(entry.folder, runs.size()).second)
            runs.push_back({{entry.key, i, entry.folder, !entry.folder.empty()}});
        if (!entry.folder.empty() && !isFolded(entry.folder))
            runs[folderRuns[entry.folder]].push_back({entry.key, i, entry.folder});
    }
    std::ranges::stable_partition(runs, [](const std::vector<Row> &run) { return !run.front().isHeading; });
    std::vector<Row> rows;
    for (std::vector<Row> &run : runs)
        std::ranges::move(run, std::back_inserter(rows));
    if (rows != m_rows) {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    } else if (!rows.empty()) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

bool GroupListModel::matches(const GroupEntry &entry) const
{
    const Document &document = m_session.document();
    return m_search.isEmpty()
           || matchesSearch(entry, m_subjects.all()[*document.indexOf(entry.key)], *document.parameters,
                            m_search.toStdString(), inUsersLanguage);
}

int GroupListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QString GroupListModel::summaryOf(int position) const
{
    const GroupEntry &entry = *m_session.document().groups[position];
    QStringList lines{toQString(entry.group->label()),
                      tr("%1, %2").arg(toQString(entry.group->id), Terms::nameOf(entry.origin))};
    if (const QString moved = wording(m_subjects.all()[position].name); !moved.isEmpty())
        lines.append(tr("Moves %1").arg(moved));
    if (const auto kind = m_kinds.find(entry.key); kind != m_kinds.end())
        lines.append(tr("Kind: %1").arg(translated(kindLabel(kind->second))));
    if (entry.family)
        lines.append(tr("Follows “%1”")
                         .arg(toQString(m_session.document().find(entry.family->master)->group->label())));
    if (m_masters.contains(entry.key))
        lines.append(tr("Other groups follow this one."));
    if (entry.isModified())
        lines.append(tr("It was changed by hand after it was generated."));
    for (const Diagnostic &note : checkGroup(m_session.document(), m_session.status(), position))
        lines.append(wording(note));
    return lines.join(u'\n');
}

QVariant GroupListModel::headingData(int row, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return toQString(folderAt(row));
    case Qt::ToolTipRole:
        return plainTip(tr("Click to select the groups of %1, or double-click to rename it.")
                            .arg(toQString(folderAt(row))));
    case NumberRole:
        return static_cast<int>(keysAt(row).size());
    case FoldedRole:
        return isFolded(folderAt(row));
    default:
        return {};
    }
}

QVariant GroupListModel::data(const QModelIndex &index, int role) const
{
    const Document &document = m_session.document();
    const int position = index.isValid() ? positionAt(index.row()) : document.groupCount();
    if (position >= document.groupCount()) // Views may ask before refresh() has had its turn.
        return {};
    if (isHeading(index.row()))
        return headingData(index.row(), role);
    const GroupEntry &entry = *document.groups[position];
    const GroupStatus &status = m_session.status()[position];

    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return toQString(entry.group->label());
    case Qt::CheckStateRole:
        return entry.enabled ? Qt::Checked : Qt::Unchecked;
    case Qt::ToolTipRole:
        return plainTip(summaryOf(position));
    case Qt::AccessibleDescriptionRole:
        return summaryOf(position);
    case NumberRole:
        return position + 1;
    case LastNumberRole:
        return document.groupCount();
    case IndentedRole:
        return !entry.folder.empty();
    case ThumbnailRole:
        return document.loadedModel() ? QVariant(m_thumbnails->of(entry.key)) : QVariant();
    case FamilyRole:
        return entry.family || m_masters.contains(entry.key) ? QVariant(!entry.family) : QVariant();
    case LockedRole:
        return entry.isLocked;
    case KindRole: {
        const auto kind = m_kinds.find(entry.key);
        return kind == m_kinds.end() || kind->second == GroupKind::Swing
                   ? QString()
                   : translated(kindLabel(kind->second));
    }
    case SourceRole:
        return entry.origin == Origin::Custom ? QString() : Terms::nameOf(entry.origin);
    case MovesRole:
        return m_subjects.beyondName(entry.key);
    case StateRole:
        return status.isActive() || !entry.enabled ? QString() : Terms::stateOf(entry, status);
    case SeverityRole:
        if (const std::optional<Severity> severity = severityOf(document, m_session.status(), position))
            return static_cast<int>(*severity);
        return {};
    case ActiveRole:
        return status.isActive();
    case SoloRole:
        return m_session.selection().isSolo(entry.key);
    default:
        return {};
    }
}

Qt::ItemFlags GroupListModel::flags(const QModelIndex &index) const
{
    if (index.isValid()
        && isHeading(index.row())) // So that the keys pass over it. The list takes its clicks.
        return Qt::NoItemFlags;
    const Qt::ItemFlags editing = Qt::ItemIsEditable | Qt::ItemIsUserCheckable | Qt::ItemIsDragEnabled;
    return QAbstractListModel::flags(index) | (index.isValid() ? editing : Qt::NoItemFlags);
}

bool GroupListModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const GroupKey key = keyAt(index.row());
    if (role == Qt::CheckStateRole) {
        m_session.run(SetGroups{.groups = m_session.selection().contains(key) ? m_session.selectedGroups()
                                                                              : std::vector{key},
                                .enabled = value.toInt() == Qt::Checked});
        return true;
    }
    const QString name = value.toString().trimmed();
    if (role != Qt::EditRole || name.isEmpty() || value == data(index, role))
        return false;
    m_session.run(SetGroups{{key}, name.toStdString()});
    return true;
}

} // namespace furiko
