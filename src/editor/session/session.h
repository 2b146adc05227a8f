#pragma once

#include "furiko/commands/open_document.h"
#include "furiko/document/edits.h"
#include "furiko/document/status.h"
#include "furiko/tuning/test_motion.h"
#include "session/command_queue.h"
#include "session/mode.h"
#include "session/selection.h"
#include "session/texture_loader.h"

namespace furiko {

/// Owns the editor's state: the open document, what is selected in it, and the mode. Widgets watch the
/// session, and change the document only by asking it to run a command.
class Session : public QObject
{
    Q_OBJECT

public:
    explicit Session(TaskRunner &tasks);

    TaskRunner &tasks() const { return m_tasks; }
    const TextureLoader &textures() const { return m_textures; }

    /// Returns the document on show. That is the preview of a gesture, or side A, or else the committed one.
    const Document &document() const { return m_preview ? *m_preview : m_showsA ? *m_sideA : committed(); }
    /// Returns the document that edits and gestures start from.
    const Document &committed() const { return m_open.document(); }
    /// Returns the status of the groups on show.
    const Status &status() const { return m_status; }
    /// Returns the rig on show, which is empty without a model.
    const Rig &rig() const;
    const OpenDocument &openDocument() const { return m_open; }
    const History &history() const { return m_open.history(); }
    const DocumentFiles &files() const { return m_open.files(); }
    bool hasDocument() const { return !files().title.empty(); }
    bool isModified() const { return m_open.isModified(); }
    /// Replaces the open document with another. Edits that are under way are cancelled.
    void replace(OpenDocument document);

    /// Runs a command, which ends a gesture. onDone() says what `then` may take. Unless `onRefused` is given,
    /// the reason for a refusal is shown in the banner.
    template <typename C, typename Then = std::nullptr_t>
    void run(C command, Then then = {}, OnRefused onRefused = {})
    {
        m_queue.add({std::move(command), onDone<C>(std::move(then)), std::move(onRefused)}, committed());
    }
    /// Shows what a command would do, without making a step.
    void preview(Request request, OnDone onShown = {});
    /// Runs the command that was last previewed.
    void commitPreview();
    void cancelPreview();
    bool isPreviewing() const { return m_previewed.has_value(); }

    /// Runs a command on the selected groups or objects. It does nothing if there are none, since a field
    /// also commits as it is hidden.
    template <typename C, typename Then = std::nullptr_t>
    void editSelected(C command, Then then = {})
    {
        if (addSelection(command))
            run(std::move(command), std::move(then));
    }
    void previewSelected(auto command)
    {
        if (addSelection(command))
            preview(std::move(command));
    }

    /// Undoes or redoes to a step of the history. While an edit is under way, it cancels that instead.
    void goTo(int step);
    /// Commits what the user is still typing or shaping, before the document is saved or given up.
    void finishInput();
    bool isEditing() const { return m_queue.isEditing(); }
    bool isIdle() const { return m_queue.isIdle(); }
    /// Returns whether a dialog, a menu, a gesture, a draft or a command is counting on the document as it
    /// is.
    bool isInUse() const;
    /// Calls `then` once all that was asked for is done, which may be now.
    void whenIdle(QObject *receiver, const std::function<void()> &then);
    /// snapshot() and apply() serve a command that runs outside the queue, such as an agent's.
    Snapshot snapshot() const;
    void apply(const Command &command, const Outcome &outcome, const Document &from);

    /// Both overloads of tell() put a line in the log.
    void tell(const QString &text) { tell(Severity::Notice, text); }
    void tell(Severity severity, const QString &text) { emit told(severity, text); }
    /// Shows why something was not done, unless the user cancelled it.
    void refuse(const Diagnostic &why);

    // Side A is the version that is compared with, and side B is the document as it is now. An edit always
    // applies to side B, and switches the view to side B.

    /// Returns the version that the user chose, or else the last saved one, or else the document as opened.
    ComparedSide compared() const;
    /// Starts to compare with a version, and then calls `then`.
    void compareWith(const ComparedSide &version, const std::function<void()> &then = {});
    bool hasSideA() const { return m_sideA.has_value(); }
    bool showsA() const { return m_showsA; }
    /// Flips the stage to side A or back. Like showBothSides(), it starts a comparison if there is none.
    void showSideA(bool shows);
    bool showsBothSides() const { return m_showsBoth && m_sideA; }
    void showBothSides();
    void stopComparing();
    /// Returns the side that is not on show, or null while nothing is pinned.
    const Document *otherSide() const { return !m_sideA ? nullptr : m_showsA ? &committed() : &*m_sideA; }

    // Each function that returns a pointer to something selected returns null if nothing is.
    const GroupSelection &selection() const { return m_selection; }
    /// Returns the selected groups, with the current one first.
    std::vector<GroupKey> selectedGroups() const;
    const GroupEntry *currentEntry() const;
    const Group *currentGroup() const;
    void selectGroup(GroupKey key) { selectGroups({key}, key); }
    void selectGroups(std::vector<GroupKey> keys, std::optional<GroupKey> current);
    void selectSegment(SegmentChoice segment) { select(&GroupSelection::segment, segment); }
    void selectOutput(std::optional<int> output) { select(&GroupSelection::output, output); }
    void toggleOutput(int output);
    void setSolo(std::vector<GroupKey> keys) { select(&GroupSelection::solo, std::move(keys)); }
    /// Notes the groups that the mouse is over, in a list or a graph.
    void pointAt(std::vector<GroupKey> keys);

    const std::vector<ObjectRef> &objects() const { return m_stage.objects; }
    const ObjectRef *currentObject() const { return objects().empty() ? nullptr : &objects().back(); }
    /// Returns the ids of the meshes that are selected, or are in something that is.
    std::vector<std::string> selectedMeshes() const;
    /// Selecting a mesh also selects the piece that it is simulated in.
    void selectObjects(std::vector<ObjectRef> objects);
    void toggleObject(const ObjectRef &object);
    const ChosenPoints &points() const { return m_stage.points; }
    std::vector<int> pointsOf(const ObjectRef &object) const;
    void choosePoints(ChosenPoints points) { select(&StageSelection::points, std::move(points)); }
    /// Returns the index of the parameter that keys are added to.
    std::optional<int> parameter() const;
    void selectParameter(const std::string &id) { select(&StageSelection::parameter, id); }
    const Piece *currentPiece() const { return document().generators->simulation.piece(m_stage.piece); }
    const Collider *currentCollider() const
    {
        return document().generators->simulation.collider(m_stage.collider);
    }
    void selectPiece(const std::string &id) { select(&StageSelection::piece, id); }
    void selectCollider(const std::string &id) { select(&StageSelection::collider, id); }
    /// Returns the index of the mesh that was clicked to find what moves it.
    std::optional<int> pickedMesh() const;
    void pickMesh(const std::string &id) { select(&StageSelection::pickedMesh, id); }

    /// Returns the take that is playing. Without one the preview is live. TakeSelector chooses and plays it.
    const std::optional<TakeEntry> &currentTake() const { return m_take; }
    void selectTake(std::optional<TakeEntry> take) { m_take = std::move(take); }
    const KeySelection &keySelection() const { return m_keys; }
    void selectKeys(KeyIds keys) { select(&KeySelection::keys, std::move(keys)); }
    void selectRows(std::vector<CurveName> rows) { select(&KeySelection::rows, std::move(rows)); }
    void setWorkArea(std::optional<TimeSpan> area) { select(&KeySelection::workArea, area); }
    /// Returns the test motion that is playing, which the response curve is then measured with.
    std::optional<TestMotion> testMotion() const;

    Mode mode() const { return m_draft ? Mode::Swing : m_mode; }
    /// Sets the mode, after committing any draft of a swing. Without a model, it is Play or Animate.
    void setMode(Mode mode);
    Tool tool() const { return mode() == Mode::Shape ? m_tool : Tool::Select; }
    /// Chooses a tool, and enters the mode Shape.
    void setTool(Tool tool);
    const ToolSettings &toolSettings() const { return m_toolSettings; }
    template <typename Value>
    void setToolSetting(Value ToolSettings::*setting, Value value)
    {
        m_toolSettings.*setting = value;
        settleStage();
    }

    /// Returns the swing that is being shaped, whose changes are not yet in the document.
    const std::optional<Swing> &draft() const { return m_draft; }
    void setDraft(std::optional<Swing> draft);
    /// Drafts a swing for the selected objects, or says why there can be none.
    void draftNewSwing();
    /// Puts the drafted swing into the document. If the swing cannot be made, it stays a draft.
    void commitDraft();

signals:
    /// This is emitted when the document on show or the selection of groups has changed.
    void changed();
    /// This is emitted when the mode, a tool or the selection on the model changes, and after changed().
    void stageChanged();
    void keySelectionChanged();
    void pointedAt(const std::vector<furiko::GroupKey> &keys);
    /// This is emitted when an undo step has been added, undone or redone.
    void historyChanged();
    /// This is emitted when the document has been saved or exported, or its files have been read again.
    void filesChanged();
    /// This is emitted when another document has been opened, before changed() and the other signals above.
    void documentReplaced();
    /// This is emitted when a queued command has succeeded, before the session applies its outcome.
    void commandRan(const furiko::Request &request);
    /// This is emitted when a field that the user is typing in should commit its value.
    void inputWanted();
    void refused(const furiko::Diagnostic &why);
    void previewRefused(const furiko::Diagnostic &why);
    /// This is emitted when a command is cancelled because the model's files conflict with the user's edits.
    void conflictFound();
    void told(furiko::Severity severity, const QString &text);

private:
    bool addSelection(auto &command) const
    {
        if constexpr (requires { command.groups; })
            return !(command.groups = selectedGroups()).empty();
        else
            return command.objects = objects(), !objects().empty();
    }

    template <typename Selection, typename Value>
    void select(Value Selection::*member, Value value)
    {
        Selection next = std::get<const Selection &>(
            std::tie(std::as_const(m_selection), std::as_const(m_stage), std::as_const(m_keys)));
        next.*member = std::move(value);
        select(next);
    }

    void select(const GroupSelection &selection);
    void select(const StageSelection &selection);
    void select(const KeySelection &selection);
    void finish(const QueuedRequest &queued, const Result<Outcome> &outcome, const Document &from);
    void startPreview();
    void showPreview(const Result<Outcome> &outcome, const OnDone &onShown);
    void settle(const Document &before);
    void keepStageValid();
    void settleStage();
    void announceChange();

    TaskRunner &m_tasks;
    OpenDocument m_open;
    CommandQueue m_queue;
    TextureLoader m_textures{*this};
    std::optional<QueuedRequest> m_previewed;
    std::optional<Document> m_preview;
    TaskRunner::Handle
        m_previewTask; ///< This task previews a slow command. Only the latest request waits for it.
    std::optional<Document> m_sideA; ///< Holds the document's groups with the pinned settings.
    std::optional<ComparedSide> m_compared;
    bool m_showsA = false, m_showsBoth = false;
    Status m_status;

    GroupSelection m_selection;
    StageSelection m_stage;
    KeySelection m_keys;
    std::optional<TakeEntry> m_take;
    std::vector<GroupKey> m_pointedAt;
    Mode m_mode = Mode::Play;
    Tool m_tool = Tool::Select;
    ToolSettings m_toolSettings;
    std::optional<Swing> m_draft;
    bool m_commitsDraft = false; ///< The draft is in the queue already.
    std::vector<ObjectRef>
        m_draftObjects; ///< These objects were selected for the draft, which lists a part's meshes instead.
};

} // namespace furiko
