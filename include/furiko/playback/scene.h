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

/// Holds everything that is needed to play a document.
struct Scene {
    struct Entry {
        GroupKey key{};
        Shared<Group> group;

        bool operator==(const Entry &) const = default;
    };

    Shared<ParameterTable> parameters;
    std::vector<Entry> groups; ///< The groups are in evaluation order.
    float fps = unlimitedFps;
    std::optional<Shared<Model>> model; ///< The model's rig has the same parameters as the scene.

    Shared<Mappings> mappings;
    bool isVts = false;            ///< As in VTube Studio, the pointer also goes through the mappings.
    std::optional<int> idleMotion; ///< This motion of the model loops while the model idles.
    PartOpacityRule partOpacityRule = PartOpacityRule::OnlyThroughPose;

    std::optional<int> indexOf(GroupKey key) const;

    /// Returns pointers that stay valid for as long as the scene does.
    std::vector<const Group *> groupPointers() const;

    bool operator==(const Scene &) const = default;
};

} // namespace furiko
