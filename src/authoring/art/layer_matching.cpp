#include "art/layer_matching.h"

#include "art/layer_meshes.h"

namespace furiko {

namespace {

float medianOf(std::vector<float> values, float otherwise)
{
    std::ranges::sort(values);
    return values.empty() ? otherwise : values[values.size() / 2];
}

class LayerMatcher
{
public:
    LayerMatcher(std::span<const SourceLayer> before, std::span<const SourceLayer> now)
        : m_before(before)
        , m_now(now)
        , m_old(now.size(), noIndex)
        , m_isTaken(before.size())
    {}

    /// Pairs the layers that are left by how alike they are. 0 is not at all.
    void match(const auto &likeness)
    {
        for (std::size_t i = 0; i < m_now.size(); ++i) {
            float best = 0;
            int found = noIndex;
            for (int old = 0; old < std::ssize(m_before) && m_old[i] == noIndex; ++old) {
                if (const auto own =
                        static_cast<float>(m_isTaken[old] ? 0 : likeness(m_before[old], m_now[i]));
                    own > best)
                    std::tie(best, found) = std::pair(own, old);
            }
            if (found != noIndex) {
                m_old[i] = found;
                m_isTaken[found] = true;
            }
        }
    }

    /// Some programs number the layers anew at each save. Then layers with one name have different ids.
    bool hasLastingIds() const
    {
        int balance = 0;
        for (const SourceLayer &layer : m_now) {
            if (const auto old = std::ranges::find(m_before, layer.path, &SourceLayer::path);
                old != m_before.end() && old->digest == layer.digest)
                balance += old->artId == layer.artId ? 1 : -20;
        }
        return balance >= 0;
    }

    /// Returns the change of canvas that most of the pairs so far agree on.
    CanvasChange changeOf(Vec2 oldCanvas, Vec2 newCanvas) const
    {
        if (oldCanvas == newCanvas)
            return {};
        const auto median = [&](float otherwise, const auto &measure) {
            std::vector<float> values;
            for (std::size_t i = 0; i < m_now.size(); ++i) {
                if (m_old[i] != noIndex && !m_before[m_old[i]].onCanvas.isEmpty())
                    values.push_back(measure(m_before[m_old[i]].onCanvas, m_now[i].onCanvas));
            }
            return medianOf(std::move(values), otherwise);
        };
        const float ofCanvas = newCanvas.x / oldCanvas.x;
        float scale = median(
            ofCanvas, [](const Box &old, const Box &now) { return norm(now.size()) / norm(old.size()); });
        const float likely = std::abs(scale - 1) < std::abs(scale - ofCanvas) ? 1 : ofCanvas;
        scale = std::abs(scale / likely - 1) < 0.04f ? likely : scale;
        const auto shiftAlong = [&](float Vec2::*axis) {
            return median(0, [&](const Box &old, const Box &now) {
                return (now.centre() - old.centre() * scale).*axis;
            });
        };
        return {scale, {shiftAlong(&Vec2::x), shiftAlong(&Vec2::y)}};
    }

    const std::vector<int> &old() const { return m_old; }

private:
    std::span<const SourceLayer> m_before, m_now;
    std::vector<int> m_old;
    std::vector<bool> m_isTaken;
};

} // namespace

LayerMatches matchLayers(std::span<const SourceLayer> before, std::span<const SourceLayer> now,
                         Vec2 oldCanvas, Vec2 newCanvas)
{
    using Layer = const SourceLayer &;
    LayerMatcher matcher(before, now);
    matcher.match([](Layer a, Layer b) { return a.path == b.path && a.digest == b.digest; });
    if (matcher.hasLastingIds())
        matcher.match([](Layer a, Layer b) {
            return a.artId != 0 && a.artId == b.artId
                   && (a.path == b.path || a.digest == b.digest || overlapOf(a.onCanvas, b.onCanvas) > 0);
        });
    // Two eyes may have the same pixels.
    matcher.match([](Layer a, Layer b) { return a.digest == b.digest && a.onCanvas == b.onCanvas; });
    matcher.match([](Layer a, Layer b) { return a.path == b.path; });
    const CanvasChange change = matcher.changeOf(oldCanvas, newCanvas);
    const auto overlap = [&](Layer a, Layer b) {
        return overlapOf({change.map(a.onCanvas.min), change.map(a.onCanvas.max)}, b.onCanvas);
    };
    matcher.match([&](Layer a, Layer b) { return a.digest == b.digest ? 1 + overlap(a, b) : 0; });
    matcher.match([&](Layer a, Layer b) {
        const bool isSameRole = b.role == a.role || b.role == Role::Other;
        return overlap(a, b) > (isSameRole ? 0.6f : 0.9f) && a.isGenerated == b.isGenerated ? overlap(a, b)
                                                                                            : 0;
    });
    return {matcher.old(), change};
}

} // namespace furiko
