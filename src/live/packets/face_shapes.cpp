#include "packets/face_shapes.h"

#include "furiko/core/text.h"

#include <cmath>
#include <unordered_map>

namespace furiko {

std::optional<Shape> shapeNamed(std::string_view name)
{
    using enum Shape;
    static const auto shapes = [] {
        std::unordered_map<std::string, Shape> all{{"eyeblinkleft", EyeBlinkLeft},
                                                   {"eyelookdownleft", EyeLookDownLeft},
                                                   {"eyelookinleft", EyeLookInLeft},
                                                   {"eyelookoutleft", EyeLookOutLeft},
                                                   {"eyelookupleft", EyeLookUpLeft},
                                                   {"eyewideleft", EyeWideLeft},
                                                   {"eyeblinkright", EyeBlinkRight},
                                                   {"eyelookdownright", EyeLookDownRight},
                                                   {"eyelookinright", EyeLookInRight},
                                                   {"eyelookoutright", EyeLookOutRight},
                                                   {"eyelookupright", EyeLookUpRight},
                                                   {"eyewideright", EyeWideRight},
                                                   {"jawopen", JawOpen},
                                                   {"mouthclose", MouthClose},
                                                   {"mouthleft", MouthLeft},
                                                   {"mouthright", MouthRight},
                                                   {"mouthsmileleft", MouthSmileLeft},
                                                   {"mouthsmileright", MouthSmileRight},
                                                   {"mouthfrownleft", MouthFrownLeft},
                                                   {"mouthfrownright", MouthFrownRight},
                                                   {"browdownleft", BrowDownLeft},
                                                   {"browdownright", BrowDownRight},
                                                   {"browinnerup", BrowInnerUp},
                                                   {"browouterupleft", BrowOuterUpLeft},
                                                   {"browouterupright", BrowOuterUpRight},
                                                   {"cheekpuff", CheekPuff},
                                                   {"tongueout", TongueOut}};
        for (const auto &[full, shape] : std::unordered_map(all)) {
            for (const std::string_view side : {"left", "right"}) {
                if (full.ends_with(side))
                    all.emplace(full.substr(0, full.size() - side.size()) + '_' + side.front(), shape);
            }
        }
        return all;
    }();
    const auto found = shapes.find(lowerCase(name));
    return found == shapes.end() ? std::nullopt : std::optional(found->second);
}

Face faceFromShapes(const Shapes &shapes)
{
    using enum Shape;
    const auto of = [&](Shape shape) { return shapes[static_cast<int>(shape)]; };
    Face face;
    const float resting = face[FaceInput::EyeOpenLeft];
    face[FaceInput::EyeOpenLeft] = resting * (1 - of(EyeBlinkLeft)) + (1 - resting) * of(EyeWideLeft);
    face[FaceInput::EyeOpenRight] = resting * (1 - of(EyeBlinkRight)) + (1 - resting) * of(EyeWideRight);
    face[FaceInput::EyeLeftX] = of(EyeLookInLeft) - of(EyeLookOutLeft);
    face[FaceInput::EyeRightX] = of(EyeLookOutRight) - of(EyeLookInRight);
    face[FaceInput::EyeLeftY] = of(EyeLookUpLeft) - of(EyeLookDownLeft);
    face[FaceInput::EyeRightY] = of(EyeLookUpRight) - of(EyeLookDownRight);
    face[FaceInput::MouthOpen] = of(JawOpen) - of(MouthClose);
    face[FaceInput::MouthSmile] +=
        (of(MouthSmileLeft) + of(MouthSmileRight) - of(MouthFrownLeft) - of(MouthFrownRight)) / 4;
    face[FaceInput::MouthX] = of(MouthLeft) - of(MouthRight);
    face[FaceInput::BrowLeftY] += (of(BrowInnerUp) + of(BrowOuterUpLeft)) / 4 - of(BrowDownLeft) / 2;
    face[FaceInput::BrowRightY] += (of(BrowInnerUp) + of(BrowOuterUpRight)) / 4 - of(BrowDownRight) / 2;
    face[FaceInput::CheekPuff] = of(CheekPuff);
    face[FaceInput::TongueOut] = of(TongueOut);
    return face;
}

HeadPosition positionFromMetres(float right, float up, float away)
{
    return {100 * right, 100 * up, 50 * away};
}

Packet foundFace(Face face, float x, float y, float z, const std::optional<HeadPosition> &position)
{
    using enum FaceInput;
    std::tie(face[FaceAngleX], face[FaceAngleY], face[FaceAngleZ]) = std::tuple(x, y, z);
    const auto isFinite = [](float value) { return std::isfinite(value); };
    if (!std::ranges::all_of(face.values, isFinite)
        || (position && !std::ranges::all_of(*position, isFinite)))
        return {};
    for (int i = 0; i < faceInputCount; ++i)
        face.values[i] = i < std::ssize(headAngles) ? std::remainder(face.values[i], 360.0f)
                                                    : (*faceInputs())[i].clamped(face.values[i]);
    face[Brows] = (face[BrowLeftY] + face[BrowRightY]) / 2;
    return {Packet::FaceFound, face, position};
}

} // namespace furiko
