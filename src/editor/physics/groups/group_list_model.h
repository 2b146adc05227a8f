#pragma once

#include "furiko/document/document.h"

#include "session/subjects.h"
#include <QAbstractListModel>
#include <set>

namespace furiko {

class GroupThumbnails;
class Session;

/// Lists the document's groups that match a search, in evaluation order. Those in no folder come first, and
/// the others follow their folder's heading. Ticking or renaming a row edits the document.
class GroupListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role {
        NumberRole = Qt::UserRole, ///< Gives the evaluation order from 1, or a heading's number of groups.
        LastNumberRole,
        FoldedRole, ///< Tells whether a heading is folded. It is invalid for other rows.
        IndentedRole,
        ThumbnailRole, ///< Gives a QImage, which may be null. It is invalid without a model.
        FamilyRole,    ///< Tells whether the group is a master. It is invalid if the group is in no family.
        SourceRole,
        LockedRole,
        KindRole,     ///< Gives the name of the kind, or an empty string for a swing.
        MovesRole,    ///< Gives what the group drives, unless the group's name already says so.
        StateRole,    ///< Gives one word for why a ticked group does not play, or an empty string.
        SeverityRole, ///< Gives the worst severity of the group's notes as an int, or is invalid if none.
        ActiveRole,
        SoloRole,
    };

    GroupListModel(Session &session, QObject *parent);

    /// Filters the groups by name, id, folder, parameter and what they move. Groups in folded folders are
    /// found too.
    void setSearch(const QString &text);
    /// Updates the rows from the session.
    void refresh();

    void setFolded(const std::string &folder, bool folded);

    /// Unfolds the folders that contain the given groups.
    void unfold(std::span<const GroupKey> keys);

    bool isHeading(int row) const { return m_rows[row].isHeading; }
    const std::string &folderAt(int row) const { return m_rows[row].folder; }
    /// Returns the row's group or, for a heading, the folder's groups that match the search.
    std::vector<GroupKey> keysAt(int row) const;
    // For a heading, keyAt() and positionAt() describe the first group of the folder.
    GroupKey keyAt(int row) const { return m_rows[row].key; }
    /// Returns the position of the row's group in the document.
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
    Subjects m_subjects;
    GroupThumbnails *m_thumbnails;
    QString m_search;
    std::set<std::string> m_folded;
    std::set<GroupKey> m_masters;
    std::map<GroupKey, GroupKind> m_kinds;
    std::vector<Shared<GroupEntry>> m_kindsFor; ///< The kinds are of these groups.
    std::vector<Row> m_rows;
};

} // namespace furiko
