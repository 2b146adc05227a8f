#include "automatic/auto_rig.h"

#include "automatic/rig_builder.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/keyforms.h"

namespace furiko {

namespace {

using Frame = RigBuilder::Frame;

void addStandardParameters(Rig &rig, std::span<const Toggle> toggles)
{
    const char *folder = "Head";
    const auto add = [&](const std::string &id, const std::string &name, float minimum = -1) {
        const Parameter range = standardOf(id) ? guessParameter(id) : Parameter{id, minimum};
        rig.parameters.push_back({{id, range.minimum, range.maximum, range.defaultValue, name, folder}});
    };
    for (const std::string axis : {"X", "Y", "Z"})
        add("ParamAngle" + axis, "Angle " + axis);
    folder = "Eyes";
    for (const std::string side : {"L", "R"}) {
        add("ParamEye" + side + "Open", "Eye " + side + " Open");
        add("ParamEye" + side + "Smile", "Eye " + side + " Smile", 0);
    }
    for (const std::string axis : {"X", "Y", "Form"})
        add("ParamEyeBall" + axis, "Eyeball " + axis);
    add(highlightParameter, "Highlights");
    folder = "Brows";
    for (const char *kind : {"Y", "Angle", "Form"}) {
        for (const std::string side : {"L", "R"})
            add("ParamBrow" + side + kind, "Brow " + side + ' ' + kind);
    }
    folder = "Mouth";
    add("ParamMouthForm", "Mouth Form");
    add("ParamMouthOpenY", "Mouth Open");
    for (const std::string id : vowelParameters)
        add(id, id.substr(id.size() - 1), 0);
    add(cheekParameter, "Cheek", 0);
    folder = "Body";
    for (const std::string axis : {"X", "Y", "Z"})
        add("ParamBodyAngle" + axis, "Body " + axis);
    add("ParamBreath", "Breath");
    folder = "Toggles";
    for (const Toggle &toggle : toggles)
        add(toggle.parameter, toggle.name, 0);
    folder = "Sway";
    for (const std::string kind : {"Front", "Side", "Back"})
        add("ParamHair" + kind, "Hair " + kind);
}

void rigToggles(RigBuilder &builder)
{
    const ParameterTable table = builder.rig.parameterTable();
    for (int mesh = 0; mesh < std::ssize(builder.sources); ++mesh) {
        const SourceLayer &source = builder.sources[mesh];
        const auto fadeBy = [&](const std::string &toggle, bool shows) {
            if (table.contains(toggle)
                && !axisOn(builder.rig.meshes[mesh]->keyed.axes, *table.indexOf(toggle)))
                builder.toggle(mesh, builder.axis(toggle), shows);
        };
        if (source.role == Role::ShutEye || source.role == Role::SmilingEye)
            continue;
        if (source.role == Role::Cheek)
            fadeBy(cheekParameter, true);
        else if (source.isHidden && source.shownBy.empty() && source.variant.empty())
            builder.fade(mesh, {}, [](std::span<const float>) { return 0.0f; });
        for (const std::string &toggle : source.shownBy)
            fadeBy(toggle, true);
        for (const std::string &toggle : source.hiddenBy)
            fadeBy(toggle, false);
    }
}

Frame rigBody(RigBuilder &builder, std::span<const int> figure)
{
    const Box &face = builder.face;
    const Box bounds = builder.boundsOf(figure);
    const Box reach = builder.reachOf(figure);
    const Box box = reach.grown(reach.size() * 0.08f);
    const float height = bounds.size().y;
    const Vec2 feet{face.isEmpty() ? bounds.centre().x : builder.middle, bounds.max.y};
    // From 0 at the feet to 1 at the chin, and no more above, so that the head is carried and not bent.
    const float span = std::max(0.3f * height, feet.y - (face.isEmpty() ? bounds.min.y : face.max.y));
    const auto rise = [=](Vec2 point) { return smoothStep((feet.y - point.y) / span); };

    const Frame lean = builder.addWarp("BodyLean", {}, box, 10,
                                       {builder.axis(Standard::BodyAngleZ), builder.axis(Standard::Breath)},
                                       [=](Vec2 point, std::span<const float> values) {
                                           const Vec2 hips = feet - Vec2{0, 0.3f * span};
                                           return hips
                                                  + turned(point - hips, radians(4) * values[0] * rise(point))
                                                  - Vec2{0, 0.007f * height * values[1] * rise(point)};
                                       });
    const Box torso = builder.boundsOf(builder.withRole({Role::Top, Role::Chest}));
    const float halfWidth = std::max(torso.isEmpty() ? 0 : 0.7f * torso.size().x, 0.25f * bounds.size().x);
    return builder.addWarp(
        "BodyTurn", lean, box, 10, {builder.axis(Standard::BodyAngleX), builder.axis(Standard::BodyAngleY)},
        [=, depth = builder.settings.turnDepth](Vec2 point, std::span<const float> values) {
            const float across = std::clamp((point.x - feet.x) / halfWidth, -1.0f, 1.0f);
            const float roundness =
                0.05f * depth * halfWidth
                * ((1 - across * across) * values[0] - 0.5f * across * std::abs(values[0]));
            return point
                   + Vec2{0.016f * height * values[0] + roundness, -0.012f * height * values[1]}
                         * rise(point);
        });
}

} // namespace

Rig flatRigOf(const Rig &rig, const Generators &generators, const Textures &textures)
{
    Rig flat{.canvas = rig.canvas, .groups = {{}}};
    for (const SourceLayer &source : generators.layers) {
        const Mesh &own = *rig.meshes[*indexOf(rig, {ObjectRef::MeshKind, source.mesh})];
        Mesh mesh{.id = own.id,
                  .texture = own.texture,
                  .compositing = {source.blend},
                  .uvs = own.uvs,
                  .triangles = own.triangles};
        MeshForm &form = mesh.keyed.forms.emplace_back(MeshForm{{source.opacity}, source.order});
        for (const Vec2 pixel : drawnPoints(source, own, textureOf(own, textures)))
            form.points.push_back(toModelUnits(pixel, rig.canvas));
        for (int base = 0; source.isMasked && base < std::ssize(generators.layers); ++base) {
            if (std::ranges::count(source.bases, generators.layers[base].mesh) > 0)
                mesh.compositing.masks.push_back(base);
        }
        flat.groups[0].items.push_back({static_cast<int>(flat.meshes.size())});
        flat.meshes.emplace_back(std::move(mesh));
    }
    return flat;
}

Rig autoRigged(Rig flat, const Generators &generators, const Textures &textures, Diagnostics &notes)
{
    addStandardParameters(flat, generators.toggles);
    RigBuilder builder(std::move(flat), generators, textures);
    if (!builder.face.isEmpty()) {
        rigEyes(builder, notes);
        rigBrows(builder);
        rigMouth(builder);
    }
    rigToggles(builder);
    for (const int mesh : builder.overfull)
        notes.push_back({partlyRigged, {generators.layers[mesh].path}});

    std::vector<int> figure;
    for (int mesh = 0; mesh < std::ssize(generators.layers); ++mesh) {
        if (generators.layers[mesh].role != Role::Background)
            figure.push_back(mesh);
    }
    if (!figure.empty()) {
        const Frame body = rigBody(builder, figure);
        const std::vector<int> head = builder.face.isEmpty() ? std::vector<int>() : rigHead(builder, body);
        for (const int mesh : figure) {
            if (std::ranges::count(head, mesh) == 0)
                builder.place(mesh, body);
        }
    }
    return withoutUnusedParameters(std::move(builder.rig), [](const std::string &) { return true; });
}

} // namespace furiko
