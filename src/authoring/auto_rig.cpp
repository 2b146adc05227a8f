#include "auto_rig.h"

#include "furiko/core/math.h"
#include "rig_builder.h"

namespace furiko {
namespace {

using Frame = RigBuilder::Frame;

constexpr std::array<const char *, 2> browIds{"ParamBrowLY", "ParamBrowRY"};

void addStandardParameters(Rig &rig)
{
    const auto add = [&](const std::string &id, const char *name, const char *folder) {
        Parameter parameter = guessParameter(id);
        rig.parameters.push_back(
            {{id, parameter.minimum, parameter.maximum, parameter.defaultValue, name, folder}});
    };
    using enum Standard;
    for (const auto &[standard, name] :
         {std::pair(AngleX, "Angle X"), {AngleY, "Angle Y"}, {AngleZ, "Angle Z"}})
        add(standardId(standard), name, "Head");
    for (const auto &[standard, name] : {std::pair(EyeLOpen, "Eye L Open"),
                                         {EyeROpen, "Eye R Open"},
                                         {EyeBallX, "Eyeball X"},
                                         {EyeBallY, "Eyeball Y"},
                                         {EyeBallForm, "Eyeball Form"}})
        add(standardId(standard), name, "Face");
    add(browIds[0], "Brow L Y", "Face");
    add(browIds[1], "Brow R Y", "Face");
    add(standardId(MouthOpenY), "Mouth Open", "Face");
    for (const auto &[standard, name] : {std::pair(BodyAngleX, "Body X"),
                                         {BodyAngleY, "Body Y"},
                                         {BodyAngleZ, "Body Z"},
                                         {Breath, "Breath"}})
        add(standardId(standard), name, "Body");
    add(standardId(HairFront), "Hair Front", "Sway");
    add(standardId(HairBack), "Hair Back", "Sway");
}

class AutoRig
{
public:
    AutoRig(Rig flat, std::span<const SourceLayer> sources)
        : m_builder(std::move(flat), sources)
        , m_face(faceBounds())
        , m_layers(sources.size())
    {
        addStandardParameters(m_builder.rig);
        for (int mesh = 0; mesh < std::ssize(sources); ++mesh)
            m_layers[mesh] = layerOf(mesh);
    }

    Rig build(Diagnostics &notes)
    {
        if (!m_face.isEmpty()) {
            const Box eyes = m_builder.boundsOf(m_builder.withRole({Role::EyeWhite, Role::Iris, Role::Eye}));
            constexpr float spanOfTwoEyes = 0.4f; // Of the face. One eye alone does not tell its middle.
            const float centre =
                eyes.size().x > spanOfTwoEyes * m_face.size().x ? eyes.centre().x : m_face.centre().x;
            rigEyes(m_builder, centre, notes);
            rigBrows(centre);
            rigMouth();
        }

        std::vector<int> figure;
        for (int mesh = 0; mesh < std::ssize(m_layers); ++mesh) {
            if (m_layers[mesh] != Still)
                figure.push_back(mesh);
        }
        if (figure.empty())
            return std::move(m_builder.rig);
        const Frame body = rigBody(figure);
        if (!m_face.isEmpty())
            rigHead(body);
        for (const int mesh : meshesOf(Body))
            m_builder.place(mesh, body);
        return std::move(m_builder.rig);
    }

private:
    /// What moves as one. Those of the head are in the order of their depth, from the back.
    enum Layer { Still, Body, BackHair, Ears, Skin, FrontHair, Features };

    Box faceBounds() const
    {
        const Box skin = m_builder.boundsOf(m_builder.withRole({Role::Face}));
        if (!skin.isEmpty())
            return skin;
        const Box features = m_builder.boundsOf(m_builder.withRole(
            {Role::Iris, Role::EyeWhite, Role::Lash, Role::Eye, Role::Brow, Role::Nose, Role::Mouth}));
        Box box = features.isEmpty() ? features : features.grown(Vec2{1, 1} * (0.25f * features.size().x));
        box.include(m_builder.boundsOf(m_builder.withRole({Role::FrontHair})));
        return box.isEmpty() ? m_builder.boundsOf(m_builder.withRole({Role::BackHair})) : box;
    }

    Layer layerOf(int mesh) const
    {
        const Box box = m_builder.boundsOf(mesh);
        const bool isHigh = !m_face.isEmpty() && box.centre().y < m_face.max.y;
        switch (m_builder.sources[mesh].role) {
        case Role::Background:
            return Still;
        case Role::BackHair:
            return BackHair;
        case Role::Ear:
            return m_face.isEmpty() ? Body : Ears;
        case Role::Face:
            return Skin;
        case Role::FrontHair: // What grows from the crown stays with it.
            return box.max.y < m_face.at({0, 0.1f}).y
                           && m_builder.boundsOf(m_builder.withRole({Role::BackHair}))
                                  .contains(box.at({0.5f, 1}))
                       ? BackHair
                       : FrontHair;
        case Role::Headwear:
            return !isHigh                              ? Body
                   : box.centre().y < m_face.centre().y ? FrontHair
                                                        : Skin; // A ribbon may be on the chest.
        case Role::Iris:
        case Role::EyeWhite:
        case Role::Lash:
        case Role::Eye:
        case Role::Brow:
        case Role::Nose:
        case Role::Mouth:
            return Features;
        case Role::Other:
            return isHigh && m_face.grown(m_face.size() * 0.4f).contains(box.centre())
                           && box.size().y < 2 * m_face.size().y
                       ? Skin
                       : Body;
        default:
            return Body;
        }
    }

    std::vector<int> meshesOf(Layer layer) const
    {
        std::vector<int> meshes;
        for (int mesh = 0; mesh < std::ssize(m_layers); ++mesh) {
            if (m_layers[mesh] == layer)
                meshes.push_back(mesh);
        }
        return meshes;
    }

    void rigBrows(float centre)
    {
        for (const int mesh : m_builder.withRole({Role::Brow})) {
            const Box box = m_builder.boundsOf(mesh);
            constexpr float leastOnEachSide =
                0.3f; // One brow of a turned face may reach a little over the middle.
            const bool holdsBoth =
                std::min(centre - box.min.x, box.max.x - centre) > leastOnEachSide * box.size().x;
            for (const bool isLeft : {true, false}) {
                if (!holdsBoth && (box.centre().x >= centre) != isLeft)
                    continue;
                m_builder.shape(mesh, {m_builder.axis(browIds[isLeft ? 0 : 1])},
                                [&](Vec2 point, std::span<const float> values) {
                                    return !holdsBoth || (point.x >= centre) == isLeft
                                               ? point - Vec2{0, 0.04f * m_face.size().y * values[0]}
                                               : point;
                                });
            }
        }
    }

    /// A mouth that is drawn open rests so, and closes. One that is drawn as a line stretches open.
    void rigMouth()
    {
        const std::vector<int> meshes = m_builder.withRole({Role::Mouth});
        if (meshes.empty())
            return;
        const Box box = m_builder.boundsOf(meshes);
        const Axis axis = m_builder.axis(Standard::MouthOpenY);
        constexpr float flattestOpen = 0.42f; // Height by width. A closed smile is flatter.
        constexpr float closedShare = 0.08f;  // What is left of an open mouth is a line.
        const bool isDrawnOpen = box.size().y > flattestOpen * box.size().x;
        m_builder.rig.parameters[axis.parameter].defaultValue = isDrawnOpen ? 1 : 0;
        const float shut = isDrawnOpen ? closedShare : 1;
        const float open = isDrawnOpen ? 1 : std::clamp(0.55f * box.size().x / box.size().y, 1.4f, 4.0f);
        const float hinge = box.at({0, 0.25f}).y;
        for (const int mesh : meshes) {
            m_builder.shape(mesh, {axis}, [&](Vec2 point, std::span<const float> values) {
                const float across = std::clamp(2 * box.sharesOf(point).x - 1, -1.0f, 1.0f);
                const float smile =
                    isDrawnOpen ? (1 - values[0]) * 0.22f * box.size().y * (1 - across * across) : 0;
                return Vec2{point.x, hinge + (point.y - hinge) * std::lerp(shut, open, values[0]) + smile};
            });
        }
    }

    Frame rigBody(std::span<const int> figure)
    {
        const Box bounds = m_builder.boundsOf(figure);
        const Box reach = m_builder.reachOf(figure);
        const Box box = reach.grown(reach.size() * 0.08f);
        const float height = bounds.size().y;
        const Vec2 feet{m_face.isEmpty() ? bounds.centre().x : m_face.centre().x, bounds.max.y};
        // From 0 at the feet to 1 at the chin, and no more above, so that the head is carried and not bent.
        const float span = std::max(0.3f * height, feet.y - (m_face.isEmpty() ? bounds.min.y : m_face.max.y));
        const auto rise = [=](Vec2 point) { return smoothStep((feet.y - point.y) / span); };

        const Frame lean = m_builder.addWarp(
            "BodyLean", {}, box, 10, {m_builder.axis(Standard::BodyAngleZ), m_builder.axis(Standard::Breath)},
            [=](Vec2 point, std::span<const float> values) {
                const Vec2 hips = feet - Vec2{0, 0.3f * span};
                return hips + turned(point - hips, radians(4) * values[0] * rise(point))
                       - Vec2{0, 0.007f * height * values[1] * rise(point)};
            });
        return m_builder.addWarp(
            "BodyTurn", lean, box, 10,
            {m_builder.axis(Standard::BodyAngleX), m_builder.axis(Standard::BodyAngleY)},
            [=](Vec2 point, std::span<const float> values) {
                const float across = std::clamp((point.x - feet.x) / (0.4f * bounds.size().x), -1.0f, 1.0f);
                const float roundness = 0.012f * bounds.size().x * (1 - across * across);
                return point
                       + Vec2{values[0] * (0.016f * height + roundness), -0.012f * height * values[1]}
                             * rise(point);
            });
    }

    void rigHead(const Frame &body)
    {
        const Frame neck = m_builder.addRotation("Neck", body, m_face.at({0.5f, 0.92f}),
                                                 m_builder.axis(Standard::AngleZ), 10);
        constexpr float backShift = 0.04f;
        struct Depth {
            Layer layer;
            const char *id;
            float shift; ///< Of the whole, and more of the middle, in halves of the face's width.
            float bulge;
        };
        for (const Depth &depth : {Depth{BackHair, "HeadBack", backShift, 0},
                                   {Ears, "HeadEars", 0.06f, 0},
                                   {Skin, "HeadSkin", 0.095f, 0.125f},
                                   {FrontHair, "HeadFront", 0.08f, 0.17f},
                                   {Features, "HeadFeatures", 0.11f, 0.16f}}) {
            const std::vector<int> meshes = meshesOf(depth.layer);
            if (meshes.empty())
                continue;
            const Box reach = m_builder.reachOf(meshes);
            const Frame turning = m_builder.addWarp(
                depth.id, neck, reach.grown(reach.size() * 0.1f), 8,
                {m_builder.axis(Standard::AngleX), m_builder.axis(Standard::AngleY)},
                [&](Vec2 point, std::span<const float> values) {
                    const Vec2 away = m_face.sharesOf(point) * 2 - Vec2{1, 1};
                    const float front = smoothStep(1 - std::abs(away.x) / 1.25f)
                                        * smoothStep(1.25f - std::abs(away.y) / 1.6f);
                    // All layers meet at the crown, and the chin stays on the neck.
                    const float shift = std::lerp(backShift, depth.shift + depth.bulge * front,
                                                  smoothStep((away.y + 1.25f) / 0.9f));
                    const float lift = values[1] > 0
                                           ? std::lerp(shift, std::min(shift, backShift), smoothStep(away.y))
                                           : shift;
                    return point
                           + Vec2{values[0] * shift, -0.65f * values[1] * lift}
                                 * (std::min(m_face.size().x, 1.3f * m_face.size().y) / 2);
                });
            rigHair(meshes, turning);
        }
    }

    /// Places the meshes, with hair in warps that sway.
    void rigHair(std::span<const int> meshes, const Frame &parent)
    {
        std::array<std::vector<int>, 2> hair; // Hanging, and standing up.
        for (const int mesh : meshes) {
            if (const Role role = m_builder.sources[mesh].role;
                role == Role::FrontHair || role == Role::BackHair)
                hair[m_builder.boundsOf(mesh).max.y < m_face.at({0, 0.1f}).y
                     && m_builder.boundsOf(mesh).size().x < 0.7f * m_face.size().x]
                    .push_back(mesh);
            else
                m_builder.place(mesh, parent);
        }
        for (const bool stands : {false, true}) {
            if (hair[stands].empty())
                continue;
            const bool isFront = m_builder.sources[hair[stands].front()].role == Role::FrontHair;
            const Box bounds = m_builder.boundsOf(hair[stands]);
            const float side = std::min(bounds.size().x, bounds.size().y);
            const Frame sway = m_builder.addWarp(
                stands    ? "HairTopSway"
                : isFront ? "HairFrontSway"
                          : "HairBackSway",
                parent, m_builder.reachOf(hair[stands]), 8,
                {m_builder.axis(isFront ? Standard::HairFront : Standard::HairBack)},
                [&](Vec2 point, std::span<const float> values) {
                    const float down = bounds.sharesOf(point).y;
                    const float reach = side * math::pow(std::max(0.0f, stands ? 1 - down : down), 3.0f);
                    return point
                           + Vec2{0.12f * values[0], (stands ? 0.03f : -0.03f) * values[0] * values[0]}
                                 * reach;
                });
            for (const int mesh : hair[stands])
                m_builder.place(mesh, sway);
        }
    }

    RigBuilder m_builder;
    Box m_face; ///< Empty if nothing of a head was found.
    std::vector<Layer> m_layers;
};

} // namespace

Rig autoRigged(Rig flat, std::span<const SourceLayer> sources, Diagnostics &notes)
{
    return AutoRig(std::move(flat), sources).build(notes);
}

} // namespace furiko
