#pragma once

#include "furiko/document/edits.h"
#include "furiko/document/group_edits.h"
#include "furiko/document/history.h"
#include "furiko/document/status.h"

#include <QObject>

namespace furiko {

/// What the user is looking at. It is not part of the document, and not undone.
struct Selection {
    std::vector<GroupKey> groups;    ///< An edit applies to all of these.
    std::optional<GroupKey> current; ///< The one of them that is shown.
    SegmentChoice segment;
    std::optional<int> output; ///< The one whose fan is shown.
    std::vector<GroupKey> solo;

    bool contains(GroupKey key) const { return std::ranges::find(groups, key) != groups.end(); }
    bool isSolo(GroupKey key) const { return std::ranges::find(solo, key) != solo.end(); }

    bool operator==(const Selection &) const = default;
};

/// The open document with its history, and the selection in it. Widgets watch this and edit through it.
class Session : public QObject
{
    Q_OBJECT

public:
    /// What is on show: during a gesture, its preview; or side A.
    const Document &document() const { return m_preview ? *m_preview : m_showsA ? *m_sideA : committed(); }
    /// What edits and gestures start from.
    const Document &committed() const { return m_history.current(); }
    /// Of the document on show.
    const Status &status() const { return m_status; }
    const History &history() const { return m_history; }

    /// Starts anew on `document`, with no history.
    void reset(Document document);

    /// One undo step, unless `next` changes nothing. It ends a gesture. A group that it adds is selected.
    void commit(const QString &name, Document next);

    /// Shows `next` without making a step.
    void preview(Document next);
    void cancelPreview();
    bool isPreviewing() const { return m_preview.has_value(); }

    /// The same two, for an edit of every selected group.
    void editSelected(const QString &name, const GroupEdit &edit);
    void previewSelected(const GroupEdit &edit);
    /// For what cannot be done to several groups, as a parameter has one driver.
    void editCurrent(const QString &name, const GroupEdit &edit);

    /// Undoes or redoes to a step of the history.
    void goTo(int step);

    /// Side A is the settings as they were pinned, and side B the document. Edits go to B, and show it.
    void pinAsA();
    void unpin();
    bool hasSideA() const { return m_pinned.has_value(); }
    bool showsA() const { return m_showsA; }
    void showSideA(bool shows);
    /// The side that is not on show. Null while nothing is pinned.
    const Document *otherSide() const { return !m_sideA ? nullptr : m_showsA ? &committed() : &*m_sideA; }

    /// Whether closing would lose something.
    bool isModified() const { return m_safe != committed(); }
    /// Says which document a file now holds; nothing if none does.
    void setSafe(std::optional<Document> document);

    const Selection &selection() const { return m_selection; }
    /// Null if no group is selected.
    const GroupEntry *currentEntry() const;
    const Group *currentGroup() const;

    void selectGroup(GroupKey key) { selectGroups({key}, key); }
    void selectGroups(std::vector<GroupKey> keys, std::optional<GroupKey> current);
    void selectSegment(SegmentChoice segment);
    void selectOutput(std::optional<int> output);
    /// Selects the output, or deselects it if it is selected.
    void toggleOutput(int output);
    void setSolo(std::vector<GroupKey> keys);

signals:
    /// The document on show, or the selection, is different.
    void changed();
    /// A step was made, undone or redone.
    void historyChanged();
    /// A file now holds the document, or no longer does.
    void safetyChanged();
    /// Comes before the two others when another document is opened.
    void documentReplaced();

private:
    void select(Selection selection);
    void settle(const Document &before);
    Selection validSelection(Selection selection) const;

    History m_history;
    std::optional<Document> m_preview;
    std::optional<Document> m_pinned;
    std::optional<Document> m_sideA; ///< The document's groups with the pinned settings.
    bool m_showsA = false;
    std::optional<Document> m_safe = Document();
    Status m_status;
    Selection m_selection;
};

} // namespace furiko
