#include "furiko/core/geometry.h"
#include "packets/face_shapes.h"

#include <boost/endian/conversion.hpp>

#include <cmath>

namespace furiko {
namespace {

using boost::endian::order;

/// The caller has seen to it that there are four bytes.
template <typename Value, order byteOrder>
Value valueAt(std::string_view bytes, std::size_t offset)
{
    return boost::endian::endian_load<Value, 4, byteOrder>(
        reinterpret_cast<const unsigned char *>(bytes.data() + offset));
}

} // namespace

Packet readOpenSeeFace(std::string_view bytes)
{
    using enum FaceInput;
    constexpr std::size_t faceSize = 1785;
    constexpr std::size_t eyesAt = 20, validAt = 28, eulerAt = 49, translationAt = 61, pointsAt = 889,
                          featuresAt = 1729;
    constexpr float fullGaze = 0.7f;       // This is the tangent of the widest gaze angle.
    constexpr float metresPerUnit = 0.16f; // OpenSeeFace's model of a face is 0.9 units wide.
    if (bytes.empty() || bytes.size() % faceSize != 0 || bytes.size() > packetSizeLimit)
        return {};
    const auto at = [&](std::size_t start, std::size_t index) {
        return valueAt<float, order::little>(bytes, start + 4 * index);
    };
    if (bytes[validAt] == 0)
        return {Packet::Partial};

    Face face;
    // OpenSeeFace names the user's sides, and the avatar is a mirror.
    face[EyeOpenLeft] *= at(eyesAt, 0);
    face[EyeOpenRight] *= at(eyesAt, 1);
    for (const auto &[pupil, x, y] :
         {std::tuple(std::size_t{66}, EyeLeftX, EyeLeftY), {67, EyeRightX, EyeRightY}}) {
        const auto gaze = [&, point = pupil](std::size_t axis) {
            return at(pointsAt, 3 * point + axis) - at(pointsAt, 3 * (point + 2) + axis);
        };
        if (const float depth = std::abs(gaze(2)) * fullGaze; depth != 0)
            std::tie(face[x], face[y]) = std::pair(-gaze(0) / depth, -gaze(1) / depth);
    }
    face[MouthOpen] = at(featuresAt, 12);
    face[MouthSmile] -= (at(featuresAt, 8) + at(featuresAt, 10)) / 4; // A raised corner is negative.
    face[BrowLeftY] += at(featuresAt, 6) / 2;
    face[BrowRightY] += at(featuresAt, 3) / 2;
    const auto metres = [&](std::size_t axis) { return metresPerUnit * at(translationAt, axis); };
    return foundFace(face, -at(eulerAt, 1), 180 - at(eulerAt, 0), at(eulerAt, 2) - 90,
                     positionFromMetres(metres(1), metres(0), -metres(2)));
}

Packet readLiveLink(std::string_view bytes)
{
    constexpr char version = 6;
    constexpr std::size_t timecodeSize = 16;
    constexpr std::size_t valueCount = 61;
    if (!bytes.starts_with(version) || bytes.size() > packetSizeLimit)
        return {};
    bytes.remove_prefix(1);
    for (int name = 0; name < 2; ++name) { // This skips the names of the device and the subject.
        if (bytes.size() < 4 || valueAt<std::uint32_t, order::big>(bytes, 0) > bytes.size() - 4)
            return {};
        bytes.remove_prefix(4 + valueAt<std::uint32_t, order::big>(bytes, 0));
    }
    if (bytes.size() <= timecodeSize || bytes[timecodeSize] == 0)
        return {Packet::FaceLost};
    bytes.remove_prefix(timecodeSize);
    if (bytes.front() != valueCount || bytes.size() != 1 + 4 * valueCount)
        return {};

    std::array<float, valueCount> values{};
    for (std::size_t i = 0; i < valueCount; ++i) {
        if (values[i] = valueAt<float, order::big>(bytes, 1 + 4 * i); !std::isfinite(values[i]))
            return {};
    }
    Shapes shapes{};
    std::copy_n(values.begin(), shapes.size(), shapes.begin());
    const std::span head = std::span(values).subspan(shapes.size());
    return foundFace(faceFromShapes(shapes), degrees(head[0]), degrees(head[1]), degrees(head[2]));
}

} // namespace furiko
