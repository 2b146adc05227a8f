#pragma once

#include "furiko/formats/cubism/model_files.h"
#include "furiko/formats/text/json.h"

namespace furiko {

/// Returns a name that no file of the model has, on any system.
using FreeName = std::function<std::string(const std::string &stem, const std::string &ending)>;

/// Returns the entry of a model3.json for a motion that is not listed yet. `sound` may be empty.
Json motionEntryOf(const Motion &motion, const std::string &file, const std::string &sound);
/// Returns the stem and the ending that a motion's sound is delivered under.
std::pair<std::string, std::string> soundNameOf(const MotionSound &sound);

/// Writes the model's motions into `result`, which starts as the files of `source`. Returns a function that
/// brings the model3.json up to date.
std::function<void(Json &)> updateMotions(const Model &model, const ModelSource &source, ModelSource &result,
                                          const FreeName &freeName);

} // namespace furiko
