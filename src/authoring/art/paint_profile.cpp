#include "art/paint_profile.h"
#include "furiko/core/lists.h"
#include <tuple>

namespace furiko {

namespace {

constexpr int profileColumns = 33;

/// Returns how much a pixel darkens white, from 0 to 1. A layer that was cut from a picture has skin around
/// its lines.
float inkOf(Rgba color)
{
    return static_cast<float>(3 * color.a - color.r - color.g - color.b) / (3 * 255);
}

} // namespace

std::optional<PaintProfile::Column> PaintProfile::columnAt(std::span<const Sheet> sheets, float x)
{
    constexpr int faintest = 48;
    std::optional<Column> paint;
    float mostInk = -1;
    for (const auto &[texture, inTexture, place] : sheets) {
        const auto column = static_cast<int>(inTexture.at(place.sharesOf({x, 0})).x);
        if (x < place.min.x || x >= place.max.x || column >= texture.width)
            continue;
        const float pixel = place.size().y / inTexture.size().y;
        float thickness = 0, weight = 0, moment = 0;
        for (auto row = static_cast<int>(inTexture.min.y);
             row < std::min(texture.height, static_cast<int>(inTexture.max.y)); ++row) {
            const Rgba color = texture.row(row)[column];
            if (color.a < faintest) {
                weight = moment = 0;
                continue;
            }
            const float y = place.min.y + (static_cast<float>(row) - inTexture.min.y) * pixel;
            const float ink = std::max(inkOf(color) * inkOf(color), 1e-3f);
            weight += pixel * ink;
            moment += pixel * ink * (y + pixel / 2);
            Column &own = paint ? *paint : paint.emplace(Column{y, y});
            thickness += pixel;
            std::tie(own.top, own.bottom, own.thickness) = std::tuple(
                std::min(own.top, y), std::max(own.bottom, y + pixel), std::max(own.thickness, thickness));
            if (weight > own.stroke)
                std::tie(own.stroke, own.strokeMiddle) = std::pair(weight, moment / weight);
            if (ink > mostInk)
                std::tie(mostInk, own.darkest) = std::pair(ink, y + pixel / 2);
        }
    }
    return paint;
}

PaintProfile::PaintProfile(std::span<const Sheet> sheets, float left, float right)
{
    constexpr int probes = 200;
    Box all;
    for (const Sheet &sheet : sheets)
        all.include(sheet.place);
    std::tie(left, right) = std::pair(std::max(left, all.min.x), std::min(right, all.max.x));
    for (int i = 0; i < probes && left < right; ++i) {
        const float x = std::lerp(left, right, (static_cast<float>(i) + 0.5f) / probes);
        const float half = sheets.front().place.size().y / sheets.front().inTexture.size().y / 2;
        if (const std::optional<Column> column = columnAt(sheets, x))
            m_box.include(Box{{x - half, column->top}, {x + half, column->bottom}});
    }
    if (isEmpty())
        return;

    std::vector<Column> raw;
    for (int i = 0; i < profileColumns; ++i) {
        const float y = m_box.centre().y;
        raw.push_back(columnAt(sheets, m_box.at({(static_cast<float>(i) + 0.5f) / profileColumns, 0}).x)
                          .value_or(raw.empty() ? Column{y, y, 0, y, 0, y} : raw.back()));
    }
    m_columns = raw;
    // Where a lash thins out, the heaviest run may be its crease for a few columns. A median passes over
    // those.
    constexpr int medianReach = 4;
    for (int i = 0; i < profileColumns; ++i) {
        const int reach = std::min({medianReach, i, profileColumns - 1 - i});
        std::vector<float> near =
            mapped(std::span(m_columns).subspan(i - reach, 2 * reach + 1), &Column::strokeMiddle);
        std::ranges::sort(near);
        raw[i].strokeMiddle = near[reach];
    }
    for (int i = 1; i + 1 < profileColumns; ++i) {
        for (float Column::*member : {&Column::top, &Column::bottom, &Column::thickness,
                                      &Column::strokeMiddle, &Column::stroke, &Column::darkest})
            m_columns[i].*member = (raw[i - 1].*member + 2 * raw[i].*member + raw[i + 1].*member) / 4;
    }
}

float PaintProfile::usualStroke() const
{
    std::vector<float> strokes = mapped(m_columns, &Column::stroke);
    std::ranges::sort(strokes);
    return strokes[strokes.size() / 2];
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
        const float distance = norm(to - nearestOnSegment(to, {}, along));
        if (distance < nearest)
            std::tie(nearest, offset) = std::pair(distance, cross(along, to) / norm(along));
    }
    return offset;
}

} // namespace furiko
