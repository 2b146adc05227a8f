#include "physics/groups/group_list_model.h"

#include "furiko/check/wiring.h"
#include "furiko/document/movers.h"
#include "look/text.h"
#include "physics/terms.h"
#include "session/session.h"
#include "widgets/dialogs.h"

namespace furiko {

GroupListModel::GroupListModel(Session &session, QObject *parent)
    : QAbstractListModel(parent)
    , m_session(session)
{}

void GroupListModel::setSearch(const QString &text)
{
    m_search = text.trimmed();
    refresh();
}

void GroupListModel::refresh()
{
    const Document &document = m_session.document();
    std::vector<Row> rows;
    for (int i = 0; i < document.groupCount(); ++i) {
        if (m_search.isEmpty() || matches(*document.groups[i]->group))
            rows.push_back({document.groups[i]->key, i});
    }
    if (rows != m_rows) {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    } else if (!rows.empty()) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

bool GroupListModel::matches(const Group &group) const
{
    const auto has = [&](const std::string &text) {
        return toQString(text).contains(m_search, Qt::CaseInsensitive);
    };
    const auto wireHas = [&](const auto &wire) {
        const Parameter *parameter = m_session.document().parameters->find(wire.parameter);
        return has(wire.parameter) || (parameter && has(parameter->name));
    };
    return has(group.name) || has(group.id) || std::ranges::any_of(group.outputs, wireHas)
           || std::ranges::any_of(group.inputs, wireHas);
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
    for (const Diagnostic &note : checkGroup(m_session.document(), m_session.status(), position))
        lines.append(wording(note));
    return shortList(lines);
}

QVariant GroupListModel::data(const QModelIndex &index, int role) const
{
    const Document &document = m_session.document();
    const int position = index.isValid() ? positionAt(index.row()) : document.groupCount();
    if (position >= document.groupCount()) // Views may ask before refresh() has had its turn.
        return {};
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
    case SourceRole:
        return Terms::nameOf(entry.origin);
    case MovesRole:
        if (const std::string moved = whatItMoves(*entry.group, *document.parameters);
            moved != entry.group->label())
            return toQString(moved);
        return {};
    case StateRole:
        return Terms::stateOf(entry, status);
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
    const Qt::ItemFlags editing = Qt::ItemIsEditable | Qt::ItemIsUserCheckable | Qt::ItemIsDragEnabled;
    return QAbstractListModel::flags(index) | (index.isValid() ? editing : Qt::NoItemFlags);
}

bool GroupListModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const GroupKey key = keyAt(index.row());
    const Json own = Json::array({m_session.idOf(key)});
    if (role == Qt::CheckStateRole) {
        m_session.run("group_set",
                      {{"ids", m_session.selection().contains(key) ? m_session.selectedIds() : own},
                       {"enabled", value.toInt() == Qt::Checked}});
        return true;
    }
    const QString name = value.toString().trimmed();
    if (role != Qt::EditRole || name.isEmpty() || value == data(index, role))
        return false;
    m_session.run("group_set", {{"ids", own}, {"name", name.toStdString()}});
    return true;
}

} // namespace furiko
