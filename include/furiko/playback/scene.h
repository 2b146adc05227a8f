#pragma once

#include "furiko/core/parameters.h"
#include "furiko/core/shared.h"
#include "furiko/model/mapping.h"
#include "furiko/model/model.h"
#include "furiko/physics/group.h"

#include "furiko/physics/group_key.h"
#include <optional>
#include <vector>

namespace furiko {

/// All that it takes to play a document.
struct Scene {
    struct Entry {
        GroupKey key{};
        Shared<Group> group;

        bool operator==(const Entry &) const = default;
    };

    Shared<ParameterTable> parameters;
    std::vector<Entry> groups; ///< In evaluation order.
    float fps = unlimitedFps;
    std::optional<Shared<Model>> model; ///< Its rig has the same parameters.

    Shared<Mappings> mappings;
    bool isVts = false;            ///< The pointer too goes through the mappings.
    std::optional<int> idleMotion; ///< Of the model, to loop while it idles.
    PartOpacityRule partOpacityRule = PartOpacityRule::OnlyThroughPose;

    std::optional<int> indexOf(GroupKey key) const;

    /// Valid for as long as the scene is.
    std::vector<const Group *> groupPointers() const;

    bool operator==(const Scene &) const = default;
};

} // namespace furiko
