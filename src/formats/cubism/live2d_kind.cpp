#include "cubism/live2d_kind.h"

#include <algorithm>
#include <array>

namespace furiko {

namespace {

constexpr Message otherKind{Severity::Error, "wrong-kind", FURIKO_TEXT("this is a Live2D %1 file, not a %2")};
constexpr Message isCubism2{Severity::Error, "wrong-kind",
                            FURIKO_TEXT("this is a Cubism 2 %1; Furiko reads the %2 of Cubism 3 and later")};

struct Kind {
    std::string_view name;
    std::array<std::string_view, 2> keys; ///< These keys identify the kind; the second may be empty.
    bool cubism2 = false;
};

// The first that matches counts.
constexpr std::array<Kind, 11> kinds{{
    {"physics3.json", {"PhysicsSettings"}},
    {"model3.json", {"FileReferences"}},
    {"motion3.json", {"Curves"}},
    {"cdi3.json", {"Parameters", "Version"}},
    {"exp3.json", {"Parameters"}},
    {"pose3.json", {"Groups", "Type"}},
    {"userdata3.json", {"UserData"}},
    {"physics.json", {"physics_hair"}, true},
    {"model.json", {"model", "textures"}, true},
    {"pose.json", {"parts_visible"}, true},
    {"exp.json", {"params", "type"}, true},
}};

} // namespace

void refuseOtherKinds(const JsonNode &root, std::string_view expected)
{
    const auto present = [&](std::string_view key) { return key.empty() || root.find(key); };
    const auto kind =
        std::ranges::find_if(kinds, [&](const Kind &k) { return std::ranges::all_of(k.keys, present); });
    if (kind != kinds.end() && kind->name != expected)
        root.fail(kind->cubism2 ? isCubism2 : otherKind, {std::string(kind->name), std::string(expected)});
}

} // namespace furiko
