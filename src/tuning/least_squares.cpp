#include "furiko/tuning/least_squares.h"

#include <Eigen/Cholesky>

namespace furiko {

LeastSquares::Point LeastSquares::search(const Judge &judge) const
{
    using Eigen::MatrixXf, Eigen::VectorXf;
    constexpr float probe = 0.02f, leastGain = 0.005f;
    const auto vectorOf = [](const std::vector<float> &values) {
        return VectorXf::Map(values.data(), std::ssize(values));
    };
    const auto size = static_cast<Eigen::Index>(dimensions);

    Point best(dimensions);
    Misses misses = judge(std::span(&best, 1)).front();
    const float pull = restraint * vectorOf(misses).squaredNorm();
    const auto costOf = [&](const Point &point, const Misses &own) {
        return vectorOf(own).squaredNorm() + pull * vectorOf(point).squaredNorm();
    };
    for (int round = 0; round < rounds && pull > 0; ++round) {
        std::vector points(dimensions, best);
        for (std::size_t i = 0; i < dimensions; ++i)
            points[i][i] += probe;
        std::vector<Misses> slopes = judge(points);
        for (Misses &slope : slopes)
            VectorXf::Map(slope.data(), std::ssize(slope)) = (vectorOf(slope) - vectorOf(misses)) / probe;
        // Dot products are used because a matrix product's rounding depends on the machine's cache sizes.
        MatrixXf curvature(size, size);
        VectorXf downhill(size);
        for (Eigen::Index i = 0; i < size; ++i) {
            downhill(i) = -vectorOf(slopes[i]).dot(vectorOf(misses)) - pull * best[i];
            for (Eigen::Index j = 0; j <= i; ++j)
                curvature(i, j) = curvature(j, i) = vectorOf(slopes[i]).dot(vectorOf(slopes[j]));
        }

        // Steps from bold to timid are tried side by side.
        const float cost = costOf(best, misses);
        points.clear();
        for (const float damping : {0.0f, 0.02f, 0.1f, 0.4f, 1.5f, 6.0f, 30.0f, 200.0f}) {
            const VectorXf step =
                (curvature + MatrixXf::Identity(size, size) * (pull + damping * cost)).ldlt().solve(downhill);
            VectorXf::Map(points.emplace_back(dimensions).data(), size) = vectorOf(best) + step;
        }
        std::vector<Misses> tried = judge(points);
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (costOf(points[i], tried[i]) < costOf(best, misses))
                std::tie(best, misses) = std::tie(points[i], tried[i]);
        }
        if (costOf(best, misses) > (1 - leastGain) * cost)
            break;
    }
    return best;
}

} // namespace furiko
