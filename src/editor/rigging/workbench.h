#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/document/generators.h"
#include "session/command_queue.h"

#include <QObject>
#include <map>
#include <set>

namespace furiko {

class Playback;
class Session;

using ChosenPoints = std::map<ObjectRef, std::set<int>>;

/// What the rigger is doing to the model itself: the selected objects, and what the mouse does on the canvas.
/// None of it is part of the document.
class Workbench : public QObject
{
    Q_OBJECT

public:
    enum class Mode { Play, Shape, Swing, Simulate };
    /// What the mouse does while shapes are edited.
    enum class Tool { Select, Lasso, Push, Smooth, Mesh, Roles };

    Workbench(Session &session, Playback &playback);

    Mode mode() const { return m_draft ? Mode::Swing : m_mode; }
    /// Drops a draft. Without a model there is only playing.
    void setMode(Mode mode);

    Tool tool() const { return mode() == Mode::Shape ? m_tool : Tool::Select; }
    /// It also starts the editing of shapes.
    void setTool(Tool tool);

    /// Of the document on show. Empty without a model.
    const Rig &rig() const;
    /// The rig has them all.
    const std::vector<ObjectRef> &objects() const { return m_objects; }
    /// The one that was selected last; null if there is none.
    const ObjectRef *current() const { return m_objects.empty() ? nullptr : &m_objects.back(); }
    /// The ids of the meshes that are selected, or are in what is.
    std::vector<std::string> meshes() const;
    void select(std::vector<ObjectRef> objects);
    void toggle(const ObjectRef &object);

    /// The chosen points of one of the selected objects.
    std::vector<int> pointsOf(const ObjectRef &object) const;
    const ChosenPoints &points() const { return m_points; }
    void choosePoints(ChosenPoints points);

    /// The parameter that keys are added to, as its place in the rig.
    std::optional<int> parameter() const;
    void setParameter(const std::string &id);

    /// Runs a command on "objects", with the selected ones.
    void editSelected(std::string_view command, Json arguments = Json::object(), OnDone onDone = {});
    void previewSelected(std::string_view command, Json arguments);
    /// How a command is told a pose.
    Json poseJson(std::span<const float> pose) const;

    /// A swing that is being shaped, and is not yet in the document as it is here.
    const std::optional<Swing> &draft() const { return m_draft; }
    void setDraft(std::optional<Swing> draft);
    /// Drafts a swing for the selection, or says why there can be none.
    void draftNewSwing();
    /// If it cannot be made, it stays a draft.
    void commitDraft();

    /// In pixels of the art. A drag takes along the points within it.
    float softRadius() const { return m_softRadius; }
    void setSoftRadius(float pixels);
    static constexpr float smallestBrush = 10, largestBrush = 300;
    /// In pixels of the screen.
    float brushRadius() const { return m_brushRadius; }
    void setBrushRadius(float pixels);
    /// Each way, of the grid through which a warp is shaped. With 0 it is shaped by its own points.
    int bezierCells() const { return m_bezierCells; }
    void setBezierCells(int cells);
    bool showsOnionSkin() const { return m_onionSkin; }
    void setShowsOnionSkin(bool shows);

signals:
    /// Also after the document on show has changed.
    void changed();

private:
    void settle();

    Session &m_session;
    Playback &m_playback;
    Mode m_mode = Mode::Play;
    std::vector<ObjectRef> m_objects;
    std::string m_parameter;
    std::optional<Swing> m_draft;
    std::vector<ObjectRef> m_draftObjects; ///< As they were selected; the draft has the meshes of a part.
    Tool m_tool = Tool::Select;
    ChosenPoints m_points;
    float m_softRadius = 0;
    float m_brushRadius = 50;
    int m_bezierCells = 0;
    bool m_onionSkin = false;
};

} // namespace furiko
