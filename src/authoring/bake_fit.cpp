#include "bake_fit.h"

#include "furiko/core/math.h"
#include "furiko/core/random.h"
#include "furiko/core/text.h"
#include "furiko/document/group_edits.h"
#include "furiko/physics/engine.h"
#include "furiko/tuning/evolution.h"

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <Eigen/Eigenvalues>

namespace furiko {

namespace {

using Matrix = Eigen::MatrixXf;
using Vector = Eigen::VectorXf;

/// Against keyforms that are large and cancel each other.
constexpr float ridge = 0.003f;
constexpr float pendulumLength = 10;

/// Least squares from its normal equations, with each unknown held back in proportion to its own scale.
Matrix solveNormal(Matrix gram, const Matrix &projections, const Vector &restraints)
{
    gram.diagonal().array() = gram.diagonal().array() * (1 + restraints.array()) + 1e-20f;
    return gram.ldlt().solve(projections);
}

Matrix solveNormal(const Matrix &gram, const Matrix &projections)
{
    return solveNormal(gram, projections, Vector::Constant(gram.rows(), ridge));
}

/// What is left of `targets` after the best mix of the columns of `features`.
Matrix residualOf(const Matrix &features, const Matrix &targets)
{
    return targets - features * solveNormal(features.transpose() * features, features.transpose() * targets);
}

/// The rows' coordinates along their leading principal components, the strongest first. They are not centred,
/// as no offset is the rest pose.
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

/// How many components hold nearly all of the sideways motion.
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

    /// Turns can stall, so they are taken from several starts, and the best goes on.
    Group fit(int segmentCount, const std::function<void()> &afterRound) const
    {
        std::vector<Attempt> attempts;
        for (const float delay : {0.5f, 0.9f, 1.5f}) {
            const Segment segment{pendulumLength / static_cast<float>(segmentCount), 0.9f, delay, 1};
            attempts.push_back(improved(judged(wired(std::vector(segmentCount, segment)))));
            afterRound();
        }
        const Group best = improved(improved(std::ranges::min(attempts, {}, &Attempt::miss))).group;
        return best.inputs.empty() ? Group() : best;
    }

    /// A row for each sample, from the live engine.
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

    Attempt judged(const Group &group) const
    {
        return {group, residualOf(bendsOf(group), m_targets).squaredNorm()};
    }

    Attempt improved(const Attempt &best) const
    {
        if (best.group.inputs.empty())
            return best;
        const std::vector<Segment> segments = searchSegments(best.group);
        return std::ranges::min(
            {best, judged(replaceSegments(best.group, segments)), judged(wired(segments))}, {},
            &Attempt::miss);
    }

    /// At a weight of 1 a channel swings the pendulum gently.
    Group groupOf(const std::vector<Segment> &segments, const Vector &weights) const
    {
        Group group = replaceSegments({}, segments);
        for (const auto &[type, range, unit] : {std::tuple(Channel::X, &group.position, pendulumLength / 8),
                                                {Channel::Angle, &group.angle, 7.0f}}) {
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

    /// With the best inputs for these segments, by alternating least squares.
    Group wired(const std::vector<Segment> &segments) const
    {
        constexpr float peakBend =
            0.3f; // Radians. Much more is not linear, and much less is lost in the dead zone.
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

        // A point has the logarithms of factors on each segment's values.
        const auto segmentsAt = [&](const Evolution::Point &point) {
            std::vector<Segment> segments = group.segments;
            auto factor = point.begin();
            const auto vary = [&](float value, float least, float most) {
                return rounded(std::clamp(value * math::exp(*factor++), least, most), 3);
            };
            for (Segment &segment : segments) {
                segment.length = vary(segment.length, 1, 30);
                segment.mobility = rounded(1 - vary(1 - segment.mobility, 0.02f, 0.7f), 3);
                segment.delay = vary(segment.delay, 0.3f, 2.5f);
                segment.acceleration = vary(segment.acceleration, 0.2f, 5);
            }
            return segments;
        };
        const std::size_t dimensions = 4 * group.segments.size();
        const Evolution evolution{Evolution::Point(dimensions, -1), Evolution::Point(dimensions, 1), 48,
                                  6 + 6 * group.segmentCount()};
        return segmentsAt(
            evolution.search([&](std::span<const Evolution::Point> points, std::span<float> costs) {
                std::vector<Segment> candidates;
                for (const Evolution::Point &point : points)
                    std::ranges::copy(segmentsAt(point), std::back_inserter(candidates));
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
    Matrix features(values.rows(), 2 * count);
    features << values, values.cwiseAbs();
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

} // namespace

Fit fitPendulums(const TrainingMotion &training, std::span<const std::string> sidewaysInputs,
                 std::span<const std::string> verticalInputs, int mostModes, Progress &progress)
{
    constexpr float worthAGroup = 0.02f; // Of all the motion.
    const auto samples = static_cast<Eigen::Index>(training.frames.size());
    const Matrix offsets =
        Matrix::Map(training.offsets.data(), std::ssize(training.offsets) / samples, samples).transpose();
    Matrix targets = principalScores(offsets / offsets.norm(), 5);
    const auto afterRound = [&] { progress.report(progress.share() + (1 - progress.share()) / 4); };

    Fit fit;
    Matrix values(samples, 0);
    const auto learn = [&](Group &group, std::vector<Input> channels, int segments) {
        if (channels.empty() || segments < 1 || targets.squaredNorm() < worthAGroup)
            return;
        const PendulumFitter fitter(training, std::move(channels), targets);
        Group found = fitter.fit(segments, afterRound);
        if (found.segments.empty())
            return;
        const Matrix own = addOutputs(found, fitter.bendsOf(found));
        Matrix left = residualOf(own, targets);
        if (targets.squaredNorm() - left.squaredNorm() < worthAGroup)
            return;
        group = std::move(found);
        targets = std::move(left);
        values.conservativeResize(Eigen::NoChange, values.cols() + own.cols());
        values.rightCols(own.cols()) = own;
    };

    std::vector<Input> channels;
    for (const std::string &id : sidewaysInputs) {
        channels.push_back({id, 100, Channel::X});
        // A tilt at the default value would bend the piece at rest.
        if (const Parameter &parameter = *training.table->find(id);
            parameter.defaultValue == parameter.middle())
            channels.push_back({id, 100, Channel::Angle});
    }
    learn(fit.sideways, std::exchange(channels, {}), std::min(mostModes, modesNeeded(training, targets)));
    for (const std::string &id : verticalInputs)
        channels.push_back({id, 100, Channel::X});
    learn(fit.lift, std::move(channels), std::min(1, mostModes - fit.sideways.segmentCount()));

    if (values.cols() > 0)
        fit.modes = solveModes(values, offsets);
    return fit;
}

} // namespace furiko
