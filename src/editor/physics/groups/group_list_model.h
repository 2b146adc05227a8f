#pragma once

#include "furiko/document/document.h"

#include <QAbstractListModel>

namespace furiko {

class Session;

/// The document's groups that match a search, in evaluation order. Ticking and renaming are edits.
class GroupListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role {
        NumberRole = Qt::UserRole, ///< From 1, in the whole list.
        SourceRole,
        MovesRole,    ///< What it drives, unless its name says that.
        StateRole,    ///< A word, or empty.
        SeverityRole, ///< Of the gravest thing that there is to say about it, as an int; invalid if nothing.
        ActiveRole,
        SoloRole,
    };

    GroupListModel(Session &session, QObject *parent);

    /// Matches names, ids and parameters.
    void setSearch(const QString &text);
    /// Catches up with the session.
    void refresh();

    GroupKey keyAt(int row) const { return m_rows[row].key; }
    /// Its place in the document.
    int positionAt(int row) const { return m_rows[row].position; }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

private:
    struct Row {
        GroupKey key;
        int position;

        bool operator==(const Row &) const = default;
    };

    bool matches(const Group &group) const;
    QString summaryOf(int position) const;

    Session &m_session;
    QString m_search;
    std::vector<Row> m_rows;
};

} // namespace furiko
