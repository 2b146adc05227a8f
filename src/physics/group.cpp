#include "furiko/physics/group.h"

#include <algorithm>

namespace furiko {

bool Group::reads(const std::string &parameter) const
{
    return std::ranges::find(inputs, parameter, &Input::parameter) != inputs.end();
}

bool Group::drives(const std::string &parameter) const
{
    return std::ranges::find(outputs, parameter, &Output::parameter) != outputs.end();
}

std::vector<std::string> Group::parameters() const
{
    std::vector<std::string> ids;
    const auto add = [&](const std::string &parameter) {
        if (std::ranges::find(ids, parameter) == ids.end())
            ids.push_back(parameter);
    };
    for (const Input &input : inputs)
        add(input.parameter);
    for (const Output &output : outputs)
        add(output.parameter);
    return ids;
}

} // namespace furiko
