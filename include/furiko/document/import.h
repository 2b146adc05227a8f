#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"

#include <map>
#include <set>

namespace furiko {

struct ImportOptions {
    std::set<int> skipped;      ///< The source's groups at these positions are left out.
    bool replaceSameIds = true; ///< If this is false, a group whose id is taken gets a new id.
    std::map<std::string, std::string> renamedParameters;
    /// If this is true, an imported group takes the place and the id of the group that drives the same
    /// parameters. The document keeps its frame rate, and scales follow its parameters' ranges. A group drops
    /// the parameters that the model lacks, as long as it keeps an input and an output.
    bool matchesOutputs = false;
};

/// The result holds the new document and a summary that a dialog can show beforehand.
struct ImportResult {
    struct Arrival {
        int source = 0; ///< The group had this position in the source.
        GroupKey key{};
        bool replaces = false; ///< The group took the place of the one that had this key.
        int droppedWires = 0;  ///< This many wires led to parameters that the model lacks.
    };

    Document document;
    std::vector<Arrival> imported;
    std::vector<GroupKey> disabled; ///< These custom groups drove the same parameters as an imported one.
    std::vector<std::string> missingParameters;
};

/// Returns the parameters that the wanted groups of `source` name and `document` does not have.
std::vector<std::string> foreignParameters(const Document &document, const Document &source,
                                           const ImportOptions &options);

/// Returns the positions of the groups of `source` that would be invalid in `document`.
std::set<int> unusableGroups(const Document &document, const Document &source, const ImportOptions &options);
/// Returns the document's best match for each parameter of `source`, as matchParameters() finds it.
std::map<std::string, std::string> suggestMapping(const Document &document, const Document &source);
/// Adds the groups of `source`, or replaces their matches. The source's frame rate, if it has one, becomes
/// the document's.
[[nodiscard]] Result<ImportResult> importGroups(Document document, const Document &source,
                                                const ImportOptions &options = {});

} // namespace furiko
