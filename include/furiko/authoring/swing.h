#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/result.h"
#include "furiko/document/document.h"

namespace furiko {

/// Where a swing takes the points of a model at rest.
class SwingShape
{
public:
    explicit SwingShape(const Swing &swing);

    /// Each list has a value from -1 to 1 for each segment, or is empty.
    Vec2 map(Vec2 point, std::span<const float> sideways, std::span<const float> upAndDown) const;

    /// The point of the centre line that is a share of the way from the root to the tip.
    Vec2 alongAt(float share) const { return m_root + m_along * (share * m_length); }
    /// Unit vectors. A positive value moves the tip along them.
    Vec2 along() const { return m_along; }
    Vec2 across() const { return m_across; }
    float length() const { return m_length; }

    /// The most that a swing can ask for.

private:
    float driveAt(float share, std::span<const float> values) const;
    /// The centre line's end, as (across, along) in lengths, when it turns by `turn` times the drive.
    Vec2 centreAt(float share, float turn, std::span<const float> values) const;

    Swing m_swing;
    Vec2 m_root, m_along, m_across;
    float m_length = 0;
    float m_turn = 0;        ///< Radians at full drive.
    float m_sectionTurn = 0; ///< The share of it that cross sections follow.
};

/// A swing for deformers and meshes, with its root and its preset guessed, not yet in the document. Refused
/// if they draw nothing in the default pose.
Result<Swing> proposeSwing(const Document &document, ObjectRefs objects);

[[nodiscard]] Swing withPreset(Swing swing, SwingPreset preset);
/// With each value in its range, and at least one direction.
[[nodiscard]] Swing withinLimits(Swing swing);

/// Adds the swing, or changes the one with its id: its warps, its parameters and its groups. What was
/// shaped by hand on its keyforms is laid on the new ones.
[[nodiscard]] Result<Document> putSwing(Document document, Swing swing);

/// Takes all those away again. A warp or a parameter stays if keyforms that were shaped by hand need it.
[[nodiscard]] Result<Document> removeSwing(Document document, const std::string &id);
/// Leaves all of them as plain keyforms and custom groups.
[[nodiscard]] Result<Document> flattenSwing(Document document, const std::string &id);

// Each is null if there is none.
const Swing *swingOf(const Document &document, const ObjectRef &object);
const Swing *swingOf(const Document &document, const GroupEntry &group);

} // namespace furiko
