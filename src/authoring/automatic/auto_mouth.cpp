#include "automatic/mouth_inside.h"
#include "automatic/rig_builder.h"
#include "furiko/authoring/roles.h"
#include "furiko/core/math.h"

#include <map>

namespace furiko {

namespace {

using HeightAt = std::function<float(float x)>;
/// Returns a point's height when the mouth is that open.
using Opening = std::function<float(Vec2 point, float open)>;

// A closed shape keeps this share of its height, so that its triangles do not flip.
constexpr float sliver = 0.002f;

struct Vowel {
    float open;
    float width; ///< This is a factor on the mouth's width.
};

// These are in the order of vowelParameters.
constexpr std::array<Vowel, 5> vowels{{{1, 1}, {0.35f, 1.08f}, {0.4f, 0.55f}, {0.6f, 1.04f}, {0.85f, 0.68f}}};

/// The first two values are those of the opening and of the form, and the vowels follow. Several vowels give
/// their mean.
Vowel spokenAt(std::span<const float> values)
{
    Vowel sum{0, 0};
    float total = 0;
    for (std::size_t i = 0; i < vowels.size(); ++i) {
        sum = {sum.open + values[2 + i] * vowels[i].open, sum.width + values[2 + i] * vowels[i].width};
        total += values[2 + i];
    }
    return total > 0 ? Vowel{sum.open / total, sum.width / total} : Vowel{values[0], 1};
}

/// Gives the meshes of a mouth their keyforms: first it opens, and then it smiles or frowns.
class MouthShaper
{
public:
    /// The mouth grows by the factor `widening` as it opens.
    MouthShaper(RigBuilder &builder, std::vector<Axis> axes, PaintProfile whole, const HeightAt &shutLine,
                float widening = 1)
        : m_builder(builder)
        , m_axes(std::move(axes))
        , m_whole(std::move(whole))
        , m_sag(shutLine(m_whole.box().centre().x)
                - (shutLine(m_whole.box().min.x) + shutLine(m_whole.box().max.x)) / 2)
        , m_widening(widening)
    {}

    void shape(int mesh, const Opening &opening, const Fade &fade = {}) const
    {
        m_builder.shape(
            mesh, m_axes,
            [&](Vec2 point, std::span<const float> values) {
                const auto [open, width] = spokenAt(values);
                return sized(formed({point.x, opening(point, open)}, open, values[1]), point.x, open, width);
            },
            fade);
    }

private:
    /// Applies the vowel's width, and the rigger's width and curve of the shut mouth. `x` is where the point
    /// was drawn.
    Vec2 sized(Vec2 point, float x, float open, float width) const
    {
        constexpr float curveShare = 0.25f, narrowest = 0.1f;
        const Box &box = m_whole.box();
        const FaceSettings &settings = m_builder.settings;
        const float t = m_whole.across(x);
        const float stretch = width * std::lerp(std::max(narrowest, settings.mouthWidth), m_widening, open);
        const float bend =
            (settings.mouthCurve - 1) * (1 - open) * std::max(m_sag, curveShare * box.size().x);
        return point + Vec2{(point.x - box.centre().x) * (stretch - 1), -bend * (t * t - 0.4f)};
    }

    Vec2 formed(Vec2 point, float open, float form) const
    {
        const Box &box = m_whole.box();
        const float width = box.size().x, t = m_whole.across(point.x);
        // A frown has first to undo the smile that the mouth was drawn with.
        const float bend = form > 0 ? std::max(0.07f * width, 0.2f * width - m_sag) * (1 - 0.4f * open)
                                    : std::max(0.11f * width, 1.6f * m_sag) * (1 - 0.45f * open);
        const float stretch = 1 + form * (form > 0 ? 0.09f : 0.12f + 0.14f * open);
        return {box.centre().x + (point.x - box.centre().x) * stretch,
                point.y - form * bend * (t * t - 0.4f)};
    }

    RigBuilder &m_builder;
    std::vector<Axis> m_axes;
    PaintProfile m_whole;
    float m_sag;
    float m_widening;
};

/// Returns a smooth line through an open mouth, a little above its middle.
HeightAt lineThrough(const PaintProfile &mouth)
{
    const Box &box = mouth.box();
    const float left = mouth.middle(box.min.x), right = mouth.middle(box.max.x);
    const float centre = std::lerp(mouth.top(box.centre().x), mouth.bottom(box.centre().x), 0.35f);
    const float sag = std::clamp(centre - (left + right) / 2, 0.05f * box.size().x, 0.16f * box.size().x);
    return [=](float x) {
        const float t = mouth.across(x);
        return centre - sag * t * t + (right - left) * t / 2;
    };
}

/// Closes a mouth that is drawn open in one piece, down to the thickness of a line.
Opening closingToLine(const PaintProfile &mouth, const HeightAt &line, float opening)
{
    const float reach = mouth.height(mouth.box().centre().x) / 2;
    const float weight = std::min(reach, 0.03f * mouth.box().size().x);
    return [=](Vec2 point, float open) {
        // Its middle is squeezed most, so that the line has the colour of its outline.
        const float share = std::clamp(
            (point.y - mouth.middle(point.x)) / std::max(reach / 2, mouth.height(point.x) / 2), -1.2f, 1.2f);
        const float at = line(point.x), away = point.y - at;
        return at
               + std::lerp(weight * share * share * share + sliver * away, away * std::max(opening, sliver),
                           open);
    };
}

/// Returns by what factor a mouth grows as it opens. One that is drawn as a dot must still be seen to speak.
float wideningFor(const RigBuilder &builder, float width)
{
    constexpr float narrowestOpen = 0.15f, mostWidening = 2.5f; // The first is a share of the face.
    return std::clamp(narrowestOpen * builder.face.size().x / width, 1.0f, mostWidening);
}

std::vector<Axis> mouthAxes(const RigBuilder &builder)
{
    std::vector axes{builder.axis(Standard::MouthOpenY), builder.axis("ParamMouthForm")};
    for (const char *vowel : vowelParameters)
        axes.push_back(builder.axis(vowel));
    return axes;
}

void rigWholeMouth(RigBuilder &builder, const std::vector<int> &meshes)
{
    const PaintProfile mouth = builder.profileOf(meshes);
    const HeightAt line = lineThrough(mouth);
    const MouthShaper shaper(builder, mouthAxes(builder), mouth, line);
    for (const int mesh : meshes)
        shaper.shape(mesh, closingToLine(mouth, line, builder.settings.mouthOpening));
}

/// Rigs several drawn mouths. The flattest is the shut mouth, the tallest is the open one, and the others are
/// its narrower and wider forms.
void rigSeveralMouths(RigBuilder &builder, const std::map<std::string, std::vector<int>> &variants)
{
    struct Shape {
        std::vector<int> meshes;
        Box box;
        std::vector<float> forms; ///< This mouth is the open one at these keys.
    };
    std::vector<Shape> shapes;
    shapes.reserve(variants.size());
    for (const auto &[path, meshes] : variants)
        shapes.push_back({meshes, builder.boundsOf(meshes)});
    std::ranges::sort(shapes, {}, [&](const Shape &shape) {
        return builder.sources[shape.meshes.front()].role == Role::ShutMouth
                   ? 0
                   : shape.box.size().y / shape.box.size().x;
    });
    const std::span<Shape> open = std::span(shapes).subspan(1);
    std::ranges::sort(open, {}, [](const Shape &shape) { return shape.box.size().x; });
    const auto tallest =
        std::ranges::max_element(open, {}, [](const Shape &shape) { return shape.box.size().y; })
        - open.begin();
    const std::vector<float> keys =
        open.size() > 3 ? std::vector<float>{-1, -0.5f, 0, 0.5f, 1} : std::vector<float>{-1, 0, 1};
    for (const float key : keys) {
        const auto beyond = static_cast<float>(key < 0 ? tallest : std::ssize(open) - 1 - tallest);
        open[tallest + std::lround(key * beyond)].forms.push_back(key);
    }

    std::vector<Axis> axes = mouthAxes(builder);
    axes[0].keys = {0, 0.15f, 1};
    axes[1].keys = keys;
    const PaintProfile shut = builder.profileOf(shapes.front().meshes);
    const HeightAt line = shut.isEmpty() ? HeightAt() : [=](float x) { return shut.middle(x); };
    for (const Shape &shape : shapes) {
        const PaintProfile own = builder.profileOf(shape.meshes);
        if (!line || own.isEmpty())
            continue;
        const bool isShut = &shape == &shapes.front();
        const float widening = isShut ? 1 : wideningFor(builder, open.back().box.size().x);
        const MouthShaper shaper(builder, axes, shut, line, widening);
        for (const int mesh : shape.meshes) {
            shaper.shape(mesh,
                         isShut ? [](Vec2 point, float) { return point.y; }
                                : closingToLine(own, line, widening * builder.settings.mouthOpening),
                         [&](std::span<const float> values) {
                             const bool isOpen = spokenAt(values).open > 0;
                             return (isShut ? !isOpen
                                            : isOpen && std::ranges::count(shape.forms, values[1]) > 0)
                                        ? 1.0f
                                        : 0.0f;
                         });
        }
    }
}

/// Rigs lips, or one line, over the inside of a mouth.
class Lips
{
public:
    Lips(RigBuilder &builder, std::vector<int> inside, const std::vector<int> &lines)
        : m_builder(builder)
        , m_insideMeshes(std::move(inside))
        , m_inside(builder.profileOf(m_insideMeshes))
        , m_upper(builder.profileOf(builder.withRole({Role::UpperLip})))
        , m_lower(builder.profileOf(builder.withRole({Role::LowerLip})))
        , m_jaw(builder.profileOf(builder.withRole({Role::Face})))
    {
        m_areLipsOne = m_upper.isEmpty() && !builder.withRole({Role::ShutMouth}).empty();
        if (m_upper.isEmpty())
            m_upper = lines.empty() ? m_lower : builder.profileOf(lines);
    }

    bool isWhole() const { return !m_inside.isEmpty() && !m_upper.isEmpty(); }

    void rig(const std::vector<int> &meshes)
    {
        measure();
        std::vector<Axis> axes = mouthAxes(m_builder);
        if (m_areLipsOne) // An inside that lies over the lips must be gone altogether while they are shut.
            axes[0].keys = {0, 0.1f, 1};
        const MouthShaper shaper(
            m_builder, axes, m_upper.box().size().x < m_inside.box().size().x * 1.3f ? m_upper : m_inside,
            [this](float x) { return shutLine(x); }, m_widening);
        for (const int mesh : meshes) {
            const Role role = m_builder.sources[mesh].role;
            const bool isContent = role == Role::Teeth || role == Role::Tongue;
            const bool isInside = std::ranges::count(m_insideMeshes, mesh) > 0;
            const float y = m_builder.boundsOf(mesh).centre().y;
            if (isContent)
                m_builder.setMasks(mesh, m_insideMeshes);
            // Lips that are one picture cannot part, so the inside grows over them.
            if (m_areLipsOne && (isInside || isContent))
                m_builder.putOver(mesh, m_builder.withRole({Role::ShutMouth}).back());
            shaper.shape(mesh,
                         isInside                                  ? insideOpening()
                         : role == Role::ShutMouth && m_areLipsOne ? stretchOpening()
                         : isContent
                             ? contentOpening(role == Role::Teeth && y < m_inside.box().centre().y)
                             : lipOpening(role == Role::LowerLip
                                          || (role == Role::Mouth && y > shutLine(m_x) + 0.08f * m_width)),
                         [&](std::span<const float> values) {
                             return m_areLipsOne && isInside && spokenAt(values).open == 0 ? 0.0f : 1.0f;
                         });
        }
    }

private:
    static bool isLine(const PaintProfile &lip)
    {
        return lip.thickness(lip.box().centre().x) < 0.12f * lip.box().size().x;
    }

    /// Returns the middle of a lip that is a line, or the inner edge of a lip that has skin around it.
    float edgeOf(const PaintProfile &lip, bool isLower, float x) const
    {
        return m_areLipsOne  ? lip.darkest(x)
               : isLine(lip) ? lip.middle(x)
               : isLower     ? lip.top(x)
                             : lip.bottom(x);
    }
    float drawnEdge(bool isLower, float x) const
    {
        return isLower && m_isDrawnOpen ? edgeOf(m_lower, true, x) : edgeOf(m_upper, false, x);
    }
    float shutLine(float x) const { return m_isDrawnOpen ? m_lineThrough(x) : drawnEdge(false, x); }

    void measure()
    {
        const float left = std::max(m_inside.box().min.x, m_upper.box().min.x),
                    right = std::min(m_inside.box().max.x, m_upper.box().max.x);
        std::tie(m_x, m_width) =
            std::pair((left + right) / 2, std::max(right - left, 0.1f * m_upper.box().size().x));
        // Lips that are shut leave nothing of the inside uncovered between them.
        m_isDrawnOpen =
            !m_lower.isEmpty() && edgeOf(m_lower, true, m_x) - edgeOf(m_upper, false, m_x) > 0.1f * m_width;
        m_lineThrough = lineThrough(m_inside);
        constexpr float deepestDrop = 0.6f; // This is a share of the way to the chin.
        m_widening = m_isDrawnOpen ? 1 : wideningFor(m_builder, m_width);
        const float height =
            m_widening * std::clamp(0.92f * m_inside.height(m_x), 0.35f * m_width, 0.8f * m_width);
        // A smile's upper lip rises until it is straight, and a little more; the jaw does the rest.
        const float sag = shutLine(m_x) - (shutLine(left) + shutLine(right)) / 2;
        m_rise = std::clamp(sag + 0.1f * height, 0.1f * height, 0.55f * height);
        m_drop = height - m_rise;
        if (const float room = m_jaw.isEmpty() ? 0 : m_jaw.bottom(m_x) - shutLine(m_x); room > 0)
            m_drop = std::min(m_drop, std::max(0.2f * m_drop, deepestDrop * room));
    }

    float edgeAt(bool isLower, float x, float open) const
    {
        const float t = 2 * (x - m_x) / m_width, arch = std::max(0.0f, 1 - t * t);
        const float wide = m_isDrawnOpen ? drawnEdge(isLower, x) - shutLine(x)
                           : isLower     ? m_drop * math::pow(arch, 0.6f)
                                         : -m_rise * arch;
        return shutLine(x) + wide * open * m_builder.settings.mouthOpening;
    }

    Opening lipOpening(bool isLower) const
    {
        // One that was drawn open may run steeply at its ends, and must still come down to its own thickness.
        if (const PaintProfile &lip = isLower ? m_lower : m_upper; m_isDrawnOpen && isLine(lip)) {
            return [this, &lip](Vec2 point, float open) {
                return std::lerp(shutLine(point.x) + lip.offsetOf(point), point.y,
                                 open * m_builder.settings.mouthOpening);
            };
        }
        return [=, this](Vec2 point, float open) {
            const float edge = edgeAt(isLower, point.x, open),
                        y = point.y + edge - drawnEdge(isLower, point.x);
            if (!isLower || isLine(m_lower.isEmpty() ? m_upper : m_lower) || m_jaw.isEmpty()
                || m_lower.box().max.y > m_jaw.bottom(m_x))
                return y;
            // The skin around a lower lip is squeezed against the chin, and does not slide over it.
            const float chin = std::lerp(edge, m_jaw.bottom(point.x), 0.7f);
            return std::min(y, std::max(point.y, chin) + sliver * (y - edge));
        };
    }

    /// Moves what is above the lips' line with the upper edge, and what is below it with the lower.
    Opening stretchOpening() const
    {
        return [this](Vec2 point, float open) {
            const float line = shutLine(point.x);
            const float share = smoothStep(0.5f + (point.y - line) / (0.15f * m_width));
            return point.y - line
                   + std::lerp(edgeAt(false, point.x, open), edgeAt(true, point.x, open), share);
        };
    }

    bool isInsideAsDrawn() const
    {
        return m_isDrawnOpen && !m_builder.sources[m_insideMeshes.front()].isGenerated;
    }

    /// Makes the inside fill the gap between the lips, column by column, to mask the teeth and the tongue.
    Opening insideOpening() const
    {
        return [this](Vec2 point, float open) {
            const float x = point.x, line = shutLine(x);
            if (isInsideAsDrawn())
                return line + (point.y - line) * std::max(open * m_builder.settings.mouthOpening, sliver);
            const float share =
                (point.y - m_inside.middle(x)) / std::max(m_inside.height(x), 0.3f * m_inside.height(m_x))
                + 0.5f;
            return std::lerp(edgeAt(false, x, open), edgeAt(true, x, open), share)
                   + sliver * (point.y - line);
        };
    }

    Opening contentOpening(bool isUpper) const
    {
        const float drawn = isInsideAsDrawn() ? drawnEdge(!isUpper, m_x)
                            : isUpper         ? m_inside.top(m_x)
                                              : m_inside.bottom(m_x);
        // As the mouth shuts they go halfway with their lip, and the mask does the rest.
        return [=, this](Vec2 point, float open) {
            return point.y + edgeAt(!isUpper, m_x, 0.5f + open / 2) - drawn;
        };
    }

    RigBuilder &m_builder;
    std::vector<int> m_insideMeshes;
    PaintProfile m_inside, m_upper, m_lower, m_jaw;
    bool m_areLipsOne = false;
    float m_widening = 1;
    bool m_isDrawnOpen = false;
    HeightAt m_lineThrough;
    float m_x = 0, m_width = 0; ///< These are the position and the width of the opening.
    float m_rise = 0, m_drop = 0;
};

} // namespace

void rigMouth(RigBuilder &builder)
{
    std::map<std::string, std::vector<int>> variants;
    std::vector<int> meshes, insides, lines, solids, generated;
    for (int mesh = 0; mesh < std::ssize(builder.sources); ++mesh) {
        const SourceLayer &source = builder.sources[mesh];
        if (!isOfMouth(source.role))
            continue;
        (source.isGenerated       ? generated
         : source.variant.empty() ? meshes
                                  : variants[source.variant])
            .push_back(mesh);
        if (source.role == Role::MouthInside && !source.isGenerated)
            insides.push_back(mesh);
        if ((source.role == Role::Mouth || source.role == Role::ShutMouth) && !source.isHidden)
            (source.role == Role::ShutMouth || isMouthLine(source) ? lines : solids).push_back(mesh);
    }
    if (variants.size() > 1) {
        rigSeveralMouths(builder, variants);
    } else {
        for (const auto &[path, own] : variants)
            meshes.insert(meshes.end(), own.begin(), own.end());
        if (insides.empty() && !builder.withRole({Role::UpperLip, Role::LowerLip}).empty())
            insides = solids;
        if (insides.empty() && solids.empty()) {
            insides = std::exchange(generated, {});
            meshes.insert(meshes.end(), insides.begin(), insides.end());
        }
        if (Lips lips(builder, insides, solids.empty() ? lines : std::vector<int>()); lips.isWhole())
            lips.rig(meshes);
        else if (!builder.profileOf(meshes).isEmpty())
            rigWholeMouth(builder, meshes);
    }
    for (const int needless : generated)
        builder.fade(needless, {}, [](std::span<const float>) { return 0.0f; });
}

} // namespace furiko
