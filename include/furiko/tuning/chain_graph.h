#pragma once

#include "furiko/document/status.h"

namespace furiko {

/// Shows how parameters and groups feed each other, in columns from the host's parameters onward.
struct ChainGraph {
    struct Node {
        std::string label;
        std::optional<GroupKey> group; ///< This is empty in a parameter's node.
        int column = 0;
        int row = 0;
        std::optional<GroupKey> driver; ///< In a parameter's node, this group drives the parameter.
    };
    struct Edge {
        int from = 0;
        int to = 0;
        bool isBroken = false; ///< The group reads what it or a later group drives, so it misses that swing.
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;
    std::vector<int> rowCounts; ///< Each column has one entry.
};

/// Returns all groups as a tree in which each node lies beside the one that feeds it last. So rows count from
/// the top of the whole graph, and leave gaps. A group's outputs that no group reads share one node.
ChainGraph wholeWiring(const Document &document, const Status &status);
/// Returns the graph of a group and the active groups that feed it or that it feeds, however indirectly.
ChainGraph chainAround(const Document &document, const Status &status, GroupKey key);

} // namespace furiko
