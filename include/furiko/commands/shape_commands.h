#pragma once

#include "furiko/commands/command.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/keyform_edits.h"

namespace furiko {

// These commands are about keyforms, meshes and glue. Each `define` describes its command and that one's
// fields.

// The pose `at` stands for the keyform at the keys that are nearest to it.

struct CopiedKeyform {
    ObjectRef object;
    CopiedForm form;
};

struct AddKey {
    std::vector<ObjectRef> objects;
    std::string parameter;
    float value = 0;
    bool isBlendShape = false;
    FURIKO_COMMAND();
};

struct DeleteKey {
    std::vector<ObjectRef> objects;
    std::string parameter;
    float value = 0;
    FURIKO_COMMAND();
};

struct InspectKeyform {
    struct Report {
        std::map<std::string, std::vector<float>> keys;
        std::vector<Vec2> points;
        float opacity = 0, order = 0;
        std::optional<std::vector<Triangle>> triangles;
    };
    ObjectRef object;
    NamedValues at;
    FURIKO_COMMAND(Report);
};

struct MovePoints {
    PointMove move;
    std::vector<PointMove> others;
    NamedValues at;
    std::optional<std::string> blendShape, along;
    FURIKO_COMMAND();
};

struct BendAlongPath {
    std::vector<ObjectRef> objects;
    NamedValues at;
    std::vector<Vec2> from, to;
    std::optional<std::string> blendShape, along;
    FURIKO_COMMAND();
};

struct PlaceRotation {
    ObjectRef object;
    NamedValues at;
    std::optional<float> angle, scale;
    std::optional<Vec2> position;
    FURIKO_COMMAND(Placement);
};

struct TurnRotation {
    ObjectRef object;
    NamedValues at;
    float degrees = 0, scale = 1;
    FURIKO_COMMAND();
};

struct MirrorKeyform {
    std::vector<ObjectRef> objects;
    std::string parameter;
    NamedValues at;
    FURIKO_COMMAND();
};

struct SetKeyform {
    std::vector<ObjectRef> objects;
    std::optional<NamedValues> at; ///< Without a pose, all keyforms are meant.
    std::optional<float> opacity, order;
    std::optional<Rgb> multiply, screen;
    FURIKO_COMMAND();
};

struct CopyKeyforms {
    std::vector<ObjectRef> objects;
    NamedValues at;
    FURIKO_COMMAND(std::vector<CopiedKeyform>);
};

struct PasteKeyforms {
    std::vector<ObjectRef> objects;
    NamedValues at;
    std::vector<CopiedKeyform> forms;
    float share = 1;
    FURIKO_COMMAND();
};

struct SynthesizeCorners {
    std::vector<ObjectRef> objects;
    std::vector<std::string> parameters;
    FURIKO_COMMAND();
};

struct EditMesh {
    ObjectRef object;
    enum Action { AddVertex, MoveVertex, DeleteVertices, AddEdge, DeleteEdge } action{};
    std::vector<int> vertices;
    std::optional<Vec2> point;
    NamedValues at;
    FURIKO_COMMAND();
};

struct SplitMesh {
    ObjectRef object;
    std::optional<std::array<Vec2, 2>> line;
    NamedValues at;
    FURIKO_COMMAND(std::vector<ObjectRef>);
};

struct Remesh {
    std::vector<ObjectRef> objects;
    float density = 1;
    FURIKO_COMMAND();
};

struct DivideWarps {
    std::vector<ObjectRef> objects;
    int columns = 1, rows = 1;
    FURIKO_COMMAND();
};

struct MovePivot {
    ObjectRef object;
    Vec2 offset;
    NamedValues at;
    FURIKO_COMMAND();
};

struct PutGlue {
    std::string mesh, other;
    std::vector<int> vertices;
    std::optional<NamedValues> at; ///< Without a pose, all keyforms are meant.
    std::optional<float> strength, balance;
    std::optional<std::string> parameter;
    FURIKO_COMMAND(int);
};

struct DeleteGlue {
    std::string mesh, other;
    std::vector<int> vertices;
    FURIKO_COMMAND();
};

} // namespace furiko
