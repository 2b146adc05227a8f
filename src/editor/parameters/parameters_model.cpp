#include "parameters/parameters_model.h"

#include "furiko/rig/key_edits.h"
#include "furiko/rig/keyforms.h"
#include "look/text.h"
#include "session/animation.h"
#include "session/playback.h"

namespace furiko {

// An index's internal id is 0 at the top, and below that one more than its folder's row.

ParametersModel::ParametersModel(Animation &animation, QObject *parent)
    : QAbstractItemModel(parent)
    , m_animation(animation)
    , m_session(animation.session())
    , m_playback(animation.playback())
{
    connect(&m_session, &Session::changed, this, [this] {
        if (m_table != m_session.document().parameters)
            rebuild();
    });
    rebuild();
}

void ParametersModel::setSearch(const QString &text)
{
    m_search = text.trimmed();
    rebuild();
}

void ParametersModel::rebuild()
{
    beginResetModel();
    m_table = m_session.document().parameters;
    m_branches.clear();
    QHash<QString, std::size_t> folderRows;
    const auto matches = [&](const std::string &text) {
        return toQString(text).contains(m_search, Qt::CaseInsensitive);
    };
    for (int i = 0; i < m_table->size(); ++i) {
        const Parameter &parameter = table()[i];
        if (!matches(parameter.id) && !matches(parameter.name) && !matches(parameter.folder))
            continue;
        const QString folder = toQString(parameter.folder);
        if (folder.isEmpty() || !folderRows.contains(folder)) {
            folderRows[folder] = m_branches.size();
            m_branches.push_back({folder});
        }
        m_branches[folderRows[folder]].parameters.push_back(i);
    }
    endResetModel();
}

std::optional<int> ParametersModel::parameterAt(const QModelIndex &index) const
{
    if (!index.isValid())
        return std::nullopt;
    if (index.internalId() > 0)
        return m_branches[index.internalId() - 1].parameters[index.row()];
    const Branch &branch = m_branches[index.row()];
    return branch.isFolder() ? std::nullopt : std::optional(branch.parameters.front());
}

float ParametersModel::valueOf(int parameter) const
{
    const std::span<const float> values = m_playback.player().values();
    return parameter < std::ssize(values) ? values[parameter] : table()[parameter].defaultValue;
}

std::optional<int> ParametersModel::driverOf(int parameter) const
{
    const std::span<const int> drivers = m_session.status().driversOf(table()[parameter].id);
    return drivers.empty() ? std::nullopt : std::optional(drivers.back());
}

QString ParametersModel::driverName(int parameter) const
{
    const std::optional<int> driver = driverOf(parameter);
    return driver ? toQString(m_session.document().groups[*driver]->group->label()) : QString();
}

std::vector<float> ParametersModel::keysOf(int parameter) const
{
    const std::optional<int> axis = axisOn(m_axes, parameter);
    return axis ? m_axes[*axis].keys : std::vector<float>();
}

bool ParametersModel::refreshKeys()
{
    const bool shapes = m_session.mode() == Mode::Shape;
    const std::pair before(std::move(m_axes), m_chosen);
    m_axes = shapes && m_session.currentObject() ? allAxesOf(m_session.rig(), *m_session.currentObject())
                                                 : std::vector<Axis>();
    m_chosen = shapes ? m_session.parameter() : std::nullopt;
    return before != std::pair(m_axes, m_chosen);
}

QModelIndex ParametersModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
                                         : QModelIndex();
}

QModelIndex ParametersModel::parent(const QModelIndex &child) const
{
    return child.internalId() > 0 ? createIndex(static_cast<int>(child.internalId()) - 1, 0, quintptr{0})
                                  : QModelIndex();
}

int ParametersModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_branches.size());
    return parameterAt(parent) ? 0 : static_cast<int>(m_branches[parent.row()].parameters.size());
}

int ParametersModel::columnCount(const QModelIndex &) const
{
    return 1;
}

QVariant ParametersModel::data(const QModelIndex &index, int role) const
{
    const std::optional<int> at = parameterAt(index);
    if (!at)
        return index.isValid() && role == Qt::DisplayRole ? m_branches[index.row()].folder : QVariant();
    const Parameter &parameter = table()[*at];
    const auto summary = [&] {
        return parameterSummary(parameter)
               + (driverOf(*at) ? u'\n' + tr("Driven by %1").arg(driverName(*at)) : QString());
    };
    switch (role) {
    case Qt::DisplayRole:
        return toQString(parameter.label());
    case Qt::EditRole:
        return valueOf(*at);
    case Qt::ToolTipRole:
        return plainTip(summary());
    case Qt::AccessibleTextRole:
        return tr("%1: %2").arg(toQString(parameter.label()), shortNumber(valueOf(*at), 2));
    case Qt::AccessibleDescriptionRole:
        return summary();
    default:
        return {};
    }
}

Qt::ItemFlags ParametersModel::flags(const QModelIndex &index) const
{
    return QAbstractItemModel::flags(index) | (parameterAt(index) ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool ParametersModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const std::optional<int> at = parameterAt(index);
    if (!at || role != Qt::EditRole)
        return false;
    m_animation.setValues({{table()[*at].id, value.toFloat()}}, false);
    return true;
}

} // namespace furiko
