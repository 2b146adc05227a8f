#include "art/paint_profile.h"
#include <tuple>

namespace furiko {

namespace {

constexpr int profileColumns = 33;

/// Returns the bounds of the paint in one column of pixels, and how much of that is painted.
std::pair<Box, float> paintAt(std::span<const PaintProfile::Sheet> sheets, float x)
{
    constexpr int faintest = 48;
    std::pair<Box, float> paint;
    for (const auto &[texture, inTexture, place] : sheets) {
        const auto column = static_cast<int>(inTexture.at(place.sharesOf({x, 0})).x);
        if (x < place.min.x || x >= place.max.x || column >= texture.width)
            continue;
        const float pixel = place.size().y / inTexture.size().y;
        float thickness = 0;
        for (auto row = static_cast<int>(inTexture.min.y);
             row < std::min(texture.height, static_cast<int>(inTexture.max.y)); ++row) {
            if (texture.row(row)[column].a < faintest)
                continue;
            const float y = place.min.y + (static_cast<float>(row) - inTexture.min.y) * pixel;
            paint.first.include(Box{{x - pixel / 2, y}, {x + pixel / 2, y + pixel}});
            thickness += pixel;
        }
        paint.second = std::max(paint.second, thickness);
    }
    return paint;
}

} // namespace

PaintProfile::PaintProfile(std::span<const Sheet> sheets, float left, float right)
{
    constexpr int probes = 200;
    Box all;
    for (const Sheet &sheet : sheets)
        all.include(sheet.place);
    std::tie(left, right) = std::pair(std::max(left, all.min.x), std::min(right, all.max.x));
    for (int i = 0; i < probes && left < right; ++i)
        m_box.include(paintAt(sheets, std::lerp(left, right, (static_cast<float>(i) + 0.5f) / probes)).first);
    if (isEmpty())
        return;

    std::vector<Column> raw;
    for (int i = 0; i < profileColumns; ++i) {
        const auto [box, thickness] =
            paintAt(sheets, m_box.at({(static_cast<float>(i) + 0.5f) / profileColumns, 0}).x);
        const Column none = raw.empty() ? Column{m_box.centre().y, m_box.centre().y, 0} : raw.back();
        raw.push_back(box.isEmpty() ? none : Column{box.min.y, box.max.y, thickness});
    }
    m_columns = raw;
    for (int i = 1; i + 1 < profileColumns; ++i) {
        for (float Column::*member : {&Column::top, &Column::bottom, &Column::thickness})
            m_columns[i].*member = (raw[i - 1].*member + 2 * raw[i].*member + raw[i + 1].*member) / 4;
    }
}

float PaintProfile::at(float Column::*member, float x) const
{
    const float place =
        std::clamp(m_box.sharesOf({x, 0}).x * profileColumns - 0.5f, 0.0f, profileColumns - 1.0f);
    const int before = std::min(static_cast<int>(place), profileColumns - 2);
    return std::lerp(m_columns[before].*member, m_columns[before + 1].*member,
                     place - static_cast<float>(before));
}

float PaintProfile::offsetOf(Vec2 point) const
{
    const auto middleOf = [this](int column) {
        const float x = m_box.at({(static_cast<float>(column) + 0.5f) / profileColumns, 0}).x;
        return Vec2{x, middle(x)};
    };
    float nearest = std::numeric_limits<float>::max(), offset = 0;
    for (int column = 1; column < profileColumns; ++column) {
        const Vec2 along = middleOf(column) - middleOf(column - 1), to = point - middleOf(column - 1);
        const float distance = norm(to - along * std::clamp(dot(to, along) / dot(along, along), 0.0f, 1.0f));
        if (distance < nearest)
            std::tie(nearest, offset) = std::pair(distance, cross(along, to) / norm(along));
    }
    return offset;
}

} // namespace furiko
