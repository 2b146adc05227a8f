#include "furiko/core/geometry.h"
#include "furiko/core/math.h"
#include "furiko/core/text.h"
#include "packets/face_shapes.h"

#include <osc/OscReceivedElements.h>

#include <boost/endian/conversion.hpp>
#include <cmath>

namespace furiko {
namespace {

/// The bones run from the hips to the head, and the eyes follow.
constexpr std::array<std::string_view, 8> boneNames{"Hips", "Spine", "Chest",   "UpperChest",
                                                    "Neck", "Head",  "LeftEye", "RightEye"};
constexpr std::size_t leftEyeBone = 6;

enum VrmPreset {
    A,
    I,
    U,
    E,
    O,
    Joy,
    Fun,
    Sorrow,
    BlinkBoth,
    BlinkLeft,
    BlinkRight,
    LookLeft,
    LookRight,
    LookUp,
    LookDown,
    PresetCount
};
/// Each preset has its VRM 0 name and its VRM 1 name.
constexpr std::array<std::array<std::string_view, 2>, PresetCount> presetNames{{{"a", "aa"},
                                                                                {"i", "ih"},
                                                                                {"u", "ou"},
                                                                                {"e", "ee"},
                                                                                {"o", "oh"},
                                                                                {"joy", "happy"},
                                                                                {"fun", "relaxed"},
                                                                                {"sorrow", "sad"},
                                                                                {"blink", "blink"},
                                                                                {"blink_l", "blinkleft"},
                                                                                {"blink_r", "blinkright"},
                                                                                {"lookleft", "lookleft"},
                                                                                {"lookright", "lookright"},
                                                                                {"lookup", "lookup"},
                                                                                {"lookdown", "lookdown"}}};

/// oscpack adds a bundle's sizes up in 32 bits, so one of -4 would keep it in its loop for ever.
bool holdsItsElements(std::string_view bundle)
{
    constexpr std::size_t headerSize = 16;
    std::uint64_t end = headerSize;
    while (end + 4 <= bundle.size())
        end += std::uint64_t{4}
               + boost::endian::load_big_u32(reinterpret_cast<const unsigned char *>(&bundle[end]));
    return end == bundle.size();
}

float finiteFloat(const osc::ReceivedMessageArgument &argument)
{
    const float value = argument.AsFloat();
    if (!std::isfinite(value))
        throw osc::MalformedMessageException();
    return value;
}

/// Gives each input the value of whichever face is farther from rest. Senders send every clip of their
/// avatar, driven or not, so neither set can be trusted alone; and to add them would double what both drive.
Face combinedFace(Face face, const Face &other)
{
    for (int i = 0; i < faceInputCount; ++i) {
        const Parameter &input = (*faceInputs())[i];
        const auto distance = [&](const Face &of) {
            return std::abs(input.clamped(of.values[i]) - input.defaultValue);
        };
        if (distance(other) > distance(face))
            face.values[i] = other.values[i];
    }
    return face;
}

} // namespace

class VmcReader::Avatar
{
public:
    /// Throws osc::Exception.
    void readElement(std::string_view element, int depth)
    {
        constexpr int deepestBundle = 8;
        const osc::ReceivedPacket packet(element.data(), element.size());
        if (packet.IsMessage())
            return readMessage(osc::ReceivedMessage(packet));
        if (depth > deepestBundle || !holdsItsElements(element))
            throw osc::MalformedBundleException();
        const osc::ReceivedBundle bundle(packet);
        for (auto inner = bundle.ElementsBegin(); inner != bundle.ElementsEnd(); ++inner)
            readElement({inner->Contents(), static_cast<std::size_t>(inner->Size())}, depth + 1);
    }

    /// Returns the packet for the datagram that has just been read.
    Packet finish()
    {
        if (!std::exchange(m_hasChanged, false))
            return {Packet::Partial};
        if (m_isLost)
            return {Packet::FaceLost};
        Quaternion head;
        Offset moved{};
        for (const Bone &bone : std::span(m_bones).first(leftEyeBone)) {
            // The bone's first offset is taken away, so that a bone that is sent late makes no jump.
            const Offset turned = head.turned(bone.offset);
            for (std::size_t axis = 0; axis < moved.size(); ++axis)
                moved[axis] += turned[axis] - bone.firstOffset.value_or(Offset())[axis];
            head = head * bone.turn;
        }
        const Face face = combinedFace(combinedFace(faceFromShapes(m_applied.shapes), faceFromPresets()),
                                       faceFromEyeBones());
        return foundFace(face, head.yaw(), head.pitch(), head.roll(),
                         positionFromMetres(-moved[0], moved[1], -moved[2]));
    }

private:
    using Offset = std::array<float, 3>; ///< Metres, on the axes of a Quaternion.

    /// On Unity's axes: x is the avatar's right, y up and z forward.
    struct Quaternion {
        float x = 0, y = 0, z = 0, w = 1;

        Quaternion operator*(const Quaternion &b) const
        {
            return {w * b.x + x * b.w + y * b.z - z * b.y, w * b.y - x * b.z + y * b.w + z * b.x,
                    w * b.z + x * b.y - y * b.x + z * b.w, w * b.w - x * b.x - y * b.y - z * b.z};
        }

        Offset turned(const Offset &v) const
        {
            const Quaternion result = *this * Quaternion{v[0], v[1], v[2], 0} * Quaternion{-x, -y, -z, w};
            return {result.x, result.y, result.z};
        }

        // These return degrees, with the signs that a Face uses.
        float yaw() const { return -degrees(math::atan2(2 * (x * z + w * y), 1 - 2 * (x * x + y * y))); }
        float pitch() const { return degrees(math::asin(std::clamp(2 * (y * z - w * x), -1.0f, 1.0f))); }
        float roll() const { return degrees(math::atan2(2 * (x * y + w * z), 1 - 2 * (x * x + z * z))); }
    };

    /// A bone's values are relative to its parent.
    struct Bone {
        Quaternion turn;
        Offset offset{};
        std::optional<Offset> firstOffset;
    };

    struct Blends {
        std::array<float, PresetCount> presets{};
        Shapes shapes{};
    };

    /// Ignores a message with an unknown address or with other argument types.
    void readMessage(const osc::ReceivedMessage &message)
    {
        const std::string_view address = message.AddressPattern();
        const std::string_view types(message.TypeTags(), message.ArgumentCount());
        auto argument = message.ArgumentsBegin();
        if (address == "/VMC/Ext/Bone/Pos" && types == "sfffffff") {
            const std::string_view name = argument->AsString();
            std::array<float, 7> values{};
            for (float &value : values)
                value = finiteFloat(*++argument);
            setBone(name, {values[0], values[1], values[2]}, {values[3], values[4], values[5], values[6]});
        } else if (address == "/VMC/Ext/Blend/Val" && types == "sf") {
            const std::string name = lowerCase(argument->AsString());
            setBlend(name, finiteFloat(*++argument));
        } else if (address == "/VMC/Ext/Blend/Apply") {
            m_applied = m_pending;
            m_hasChanged = true;
        } else if (address == "/VMC/Ext/OK" && types.starts_with("iiii")) {
            const bool isLost = (++ ++ ++argument)->AsInt32() == 0;
            m_hasChanged |= std::exchange(m_isLost, isLost) != isLost;
        }
    }

    void setBone(std::string_view name, const Offset &offset, const Quaternion &turn)
    {
        const auto bone = std::ranges::find(boneNames, name);
        const float size = math::hypot(math::hypot(turn.x, turn.y), math::hypot(turn.z, turn.w));
        if (bone == boneNames.end() || !(size > 0))
            return;
        Bone &own = m_bones[bone - boneNames.begin()];
        own = {{turn.x / size, turn.y / size, turn.z / size, turn.w / size},
               offset,
               own.firstOffset.value_or(offset)};
        m_hasChanged = true;
    }

    void setBlend(const std::string &name, float value)
    {
        if (const std::optional<Shape> shape = shapeNamed(name))
            m_pending.shapes[static_cast<int>(*shape)] = value;
        for (int preset = 0; preset < PresetCount; ++preset) {
            if (std::ranges::count(presetNames[preset], name) > 0)
                m_pending.presets[preset] = value;
        }
    }

    Face faceFromEyeBones() const
    {
        using enum FaceInput;
        constexpr float fullGaze = 15; // Degrees.
        const Quaternion &left = m_bones[leftEyeBone].turn;
        const Quaternion &right = m_bones[leftEyeBone + 1].turn;
        Face face;
        std::tie(face[EyeLeftX], face[EyeLeftY]) = std::pair(-left.yaw() / fullGaze, left.pitch() / fullGaze);
        std::tie(face[EyeRightX], face[EyeRightY]) =
            std::pair(-right.yaw() / fullGaze, right.pitch() / fullGaze);
        return face;
    }

    Face faceFromPresets() const
    {
        using enum FaceInput;
        const auto &of = m_applied.presets;
        Face face;
        face[EyeOpenLeft] *= 1 - std::max(of[BlinkBoth], of[BlinkLeft]);
        face[EyeOpenRight] *= 1 - std::max(of[BlinkBoth], of[BlinkRight]);
        face[EyeLeftX] = face[EyeRightX] = of[LookRight] - of[LookLeft];
        face[EyeLeftY] = face[EyeRightY] = of[LookUp] - of[LookDown];
        face[MouthOpen] = std::max({of[A], of[O], 0.5f * of[E], 0.3f * of[I], 0.3f * of[U]});
        face[MouthSmile] += (std::max(of[Joy], of[Fun]) - of[Sorrow]) / 2;
        return face;
    }

    std::array<Bone, boneNames.size()> m_bones;
    Blends m_pending;
    Blends m_applied;
    bool m_isLost = false;
    bool m_hasChanged = false;
};

VmcReader::VmcReader()
    : m_avatar(std::make_unique<Avatar>())
{}

VmcReader::~VmcReader() = default;

Packet VmcReader::read(std::string_view bytes)
{
    if (bytes.size() > packetSizeLimit)
        return {};
    Avatar next = *m_avatar;
    try {
        next.readElement(bytes, 0);
    } catch (const osc::Exception &) {
        return {};
    }
    Packet packet = next.finish();
    if (packet.kind != Packet::Malformed)
        *m_avatar = next;
    return packet;
}

} // namespace furiko
