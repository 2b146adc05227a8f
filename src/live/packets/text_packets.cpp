#include "furiko/core/text.h"
#include "packets/face_shapes.h"

#include <nlohmann/json.hpp>

namespace furiko {
namespace {

std::optional<float> floatIn(std::string_view text)
{
    const std::optional<double> number = parseNumber(text);
    return number ? narrowed(*number) : std::nullopt;
}

/// Returns what comes before the next `separator`, and removes that and the separator from `text`.
std::string_view takeUpTo(std::string_view &text, char separator)
{
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), part.size() + 1));
    return part;
}

/// Picks its few values out of the stream, as building a tree would take far longer.
class PhoneJson : public nlohmann::json::json_sax_t
{
public:
    Packet packet() const
    {
        if (m_isFound == false)
            return {Packet::FaceLost};
        if (!m_isFound || !m_rotation[0] || !m_rotation[1] || !m_rotation[2])
            return {};
        std::optional<HeadPosition> position;
        if (m_position[0] && m_position[1] && m_position[2]) // It is in VTube Studio's units already.
            position = {-*m_position[0], *m_position[1], *m_position[2]};
        return foundFace(faceFromShapes(m_shapes), *m_rotation[0], -*m_rotation[1], *m_rotation[2], position);
    }

    bool key(string_t &name) override
    {
        (m_depth == 1 ? m_member : m_key) = name;
        return true;
    }

    bool boolean(bool value) override
    {
        if (m_depth == 1 && m_member == "FaceFound")
            m_isFound = value;
        return true;
    }

    bool string(string_t &text) override
    {
        if (isInShape() && m_key == "k")
            m_shape = shapeNamed(text);
        return !(isInShape() && m_key == "v"); // A value that is a string, such as "NaN", is malformed.
    }

    bool number_float(number_float_t number, const string_t &) override
    {
        const std::optional<float> value = narrowed(number);
        if (isInShape() && m_key == "v")
            m_value = value;
        else if (const std::size_t axis = std::string_view("xyz").find(m_key);
                 m_depth == 2 && m_key.size() == 1 && axis < 3
                 && (m_member == "Rotation" || m_member == "Position"))
            (m_member == "Rotation" ? m_rotation : m_position)[axis] = value;
        return value.has_value();
    }

    bool end_object() override
    {
        if (isInShape() && m_shape && m_value)
            m_shapes[static_cast<int>(*m_shape)] = *m_value;
        m_shape.reset();
        m_value.reset();
        return end_array();
    }

    bool number_integer(number_integer_t number) override
    {
        return number_float(static_cast<double>(number), {});
    }
    bool number_unsigned(number_unsigned_t number) override
    {
        return number_float(static_cast<double>(number), {});
    }
    bool start_object(std::size_t size) override { return start_array(size); }
    bool start_array(std::size_t) override { return ++m_depth < deepest; }
    bool end_array() override { return --m_depth >= 0; }
    bool null() override { return true; }
    bool binary(binary_t &) override { return false; }
    bool parse_error(std::size_t, const std::string &, const nlohmann::json::exception &) override
    {
        return false;
    }

private:
    static constexpr int deepest = 16;

    bool isInShape() const { return m_depth == 3 && m_member == "BlendShapes"; }

    int m_depth = 0;
    std::string m_member; ///< This is the current member of the outermost object.
    std::string m_key;
    std::optional<bool> m_isFound;
    std::array<std::optional<float>, 3> m_rotation;
    std::array<std::optional<float>, 3> m_position;
    std::optional<Shape> m_shape;
    std::optional<float> m_value;
    Shapes m_shapes{};
};

} // namespace

Packet readVtsPhone(std::string_view bytes)
{
    PhoneJson reader;
    return bytes.size() <= packetSizeLimit && nlohmann::json::sax_parse(bytes, &reader) ? reader.packet()
                                                                                        : Packet();
}

Packet readIFacialMocap(std::string_view bytes)
{
    if (bytes.size() > packetSizeLimit)
        return {};
    Shapes shapes{};
    std::array<std::optional<float>, 6> head; // Three angles in degrees, and then a position in metres.
    while (!bytes.empty()) {
        std::string_view field = takeUpTo(bytes, '|');
        if (field.find('#') == std::string_view::npos) {
            const std::optional<Shape> shape =
                shapeNamed(takeUpTo(field, field.find('&') == std::string_view::npos ? '-' : '&'));
            const std::optional<float> percent = shape ? floatIn(field) : 0;
            if (!percent)
                return {};
            if (shape)
                shapes[static_cast<int>(*shape)] = *percent / 100;
        } else if (takeUpTo(field, '#').ends_with("head")) {
            for (std::optional<float> &value : head)
                value = floatIn(takeUpTo(field, ','));
        }
    }
    if (!head[0] || !head[1] || !head[2])
        return {};
    std::optional<HeadPosition> position;
    if (head[3] && head[4] && head[5])
        position = positionFromMetres(*head[3], *head[4], -*head[5]);
    return foundFace(faceFromShapes(shapes), *head[1], -*head[0], -*head[2], position);
}

} // namespace furiko
