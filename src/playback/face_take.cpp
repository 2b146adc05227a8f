#include "furiko/playback/face_take.h"

#include <cmath>

namespace furiko {
namespace {

bool isFaceCurve(const Curve &curve)
{
    return curve.target == Curve::Target::Model && faceInputs()->contains(curve.id);
}

} // namespace

bool isOfFace(const Take &take)
{
    return std::ranges::any_of(take.curves, isFaceCurve);
}

Take faceTakeFrom(const TakeRecorder &recorder, std::string name)
{
    Take take = recorder.take(std::move(name));
    if (take.curves.empty()) // A face that kept still is a face all the same.
        take.curves.push_back(recorder.curveOf(0));
    for (Curve &curve : take.curves)
        curve.target = Curve::Target::Model;
    return takeFrom(std::move(take));
}

FaceReader::FaceReader(const Take &take)
{
    for (int i = 0; i < faceInputCount; ++i)
        m_curves[i] = take.curve(Curve::Target::Model, (*faceInputs())[i].id);
}

Face FaceReader::at(float time) const
{
    Face face;
    for (int i = 0; i < faceInputCount; ++i) {
        if (const float value = m_curves[i] ? m_curves[i]->valueAt(time) : face.values[i];
            std::isfinite(value))
            face.values[i] = value;
    }
    return face;
}

Shared<Take> mappedTake(const Shared<Take> &take, const Mappings &mappings, const ParameterTable &table,
                        Idling idling)
{
    if (!isOfFace(*take))
        return take;
    std::vector<Parameter> mapped;
    for (const int target : Mapper(mappings, table).targets()) {
        if (!take->curve(Curve::Target::Parameter, table[target].id)
            && std::ranges::count(mapped, table[target]) == 0)
            mapped.push_back(table[target]);
    }
    TakeRecorder recorder(ParameterTable(std::move(mapped)));
    Mapper mapper(mappings, recorder.table());
    const FaceReader reader(*take);
    const TakeClock clock(*take, unlimitedFps);
    std::vector<float> pose = recorder.table().defaultPose();
    for (int frame = 0; frame < clock.frameCount; ++frame) {
        mapper.follow(reader.at(clock.timeOf(frame)), frame == 0 ? Mapper::atOnce : clock.frameSeconds());
        mapper.advanceIdling(frame > 0 && idling == Idling::On ? clock.frameSeconds() : 0);
        mapper.apply(pose);
        recorder.add(clock.timeOf(frame), pose);
    }

    Take result{.name = take->name, .duration = take->duration, .restrictedBeziers = take->restrictedBeziers};
    std::ranges::remove_copy_if(take->curves, std::back_inserter(result.curves), isFaceCurve);
    for (int i = 0; i < recorder.table().size(); ++i)
        result.curves.push_back(recorder.curveOf(i));
    return takeFrom(std::move(result));
}

} // namespace furiko
