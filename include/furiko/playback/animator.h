#pragma once

#include "furiko/model/model.h"

#include <limits>

namespace furiko {

/// Plays a model's motions and expressions over a pose. A new one fades in while the last fades out.
/// Only starting one allocates.
class Animator
{
public:
    Animator() = default;
    explicit Animator(Shared<Model> model);

    /// By its place in the model; nothing stops the present one.
    void playMotion(std::optional<int> index);
    void showExpression(std::optional<int> index);
    /// Nothing once it has ended or been stopped.
    std::optional<int> motion() const { return current(m_motions); }
    std::optional<int> expression() const { return current(m_expressions); }

    void advanceMotions(float seconds) { advance(m_motions, seconds); }
    void advanceExpressions(float seconds) { advance(m_expressions, seconds); }
    bool isMoving() const { return !m_motions.empty(); }
    bool isChangingExpression() const;

    /// Sets parameters, and what is asked of the parts.
    void applyMotions(std::span<float> pose, std::span<float> partWishes) const;
    void applyExpressions(std::span<float> pose) const;
    float modelOpacity() const;
    /// A motion that moves the eyelids does its own blinking.
    bool movesEyelids() const;

private:
    static constexpr double never = std::numeric_limits<double>::infinity();

    /// A motion or an expression that is under way.
    struct Run {
        int index = 0;
        std::vector<int> targets; ///< The parameter or part of each curve or change, or `noIndex`.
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
    std::vector<Run> m_motions; ///< The latest is last.
    std::vector<Run> m_expressions;
};

} // namespace furiko
