#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace furiko {

/// Describes one of the numbers that pose a model.
struct Parameter {
    std::string id;
    float minimum = -1;
    float maximum = 1;
    float defaultValue = 0;
    std::string name;     ///< The rigger chooses this display name. It may be empty.
    std::string folder;   ///< The parameter is listed under this heading. It may be empty.
    bool guessed = false; ///< The range comes from neither a model, the standard nor the user.

    const std::string &label() const { return name.empty() ? id : name; }
    float middle() const { return minimum + halfRange(); }
    float halfRange() const { return maximum / 2 - minimum / 2; }
    float clamped(float value) const { return std::clamp(value, minimum, maximum); }

    bool operator==(const Parameter &) const = default;
};

/// Holds a model's parameters in order, with look-up by id. A pose has one float for each parameter.
class ParameterTable
{
public:
    ParameterTable() = default;
    /// If two parameters share an id, look-up finds the first.
    explicit ParameterTable(std::vector<Parameter> parameters);

    int size() const { return static_cast<int>(m_parameters.size()); }
    const Parameter &operator[](int index) const { return m_parameters[index]; }
    auto begin() const { return m_parameters.begin(); }
    auto end() const { return m_parameters.end(); }
    const std::vector<Parameter> &list() const { return m_parameters; }

    std::optional<int> indexOf(const std::string &id) const;
    /// Returns the indices of the ids, skipping any id that the table lacks.
    std::vector<int> indicesOf(std::span<const std::string> ids) const;
    /// Returns the parameter with this id, or null if there is none.
    const Parameter *find(const std::string &id) const;
    bool contains(const std::string &id) const { return m_indices.contains(id); }

    std::vector<float> defaultPose() const;

    bool operator==(const ParameterTable &other) const { return m_parameters == other.m_parameters; }

private:
    std::vector<Parameter> m_parameters;
    std::unordered_map<std::string, int> m_indices;
};

} // namespace furiko
