#pragma once

#include "furiko/document/document.h"

#include <QAbstractListModel>
#include <set>

namespace furiko {

class GroupThumbnails;
class Session;

/// The document's groups that match a search, in evaluation order, but for those of a folder, which follow
/// its heading. Ticking and renaming are edits.
class GroupListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role {
        NumberRole = Qt::UserRole, ///< From 1, in the order of evaluation. For a heading, how many it holds.
        LastNumberRole,
        FoldedRole, ///< Invalid unless it is a heading.
        IndentedRole,
        ThumbnailRole, ///< A QImage, which may be null. Invalid without a model.
        FamilyRole,    ///< Whether it is a master; invalid if it is in no family.
        SourceRole,
        MovesRole,    ///< What it drives, unless its name says that.
        StateRole,    ///< A word, or empty.
        SeverityRole, ///< Of the gravest thing that there is to say about it, as an int; invalid if nothing.
        ActiveRole,
        SoloRole,
    };

    GroupListModel(Session &session, QObject *parent);

    /// Matches names, ids, folders and parameters. It looks into folded folders too.
    void setSearch(const QString &text);
    /// Catches up with the session.
    void refresh();

    void setFolded(const std::string &folder, bool folded);

    /// The folders that those groups are in.
    void unfold(std::span<const GroupKey> keys);

    bool isHeading(int row) const { return m_rows[row].isHeading; }
    const std::string &folderAt(int row) const { return m_rows[row].folder; }
    /// Its own group, or those of a heading that match the search.
    std::vector<GroupKey> keysAt(int row) const;
    // For a heading, these two are those of its first group.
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
        std::string folder;
        bool isHeading = false;

        bool operator==(const Row &) const = default;
    };

    bool matches(const GroupEntry &entry) const;
    bool isFolded(const std::string &folder) const { return m_search.isEmpty() && m_folded.contains(folder); }
    QVariant headingData(int row, int role) const;
    QString summaryOf(int position) const;

    Session &m_session;
    GroupThumbnails *m_thumbnails;
    QString m_search;
    std::set<std::string> m_folded;
    std::set<GroupKey> m_masters;
    std::vector<Row> m_rows;
};

} // namespace furiko
