#include "automatic/rig_builder.h"
#include "furiko/authoring/roles.h"

#include <map>

namespace furiko {

namespace {

using Frame = RigBuilder::Frame;

constexpr float rollDegrees = 15;
constexpr float neckPivotY = 0.92f; // The head rolls about this point, in face heights from the face's top.
constexpr float highestCrown = -0.9f, lowestCrown = -0.5f; // These are face heights from the face's middle.

/// Describes a shell of a rounded head. Depths are how far a point goes at a full turn, in face widths.
struct Shell {
    const char *id;
    float rim;       ///< This is the depth at the sides of the face.
    float bulge;     ///< The middle of the face is deeper by this much.
    float narrowing; ///< The shell narrows by this share.
};

constexpr Shell backShell{"HeadBack", -0.056f, 0, 0.03f};
constexpr Shell earShell{"HeadEars", -0.002f, 0, 0.04f};
constexpr Shell skinShell{"HeadSkin", 0.004f, 0.016f, 0.04f};
constexpr Shell frontShell{"HeadFront", 0.002f, 0.07f, 0.04f};
constexpr Shell featureShell{"HeadFeatures", 0, 0.072f, 0.086f};
constexpr Shell noseShell{"HeadNose", 0.046f, 0.072f, 0.086f};

class Head
{
public:
    explicit Head(RigBuilder &builder)
        : m_builder(builder)
        , m_face(builder.face)
    {
        std::vector<int> scalp = builder.withRole({Role::Face, Role::FrontHair, Role::BackHair});
        std::erase_if(scalp, [this](int mesh) { return standsUp(mesh); });
        m_crown =
            std::clamp(m_face.sharesOf(builder.boundsOf(scalp).min).y - 0.5f, highestCrown, lowestCrown);
        // Where the neck is drawn on the body and cannot follow, the chin rises no further than that reaches
        // behind it.
        const PaintProfile body = builder.profileOf(builder.withRole({Role::Top}));
        if (const float hidden = body.isEmpty() ? 0 : m_face.max.y - body.top(builder.middle);
            hidden > 0 && builder.withRole({Role::Neck}).empty())
            m_chinExcess =
                std::max(0.0f, m_face.max.y - projected(skinShell, {builder.middle, m_face.max.y}, {0, 1}).y
                                   - 0.5f * hidden);
        // Under a hat all the shells move as one, so that no hair comes through it.
        constexpr float narrowestHat = 0.9f, lowestBrim = -0.3f;
        for (const int mesh : builder.withRole({Role::Headwear})) {
            const Box hat = builder.boundsOf(mesh);
            if (hat.size().x > narrowestHat * m_face.size().x && hat.min.y < m_face.min.y)
                m_crown = std::max(m_crown, std::min(m_face.sharesOf(hat.max).y - 0.5f, lowestBrim));
        }
    }

    std::vector<int> rig(const Frame &body)
    {
        std::vector<int> placed = rigNeck(body);
        const Frame neck =
            m_builder.addRotation("Neck", body, {m_builder.middle, m_face.at({0, neckPivotY}).y},
                                  m_builder.axis(Standard::AngleZ), rollDegrees);
        for (const Shell *shell :
             {&backShell, &earShell, &skinShell, &frontShell, &featureShell, &noseShell}) {
            std::map<float, std::vector<int>, std::greater<>> byTravel;
            for (int mesh = 0; mesh < std::ssize(m_builder.sources); ++mesh) {
                if (shellOf(mesh) == shell)
                    byTravel[m_builder.sources[mesh].travel].push_back(mesh);
            }
            for (const auto &[travel, meshes] : byTravel) {
                placeWithHair(meshes, addShell(*shell, travel, meshes, neck));
                placed.insert(placed.end(), meshes.begin(), meshes.end());
            }
        }
        return placed;
    }

private:
    bool isBehindFace(int mesh) const
    {
        const std::vector<int> skin = m_builder.withRole({Role::Face});
        return !skin.empty() && mesh < skin.front();
    }

    /// Returns the shell that a mesh belongs to, or null if the mesh is not part of the head.
    const Shell *shellOf(int mesh) const
    {
        using enum Role;
        constexpr float headMargin = 0.4f, tallestOnHead = 2, foreheadEnd = 0.3f; // These are in face sizes.
        const Box box = m_builder.boundsOf(mesh);
        const Role role = m_builder.sources[mesh].role;
        const Vec2 place = m_face.sharesOf(box.centre());
        if (isOfEye(role) || isOfMouth(role) || role == Brow || role == Cheek)
            return &featureShell;
        if (role == BackHair || role == Nose || role == Face)
            return role == BackHair ? &backShell : role == Nose ? &noseShell : &skinShell;
        if (role == Ear || role == Earring)
            return &earShell;
        if (isHair(role))
            return isBehindFace(mesh) ? &earShell : &frontShell;
        // A ribbon may be on the chest, and a layer with no role anywhere.
        const bool isOnHead =
            place.y < 1
            && (role == Headwear || role == Ribbon
                || (role == Other && m_face.grown(m_face.size() * headMargin).contains(box.centre())
                    && box.size().y < tallestOnHead * m_face.size().y));
        if (!isOnHead)
            return nullptr;
        return isBehindFace(mesh)                                       ? &earShell
               : place.y > foreheadEnd && m_face.contains(box.centre()) ? &featureShell
                                                                        : &frontShell;
    }

    /// `turn` is from -1 to 1, to the right and up.
    Vec2 projected(const Shell &shell, Vec2 point, Vec2 turn) const
    {
        constexpr float widestAspect = 1.3f;       // A wider face turns no further.
        constexpr float maxU = 0.75f, maxV = 0.6f; // Points further from the middle move as these do.
        constexpr float chinBulge = 0.03f, lowerFlattening = 0.25f;
        constexpr float crownDepth = 0.005f, fullDepthV = -0.2f, shortestRise = 0.3f;
        constexpr float farSideRecession = 0.05f, nodDepthShare = 0.85f, nodNarrowingShare = 0.5f;
        const float width = std::min(m_face.size().x, widestAspect * m_face.size().y);
        const float u = std::clamp((point.x - m_builder.middle) / m_face.size().x, -maxU, maxU);
        const float v = std::clamp(m_face.sharesOf(point).y - 0.5f, highestCrown, maxV);
        const float dome = std::max(0.0f, 1 - 4 * u * u);
        const float chin = &shell == &skinShell ? chinBulge * smoothStep(2 * v)
                                                : -lowerFlattening * shell.bulge * std::max(0.0f, v);
        // All the shells meet at the crown, so that no hole opens there.
        const float depth =
            std::lerp(crownDepth, shell.rim + (shell.bulge + chin) * dome,
                      smoothStep((v - m_crown) / std::max(shortestRise, fullDepthV - m_crown)));
        // The turn takes the far side away, so that then rises and falls less than the near one.
        const float depthWhenTurned = depth - farSideRecession * u * turn.x;
        const Vec2 shift{depth * turn.x - shell.narrowing * u * std::abs(turn.x),
                         -nodDepthShare * depthWhenTurned * turn.y
                             - nodNarrowingShare * shell.narrowing * v * std::abs(turn.y)};
        const float heldDown =
            &shell == &skinShell ? m_chinExcess * std::max(0.0f, turn.y) * smoothStep(2 * v) : 0;
        return point + shift * (width * m_builder.settings.turnDepth) + Vec2{0, heldDown};
    }

    /// What hangs far below the chin rolls less than the head does.
    Vec2 withReducedRoll(Vec2 point, float roll) const
    {
        constexpr float undoneRoll = 0.65f, fadeFaceHeights = 1.2f;
        const Vec2 pivot{m_builder.middle, m_face.at({0, neckPivotY}).y};
        const float share =
            undoneRoll * smoothStep((point.y - pivot.y) / (fadeFaceHeights * m_face.size().y));
        return pivot + turned(point - pivot, -radians(rollDegrees) * roll * share);
    }

    Frame addShell(const Shell &shell, float travel, std::span<const int> meshes, const Frame &neck)
    {
        constexpr float hangingY = 1.4f; // A shell that reaches lower, in face heights, hangs.
        constexpr float marginShare = 0.1f;
        constexpr int noseCells = 2, shellCells = 10;
        const Box reach = m_builder.reachOf(meshes);
        std::vector axes{m_builder.axis(Standard::AngleX), m_builder.axis(Standard::AngleY)};
        if (reach.max.y > m_face.at({0, hangingY}).y)
            axes.push_back(m_builder.axis(Standard::AngleZ));
        return m_builder.addWarp(
            shell.id, neck, reach.grown(reach.size() * marginShare),
            &shell == &noseShell ? noseCells : shellCells, axes,
            [&](Vec2 point, std::span<const float> values) {
                const Vec2 turn{values[0], values[1]};
                const Vec2 still = &shell == &skinShell ? point : projected(skinShell, point, turn);
                const Vec2 turnedAside = travel == 1 ? projected(shell, point, turn)
                                                     : mix(still, projected(shell, point, turn), travel);
                return values.size() > 2 ? withReducedRoll(turnedAside, values[2]) : turnedAside;
            });
    }

    /// Puts the neck into a warp whose top goes along with the chin.
    std::vector<int> rigNeck(const Frame &body)
    {
        constexpr int neckCells = 4;
        constexpr float followAtTop = 1.2f, followFalloff = 1.4f; // The base of the neck stays in place.
        std::vector<int> meshes = m_builder.withRole({Role::Neck});
        if (meshes.empty())
            return {};
        Box box = m_builder.boundsOf(meshes);
        // The neck must not lift out of its collar, so it stays in place from there down.
        if (const PaintProfile top = m_builder.profileOf(m_builder.withRole({Role::Top})); !top.isEmpty())
            box.max.y = std::clamp(top.top(m_builder.middle), box.at({0, 0.4f}).y, box.max.y);
        const Frame frame = m_builder.addWarp(
            "NeckTurn", body, m_builder.reachOf(meshes), neckCells,
            {m_builder.axis(Standard::AngleX), m_builder.axis(Standard::AngleY)},
            [&](Vec2 point, std::span<const float> values) {
                const Vec2 chin{m_builder.middle, m_face.max.y};
                return point
                       + (projected(skinShell, chin, {values[0] / 2, std::max(0.0f, values[1])}) - chin)
                             * smoothStep(followAtTop - followFalloff * box.sharesOf(point).y);
            });
        for (const int mesh : meshes)
            m_builder.place(mesh, frame);
        return meshes;
    }

    bool standsUp(int mesh) const
    {
        constexpr float lowestTuftY = 0.1f, widestTuft = 0.7f; // These are in face sizes.
        const Box box = m_builder.boundsOf(mesh);
        return m_builder.sources[mesh].role == Role::TopHair
               || (box.max.y < m_face.at({0, lowestTuftY}).y && box.size().x < widestTuft * m_face.size().x);
    }

    /// Each kind of hair is in a warp that sways.
    void placeWithHair(std::span<const int> meshes, const Frame &shell)
    {
        constexpr int swayCells = 8;
        constexpr float tipSway = 0.12f, tipArc = 0.03f; // These are shares of the hair's shorter side.
        std::map<Role, std::vector<int>> kinds;
        for (const int mesh : meshes) {
            if (const Role role = m_builder.sources[mesh].role; isHair(role))
                kinds[standsUp(mesh) ? Role::TopHair : role].push_back(mesh);
            else
                m_builder.place(mesh, shell);
        }
        for (const auto &[role, hair] : kinds) {
            const bool stands = role == Role::TopHair;
            const Box bounds = m_builder.boundsOf(hair);
            const float side = std::min(bounds.size().x, bounds.size().y);
            const Standard parameter = role == Role::BackHair   ? Standard::HairBack
                                       : role == Role::SideHair ? Standard::HairSide
                                                                : Standard::HairFront;
            const char *id = stands                   ? "HairTopSway"
                             : role == Role::BackHair ? "HairBackSway"
                             : role == Role::SideHair ? "HairSideSway"
                                                      : "HairFrontSway";
            const Frame sway = m_builder.addWarp(
                id, shell, m_builder.reachOf(hair), swayCells, {m_builder.axis(parameter)},
                [&](Vec2 point, std::span<const float> values) {
                    const float down = bounds.sharesOf(point).y;
                    const float free = std::max(0.0f, stands ? 1 - down : down);
                    return point
                           + Vec2{tipSway * values[0], (stands ? tipArc : -tipArc) * values[0] * values[0]}
                                 * (side * free * free * free);
                });
            for (const int mesh : hair)
                m_builder.place(mesh, sway);
        }
    }

    RigBuilder &m_builder;
    const Box &m_face;
    float m_chinExcess = 0; ///< The chin rises by this much less than usual.
    float m_crown = 0;      ///< The top of the head, in heights of the face from its middle.
};

} // namespace

std::vector<int> rigHead(RigBuilder &builder, const RigBuilder::Frame &body)
{
    return Head(builder).rig(body);
}

} // namespace furiko
