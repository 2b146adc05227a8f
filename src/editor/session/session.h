#pragma once

#include "furiko/commands/open_document.h"
#include "furiko/document/edits.h"
#include "furiko/document/status.h"
#include "furiko/formats/project/group_json.h"
#include "session/command_queue.h"
#include "session/selection.h"

namespace furiko {

/// The open document and the selection in it. Widgets watch this, and change the document only by asking it
/// to run a command.
class Session : public QObject
{
    Q_OBJECT
    Q_MOC_INCLUDE("session/json_in_signals.h")

public:
    explicit Session(TaskRunner &tasks);

    TaskRunner &tasks() const { return m_tasks; }

    /// What is on show: during a gesture, its preview; or side A.
    const Document &document() const { return m_preview ? *m_preview : m_showsA ? *m_sideA : committed(); }
    /// What edits and gestures start from.
    const Document &committed() const { return m_open.document(); }
    /// Of the document on show.
    const Status &status() const { return m_status; }
    const History &history() const { return m_open.history(); }
    const DocumentFiles &files() const { return m_open.files(); }
    /// Whether anything has been opened or begun.
    bool hasDocument() const { return !files().title.empty(); }
    /// Whether closing would lose something.
    bool isModified() const { return m_open.isModified(); }

    /// Starts anew on another document. Edits that are under way are dropped.
    void replace(OpenDocument document);

    /// Runs a command of the table. An edit is one undo step, and ends a gesture. Unless `onRefused` is
    /// given, the reason for a refusal goes to `refused`.
    void run(std::string_view command, const Json &arguments = Json::object(), OnDone onDone = {},
             OnRefused onRefused = {});
    /// Shows what a command would do, without making a step.
    void preview(std::string_view command, const Json &arguments, OnDone onShown = {});
    /// Runs the command that was last previewed.
    void commitPreview();
    void cancelPreview();
    bool isPreviewing() const { return m_previewed.has_value(); }

    /// How a command is told the group.
    std::string idOf(GroupKey key) const;
    /// Those of the selection, the current one first.
    Json selectedIds() const;
    /// The same two for a command on "ids", with the selected groups.
    void editSelected(std::string_view command, Json arguments = Json::object(), OnDone onDone = {});
    void previewSelected(std::string_view command, Json arguments);

    /// Undoes or redoes to a step of the history. While an edit is under way, it cancels that instead.
    void goTo(int step);
    /// Has what the user is still typing or shaping go into the document, before that is saved or given up.
    void finishInput() { emit inputWanted(); }
    bool isEditing() const { return m_queue.isEditing(); }
    bool isIdle() const { return m_queue.isIdle(); }
    /// Returns whether a dialog, a menu, a gesture or a command is counting on the document as it is.
    bool isInUse() const;
    /// Calls `then` once all that was asked for is done, which may be now.
    void whenIdle(QObject *receiver, const std::function<void()> &then);

    // For a command that an agent runs by itself.
    Snapshot snapshot() const { return m_open.snapshot(); }
    void apply(const Command &command, const Outcome &outcome, const Document &from);

    /// Side A is the settings as they were pinned, and side B the document. Edits go to B, and show it.
    bool hasSideA() const { return m_sideA.has_value(); }
    bool showsA() const { return m_showsA; }
    void showSideA(bool shows);
    /// The side that is not on show. Null while nothing is pinned.
    const Document *otherSide() const { return !m_sideA ? nullptr : m_showsA ? &committed() : &*m_sideA; }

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
    /// For the groups that the mouse is over.
    void pointAt(std::vector<GroupKey> keys);

signals:
    /// The document on show, or the selection, is different.
    void changed();
    void pointedAt(const std::vector<furiko::GroupKey> &keys);
    /// A step was made, undone or redone.
    void historyChanged();
    /// The document has been saved or exported, or belongs with other files.
    void filesChanged();
    /// Comes before the three others when another document is opened.
    void documentReplaced();
    /// Comes before anything else is told of that.
    void commandRan(const furiko::Command &command, const nlohmann::json &arguments);
    void inputWanted();
    void refused(const furiko::Diagnostic &why);
    /// A command was given up because the model's files have changed where the document has edits.
    void conflictFound();
    /// For the log. Whoever has something to say about the document emits it.
    void told(furiko::Severity severity, const QString &text);

private:
    void finish(const Request &request, const Result<Outcome> &outcome, const Document &from);
    void startPreview();
    void showPreview(const Result<Outcome> &outcome, const OnDone &onShown);
    void select(const Selection &selection);
    void settle(const Document &before);

    TaskRunner &m_tasks;
    OpenDocument m_open;
    CommandQueue m_queue;
    std::optional<Request> m_previewed;
    std::optional<Document> m_preview;
    TaskRunner::Handle m_previewTask; ///< For a slow command. Moves that come meanwhile are passed over.
    std::optional<Document> m_sideA;  ///< The document's groups with the pinned settings.
    bool m_showsA = false;
    Status m_status;
    Selection m_selection;
    std::vector<GroupKey> m_pointedAt;
};

} // namespace furiko
