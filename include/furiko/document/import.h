#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"

#include <map>
#include <set>

namespace furiko {

struct ImportOptions {
    std::set<int> skipped;      ///< Positions of the source's groups that are not wanted.
    bool replaceSameIds = true; ///< Otherwise a group whose id is taken gets a new one.
    std::map<std::string, std::string> renamedParameters;
    /// Groups replace those that drive the same, whatever their ids, and take their places and their ids. The
    /// frame rate stays the document's, and scales follow the ranges of its parameters. A group does without
    /// those that the model lacks, as long as it keeps an input and an output.
    bool matchesOutputs = false;
};

/// An import, and an account of it that a dialog can show beforehand.
struct ImportResult {
    struct Arrival {
        int source = 0; ///< Its position in the source.
        GroupKey key{};
        bool replaces = false; ///< It took the place of the group that had this key.
        int droppedWires = 0;  ///< To parameters that the model lacks.
    };

    Document document;
    std::vector<Arrival> imported;
    std::vector<GroupKey> disabled; ///< Custom groups that drove what an imported one does.
    std::vector<std::string> missingParameters;
};

/// The parameters that the wanted groups of `source` name and `document` does not have.
std::vector<std::string> foreignParameters(const Document &document, const Document &source,
                                           const ImportOptions &options);

/// The positions of the groups of `source` that would be invalid in `document`.
std::set<int> unusableGroups(const Document &document, const Document &source, const ImportOptions &options);
/// What matchParameters() finds for the parameters that the groups of `source` name.
std::map<std::string, std::string> suggestMapping(const Document &document, const Document &source);
/// Appends the groups of `source`, in order. The source's frame rate, if it has one, becomes the document's.
[[nodiscard]] Result<ImportResult> importGroups(Document document, const Document &source,
                                                const ImportOptions &options = {});

} // namespace furiko
