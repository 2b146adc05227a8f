#include "furiko/tuning/chain_graph.h"

#include <map>
#include <set>

namespace furiko {
namespace {

/// Positions in the list.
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

} // namespace

ChainGraph chainAround(const Document &document, const Status &status, GroupKey key)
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
    for (const int index : chainedGroups(document, status, *document.indexOf(key))) {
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
        for (const Output &output : entry.group->outputs)
            graph.edges.push_back({node, nodeOf(output.parameter, column + 1)});
    }
    for (const auto &[parameter, index] : readTooEarly) {
        const int source = nodeOf(parameter, 0);
        const auto reader =
            std::ranges::find(graph.nodes, document.groups[index]->key, &ChainGraph::Node::group);
        graph.edges.push_back({source, static_cast<int>(reader - graph.nodes.begin()), true});
    }
    return graph;
}

} // namespace furiko
