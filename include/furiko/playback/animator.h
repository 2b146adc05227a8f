#pragma once

#include "furiko/model/model.h"

#include <limits>

namespace furiko {

/// Plays a model's motions and expressions over a pose. A new one fades in while the last fades out. Only
/// starting a motion or an expression allocates.
class Animator
{
public:
    Animator() = default;
    explicit Animator(Shared<Model> model);

    /// Starts the model's motion at `index` and fades out the present one. An empty index only fades out.
    void playMotion(std::optional<int> index);
    void showExpression(std::optional<int> index);
    /// Returns the present motion, or nothing once it has ended or been stopped.
    std::optional<int> motion() const { return current(m_motions); }
    std::optional<int> expression() const { return current(m_expressions); }

    void advanceMotions(float seconds) { advance(m_motions, seconds); }
    void advanceExpressions(float seconds) { advance(m_expressions, seconds); }
    bool isMoving() const { return !m_motions.empty(); }
    bool isChangingExpression() const;

    /// Writes the motions' parameter values to `pose`, and their requested part opacities to `partWishes`.
    void applyMotions(std::span<float> pose, std::span<float> partWishes) const;
    void applyExpressions(std::span<float> pose) const;
    float modelOpacity() const;
    /// Returns whether a playing motion moves the eyelids, and so does its own blinking.
    bool movesEyelids() const;

private:
    static constexpr double never = std::numeric_limits<double>::infinity();

    /// Tracks a motion or an expression that is playing.
    struct Run {
        int index = 0;
        std::vector<int> targets; ///< Each curve or change sets this parameter or part, or has `noIndex`.
        bool movesEyelids = false;
        bool stopped = false;
        double time = 0;
        double end = never;

        float weight(float fadeIn, float fadeOut) const;
        void stop(float fadeOut);
    };

    static std::optional<int> current(const std::vector<Run> &runs);
    static void advance(std::vector<Run> &runs, float seconds);
    void apply(const Run &run, std::span<float> pose, std::span<float> partWishes) const;
    void blend(std::span<float> pose, int parameter, float value, float weight) const;

    Shared<Model> m_model;
    ParameterTable m_table;
    std::vector<int> m_eyelids;
    std::vector<int> m_lips;
    std::vector<Run> m_motions; ///< The latest motion is last.
    std::vector<Run> m_expressions;
};

} // namespace furiko
