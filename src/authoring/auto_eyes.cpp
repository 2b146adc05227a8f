#include "rig_builder.h"

namespace furiko {
namespace {

constexpr Message lidsDrawnShut{
    Severity::Notice, "shut-eyelids",
    FURIKO_TEXT(
        "the eyes are shut in the art, so that is taken as the blink, and the lids are opened at rest")};

/// The two eyes of a face. One layer may hold a piece of both.
class Eyes
{
public:
    Eyes(RigBuilder &builder, float centre)
        : m_builder(builder)
        , m_drawn(builder.rig)
        , m_centre(centre)
    {
        // The whites tell best where the eyes are; failing those, whatever there is.
        for (const std::vector<int> &meshes :
             {builder.withRole({Role::EyeWhite}), builder.withRole({Role::Eye, Role::Iris, Role::Lash})}) {
            for (const int side : {0, 1}) {
                if (!m_boxes[side].isEmpty())
                    continue;
                for (const int mesh : meshes)
                    m_boxes[side].include(pieceOf(mesh, side));
            }
        }
    }

    /// False unless it is a pair of lids that cover the eye.
    bool rig(int mesh)
    {
        const Role role = m_builder.sources[mesh].role;
        const std::array pieces{pieceOf(mesh, 0), pieceOf(mesh, 1)};
        std::vector<int> whites = m_builder.withRole({Role::EyeWhite});
        std::erase_if(whites, [&](int white) {
            return (pieces[0].isEmpty() || pieceOf(white, 0).isEmpty())
                   && (pieces[1].isEmpty() || pieceOf(white, 1).isEmpty());
        });
        const bool hasLids =
            std::ranges::any_of(m_builder.withRole({Role::Lash}), [this](int lash) { return isLid(lash); });

        if (role == Role::Iris) {
            m_builder.addMasks(mesh, whites);
            lookAbout(mesh, pieces);
        }
        if (hasLids && isLid(mesh)) {
            m_builder.addMasks(mesh, whites);
            blink(mesh, pieces, [](Vec2 point, const Box &eye, const Box &lid, float shut) {
                const float clear =
                    lid.centre().y < eye.centre().y ? eye.min.y - lid.max.y : eye.max.y - lid.min.y;
                return point + Vec2{0, 1.01f * clear * (1 - shut)};
            });
            return true;
        }
        if (hasLids || (role == Role::Iris && !whites.empty()))
            return false;
        blink(mesh, pieces, [role](Vec2 point, const Box &eye, const Box &piece, float shut) {
            // Everything flattens onto a shallow arc. A lash keeps the weight of a line.
            const float across = std::clamp(2 * eye.sharesOf(point).x - 1, -1.3f, 1.3f);
            const float arc = eye.at({0, 0.72f - 0.14f * across * across}).y;
            const float kept = role == Role::Lash  ? std::min(0.8f, 0.17f * eye.size().y / piece.size().y)
                               : role == Role::Eye ? 0.1f
                                                   : 0.002f;
            return mix(point, {point.x, arc + (point.y - piece.centre().y) * kept}, shut);
        });
        return false;
    }

private:
    bool holdsBoth(int mesh) const
    {
        const Box box = m_builder.boundsOf(mesh);
        constexpr float leastOnEachSide =
            0.3f; // One eye of a turned face may reach a little over the middle.
        return std::min(m_centre - box.min.x, box.max.x - m_centre) > leastOnEachSide * box.size().x;
    }

    /// Side 0 is the character's left, which is on the right of the screen.
    int sideOf(float x) const { return x >= m_centre ? 0 : 1; }

    Box pieceOf(int mesh, int side) const
    {
        const Box whole = m_builder.boundsOf(mesh);
        if (!holdsBoth(mesh))
            return sideOf(whole.centre().x) == side ? whole : Box();
        Box box;
        for (const Vec2 point : m_drawn.meshes[mesh]->keyed.forms.front().points) {
            if (sideOf(point.x) == side)
                box.include(std::array{Vec2{std::clamp(point.x, whole.min.x, whole.max.x),
                                            std::clamp(point.y, whole.min.y, whole.max.y)}});
        }
        return box.size().x > 0 && box.size().y > 0 ? box : Box();
    }

    /// A lash is a line, but a lid is a sheet of skin over the white.
    bool isLid(int mesh) const
    {
        if (m_builder.sources[mesh].role != Role::Lash || m_builder.withRole({Role::EyeWhite}).empty())
            return false;
        const int side = pieceOf(mesh, 0).isEmpty() ? 1 : 0;
        const Box lid = pieceOf(mesh, side);
        const Box &eye = m_boxes[side];
        const float unit = m_builder.rig.canvas.pixelsPerUnit;
        const float filled = m_builder.sources[mesh].paintedArea / (holdsBoth(mesh) ? 2.0f : 1.0f)
                             / (unit * unit * lid.size().x * lid.size().y);
        constexpr float solidShare = 0.62f; // An ellipse fills 0.79 of its box, and an arc far less.
        constexpr float leastCover = 0.3f;
        return !lid.isEmpty() && filled > solidShare
               && std::min(lid.max.y, eye.max.y) - std::max(lid.min.y, eye.min.y) > leastCover * eye.size().y;
    }

    int sideAt(Vec2 point, const std::array<Box, 2> &pieces) const
    {
        return pieces[0].isEmpty() ? 1 : pieces[1].isEmpty() ? 0 : sideOf(point.x);
    }

    void blink(int mesh, const std::array<Box, 2> &pieces, const auto &shutBy)
    {
        for (const int side : {0, 1}) {
            if (pieces[side].isEmpty() || m_boxes[side].isEmpty())
                continue;
            m_builder.shape(mesh, {m_builder.axis(side == 0 ? Standard::EyeLOpen : Standard::EyeROpen)},
                            [&](Vec2 point, std::span<const float> open) {
                                return sideAt(point, pieces) == side
                                           ? shutBy(point, m_boxes[side], pieces[side], 1 - open[0])
                                           : point;
                            });
        }
    }

    void lookAbout(int mesh, const std::array<Box, 2> &pieces)
    {
        // A highlight must keep its place on its iris, so all scale about the middle of them all.
        std::array<Box, 2> irises;
        for (const int iris : m_builder.withRole({Role::Iris})) {
            for (const int side : {0, 1})
                irises[side].include(iris == mesh ? pieces[side] : pieceOf(iris, side));
        }
        const std::vector axes{m_builder.axis(Standard::EyeBallX), m_builder.axis(Standard::EyeBallY),
                               m_builder.axis(Standard::EyeBallForm)};
        m_builder.shape(mesh, axes, [&](Vec2 point, std::span<const float> values) {
            const int side = sideAt(point, pieces);
            if (irises[side].isEmpty() || m_boxes[side].isEmpty())
                return point;
            const Vec2 eye = m_boxes[side].size();
            const Vec2 spare = eye - irises[side].size();
            const Vec2 offset = point - irises[side].centre();
            return point
                   + Vec2{values[0] * std::max(0.14f * eye.x, 0.35f * spare.x)
                              - 0.045f * values[2] * offset.x,
                          -values[1] * std::max(0.1f * eye.y, 0.3f * spare.y) + 0.11f * values[2] * offset.y};
        });
    }

    RigBuilder &m_builder;
    Rig m_drawn; ///< Before any keyform was added.
    float m_centre;
    std::array<Box, 2> m_boxes;
};

} // namespace

void rigEyes(RigBuilder &builder, float faceCentre, Diagnostics &notes)
{
    Eyes eyes(builder, faceCentre);
    bool foundLids = false;
    for (const int mesh : builder.withRole({Role::Iris, Role::EyeWhite, Role::Lash, Role::Eye}))
        foundLids |= eyes.rig(mesh);
    if (foundLids)
        notes.push_back({lidsDrawnShut});
}

} // namespace furiko
