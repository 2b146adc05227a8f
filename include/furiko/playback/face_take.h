#pragma once

#include "furiko/playback/mapping.h"
#include "furiko/playback/take.h"

namespace furiko {

// A take of a face has a curve of the model for each tracking input. It names no parameter, so it plays on
// any model, through that model's mappings.

bool isOfFace(const Take &take);
/// From a recorder of faceInputs().
Take faceTakeFrom(const TakeRecorder &recorder, std::string name);

/// A take of a face, bound to the inputs. The take must outlive it.
class FaceReader
{
public:
    explicit FaceReader(const Take &take);

    Face at(float time) const;

private:
    std::array<const Curve *, faceInputCount> m_curves{};
};

enum class Idling { Off, On };

/// With a curve for each mapped parameter in place of those of the face. Any other take stays as it is.
Shared<Take> mappedTake(const Shared<Take> &take, const Mappings &mappings, const ParameterTable &table,
                        Idling idling = Idling::On);

} // namespace furiko
