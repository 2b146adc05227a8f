#include "furiko/storage/take_files.h"

#include "furiko/core/text.h"
#include "furiko/formats/cubism/motion3.h"
#include "furiko/formats/text/take_csv.h"
#include "furiko/formats/text/trace_csv.h"
#include "furiko/model/face_take.h"
#include "furiko/storage/files.h"

#include <algorithm>

namespace furiko {

namespace {

constexpr Message movesNothing{Severity::Error, "empty-take",
                               FURIKO_TEXT("it has values for none of this rig's parameters")};
constexpr Message lastsTooLong{Severity::Error, "too-long",
                               FURIKO_TEXT("it lasts %1 s, but a take can last %2 s at most")};

ParameterTable withFaceInputs(const ParameterTable &parameters)
{
    std::vector<Parameter> columns = parameters.list();
    columns.insert(columns.end(), faceInputs()->begin(), faceInputs()->end());
    return ParameterTable(std::move(columns));
}

} // namespace

Take readTakeFile(const std::filesystem::path &path, const ParameterTable &parameters, Diagnostics &notes)
{
    const bool isJson = nameEndsWith(path, ".json");
    const Shared<std::string> bytes = readFile(path, isJson ? motion3SizeLimit : FrameTable::sizeLimit);
    Motion motion =
        isJson ? readMotion3(*bytes, path) : readTakeCsv(*bytes, path, withFaceInputs(parameters), notes);
    for (Curve &curve : motion.curves) {
        if (!parameters.contains(curve.id) && faceInputs()->contains(curve.id))
            curve.target = Curve::Target::Model;
    }
    if (!isOfFace(motion) && std::ranges::none_of(motion.curves, [&](const Curve &curve) {
            return parameters.contains(curve.id);
        }))
        throw Error({movesNothing, {}, {path}});
    if (motion.duration > limits::takeSeconds)
        throw Error(
            {lastsTooLong, {formatNumber(motion.duration), formatNumber(limits::takeSeconds)}, {path}});
    if (!isJson)
        return recordedTake(bareName(path), motion.duration, std::move(motion.curves));
    motion.original = bytes;
    return motion;
}

} // namespace furiko
