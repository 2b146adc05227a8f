#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/result.h"
#include "furiko/document/document.h"

namespace furiko {

/// Computes where a swing moves the points of a model at rest.
class SwingShape
{
public:
    explicit SwingShape(const Swing &swing);

    /// Returns where a point moves. Each list has a value from -1 to 1 for each segment, or is empty.
    Vec2 map(Vec2 point, std::span<const float> sideways, std::span<const float> upAndDown) const;

    /// Returns the point of the centre line that is a share of the way from the root to the tip.
    Vec2 alongAt(float share) const { return m_root + m_along * (share * m_length); }
    /// These return unit vectors. A positive parameter value moves the tip along them.
    Vec2 along() const { return m_along; }
    Vec2 across() const { return m_across; }
    float length() const { return m_length; }

private:
    float driveAt(float share, std::span<const float> values) const;
    /// Returns the centre line's end, as (across, along) in lengths, when it turns by `turn` times the drive.
    Vec2 centreAt(float share, float turn, std::span<const float> values) const;

    Swing m_swing;
    Vec2 m_root, m_along, m_across;
    float m_length = 0;
    float m_turn = 0;        ///< The swing turns by this many radians at full drive.
    float m_sectionTurn = 0; ///< Cross sections follow this share of the turn.
};

/// Returns a swing for deformers and meshes, with a guessed root and preset, without adding it to the
/// document. Refuses if the objects draw nothing in the default pose.
Result<Swing> proposeSwing(const Document &document, ObjectRefs objects);

[[nodiscard]] Swing withPreset(Swing swing, SwingPreset preset);
/// Returns the swing with each value in its range, and with at least one direction.
[[nodiscard]] Swing withinLimits(Swing swing);

/// Adds the swing, or changes the one with its id: its warps, its parameters and its groups. What was
/// shaped by hand on its keyforms is laid on the new ones.
[[nodiscard]] Result<Document> putSwing(Document document, Swing swing);

/// Removes a swing with its warps, parameters and groups, except those that hand-shaped keyforms need.
[[nodiscard]] Result<Document> removeSwing(Document document, const std::string &id);
/// Removes a swing, but leaves what it made as plain keyforms and custom groups.
[[nodiscard]] Result<Document> flattenSwing(Document document, const std::string &id);

// Each of these lookups returns null if it finds nothing.
const Swing *swingOf(const Document &document, const ObjectRef &object);
const Swing *swingOf(const Document &document, const GroupEntry &group);

} // namespace furiko
