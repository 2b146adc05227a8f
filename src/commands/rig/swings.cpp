#include "arguments/arguments.h"
#include "furiko/authoring/swing.h"
#include "furiko/formats/project/recipe_json.h"

namespace furiko {

namespace {

constexpr Message objectsFixed{Severity::Error, "bad-argument",
                               FURIKO_TEXT("a swing keeps its objects; delete it, and put a new one")};

Result<Outcome> runSwingPut(const Call &call)
{
    const Rig &rig = *modelOf(call.document).rig;
    const Swing *old = itemArgument(call, call.document.generators->swings, "swings");
    const Swing given = patched(old ? *old : Swing(), call.arguments, rig);
    if (old && given.objects != old->objects)
        return refuse(objectsFixed);
    const Swing base = old ? *old : orThrow(proposeSwing(call.document, given.objects));
    const bool takesPreset = call.arguments.find("preset") && given.preset != base.preset;
    Swing swing =
        withinLimits(patched(takesPreset ? withPreset(base, given.preset) : base, call.arguments, rig));
    swing.objects = base.objects;
    swing.isAutomatic = old && swing == *old && old->isAutomatic;
    return withKeptParameters(
        outcomeOf(old && swing == *old ? call.document : putSwing(call.document, swing),
                  about(swing.name, old ? FURIKO_TEXT("Change Swing") : FURIKO_TEXT("Add Swing")),
                  {{"swing", toJson(swing)}}),
        call);
}

Result<Outcome> runSwingDelete(const Call &call)
{
    const Swing &swing = *itemArgument(call, call.document.generators->swings, "swings");
    const Json result{{"id", swing.id}};
    if (call.arguments.boolOr("keep_keyforms", false))
        return outcomeOf(flattenSwing(call.document, swing.id),
                         about(swing.name, FURIKO_TEXT("Turn Swing into Keyforms")), result);
    return withKeptParameters(outcomeOf(removeSwing(call.document, swing.id),
                                        about(swing.name, FURIKO_TEXT("Remove Swing")), result),
                              call);
}

} // namespace

Command swingPutCommand()
{
    return {.name = "swing_put",
            .label = FURIKO_TEXT("Change Swing"),
            .description = "Make meshes or deformers swing, or change a swing: it brings a warp, parameters "
                           "and a pendulum group.",
            .pace = Command::Slow,
            .inputSchema = object(
                {{"id", text("Without one, a new one is made")},
                 {"name", text()},
                 {"objects", objectsSchema()},
                 {"root", choice("The side that it is held at", sideNames)},
                 {"preset", choice({}, swingPresetNames)},
                 {"sideways", truth()},
                 {"up_and_down", truth()},
                 {"segments", whole({}, 1, Swing::mostSegments)},
                 {"reach", number("Of the tip sideways, as a share of the length", 0, SwingShape::mostReach)},
                 {"lift", number("The same up and down", 0, SwingShape::mostLift)},
                 {"softness", number({}, 0, 1)},
                 {"parallel", number({}, 0, 1)}}),
            .outputSchema = editSchema({{"swing*", result()}}),
            .run = runSwingPut};
}

Command swingDeleteCommand()
{
    return {.name = "swing_delete",
            .label = FURIKO_TEXT("Remove Swing"),
            .description = "Remove a swing with all that it made.",
            .effect = Command::Removes,
            .inputSchema =
                object({{"id*", text()},
                        {"keep_keyforms", truth("Leave what it made as plain keyforms and custom groups")}}),
            .outputSchema = editSchema({{"id*", text()}}),
            .run = runSwingDelete};
}

} // namespace furiko
