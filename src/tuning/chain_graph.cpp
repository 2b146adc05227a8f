#include "furiko/tuning/chain_graph.h"

#include "furiko/document/movers.h"

#include <map>
#include <numeric>
#include <ranges>
#include <set>
#include <utility>

namespace furiko {
namespace {

/// Returns the indices of the group at `centre`, the groups that feed it and the groups that it feeds.
std::set<int> chainedGroups(const Document &document, const Status &status, int centre)
{
    std::set<int> members{centre};
    for (std::vector<int> open{centre}; !open.empty();) {
        const Group &group = *document.groups[open.back()]->group;
        open.pop_back();
        for (const Input &input : group.inputs) {
            for (const int driver : status.driversOf(input.parameter)) {
                if (members.insert(driver).second)
                    open.push_back(driver);
            }
        }
    }

    std::set<std::string_view> fed;
    const auto isFed = [&](const Input &input) { return fed.contains(input.parameter); };
    for (int i = centre; i < document.groupCount(); ++i) {
        const Group &group = *document.groups[i]->group;
        if (i != centre && !(status[i].isActive() && std::ranges::any_of(group.inputs, isFed)))
            continue;
        members.insert(i);
        for (const Output &output : group.outputs)
            fed.insert(output.parameter);
    }
    return members;
}

/// If `read` is given, only the outputs in it get nodes of their own.
ChainGraph graphOf(const Document &document, const Status &status, const std::set<int> &positions,
                   const std::set<std::string> *read)
{
    ChainGraph graph;
    const auto add = [&](std::string label, std::optional<GroupKey> group, int column) {
        graph.rowCounts.resize(std::max<std::size_t>(graph.rowCounts.size(), column + 1));
        graph.nodes.push_back({std::move(label), group, column, graph.rowCounts[column]++});
        return static_cast<int>(graph.nodes.size()) - 1;
    };
    std::map<std::string, int> parameters;
    const auto nodeOf = [&](const std::string &id, int column) {
        const Parameter *parameter = document.parameters->find(id);
        const auto [known, isNew] = parameters.try_emplace(id);
        if (isNew)
            known->second = add(parameter ? parameter->label() : id, {}, column);
        return known->second;
    };

    std::vector<std::pair<std::string, int>> readTooEarly;
    for (const int index : positions) {
        const GroupEntry &entry = *document.groups[index];
        std::vector<int> sources;
        int column = 1;
        for (const Input &input : entry.group->inputs) {
            const std::span<const int> drivers = status.driversOf(input.parameter);
            if (!drivers.empty() && drivers.front() >= index) {
                readTooEarly.emplace_back(input.parameter, index);
                continue;
            }
            sources.push_back(nodeOf(input.parameter, 0));
            column = std::max(column, graph.nodes[sources.back()].column + 1);
        }
        const int node = add(entry.group->label(), entry.key, column);
        for (const int source : sources)
            graph.edges.push_back({source, node});
        const auto drive = [&](int target) {
            graph.edges.push_back({node, target});
            graph.nodes[target].driver = entry.key;
        };
        Group unread;
        for (const Output &output : entry.group->outputs) {
            if (read && !(status[index].isActive() && read->contains(output.parameter)))
                unread.outputs.push_back(output);
            else
                drive(nodeOf(output.parameter, column + 1));
        }
        if (const std::size_t count = unread.outputs.size(); count > 0)
            drive(add(whatItMoves(unread, *document.parameters)
                          + (count > 1 ? " ×" + std::to_string(count) : ""),
                      {}, column + 1));
    }
    for (const auto &[parameter, index] : readTooEarly) {
        const int source = nodeOf(parameter, 0);
        const auto reader =
            std::ranges::find(graph.nodes, document.groups[index]->key, &ChainGraph::Node::group);
        graph.edges.push_back({source, static_cast<int>(reader - graph.nodes.begin()), true});
    }
    return graph;
}

void layOutAsTree(ChainGraph &graph)
{
    std::vector<ChainGraph::Node> &nodes = graph.nodes;
    std::vector<std::optional<int>> parents(nodes.size());
    for (const ChainGraph::Edge &edge : graph.edges) {
        const int column = nodes[edge.from].column;
        if (std::optional<int> &parent = parents[edge.to];
            column < nodes[edge.to].column && (!parent || column > nodes[*parent].column))
            parent = edge.from;
    }
    std::vector<int> byColumn(nodes.size());
    std::iota(byColumn.begin(), byColumn.end(), 0);
    std::ranges::stable_sort(byColumn, {}, [&](int node) { return nodes[node].column; });
    std::vector<int> heights(nodes.size());
    for (const int node : byColumn | std::views::reverse) {
        heights[node] = std::max(heights[node], 1);
        if (parents[node])
            heights[*parents[node]] += heights[node];
    }
    int rowCount = 0;
    std::vector<int> nextRows(nodes.size());
    for (const int node : byColumn) {
        int &next = parents[node] ? nextRows[*parents[node]] : rowCount;
        nextRows[node] = std::exchange(next, next + heights[node]);
        nodes[node].row = nextRows[node] + (heights[node] - 1) / 2;
    }
    std::ranges::fill(graph.rowCounts, rowCount);
}

} // namespace

ChainGraph chainAround(const Document &document, const Status &status, GroupKey key)
{
    return graphOf(document, status, chainedGroups(document, status, *document.indexOf(key)), nullptr);
}

ChainGraph wholeWiring(const Document &document, const Status &status)
{
    std::set<int> positions;
    std::set<std::string> read;
    for (int i = 0; i < document.groupCount(); ++i) {
        positions.insert(i);
        std::ranges::transform(document.groups[i]->group->inputs, std::inserter(read, read.end()),
                               &Input::parameter);
    }
    ChainGraph graph = graphOf(document, status, positions, &read);
    layOutAsTree(graph);
    return graph;
}

} // namespace furiko
