#pragma once

// This header numbers a moc3's counts and sections for its reader and its writer.

#include <array>

namespace furiko::moc3 {

/// These are the entries of section 0, in order.
enum class Count {
    Parts,
    Deformers,
    Warps,
    Rotations,
    Meshes,
    Parameters,
    PartForms,
    WarpForms,
    RotationForms,
    MeshForms,
    PointFloats,
    AxisRefs,
    Bindings,
    Axes,
    Keys,
    UvFloats,
    Indices,
    MaskRefs,
    Groups,
    Items,
    Glues,
    GlueEntries,
    GlueForms,
    MultiplyRows,
    ScreenRows,
    ShapeAxes,
    ShapeBindings,
    ShapedWarps,
    ShapedMeshes,
    LimitRefs,
    Limits,
    LimitPoints,
    ShapedParts,
    ShapedRotations,
    ShapedGlues,
    Offscreens,
    OffscreenForms,
    ShapedOffscreens,
};
inline constexpr int countEntries = 38;

/// Each section is an array with an element per object of one kind. A range takes two sections, first indices
/// and then lengths; a colour takes three. Sections not named here are working space for the runtime.
enum Section {
    Counts = 0,
    CanvasInfo = 1,
    PartId = 3,
    PartBinding = 4,
    PartForms = 5,
    PartVisible = 7,
    PartEnabled = 8,
    PartParent = 9,
    DeformerId = 11,
    DeformerBinding = 12,
    DeformerVisible = 13,
    DeformerEnabled = 14,
    DeformerPart = 15,
    DeformerParent = 16,
    DeformerKind = 17,
    DeformerSub = 18,
    WarpBinding = 19,
    WarpForms = 20,
    WarpPoints = 22,
    WarpRows = 23,
    WarpColumns = 24,
    RotationBinding = 25,
    RotationForms = 26,
    RotationBaseAngle = 28,
    MeshId = 33,
    MeshBinding = 34,
    MeshForms = 35,
    MeshVisible = 37,
    MeshEnabled = 38,
    MeshPart = 39,
    MeshParent = 40,
    MeshTexture = 41,
    MeshFlags = 42,
    MeshVertices = 43,
    MeshUv = 44,
    MeshIndices = 45,
    MeshMasks = 47,
    ParameterId = 50,
    ParameterMaximum = 51,
    ParameterMinimum = 52,
    ParameterDefault = 53,
    ParameterRepeats = 54,
    ParameterDecimals = 55,
    ParameterAxes = 56,
    PartFormOrder = 58,
    WarpFormOpacity = 59,
    WarpFormPoints = 60,
    RotationFormOpacity = 61,
    RotationFormAngle = 62,
    RotationFormX = 63,
    RotationFormY = 64,
    RotationFormScale = 65,
    RotationFormFlipX = 66,
    RotationFormFlipY = 67,
    MeshFormOpacity = 68,
    MeshFormOrder = 69,
    MeshFormPoints = 70,
    Points = 71,
    AxisRefs = 72,
    BindingAxes = 73,
    AxisKeys = 75,
    Keys = 77,
    Uvs = 78,
    Indices = 79,
    MaskRefs = 80,
    GroupItems = 81,
    GroupTotal = 83,
    GroupHighestOrder = 84,
    GroupLowestOrder = 85,
    ItemKind = 86,
    ItemIndex = 87,
    ItemGroup = 88,
    GlueId = 90,
    GlueBinding = 91,
    GlueForms = 92,
    GlueMeshes = 94,
    GlueEntries = 96,
    GlueEntryWeight = 98,
    GlueEntryVertex = 99,
    GlueFormIntensity = 100,
    // Version 2 added this section.
    WarpBilinear = 101,
    // Version 4 added these sections.
    ParameterAllKeys = 103,
    WarpColor = 105,
    RotationColor = 106,
    MeshColor = 107,
    Multiply = 108,
    Screen = 111,
    ParameterKind = 114,
    ParameterShapeAxes = 115,
    ShapeAxisKeys = 117,
    ShapeAxisBase = 119,
    ShapeBindingAxis = 120,
    ShapeBindingForms = 121,
    ShapeBindingLimits = 123,
    ShapedWarp = 125,
    ShapedMesh = 128, // Each Shaped section is followed by its range of shape bindings.
    LimitRefs = 131,
    LimitParameter = 132,
    LimitPoints = 133,
    LimitPointKey = 135,
    LimitPointWeight = 136,
    // Version 5 added these. A keyform's rows take two sections, for the multiply and the screen table.
    WarpFormRows = 137,
    RotationFormRows = 139,
    MeshFormRows = 141,
    ShapedPart = 143,
    ShapedRotation = 146,
    ShapedGlue = 149,
    // Version 6 added these sections.
    PartOffscreen = 152,
    MeshBlend = 153,
    OffscreenOwner = 155,
    OffscreenFlags = 156,
    OffscreenBlend = 157,
    OffscreenMasks = 158,
    PartFormOffscreenForm = 160,
    OffscreenFormOpacity = 161,
    OffscreenFormRows = 162,
    ShapedOffscreen = 164,
};

inline constexpr int latestVersion = 6;
inline constexpr int offsetTable = 64;
inline constexpr int idSize = 64;
inline constexpr int canvasSize = 21;

enum Flag { Additive = 1, Multiplicative = 2, DoubleSided = 4, InvertedMask = 8 };

constexpr int sectionCount(int version)
{
    return std::array{101, 102, 102, 137, 152, 167}[version - 1];
}

/// Returns the count that says how many elements a section has. `section` must be 2 or more.
constexpr Count countOf(int section)
{
    using enum Count;
    struct Run {
        int last;
        Count count;
    };
    constexpr auto runs = std::to_array<Run>({
        {9, Parts},
        {18, Deformers},
        {24, Warps},
        {28, Rotations},
        {48, Meshes},
        {57, Parameters},
        {58, PartForms},
        {60, WarpForms},
        {67, RotationForms},
        {70, MeshForms},
        {71, PointFloats},
        {72, AxisRefs},
        {74, Bindings},
        {76, Axes},
        {77, Keys},
        {78, UvFloats},
        {79, Indices},
        {80, MaskRefs},
        {85, Groups},
        {88, Items},
        {97, Glues},
        {99, GlueEntries},
        {100, GlueForms},
        {101, Warps},
        {104, Parameters},
        {105, Warps},
        {106, Rotations},
        {107, Meshes},
        {110, MultiplyRows},
        {113, ScreenRows},
        {116, Parameters},
        {119, ShapeAxes},
        {124, ShapeBindings},
        {127, ShapedWarps},
        {130, ShapedMeshes},
        {131, LimitRefs},
        {134, Limits},
        {136, LimitPoints},
        {138, WarpForms},
        {140, RotationForms},
        {142, MeshForms},
        {145, ShapedParts},
        {148, ShapedRotations},
        {151, ShapedGlues},
        {152, Parts},
        {153, Meshes},
        {159, Offscreens},
        {160, PartForms},
        {163, OffscreenForms},
        {166, ShapedOffscreens},
    });
    const Run *run = runs.data();
    while (run->last < section)
        ++run;
    return run->count;
}

/// Returns the size of a section's elements in bytes. `section` must be 2 or more.
constexpr int elementSize(int section)
{
    switch (section) {
    case PartId:
    case DeformerId:
    case MeshId:
    case ParameterId:
    case GlueId:
        return idSize;
    case 2:
    case 10:
    case 29:
    case 30:
    case 31:
    case 32:
    case 49:
    case 89:
    case 102:
    case 154:
        return 8;
    case Indices:
    case GlueEntryVertex:
        return 2;
    case MeshFlags:
    case OffscreenFlags:
        return 1;
    default:
        return 4;
    }
}

} // namespace furiko::moc3
