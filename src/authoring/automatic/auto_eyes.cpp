#include "automatic/rig_builder.h"
#include "furiko/authoring/roles.h"

#include <set>

namespace furiko {

namespace {

constexpr Message lidsDrawnShut{
    Severity::Notice, "shut-eyelids",
    FURIKO_TEXT(
        "the eyes are shut in the art, so that is taken as the blink, and the lids are opened at rest")};

bool followsGaze(Role role)
{
    return role == Role::Iris || role == Role::Pupil || role == Role::Highlight;
}

/// Rigs one eye, with all the layers that have a piece of it.
class Eye
{
public:
    Eye(RigBuilder &builder, LayerSide side)
        : m_builder(builder)
        , m_side(side)
        , m_whites(own({Role::EyeWhite}))
    {
        // A white that is clipped to another layer is shading.
        std::erase_if(m_whites, [&](int white) { return !builder.sources[white].bases.empty(); });
        // The white tells best where the eye is; failing that, whatever there is.
        for (const std::vector<int> &meshes :
             {m_whites, own({Role::Eye}), own({Role::Iris, Role::Pupil, Role::Lash})})
            m_opening = m_opening.isEmpty() ? builder.profileOf(meshes, side) : m_opening;
        if (m_opening.isEmpty())
            return;
        m_iris = builder.profileOf(own({Role::Iris, Role::Pupil}), side).box();
        findLashes();
    }

    bool isThere() const { return !m_opening.isEmpty(); }
    bool hasLids() const { return !m_lids.empty(); }
    const std::vector<int> &whites() const { return m_whites; }
    bool isLid(int mesh) const { return std::ranges::count(m_lids, mesh) > 0; }

    float lashStroke() const { return m_upperLash.isEmpty() ? 0 : m_upperLash.usualStroke(); }

    /// `otherStroke` is the lash's stroke of the other eye.
    void blink(float otherStroke)
    {
        using enum Role;
        m_otherStroke = otherStroke;
        const bool hasSmiling = !own({SmilingEye}).empty(), hasShut = !own({ShutEye}).empty();
        Axis open = m_builder.axis(m_side == LayerSide::Left ? Standard::EyeLOpen : Standard::EyeROpen);
        if (hasShut || hasSmiling)
            open.keys = {0, 0.25f, 1};
        const std::vector axes{
            open, m_builder.axis(m_side == LayerSide::Left ? "ParamEyeLSmile" : "ParamEyeRSmile")};
        // The share of the drawn eyes, shut and smiling, that shows.
        const auto drawn = [=](std::span<const float> values, bool smiling) {
            const float share = smiling      ? (hasSmiling ? values[1] : 0)
                                : !hasShut   ? 0
                                : hasSmiling ? 1 - values[1]
                                             : 1;
            return values[0] == 0 ? share : 0;
        };
        for (const int mesh :
             own({Role::Eye, EyeWhite, Iris, Pupil, Highlight, Lash, Crease, ShutEye, SmilingEye})) {
            const Role role = m_builder.sources[mesh].role;
            const bool isDrawnShut = role == ShutEye || role == SmilingEye;
            if ((followsGaze(role) && !m_whites.empty()) || (hasLids() && !isLid(mesh) && !isDrawnShut))
                continue;
            const Closing close = closingOf(mesh);
            // The triangles of a white that is shut to a curve would still show a sliver, so at last it
            // shrinks to a point.
            const bool vanishes = role == EyeWhite && m_builder.sideOf(mesh) != LayerSide::Both;
            std::vector<Axis> ownAxes = axes;
            if (vanishes)
                ownAxes[0].keys.insert(ownAxes[0].keys.begin() + 1, 0.05f);
            // A layer that holds both eyes cannot fade for one of them.
            m_builder.shape(
                mesh, ownAxes,
                [&](Vec2 point, std::span<const float> values) {
                    if (!m_builder.isOn(m_side, mesh, point))
                        return point;
                    const float middle = m_opening.box().centre().x;
                    return vanishes && values[0] == 0 ? Vec2{middle, shutLine(middle, values[1])}
                                                      : Vec2{point.x, close(point, values[0], values[1])};
                },
                [&](std::span<const float> values) {
                    if (isDrawnShut)
                        return drawn(values, role == SmilingEye);
                    return role == Crease || m_builder.sideOf(mesh) == LayerSide::Both
                               ? 1
                               : 1 - drawn(values, false) - drawn(values, true);
                });
        }
    }

    /// `values` are those of the gaze across and up, the jelly, and the highlights' lag.
    Vec2 look(Role role, Vec2 point, std::span<const float> values) const
    {
        const Box &iris = m_iris.isEmpty() ? m_opening.box() : m_iris;
        const Vec2 eye = m_opening.box().size();
        const Vec2 spare = eye - iris.size();
        // All layers scale about one centre, so a highlight keeps its place.
        const Vec2 offset = point - iris.centre();
        const float follows = role == Role::Highlight ? 0.85f : role == Role::Pupil ? 1.08f : 1;
        const float lag = values.size() > 3 ? values[3] * (role == Role::Highlight ? 0.05f : 0.02f) : 0;
        return point
               + Vec2{values[0] * std::max(0.14f * eye.x, 0.35f * spare.x),
                      -values[1] * std::max(0.1f * eye.y, 0.3f * spare.y)}
                     * follows
               + Vec2{-0.045f * offset.x, 0.11f * offset.y} * values[2]
               + Vec2{0.3f * iris.size().x, iris.size().y} * lag;
    }

private:
    /// Returns a point's height when the eye is that open, and smiles that much.
    using Closing = std::function<float(Vec2 point, float open, float smile)>;

    std::vector<int> own(std::initializer_list<Role> roles) const
    {
        std::vector<int> meshes = m_builder.withRole(roles);
        std::erase_if(meshes, [this](int mesh) {
            return m_builder.sideOf(mesh) != m_side && m_builder.sideOf(mesh) != LayerSide::Both;
        });
        return meshes;
    }

    PaintProfile profileOf(int mesh) const { return m_builder.profileOf({&mesh, 1}, m_side); }

    /// A lash is a line, but a lid is a sheet of skin over the white.
    void findLashes()
    {
        const Box &eye = m_opening.box();
        const float x = eye.centre().x;
        float covered = 0;
        for (const int mesh : own({Role::Lash})) {
            const PaintProfile lash = profileOf(mesh);
            if (lash.isEmpty() || !m_builder.showsAtRest(mesh))
                continue;
            const float cover = std::min(lash.bottom(x), eye.max.y) - std::max(lash.top(x), eye.min.y);
            if (!m_whites.empty() && lash.thickness(x) > 0.9f * lash.height(x)
                && cover > 0.25f * eye.size().y) {
                m_lids.push_back(mesh);
                covered += cover;
            }
        }
        if (covered < 0.85f * eye.size().y)
            m_lids.clear();
        for (const int mesh : own({Role::Lash})) {
            const PaintProfile lash = profileOf(mesh);
            if (!lash.isEmpty() && m_builder.showsAtRest(mesh) && !isLid(mesh) && isUpper(lash)
                && (m_upperLash.isEmpty() || lash.box().size().x > m_upperLash.box().size().x))
                m_upperLash = lash;
        }
    }

    /// A ring runs above and below the eye, with no crease outside it.
    bool isRing(const PaintProfile &lash) const
    {
        const float x = m_opening.box().centre().x;
        return lash.height(x) > 0.7f * m_opening.height(x) && lash.thickness(x) < 0.6f * lash.height(x)
               && lash.top(x) < m_opening.middle(x) && lash.bottom(x) > m_opening.middle(x)

               && lash.box().size().y < 1.2f * m_opening.box().size().y + lash.thickness(x);
    }

    bool isUpper(const PaintProfile &lash) const
    {
        return !isRing(lash)
               && (own({Role::Lash}).size() == 1
                   || lash.strokeMiddle(lash.box().centre().x) < m_opening.box().at({0, 0.55f}).y);
    }

    /// Returns the height at which the lids meet: an arc that hangs, or in a smile one that stands.
    float shutLine(float x, float smile) const
    {
        const Box &eye = m_opening.box();
        const float t = m_opening.across(x);
        const float left = m_opening.middle(eye.min.x), right = m_opening.middle(eye.max.x);
        const float level =
            (left + right) / 2 + 0.3f * (right - left) * t + eye.size().y * std::lerp(0.1f, 0.2f, smile);
        const float sag = std::lerp(std::min(0.17f * eye.size().x, 0.28f * eye.size().y),
                                    -std::min(0.24f * eye.size().x, 0.45f * eye.size().y), smile);
        return level + m_builder.settings.eyeCurve * sag * (1 - t * t);
    }

    /// A smile lifts the lower lid of an open eye.
    float squinted(Vec2 point, float smile) const
    {
        const Box &eye = m_opening.box();
        const float t = m_opening.across(point.x);
        return point.y
               - 0.13f * eye.size().y * smile * std::max(0.0f, 1 - t * t)
                     * smoothStep(2 * eye.sharesOf(point).y - 1);
    }

    /// `shut` gives the height of a point above or below the line on which the lids meet.
    Closing closingBy(std::function<float(Vec2 point)> shut) const
    {
        return [this, shut = std::move(shut)](Vec2 point, float open, float smile) {
            return std::lerp(shutLine(point.x, smile) + shut(point), squinted(point, smile), open);
        };
    }

    /// Puts the lash's main stroke onto the line, as heavy as that of the other eye. What else the layer has,
    /// such as a side stroke or a crease, is folded into it, so that nothing is left standing.
    Closing lashClosing(const PaintProfile &lash, float kept) const
    {
        constexpr float mostThickening = 2.2f, foldedShare = 0.01f;
        const float own = std::max(lash.usualStroke(), 1e-6f);
        const float weight = kept < 0.5f ? own : std::min(mostThickening * own, std::max(own, m_otherStroke));
        const auto isSingleAt = [&](float share) {
            const float x = lash.box().at({share, 0}).x;
            return lash.height(x) < 1.6f * lash.thickness(x);
        };
        // A lash that is alone in its layer keeps its points, and is only squeezed where it runs steeply.
        if (std::ranges::all_of(std::array{0.35f, 0.5f, 0.65f}, isSingleAt)) {
            const float usual = 1.1f * lash.thickness(lash.box().centre().x);
            return closingBy([=](Vec2 point) {
                return (point.y - lash.middle(point.x)) * kept * weight / own
                       * std::min(1.0f, usual / std::max(lash.height(point.x), 1e-6f));
            });
        }
        const float reach = (0.6f * own + 0.07f * lash.box().size().x) * weight / own;
        return closingBy([=](Vec2 point) {
            const float away = point.y - lash.strokeMiddle(point.x);
            const float scale = kept * weight / std::max(own, lash.stroke(point.x) / 1.2f);
            return std::clamp(away * scale, -kept * reach, kept * reach) + foldedShare * away;
        });
    }

    /// Bends a lid's edge onto the shut line, and slides the lid out of the white to open.
    Closing lidClosing(const PaintProfile &lid) const
    {
        const Box &eye = m_opening.box(), &box = lid.box();
        const bool isAbove = box.centre().y < eye.centre().y;
        const float edge = isAbove ? box.max.y : box.min.y, far = isAbove ? box.min.y : box.max.y;
        const float clear = 1.01f * ((isAbove ? eye.min.y : eye.max.y) - edge);
        return [=, this](Vec2 point, float open, float smile) {
            const float bent =
                point.y
                + (shutLine(point.x, smile) - edge) * std::clamp((point.y - far) / (edge - far), 0.0f, 1.0f);
            return std::lerp(bent, point.y + clear - (isAbove ? 0 : 0.16f * eye.size().y * smile), open);
        };
    }

    Closing closingOf(int mesh) const
    {
        const Role role = m_builder.sources[mesh].role;
        const PaintProfile paint = profileOf(mesh);
        const float height = m_opening.box().size().y;
        if (paint.isEmpty() || role == Role::SmilingEye)
            return [](Vec2 point, float, float) { return point.y; };
        if (role
            == Role::ShutEye) { // With no smiling eye drawn, it is arched into one, unless it arches already.
            const Box &box = paint.box();
            const float sag =
                paint.strokeMiddle(box.centre().x)
                - (paint.strokeMiddle(box.at({0.1f, 0}).x) + paint.strokeMiddle(box.at({0.9f, 0}).x)) / 2;
            const float rise =
                own({Role::SmilingEye}).empty()
                    ? std::max(0.0f, 1.5f * sag + 0.15f * box.size().x * m_builder.settings.eyeCurve)
                    : 0;
            return [=](Vec2 point, float, float smile) {
                const float t = paint.across(point.x);
                return point.y - smile * rise * (0.8f - t * t);
            };
        }
        if (role == Role::Crease)
            return [=](Vec2 point, float open, float) { return point.y + 0.2f * height * (1 - open); };
        if (isLid(mesh))
            return lidClosing(paint);
        if (role == Role::Lash && isRing(paint)) {
            return closingBy([paint, stroke = paint.thickness(paint.box().centre().x) / 2](Vec2 point) {
                const float inner = std::max(0.0f, paint.height(point.x) / 2 - stroke),
                            away = point.y - paint.middle(point.x);
                return std::copysign(std::max(std::abs(away) - inner, 0.0f), away) + 0.002f * away;
            });
        }
        if (role == Role::Lash)
            return isUpper(paint) && !m_upperLash.isEmpty() ? lashClosing(m_upperLash, 0.85f)
                                                            : lashClosing(paint, 0.3f);
        // An eye with no lash forms its own line.
        const float kept = role == Role::Eye && m_upperLash.isEmpty() ? 0.1f : 0.002f;
        return closingBy(
            [=, middle = paint.box().centre().y](Vec2 point) { return (point.y - middle) * kept; });
    }

    RigBuilder &m_builder;
    LayerSide m_side;
    std::vector<int> m_whites, m_lids;
    PaintProfile m_opening, m_upperLash;
    Box m_iris;
    float m_otherStroke = 0;
};

} // namespace

void rigEyes(RigBuilder &builder, Diagnostics &notes)
{
    std::array eyes{Eye(builder, LayerSide::Left), Eye(builder, LayerSide::Right)};
    for (const int mesh : builder.withRole({Role::Iris, Role::Pupil, Role::Highlight, Role::Lash})) {
        const Role role = builder.sources[mesh].role;
        const auto eyeAt = [&](Vec2 point) -> const Eye & {
            return eyes[builder.isOn(LayerSide::Left, mesh, point) ? 0 : 1];
        };
        const Box box = builder.boundsOf(mesh);
        std::set<int> whites;
        for (const Eye *eye : {&eyeAt(box.min), &eyeAt(box.max)}) {
            if (role != Role::Lash || eye->isLid(mesh))
                whites.insert(eye->whites().begin(), eye->whites().end());
        }
        builder.setMasks(mesh, {whites.begin(), whites.end()});
        if (role == Role::Lash)
            continue;
        std::vector axes{builder.axis(Standard::EyeBallX), builder.axis(Standard::EyeBallY),
                         builder.axis(Standard::EyeBallForm)};
        if (role != Role::Iris)
            axes.push_back(builder.axis(highlightParameter));
        builder.shape(mesh, axes, [&](Vec2 point, std::span<const float> values) {
            return eyeAt(point).isThere() ? eyeAt(point).look(role, point, values) : point;
        });
    }
    for (std::size_t i = 0; i < eyes.size(); ++i) {
        if (eyes[i].isThere())
            eyes[i].blink(eyes[1 - i].lashStroke());
    }
    if (std::ranges::any_of(eyes, &Eye::hasLids))
        notes.push_back({lidsDrawnShut});
}

void rigBrows(RigBuilder &builder)
{
    for (const LayerSide side : {LayerSide::Left, LayerSide::Right}) {
        const std::string stem = side == LayerSide::Left ? "ParamBrowL" : "ParamBrowR";
        const PaintProfile brow = builder.profileOf(builder.withRole({Role::Brow}), side);
        for (const int mesh : brow.isEmpty() ? std::vector<int>() : builder.withRole({Role::Brow})) {
            if (builder.sideOf(mesh) != side && builder.sideOf(mesh) != LayerSide::Both)
                continue;
            // Below 0 the inner end drops and the arch flattens, as in anger.
            builder.shape(
                mesh, {builder.axis(stem + "Y"), builder.axis(stem + "Angle"), builder.axis(stem + "Form")},
                [&](Vec2 point, std::span<const float> values) {
                    const float inward = brow.across(point.x) * (side == LayerSide::Left ? -1.0f : 1.0f);
                    const float rise =
                        0.045f * builder.face.size().y * values[0]
                        + brow.box().size().x
                              * (0.17f * inward * values[1] + 0.13f * (0.5f - inward * inward) * values[2]);
                    return builder.isOn(side, mesh, point) ? point - Vec2{0, rise} : point;
                });
        }
    }
}

} // namespace furiko
