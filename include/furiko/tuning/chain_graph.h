#pragma once

#include "furiko/document/status.h"

namespace furiko {

/// How parameters and groups chain, in columns from the host's parameters onward.
struct ChainGraph {
    struct Node {
        std::string label;
        std::optional<GroupKey> group; ///< Nothing for a parameter.
        int column = 0;
        int row = 0;
        std::optional<GroupKey> driver; ///< Of a parameter.
    };
    struct Edge {
        int from = 0;
        int to = 0;
        bool isBroken =
            false; ///< A group reads what it or a later one drives, and so does not see that swing.
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;
    std::vector<int> rowCounts; ///< For each column.
};

/// All groups, as a tree in which each node lies beside the one that feeds it last. So rows count from the
/// top of the whole graph, and leave gaps. The outputs of a group that no other reads are one node.
ChainGraph wholeWiring(const Document &document, const Status &status);
/// A group with the active groups that feed it or that it feeds, however indirectly.
ChainGraph chainAround(const Document &document, const Status &status, GroupKey key);

} // namespace furiko
