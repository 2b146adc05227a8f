#pragma once

#include "furiko/core/random.h"
#include "furiko/document/document.h"

namespace furiko::test {

/// Returns a group with `id` as id and name, which reads one parameter and drives one from each segment.
Group simpleGroup(const std::string &id, const std::string &input, const std::vector<std::string> &outputs);

/// Returns a document with the groups at 60 frames a second, as opening a file would give it.
Document documentOf(std::vector<Group> groups);

/// Returns a document with the groups, as if a model had given `parameters`, so no others can be used.
Document modelDocumentOf(std::vector<Group> groups, const std::vector<std::string> &parameters);

/// Returns the parameters that a recording's file lists.
ParameterTable parametersIn(const std::filesystem::path &file);

std::vector<std::string> idsOf(const Document &document);
std::vector<const Group *> pointersTo(const std::vector<Group> &groups);

/// Returns a document with `copies` copies of the groups side by side, each with outputs of its own.
Document multiplied(const Document &document, int copies);

/// Returns a streamer's rig of 100 groups called "1", "2" and so on. Four move the body and feed the others,
/// which are locks of 3 to 10 segments with a parameter for each segment.
Document streamerRig();

/// Returns `bytes` with a few of them changed, dropped or doubled, or with the end cut off.
std::string damaged(std::string bytes, Random &random);
std::string damaged(std::string bytes, unsigned seed);

/// Returns a random group such as riggers make, on the standard inputs, with outputs named after `id`.
Group randomGroup(Random &random, const std::string &id);

} // namespace furiko::test
