#include "bake/bake_fit.h"

#include "furiko/core/math.h"
#include "furiko/core/parallel.h"
#include "furiko/core/random.h"
#include "furiko/core/text.h"
#include "furiko/document/group_edits.h"
#include "furiko/physics/engine.h"
#include "furiko/tuning/evolution.h"
#include "furiko/tuning/least_squares.h"

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <Eigen/Eigenvalues>

#include <mutex>

namespace furiko {

namespace {

using Matrix = Eigen::MatrixXf;
using Vector = Eigen::VectorXf;

/// This ridge penalty discourages large keyforms that cancel each other.
constexpr float ridge = 0.001f;
constexpr float pendulumLength = 10;

/// Solves least squares by normal equations, with each unknown held back in proportion to its own scale.
Matrix solveNormal(Matrix gram, const Matrix &projections, const Vector &restraints)
{
    gram.diagonal().array() = gram.diagonal().array() * (1 + restraints.array()) + 1e-20f;
    return gram.ldlt().solve(projections);
}

Matrix solveNormal(const Matrix &gram, const Matrix &projections)
{
    return solveNormal(gram, projections, Vector::Constant(gram.rows(), ridge));
}

/// Returns what is left of `targets` after the best mix of the columns of `features`.
Matrix residualOf(const Matrix &features, const Matrix &targets)
{
    return targets - features * solveNormal(features.transpose() * features, features.transpose() * targets);
}

/// Returns the rows' coordinates along their leading principal components, the strongest first. The rows are
/// not centred, because a zero offset is the rest pose.
Matrix principalScores(const Matrix &rows, int count)
{
    Random random(1);
    Matrix basis = Matrix::NullaryExpr(rows.cols(), count + 3, [&] { return random.between(-1, 1); });
    for (int round = 0; round < 3; ++round) {
        basis = rows.transpose() * (rows * basis);
        for (Eigen::Index i = 0; i < basis.cols(); ++i) {
            for (int pass = 0; pass < 2; ++pass)
                basis.col(i) -= basis.leftCols(i) * (basis.leftCols(i).transpose() * basis.col(i));
            basis.col(i).normalize();
        }
    }
    const Matrix scores = rows * basis;
    const Eigen::SelfAdjointEigenSolver<Matrix> spread(Matrix(scores.transpose() * scores));
    return scores * spread.eigenvectors().rightCols(count).rowwise().reverse();
}

/// Returns how many components hold nearly all of the sideways motion.
int modesNeeded(const TrainingMotion &training, Matrix scores)
{
    for (Eigen::Index row = 0; row < scores.rows(); ++row) {
        if (!training.isSideways[row])
            scores.row(row).setZero();
    }
    const Vector energies =
        Eigen::SelfAdjointEigenSolver<Matrix>(Matrix(scores.transpose() * scores)).eigenvalues();
    constexpr int mostModes = 3; // Each one triples the keyforms.
    constexpr float enoughEnergy = 0.995f;
    int count = 1;
    while (count < mostModes && energies.tail(count).sum() < enoughEnergy * energies.sum())
        ++count;
    return count;
}

/// Appends the columns' absolute values. A keyform's two ends are free, so it can follow either.
Matrix withAbsoluteValues(const Matrix &values)
{
    Matrix features(values.rows(), 2 * values.cols());
    features << values, values.cwiseAbs();
    return features;
}

/// Scales the segments' values, given the logarithms of four factors for each segment.
std::vector<Segment> scaledSegments(std::vector<Segment> segments, std::span<const float> logarithms)
{
    auto next = logarithms.begin();
    const auto vary = [&](float value, float least, float most) {
        return rounded(std::clamp(value * math::exp(*next++), least, most), 3);
    };
    for (Segment &segment : segments) {
        segment.length = vary(segment.length, 1, 30);
        segment.mobility = rounded(1 - vary(1 - segment.mobility, 0.02f, 0.7f), 3);
        segment.delay = vary(segment.delay, 0.3f, 2.5f);
        segment.acceleration = vary(segment.acceleration, 0.2f, 5);
    }
    return segments;
}

/// Finds the inputs and the segments of one pendulum whose bends can be mixed into the targets. Its response
/// is nearly linear in the inputs, so those are solved for, and the segments are searched, in turns.
class PendulumFitter
{
public:
    PendulumFitter(const TrainingMotion &training, std::vector<Input> channels, const Matrix &targets)
        : m_training(training)
        , m_channels(std::move(channels))
        , m_targets(targets)
    {}

    /// Fits a pendulum. The alternation can stall, so it runs from several starts and continues the best.
    Group fit(int segmentCount, const std::function<void()> &afterRound) const
    {
        std::vector<Attempt> attempts;
        for (const float delay : {0.5f, 0.9f, 1.5f}) {
            const Segment segment{pendulumLength / static_cast<float>(segmentCount), 0.9f, delay, 1};
            attempts.push_back(improved(evaluate(withFittedInputs(std::vector(segmentCount, segment)))));
            afterRound();
        }
        const Group best = improved(improved(std::ranges::min(attempts, {}, &Attempt::miss))).group;
        return best.inputs.empty() ? Group() : refineJointly(best);
    }

    /// Returns a row of bends for each sample, from the live engine.
    Matrix bendsOf(const Group &group) const
    {
        Matrix bends(m_training.frames.size(), group.segmentCount());
        Engine engine(std::array{&group}, *m_training.table, m_training.fps);
        std::vector<float> pose = m_training.script.front();
        engine.stabilize(pose);
        for (int frame = 0, row = 0; row < bends.rows(); ++frame) {
            engine.play(pose = m_training.script[frame], 1.0f / scriptFps);
            if (frame != m_training.frames[row])
                continue;
            for (int segment = 0; segment < group.segmentCount(); ++segment)
                bends(row, segment) = engine.bend(0, segment + 1);
            ++row;
        }
        return bends;
    }

private:
    struct Attempt {
        Group group;
        float miss;
    };

    Attempt evaluate(const Group &group) const
    {
        return {group, residualOf(bendsOf(group), m_targets).squaredNorm()};
    }

    Attempt improved(const Attempt &best) const
    {
        if (best.group.inputs.empty())
            return best;
        const std::vector<Segment> segments = searchSegments(best.group);
        return std::ranges::min(
            {best, evaluate(replaceSegments(best.group, segments)), evaluate(withFittedInputs(segments))}, {},
            &Attempt::miss);
    }

    /// At a weight of 1 a channel swings the pendulum gently.
    static float unitOf(Channel type) { return type == Channel::X ? pendulumLength / 8 : 7; }

    /// Refines inputs and segments together on the live engine, which is not quite linear.
    Group refineJointly(const Group &start) const
    {
        Vector weights = Vector::Zero(std::ssize(m_channels));
        for (const Input &input : start.inputs)
            weights(std::ranges::find(m_channels, Input{input.parameter, 100, input.type})
                    - m_channels.begin()) =
                (input.reflect ? -input.weight : input.weight) / 100
                * (input.type == Channel::X ? start.position : start.angle).maximum / unitOf(input.type);
        const std::size_t ofSegments = 4 * start.segments.size();
        const auto groupAt = [&](const LeastSquares::Point &point) {
            return groupOf(scaledSegments(start.segments, point),
                           weights + Vector::Map(&point[ofSegments], weights.size()) * weights.norm());
        };
        const auto missesAt = [&](const LeastSquares::Point &point) {
            const Matrix left = residualOf(withAbsoluteValues(bendsOf(groupAt(point))), m_targets);
            return LeastSquares::Misses(left.data(), left.data() + left.size());
        };
        return groupAt(LeastSquares{ofSegments + m_channels.size(), 0.003f, 12}.search(
            [&](std::span<const LeastSquares::Point> points) {
                std::vector<LeastSquares::Misses> misses(points.size());
                forEachInParallel(static_cast<int>(points.size()),
                                  [&](int i, int) { misses[i] = missesAt(points[i]); });
                return misses;
            }));
    }

    Group groupOf(const std::vector<Segment> &segments, const Vector &weights) const
    {
        Group group = replaceSegments({}, segments);
        for (const auto &[type, range] :
             {std::pair(Channel::X, &group.position), {Channel::Angle, &group.angle}}) {
            const float unit = unitOf(type);
            constexpr float leastRange = 0.01f; // A range is written with two decimals.
            float sum = 0;
            for (std::size_t i = 0; i < m_channels.size(); ++i)
                sum += m_channels[i].type == type ? std::abs(weights(i)) : 0;
            for (std::size_t i = 0; i < m_channels.size() && sum * unit > leastRange; ++i) {
                if (const float percent = rounded(100 * std::abs(weights(i)) / sum, 1);
                    m_channels[i].type == type && percent >= 1)
                    group.inputs.push_back({m_channels[i].parameter, percent, type, weights(i) < 0});
            }
            if (sum * unit > leastRange)
                *range = {-rounded(sum * unit, 2), 0, rounded(sum * unit, 2)};
        }
        return group;
    }

    /// Returns a group with the best inputs for these segments, by alternating least squares.
    Group withFittedInputs(const std::vector<Segment> &segments) const
    {
        // This is in radians. Much more is not linear, and much less is lost in the dead zone.
        constexpr float peakBend = 0.3f;
        const auto count = static_cast<Eigen::Index>(m_channels.size());
        const auto width = static_cast<Eigen::Index>(segments.size());
        Matrix responses(m_targets.rows(), count * width);
        for (Eigen::Index i = 0; i < count; ++i)
            responses.middleCols(i * width, width) = bendsOf(groupOf(segments, Vector::Unit(count, i)));
        const Matrix gram = responses.transpose() * responses;
        const Matrix projections = responses.transpose() * m_targets;

        const auto mixerOf = [&](const Vector &weights) {
            Matrix mixer(count * width, width);
            for (Eigen::Index i = 0; i < count; ++i)
                mixer.middleRows(i * width, width) = Matrix::Identity(width, width) * weights(i);
            return mixer;
        };
        const auto shapesFor = [&](const Vector &weights) {
            const Matrix mixer = mixerOf(weights);
            return solveNormal(mixer.transpose() * gram * mixer, mixer.transpose() * projections);
        };
        Vector worth(count);
        for (Eigen::Index i = 0; i < count; ++i)
            worth(i) = shapesFor(Vector::Unit(count, i))
                           .cwiseProduct(projections.middleRows(i * width, width))
                           .sum();
        Vector weights = Vector::Unit(count, std::max_element(worth.begin(), worth.end()) - worth.begin());

        for (int round = 0; round < 15; ++round) {
            const Matrix shapes = shapesFor(weights);
            const Matrix overlap = shapes * shapes.transpose();
            const Matrix normal = Matrix::NullaryExpr(count, count, [&](Eigen::Index i, Eigen::Index j) {
                return gram.block(i * width, j * width, width, width).cwiseProduct(overlap).sum();
            });
            const Matrix right = Matrix::NullaryExpr(count, 1, [&](Eigen::Index i, Eigen::Index) {
                return projections.middleRows(i * width, width).cwiseProduct(shapes).sum();
            });
            weights = Vector(solveNormal(normal, right)).normalized();
        }
        const float peak = Matrix(responses * mixerOf(weights)).cwiseAbs().maxCoeff();
        return groupOf(segments, peak > 1e-6f ? Vector(weights * (peakBend / peak)) : Vector::Zero(count));
    }

    std::vector<Segment> searchSegments(const Group &group) const
    {
        Engine engine(std::array{&group}, *m_training.table, m_training.fps);
        std::vector<float> pose = m_training.script.front();
        engine.stabilize(pose);
        Drive drive = engine.beginDrive(0);
        for (const std::vector<float> &frame : m_training.script)
            engine.record(pose = frame, 1.0f / scriptFps, 0, drive);

        const std::size_t dimensions = 4 * group.segments.size();
        const Evolution evolution{Evolution::Point(dimensions, -1), Evolution::Point(dimensions, 1), 48,
                                  6 + 6 * group.segmentCount()};
        return scaledSegments(group.segments, evolution.search([&](std::span<const Evolution::Point> points,
                                                                   std::span<float> costs) {
            std::vector<Segment> candidates;
            for (const Evolution::Point &point : points)
                std::ranges::copy(scaledSegments(group.segments, point), std::back_inserter(candidates));
            swingBatch(drive, candidates, group.segmentCount(), Threads::All,
                       [&](int candidate, const Bends &bends) {
                           const Matrix sampled = Matrix::NullaryExpr(
                               m_targets.rows(), group.segmentCount(),
                               [&](Eigen::Index row, Eigen::Index segment) {
                                   return bends.at(m_training.frames[row], static_cast<int>(segment) + 1);
                               });
                           const Matrix projections = sampled.transpose().lazyProduct(m_targets);
                           const bool loops = sampled.cwiseAbs().maxCoeff() > 1;
                           costs[candidate] =
                               loops ? 0
                                     : -solveNormal(sampled.transpose().lazyProduct(sampled), projections)
                                            .cwiseProduct(projections)
                                            .sum();
                       });
        }));
    }

    const TrainingMotion &m_training;
    std::vector<Input> m_channels;
    const Matrix &m_targets;
};

/// Gives the group an output for each segment, and returns their values as shares of the range.
Matrix addOutputs(Group &group, Matrix bends)
{
    constexpr float peakShare = 0.55f; // Room for livelier motion than the training's.
    for (int i = 0; i < group.segmentCount(); ++i) {
        const float scale =
            rounded(peakShare * modeRange / std::max(1e-3f, bends.col(i).cwiseAbs().maxCoeff()), 2);
        group.outputs.push_back({{}, i + 1, scale});
        bends.col(i) *= scale / modeRange;
    }
    return bends;
}

/// Each mode has a part that follows its value, and one that is the same on both sides, as a tip rises.
std::vector<Mode> solveModes(const Matrix &values, const Matrix &offsets)
{
    const Eigen::Index count = values.cols();
    const Matrix features = withAbsoluteValues(values);
    Vector restraints = Vector::Constant(2 * count, ridge);
    restraints.tail(count).setConstant(0.15f);
    const Matrix parts =
        solveNormal(features.transpose() * features, features.transpose() * offsets, restraints);

    std::vector<Mode> modes;
    for (Eigen::Index i = 0; i < count; ++i) {
        const Vector low = parts.row(count + i) - parts.row(i);
        const Vector high = parts.row(count + i) + parts.row(i);
        modes.push_back({{low.begin(), low.end()}, {high.begin(), high.end()}});
    }
    return modes;
}

/// Holds the pendulums so far, and the motion that they leave unexplained.
struct Draft {
    Fit fit;
    Matrix values; ///< These are the values of the pendulums' outputs.
    Matrix left;

    /// Each mode triples the keyforms, so it must explain half a percent of the motion.
    float cost() const { return left.squaredNorm() + 0.005f * static_cast<float>(values.cols()); }
};

} // namespace

Fit fitPendulums(const TrainingMotion &training, std::span<const std::string> sidewaysInputs,
                 std::span<const std::string> verticalInputs, int mostModes, Progress &progress)
{
    constexpr float goodEnough = 0.03f; // This is a share of all the motion.
    static std::once_flag once; // Eigen sums in blocks that fit the caches, so they decide how it rounds.
    std::call_once(once, Eigen::setCpuCacheSizes, 32 << 10, 256 << 10, 2 << 20);
    const auto samples = static_cast<Eigen::Index>(training.frames.size());
    const Matrix offsets =
        Matrix::Map(training.offsets.data(), std::ssize(training.offsets) / samples, samples).transpose();
    const Matrix targets = principalScores(offsets / offsets.norm(), 5);
    const auto afterRound = [&] { progress.report(progress.share() + (1 - progress.share()) / 8); };
    const auto extended = [&](Draft draft, Group Fit::*which, const std::vector<Input> &channels,
                              int segments) {
        const PendulumFitter fitter(training, channels, draft.left);
        Group found = channels.empty() || segments < 1 ? Group() : fitter.fit(segments, afterRound);
        if (found.segments.empty())
            return draft;
        const Matrix own = addOutputs(found, fitter.bendsOf(found));
        draft.fit.*which = std::move(found);
        draft.values.conservativeResize(Eigen::NoChange, draft.values.cols() + own.cols());
        draft.values.rightCols(own.cols()) = own;
        draft.left = residualOf(draft.values, targets);
        return draft;
    };

    std::vector<Input> sideways;
    for (const std::string &id : sidewaysInputs) {
        sideways.push_back({id, 100, Channel::X});
        // A tilt at the default value would bend the piece at rest.
        if (const Parameter &parameter = *training.table->find(id);
            parameter.defaultValue == parameter.middle())
            sideways.push_back({id, 100, Channel::Angle});
    }
    std::vector<Input> all = sideways; // A roll lifts what hangs far from the middle.
    for (const std::string &id : verticalInputs)
        all.push_back({id, 100, Channel::X});

    // The modes are shared out between the two pendulums in one way after another.
    const Draft none{.values = Matrix(samples, 0), .left = targets};
    Draft best = none;
    const auto consider = [&](const Draft &draft) { best = draft.cost() < best.cost() ? draft : best; };
    const auto isGood = [&] { return best.left.squaredNorm() < goodEnough; };
    for (int count = std::min(mostModes, modesNeeded(training, targets)); count > 0 && !isGood(); --count) {
        const Draft first = extended(none, &Fit::sideways, sideways, count);
        consider(first);
        const int room =
            verticalInputs.empty() ? 0 : std::min(2, mostModes - first.fit.sideways.segmentCount());
        for (int lifts = 1; lifts <= room && !isGood(); ++lifts)
            consider(extended(first, &Fit::lift, all, lifts));
    }
    if (best.values.cols() > 0)
        best.fit.modes = solveModes(best.values, offsets);
    return best.fit;
}

} // namespace furiko
