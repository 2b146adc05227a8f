#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"
#include "furiko/model/motion.h"

namespace furiko {

// A motion is either part of the model, and is delivered with it, or only the project's, and is called a
// take.

/// Says where a motion is in a document.
struct MotionPlace {
    bool isInModel = false;
    int index = 0;
};

/// Returns null if the document has no take of that name.
const Shared<Take> *findTake(const Document &document, std::string_view name);
/// Returns the first take of that name, or else the first such motion of the model.
std::optional<MotionPlace> findMotion(const Document &document, std::string_view name,
                                      bool prefersModel = false);
const Shared<Motion> &motionAt(const Document &document, MotionPlace place);
/// Returns the name, with a number after it if a take or a motion of the model has it.
std::string freeMotionName(const Document &document, const std::string &wanted);

/// Adds a motion as the last take, with a number after its name if another take has that.
[[nodiscard]] Result<Document> addTake(Document document, Motion motion);
/// Adds a motion as the last of the model's. Without a group, it gets the unnamed one.
[[nodiscard]] Result<Document> addToModel(Document document, Motion motion);
/// Replaces a motion. Where the model lists one file in several groups, they all get the new curves.
[[nodiscard]] Result<Document> withMotion(Document document, MotionPlace place, Motion motion);
[[nodiscard]] Document withoutMotion(Document document, MotionPlace place);

/// Returns the value that a parameter, a part or the model has while no curve sets it.
float restingValueOf(const Document &document, const CurveName &curve);

/// Says what will keep a curve from playing as it is keyed.
enum class Override {
    None,
    Physics,  ///< A group writes its parameter.
    Tracking, ///< In VTube Studio, the face outranks an idle motion.
    Vts,      ///< So do VTube Studio's own blinking and breathing.
    NoPose,   ///< The native and web runtimes show and hide only the parts that a pose3.json lists.
};
inline constexpr std::array<std::string_view, 5> overrideNames{"none", "physics", "tracking", "vts",
                                                               "no_pose"};

/// Returns what overrides each of the curves, if the motion had them.
std::vector<Override> overridesOf(const Document &document, const Motion &motion,
                                  std::span<const CurveName> curves);

} // namespace furiko
