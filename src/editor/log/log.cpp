#include "log/log.h"

#include "look/icons.h"

namespace furiko {

void Log::add(Severity severity, const QString &text)
{
    constexpr int lineLimit = 5000;
    if (rowCount() == lineLimit) {
        beginRemoveRows({}, 0, 0);
        m_lines.pop_front();
        endRemoveRows();
    }
    beginInsertRows({}, rowCount(), rowCount());
    m_lines.push_back({QTime::currentTime(), severity, text});
    endInsertRows();
    emit added(text);
}

void Log::clear()
{
    beginResetModel();
    m_lines.clear();
    endResetModel();
}

int Log::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

QVariant Log::data(const QModelIndex &index, int role) const
{
    const Line &line = m_lines[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return QStringLiteral("%1  %2").arg(line.time.toString(), line.text);
    case Qt::DecorationRole:
        return severityIcon(line.severity);
    default:
        return {};
    }
}

} // namespace furiko
