#pragma once

#include "furiko/document/generators.h"
#include "furiko/document/presets.h"
#include "furiko/formats/bytes.h"
#include "furiko/formats/text/field_list.h"

namespace furiko {

// These are the fields of the values that projects, presets and commands have in common.

void listFields(FieldList &fields, Input &input);
void listFields(FieldList &fields, Output &output);
void listFields(FieldList &fields, Segment &segment);
void listFields(FieldList &fields, Normalization &range);
void listFields(FieldList &fields, Parameter &parameter);
void listFields(FieldList &fields, Swing &swing);
void listFields(FieldList &fields, Skeleton &skeleton);
void listFields(FieldList &fields, Dab &dab);
void listFields(FieldList &fields, Material &material);
void listFields(FieldList &fields, Piece &piece);
void listFields(FieldList &fields, Collider &collider);
void listFields(FieldList &fields, Wind &wind);

/// Writes the two ranges of a group as one object.
Json toJson(const Normalization &position, const Normalization &angle);
/// Reads the inputs and the ranges of a group, a preset or a copy from the object that has them.
InputPreset readInputPreset(const JsonNode &owner);
ParameterTable readParameters(const JsonNode &list);
/// Returns the node's text, which must be the id of such an object in the rig.
std::string knownId(const JsonNode &node, const Rig &rig, ObjectRef::Kind kind);

/// Reads a file of the form {"parameters": [{id, min, max, default}]}.
ParameterTable readParameterFile(std::string_view bytes, const std::filesystem::path &file);
inline constexpr std::uintmax_t parameterFileSizeLimit = 32 * megabyte;

} // namespace furiko
