#include "furiko/playback/animator.h"

#include "furiko/core/math.h"

#include "furiko/model/motion.h"
#include <algorithm>

namespace furiko {
namespace {

/// Eases from 0 to 1 along half a cosine, over `fade` seconds.
float eased(double seconds, float fade)
{
    if (fade <= 0 || seconds >= fade)
        return 1;
    return 0.5f - 0.5f * math::cos(pi * static_cast<float>(std::max(seconds, 0.0) / fade));
}

/// Returns a curve's value `seconds` after its motion began.
float playedValue(const Motion &motion, const Curve &curve, double seconds)
{
    if (!motion.loops || !(motion.duration > 0))
        return curve.valueAt(static_cast<float>(seconds), motion.restrictedBeziers);
    const float period = motion.duration + (motion.fps > 0 ? 1 / motion.fps : 0);
    return curve.loopedValueAt(static_cast<float>(std::fmod(seconds, period)), period,
                               motion.restrictedBeziers);
}

bool isAmong(const std::vector<int> &list, int value)
{
    return std::ranges::find(list, value) != list.end();
}

} // namespace

float Animator::Run::weight(float fadeIn, float fadeOut) const
{
    return eased(time, fadeIn) * eased(end - time, fadeOut);
}

void Animator::Run::stop(float fadeOut)
{
    end = std::min(end, time + fadeOut);
    stopped = true;
}

Animator::Animator(Shared<Model> model)
    : m_model(std::move(model))
    , m_table(m_model->rig->parameterTable())
    , m_eyelids(m_table.indicesOf(m_model->eyeBlink))
    , m_lips(m_table.indicesOf(m_model->lipSync))
{}

std::optional<int> Animator::current(const std::vector<Run> &runs)
{
    return runs.empty() || runs.back().stopped ? std::nullopt : std::optional(runs.back().index);
}

void Animator::playMotion(std::optional<int> index)
{
    for (Run &run : m_motions)
        run.stop(m_model->motions[run.index]->playedFadeOut());
    if (!index)
        return;

    const Motion &motion = *m_model->motions[*index];
    Run &run = m_motions.emplace_back(Run{.index = *index, .end = motion.loops ? never : motion.duration});
    for (const Curve &curve : motion.curves) {
        const bool isPart = curve.target == Curve::Target::PartOpacity;
        run.targets.push_back(
            (isPart ? m_model->rig->partIndex(curve.id) : m_table.indexOf(curve.id)).value_or(noIndex));
        run.movesEyelids |= curve.target == Curve::Target::Model
                                ? curve.id == Curve::eyeBlink
                                : !isPart && isAmong(m_eyelids, run.targets.back());
    }
}

void Animator::showExpression(std::optional<int> index)
{
    for (Run &run : m_expressions)
        run.stop(m_model->expressions[run.index]->fadeOut);
    if (!index)
        return;

    Run &run = m_expressions.emplace_back(Run{.index = *index});
    for (const Expression::Change &change : m_model->expressions[*index]->changes)
        run.targets.push_back(m_table.indexOf(change.parameter).value_or(noIndex));
}

void Animator::advance(std::vector<Run> &runs, float seconds)
{
    for (Run &run : runs)
        run.time += seconds;
    std::erase_if(runs, [](const Run &run) { return run.time >= run.end; });
}

bool Animator::isChangingExpression() const
{
    const auto isFading = [this](const Run &run) {
        return run.stopped || run.time < m_model->expressions[run.index]->fadeIn;
    };
    return std::ranges::any_of(m_expressions, isFading);
}

bool Animator::movesEyelids() const
{
    return std::ranges::any_of(m_motions, &Run::movesEyelids);
}

void Animator::blend(std::span<float> pose, int parameter, float value, float weight) const
{
    if (const float result = pose[parameter] + (value - pose[parameter]) * weight; !std::isnan(result))
        pose[parameter] = m_table[parameter].clamped(result);
}

void Animator::applyMotions(std::span<float> pose, std::span<float> partWishes) const
{
    for (const Run &run : m_motions)
        apply(run, pose, partWishes);
}

void Animator::apply(const Run &run, std::span<float> pose, std::span<float> partWishes) const
{
    const Motion &motion = *m_model->motions[run.index];
    const auto valueOf = [&](const Curve &curve) { return playedValue(motion, curve, run.time); };
    const Curve *blink = motion.curve(Curve::Target::Model, Curve::eyeBlink);
    const Curve *speech = motion.curve(Curve::Target::Model, Curve::lipSync);
    for (std::size_t i = 0; i < motion.curves.size(); ++i) {
        const Curve &curve = motion.curves[i];
        const int target = run.targets[i];
        if (target == noIndex || curve.target == Curve::Target::Model)
            continue;
        float value = valueOf(curve);
        if (curve.target == Curve::Target::PartOpacity) {
            partWishes[target] = value; // Parts have fades of their own.
            continue;
        }
        value *= blink && isAmong(m_eyelids, target) ? valueOf(*blink) : 1;
        value += speech && isAmong(m_lips, target) ? valueOf(*speech) : 0;
        blend(pose, target, value,
              run.weight(curve.fadeIn.value_or(motion.playedFadeIn()),
                         curve.fadeOut.value_or(motion.playedFadeOut())));
    }

    for (const auto &[curve, parameters] : {std::pair(blink, &m_eyelids), {speech, &m_lips}}) {
        for (const int parameter : *parameters) {
            if (curve && !motion.curve(Curve::Target::Parameter, m_table[parameter].id))
                blend(pose, parameter, valueOf(*curve),
                      run.weight(motion.playedFadeIn(), motion.playedFadeOut()));
        }
    }
}

float Animator::modelOpacity() const
{
    float opacity = 1;
    for (const Run &run : m_motions) {
        const Motion &motion = *m_model->motions[run.index];
        if (const Curve *curve = motion.curve(Curve::Target::Model, Curve::opacity))
            opacity = playedValue(motion, *curve, run.time);
    }
    return opacity;
}

void Animator::applyExpressions(std::span<float> pose) const
{
    for (const Run &run : m_expressions) {
        const Expression &expression = *m_model->expressions[run.index];
        const float weight = run.weight(expression.fadeIn, expression.fadeOut);
        for (std::size_t i = 0; i < expression.changes.size(); ++i) {
            const int parameter = run.targets[i];
            if (parameter == noIndex)
                continue;
            const Expression::Change &change = expression.changes[i];
            const float value = change.blend == Expression::Blend::Add        ? pose[parameter] + change.value
                                : change.blend == Expression::Blend::Multiply ? pose[parameter] * change.value
                                                                              : change.value;
            blend(pose, parameter, value, weight);
        }
    }
}

} // namespace furiko
