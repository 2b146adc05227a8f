#include "furiko/document/status.h"

#include <string_view>
#include <unordered_set>

namespace furiko {

namespace {

constexpr Message switchedOff{Severity::Notice, "off", FURIKO_TEXT("it is switched off")};
constexpr Message missingParameter{Severity::Error, "missing-parameter",
                                   FURIKO_TEXT("the model has no parameter %1")};
constexpr Message noInput{Severity::Notice, "no-input", FURIKO_TEXT("it has no input")};
constexpr Message noOutput{Severity::Notice, "no-output", FURIKO_TEXT("it has no output")};
constexpr Message readsOwnOutput{Severity::Warning, "reads-own-output",
                                 FURIKO_TEXT("it reads its own output %1")};
constexpr Message replacedByCustom{Severity::Notice, "replaced",
                                   FURIKO_TEXT("it is replaced by “%1”, which drives %2")};
constexpr Message alreadyDriven{Severity::Notice, "shared-output", FURIKO_TEXT("“%1” already drives %2")};

const std::string *firstMissing(const Group &group, const ParameterTable &parameters)
{
    for (const Input &input : group.inputs) {
        if (!parameters.contains(input.parameter))
            return &input.parameter;
    }
    for (const Output &output : group.outputs) {
        if (!parameters.contains(output.parameter))
            return &output.parameter;
    }
    return nullptr;
}

/// Free wiring leaves the group active, with the first rule that it breaks as its issue.
void noteBrokenRule(GroupStatus &status, const GroupEntry &entry, Diagnostic rule)
{
    if (!status.issue)
        status.issue = std::move(rule);
    if (!entry.freeWiring) {
        status.state = GroupState::Invalid;
        status.issue->message.severity = Severity::Error;
    }
}

GroupStatus ownStatus(const GroupEntry &entry, const ParameterTable &parameters)
{
    if (!entry.enabled)
        return {GroupState::Off, Diagnostic{switchedOff}};
    if (const std::string *missing = firstMissing(*entry.group, parameters))
        return {.state = GroupState::Invalid,
                .issue = Diagnostic{missingParameter, {*missing}},
                .isDangling = entry.freeWiring};
    GroupStatus status;
    if (Diagnostics faults = wiringFaults(*entry.group); !faults.empty())
        noteBrokenRule(status, entry, std::move(faults.front()));
    return status;
}

} // namespace

Diagnostics wiringFaults(const Group &group)
{
    Diagnostics faults;
    if (group.inputs.empty())
        faults.push_back({noInput});
    if (group.outputs.empty())
        faults.push_back({noOutput});
    const auto loop =
        std::ranges::find_if(group.inputs, [&](const Input &input) { return group.drives(input.parameter); });
    if (loop != group.inputs.end())
        faults.push_back({readsOwnOutput, {loop->parameter}});
    return faults;
}

std::vector<bool> needFreeWiring(std::span<const Group> groups)
{
    std::unordered_set<std::string_view> driven;
    const auto isDriven = [&](const Output &output) { return driven.contains(output.parameter); };
    std::vector<bool> needs;
    for (const Group &group : groups) {
        needs.push_back(!wiringFaults(group).empty() || std::ranges::any_of(group.outputs, isDriven));
        for (const Output &output : group.outputs)
            driven.insert(output.parameter);
    }
    return needs;
}

Status::Status(const Document &document)
{
    m_groups.reserve(document.groups.size());
    for (const Shared<GroupEntry> &entry : document.groups)
        m_groups.push_back(ownStatus(*entry, *document.parameters));
    markReplaced(document);
    assignDrivers(document);
}

void Status::markReplaced(const Document &document)
{
    const auto isGenerated = [](const Shared<GroupEntry> &entry) { return entry->origin != Origin::Custom; };
    if (std::ranges::none_of(document.groups, isGenerated))
        return;

    std::unordered_map<std::string_view, const GroupEntry *> customDrivers;
    for (int i = 0; i < document.groupCount(); ++i) {
        if (isGenerated(document.groups[i]) || !m_groups[i].isActive())
            continue;
        for (const Output &output : document.groups[i]->group->outputs)
            customDrivers.try_emplace(output.parameter, &*document.groups[i]);
    }

    for (int i = 0; i < document.groupCount(); ++i) {
        const Shared<GroupEntry> &entry = document.groups[i];
        if (!isGenerated(entry) || entry->freeWiring)
            continue;
        for (const Output &output : entry->group->outputs) {
            const auto driver = customDrivers.find(output.parameter);
            if (m_groups[i].isActive() && driver != customDrivers.end()) {
                const Diagnostic why{replacedByCustom, {driver->second->group->label(), output.parameter}};
                m_groups[i] = {GroupState::Replaced, why, driver->second->key};
            }
        }
    }
}

void Status::assignDrivers(const Document &document)
{
    m_drivers.reserve(document.parameters->size());
    for (int i = 0; i < document.groupCount(); ++i) {
        const GroupEntry &entry = *document.groups[i];
        for (const Output &output : entry.group->outputs) {
            const std::span<const int> earlier = driversOf(output.parameter);
            if (m_groups[i].isActive() && !earlier.empty()) {
                const std::string &winner = document.groups[earlier.front()]->group->label();
                noteBrokenRule(m_groups[i], entry, {alreadyDriven, {winner, output.parameter}});
            }
        }
        if (!m_groups[i].isActive())
            continue;
        for (const Output &output : entry.group->outputs) {
            std::vector<int> &drivers = m_drivers[output.parameter];
            if (drivers.empty() || drivers.back() != i)
                drivers.push_back(i);
        }
    }
}

int Status::activeCount() const
{
    return static_cast<int>(std::ranges::count_if(m_groups, &GroupStatus::isActive));
}

std::span<const int> Status::driversOf(const std::string &parameter) const
{
    const auto it = m_drivers.find(parameter);
    return it == m_drivers.end() ? std::span<const int>() : it->second;
}

} // namespace furiko
