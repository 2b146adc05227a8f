#include "furiko/model/face_take.h"

#include <cmath>

namespace furiko {
namespace {

constexpr std::string_view customInputPrefix = "Input:";

} // namespace

bool isFaceCurve(const Curve &curve)
{
    return (curve.target == Curve::Target::Model && faceInputs()->contains(curve.id)) || customInputOf(curve);
}

bool isOfFace(const Take &take)
{
    return std::ranges::any_of(take.curves, isFaceCurve);
}

Curve customInputCurve(const std::string &name)
{
    return {Curve::Target::Model, std::string(customInputPrefix) + name};
}

std::optional<std::string> customInputOf(const Curve &curve)
{
    if (curve.target != Curve::Target::Model || !curve.id.starts_with(customInputPrefix))
        return std::nullopt;
    return curve.id.substr(customInputPrefix.size());
}

Shared<ParameterTable> recordedInputsOf(const Face &first)
{
    if (!first.custom)
        return faceInputs();
    std::vector<Parameter> inputs = faceInputs()->list();
    for (const auto &[name, value] : **first.custom)
        inputs.push_back({name});
    return ParameterTable(std::move(inputs));
}

void addFace(TakeRecorder &recorder, float time, const Face &face)
{
    std::vector values(face.values.begin(), face.values.end());
    for (int i = faceInputCount; i < recorder.table().size(); ++i)
        values.push_back(face.customValue(recorder.table()[i].id).value_or(0));
    recorder.add(time, values);
}

Take faceTakeFrom(const TakeRecorder &recorder, std::string name)
{
    Take take = recorder.take(std::move(name));
    std::erase_if(take.curves, [](const Curve &curve) { return !faceInputs()->contains(curve.id); });
    if (take.curves.empty()) // A face that kept still is a face all the same.
        take.curves.push_back(recorder.curveOf(0));
    for (Curve &curve : take.curves)
        curve.target = Curve::Target::Model;
    // A custom input is kept even if it stayed at 0, because its mappings are inactive without it.
    for (int i = faceInputCount; i < recorder.table().size(); ++i)
        take.curves.emplace_back(customInputCurve(recorder.table()[i].id)).keys = recorder.curveOf(i).keys;
    return recordedTake(std::move(take.name), take.duration, std::move(take.curves));
}

FaceReader::FaceReader(const Take &take)
{
    for (int i = 0; i < faceInputCount; ++i)
        m_curves[i] = take.curve(Curve::Target::Model, (*faceInputs())[i].id);
    for (const Curve &curve : take.curves) {
        if (const std::optional<std::string> name = customInputOf(curve))
            m_customCurves.emplace(*name, &curve);
    }
}

Face FaceReader::at(float time) const
{
    Face face;
    for (int i = 0; i < faceInputCount; ++i) {
        if (const float value = m_curves[i] ? m_curves[i]->valueAt(time) : face.values[i];
            std::isfinite(value))
            face.values[i] = value;
    }
    CustomInputs custom;
    for (const auto &[name, curve] : m_customCurves) {
        if (const float value = curve->valueAt(time); std::isfinite(value))
            custom.emplace_hint(custom.end(), name, value);
    }
    if (!custom.empty())
        face.custom = std::move(custom);
    return face;
}

} // namespace furiko
