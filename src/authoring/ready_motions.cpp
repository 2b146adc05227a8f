#include "furiko/authoring/ready_motions.h"

#include "furiko/core/standard_parameters.h"
#include "furiko/core/text.h"
#include "furiko/model/motion_edits.h"

namespace furiko {
namespace {

/// Times are shares of the duration. Values run from -1 at the minimum, over 0 at the default, to 1 at the
/// maximum. Each curve starts and ends at the default.
using Shape = std::initializer_list<Vec2>;

class MotionBuilder
{
public:
    MotionBuilder(Motion &motion, const ParameterTable &table, const Model *model)
        : m_motion(motion)
        , m_table(table)
        , m_model(model)
    {}

    void add(Standard standard, Shape shape) const { add(indexOf(m_table, standard), shape); }
    void add(const char *id, const char *legacyId, Shape shape) const
    {
        add(m_table.contains(id) ? m_table.indexOf(id) : m_table.indexOf(legacyId), shape);
    }
    void addEyes(Shape shape) const
    {
        addGroup(&Model::eyeBlink, {Standard::EyeLOpen, Standard::EyeROpen}, shape);
    }
    void addMouth(Shape shape) const { addGroup(&Model::lipSync, {Standard::MouthOpenY}, shape); }
    void addBrows(Shape shape) const
    {
        add("ParamBrowLY", "PARAM_BROW_L_Y", shape);
        add("ParamBrowRY", "PARAM_BROW_R_Y", shape);
    }
    void addSmile(Shape shape) const
    {
        add("ParamEyeLSmile", "PARAM_EYE_L_SMILE", shape);
        add("ParamEyeRSmile", "PARAM_EYE_R_SMILE", shape);
        add("ParamMouthForm", "PARAM_MOUTH_FORM", shape);
    }

private:
    /// The model's own group says best which parameters these are.
    void addGroup(std::vector<std::string> Model::*group, std::initializer_list<Standard> usual,
                  Shape shape) const
    {
        const std::vector<int> own = m_model ? m_table.indicesOf(m_model->*group) : std::vector<int>();
        for (const int index : own)
            add(index, shape);
        for (const Standard standard : usual) {
            if (own.empty())
                add(standard, shape);
        }
    }

    void add(std::optional<int> index, Shape shape) const
    {
        if (!index)
            return;
        const Parameter &parameter = m_table[*index];
        const float rest = parameter.defaultValue;
        Knots knots{{.point = {0, rest}}};
        for (const auto [time, share] : shape) {
            const float end = share < 0 ? parameter.minimum : parameter.maximum;
            const Vec2 point{m_motion.frameTimeAt(time * m_motion.duration),
                             rounded(std::lerp(rest, end, std::abs(share)), 3)};
            if (point.x > knots.back().point.x && point.x < m_motion.duration)
                knots.push_back({.point = point});
        }
        knots.push_back({.point = {m_motion.duration, rest}});
        for (std::size_t i = 0; i < knots.size(); ++i)
            knots[i].setSlope(smoothSlope(knots, i));
        if (std::ranges::any_of(knots, [&](const Knot &knot) { return knot.point.y != rest; }))
            m_motion.put({.id = parameter.id, .keys = keysOf(knots)});
    }

    Motion &m_motion;
    const ParameterTable &m_table;
    const Model *m_model;
};

void addIdle(const MotionBuilder &motion, float seconds)
{
    using enum Standard;
    motion.add(AngleX, {{0.2f, 0.4f}, {0.7f, -0.33f}});
    motion.add(AngleY, {{0.31f, 0.17f}, {0.75f, -0.13f}});
    motion.add(AngleZ, {{0.25f, -0.27f}, {0.72f, 0.3f}});
    motion.add(BodyAngleX, {{0.27f, 0.3f}, {0.76f, -0.3f}});
    // Breaths and blinks keep their own pace, however long the loop is.
    const float shut = 0.1f / seconds, open = 0.3f / seconds;
    if (seconds < 6) {
        motion.add(Breath, {{0.5f, 1}});
        motion.addEyes({{0.45f, 0}, {0.45f + shut, -1}, {0.45f + open, 0}});
    } else {
        motion.add(Breath, {{0.25f, 1}, {0.5f, 0}, {0.75f, 1}});
        motion.addEyes({{0.3f, 0},
                        {0.3f + shut, -1},
                        {0.3f + open, 0},
                        {0.76f, 0},
                        {0.76f + shut, -1},
                        {0.76f + open, 0}});
    }
}

void addCurves(const MotionBuilder &motion, ReadyMotion which, float seconds)
{
    using enum Standard;
    switch (which) {
    case ReadyMotion::Empty:
        break;
    case ReadyMotion::Idle:
        addIdle(motion, seconds);
        break;
    case ReadyMotion::Nod:
        motion.add(AngleY, {{0.1f, 0.15f}, {0.27f, -0.7f}, {0.43f, -0.05f}, {0.58f, -0.45f}, {0.8f, 0}});
        motion.add(BodyAngleY, {{0.32f, -0.3f}, {0.48f, -0.1f}, {0.63f, -0.2f}});
        motion.addEyes({{0.14f, 0}, {0.25f, -0.7f}, {0.45f, 0}});
        break;
    case ReadyMotion::Shake:
        motion.add(AngleX, {{0.15f, -0.55f}, {0.33f, 0.6f}, {0.51f, -0.45f}, {0.68f, 0.25f}, {0.85f, 0}});
        motion.add(AngleY, {{0.2f, -0.15f}, {0.7f, -0.15f}});
        motion.add(BodyAngleX, {{0.19f, -0.15f}, {0.37f, 0.15f}, {0.55f, -0.1f}});
        motion.addEyes({{0.12f, -0.5f}, {0.65f, -0.5f}, {0.82f, 0}});
        break;
    case ReadyMotion::Tilt:
        motion.add(AngleZ, {{0.25f, 0.68f}, {0.36f, 0.6f}, {0.68f, 0.6f}});
        motion.add(AngleX, {{0.3f, 0.2f}, {0.68f, 0.2f}});
        motion.add(BodyAngleZ, {{0.34f, 0.3f}, {0.72f, 0.3f}});
        motion.addBrows({{0.25f, 0.4f}, {0.7f, 0.4f}});
        break;
    case ReadyMotion::Laugh:
        motion.add(
            AngleY,
            {{0.16f, 0.4f}, {0.25f, 0.15f}, {0.34f, 0.38f}, {0.43f, 0.12f}, {0.52f, 0.3f}, {0.7f, -0.12f}});
        motion.add(AngleZ, {{0.25f, -0.3f}, {0.65f, -0.2f}});
        motion.add(BodyAngleY, {{0.19f, 0.35f}, {0.28f, 0.05f}, {0.37f, 0.3f}, {0.46f, 0}, {0.55f, 0.2f}});
        motion.addEyes({{0.12f, -1}, {0.72f, -1}, {0.88f, 0}});
        motion.addMouth(
            {{0.14f, 1}, {0.23f, 0.5f}, {0.32f, 0.95f}, {0.41f, 0.45f}, {0.5f, 0.8f}, {0.75f, 0.1f}});
        motion.addSmile({{0.1f, 1}, {0.8f, 1}});
        break;
    case ReadyMotion::Surprise:
        motion.add(AngleY, {{0.06f, -0.12f}, {0.16f, 0.5f}, {0.3f, 0.3f}, {0.7f, 0.25f}});
        motion.add(BodyAngleY, {{0.06f, -0.15f}, {0.18f, 0.7f}, {0.34f, 0.35f}, {0.7f, 0.3f}});
        motion.addEyes({{0.06f, -0.6f}, {0.15f, 1}, {0.7f, 0.8f}});
        motion.addBrows({{0.15f, 1}, {0.7f, 0.8f}});
        motion.addMouth({{0.06f, 0}, {0.16f, 0.8f}, {0.65f, 0.55f}});
        break;
    }
}

} // namespace

Motion readyMotion(ReadyMotion which, const ParameterTable &table, const Model *model,
                   std::optional<float> seconds)
{
    constexpr std::array<float, readyMotionNames.size()> usualSeconds{3, 8, 1.5f, 1.8f, 2.5f, 2.5f, 2};
    const bool loops = which == ReadyMotion::Empty || which == ReadyMotion::Idle;
    Motion motion{.name = std::string(readyMotionNames[static_cast<int>(which)]),
                  .group = loops ? "Idle" : "Tap",
                  .duration = seconds.value_or(usualSeconds[static_cast<int>(which)]),
                  .loops = loops,
                  .restrictedBeziers = true,
                  .fadeIn = loops ? 0 : 0.2f,
                  .fadeOut = loops ? 0.5f : 0.3f};
    addCurves(MotionBuilder(motion, table, model), which, motion.duration);
    if (loops)
        closeLoop(motion);
    motion.numberKeys();
    return motion;
}

Model withIdleMotion(Model model)
{
    if (std::ranges::any_of(model.motions,
                            [](const Shared<Motion> &motion) { return motion->group == "Idle"; }))
        return model;
    if (Motion idle = readyMotion(ReadyMotion::Idle, model.rig->parameterTable(), &model);
        !idle.curves.empty())
        model.motions.emplace_back(std::move(idle));
    return model;
}

} // namespace furiko
