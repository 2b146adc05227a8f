#include "furiko/playback/animator.h"

#include <algorithm>

namespace furiko {
namespace {

// The curves with which a motion moves a model's groups of parameters.
constexpr std::string_view eyeBlinkCurve = "EyeBlink";
constexpr std::string_view lipSyncCurve = "LipSync";

/// Half a cosine from 0 to 1, over `fade` seconds.
float eased(double seconds, float fade)
{
    if (fade <= 0 || seconds >= fade)
        return 1;
    return 0.5f - 0.5f * std::cos(pi * static_cast<float>(std::max(seconds, 0.0) / fade));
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
        run.stop(m_model->motions[run.index]->fadeOut);
    if (!index)
        return;

    const Motion &motion = *m_model->motions[*index];
    Run &run = m_motions.emplace_back(Run{.index = *index, .end = motion.loops ? never : motion.duration});
    for (const Curve &curve : motion.curves) {
        const bool isPart = curve.target == Curve::Target::PartOpacity;
        run.targets.push_back(
            (isPart ? m_model->rig->partIndex(curve.id) : m_table.indexOf(curve.id)).value_or(noIndex));
        run.movesEyelids |= curve.target == Curve::Target::Model
                                ? curve.id == eyeBlinkCurve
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
    const auto time = static_cast<float>(
        motion.loops && motion.duration > 0 ? std::fmod(run.time, motion.duration) : run.time);

    for (std::size_t i = 0; i < motion.curves.size(); ++i) {
        const Curve &curve = motion.curves[i];
        if (run.targets[i] == noIndex || curve.target == Curve::Target::Model)
            continue;
        const float value = curve.valueAt(time, motion.restrictedBeziers);
        if (curve.target == Curve::Target::PartOpacity)
            partWishes[run.targets[i]] = value; // Parts have fades of their own.
        else
            blend(pose, run.targets[i], value,
                  run.weight(curve.fadeIn.value_or(motion.fadeIn), curve.fadeOut.value_or(motion.fadeOut)));
    }

    for (const Curve &curve : motion.curves) {
        const bool blinks = curve.id == eyeBlinkCurve;
        if (curve.target != Curve::Target::Model || (!blinks && curve.id != lipSyncCurve))
            continue;
        const float value = curve.valueAt(time, motion.restrictedBeziers);
        for (const int parameter : blinks ? m_eyelids : m_lips)
            blend(pose, parameter, blinks ? pose[parameter] * value : pose[parameter] + value,
                  run.weight(motion.fadeIn, motion.fadeOut));
    }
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
