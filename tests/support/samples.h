#pragma once

#include "furiko/core/random.h"
#include "furiko/document/document.h"

namespace furiko::test {

/// A group with the id and the name `id`, which reads one parameter and drives another from each segment.
Group simpleGroup(const std::string &id, const std::string &input, const std::vector<std::string> &outputs);

/// The groups at 60 frames a second, as opening a file would give them.
Document documentOf(std::vector<Group> groups);

/// The same, but as if a model had given the parameters, so that no others can be used.
Document modelDocumentOf(std::vector<Group> groups, const std::vector<std::string> &parameters);

/// Those that a recording lists.
ParameterTable parametersIn(const std::filesystem::path &file);

std::vector<std::string> idsOf(const Document &document);
std::vector<const Group *> pointersTo(const std::vector<Group> &groups);

/// `copies` of a document's groups side by side, each with outputs of its own.
Document multiplied(const Document &document, int copies);

/// A streamer's rig: 100 groups called "1", "2" and so on. Four move the body, and feed the others, which are
/// locks of 3 to 10 segments with a parameter for each.
Document streamerRig();

/// `bytes` with a few of them changed, dropped or doubled, or with the end cut off.
std::string damaged(std::string bytes, Random &random);
std::string damaged(std::string bytes, unsigned seed);

/// A group such as riggers make, on the standard inputs, with outputs named after `id`.
Group randomGroup(Random &random, const std::string &id);

} // namespace furiko::test
