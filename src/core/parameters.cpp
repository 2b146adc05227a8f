#include "furiko/core/parameters.h"

#include "furiko/core/lists.h"
#include <utility>

namespace furiko {

ParameterTable::ParameterTable(std::vector<Parameter> parameters)
    : m_parameters(std::move(parameters))
{
    m_indices.reserve(m_parameters.size());
    for (int i = 0; i < size(); ++i)
        m_indices.try_emplace(m_parameters[i].id, i);
}

std::optional<int> ParameterTable::indexOf(const std::string &id) const
{
    if (const auto it = m_indices.find(id); it != m_indices.end())
        return it->second;
    return std::nullopt;
}

std::vector<int> ParameterTable::indicesOf(std::span<const std::string> ids) const
{
    std::vector<int> indices;
    for (const std::string &id : ids) {
        if (const std::optional<int> index = indexOf(id))
            indices.push_back(*index);
    }
    return indices;
}

const Parameter *ParameterTable::find(const std::string &id) const
{
    const std::optional<int> index = indexOf(id);
    return index ? &m_parameters[*index] : nullptr;
}

std::vector<float> ParameterTable::defaultPose() const
{
    return mapped(m_parameters, &Parameter::defaultValue);
}

} // namespace furiko
