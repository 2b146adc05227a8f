#pragma once

#include "furiko/model/mapping.h"
#include "furiko/model/take.h"

namespace furiko {

// A take of a face has a curve of the model for each tracking input. It names no parameter, so it plays on
// any model, through that model's mappings.

bool isFaceCurve(const Curve &curve);
bool isOfFace(const Take &take);
/// Returns a curve without keys for a custom input. Its id has a prefix, because a plugin may well call its
/// input LipSync or Opacity.
Curve customInputCurve(const std::string &name);
/// Returns the name of the custom input that a curve is for, or nothing for any other curve.
std::optional<std::string> customInputOf(const Curve &curve);

/// Returns the table for a recorder of faces: faceInputs(), and then the custom inputs that `first` has.
Shared<ParameterTable> recordedInputsOf(const Face &first);
/// Adds a face to a recorder of that table.
void addFace(TakeRecorder &recorder, float time, const Face &face);
/// Makes a take of a face. The recorder's table must be faceInputs(), or come from recordedInputsOf().
Take faceTakeFrom(const TakeRecorder &recorder, std::string name);

/// Reads faces from a take of a face. The take must outlive the reader.
class FaceReader
{
public:
    explicit FaceReader(const Take &take);

    Face at(float time) const;

private:
    std::array<const Curve *, faceInputCount> m_curves{};
    std::map<std::string, const Curve *> m_customCurves;
};

} // namespace furiko
