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
    /// frame rate stays the document's.
    bool matchesOutputs = false;
};

/// An import, and an account of it that a dialog can show beforehand.
struct ImportResult {
    struct Arrival {
        int source = 0; ///< Its position in the source.
        GroupKey key{};
        bool replaces = false; ///< It took the place of the group that had this key.
    };

    Document document;
    std::vector<Arrival> imported;
    std::vector<GroupKey> disabled; ///< Custom groups that drove what an imported one does.
    std::vector<std::string> missingParameters;
};

/// The parameters that the wanted groups of `source` name and `document` does not have.
std::vector<std::string> foreignParameters(const Document &document, const Document &source,
                                           const ImportOptions &options);

/// Appends the groups of `source`, in order. The source's frame rate, if it has one, becomes the document's.

[[nodiscard]] Result<ImportResult> importGroups(Document document, const Document &source,
                                                const ImportOptions &options = {});

} // namespace furiko
