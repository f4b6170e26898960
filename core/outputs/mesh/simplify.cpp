#include "outputs/mesh/simplify.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <queue>

#include "base/parallel.hpp"
#include "outputs/mesh/triangulation.hpp"

namespace strata {
namespace {

/// A large grid is cut into blocks of up to this many cells a side, which meet as tiles do. That
/// gives each thread its own work and bounds its memory.
constexpr int simplified_block_side = 512;

class BlockSimplifier {
public:
    using Point = Triangulation::Point;

    explicit BlockSimplifier(const Grid<HeightToKeep>& samples)
        : samples_(samples), last_{samples.width() - 1, samples.height() - 1}, mesh_(last_) {}

    const std::vector<Triangulation::Triangle>& run(const Job& job) {
        fix_side({0, 0}, {1, 0}, last_.x);
        fix_side({0, last_.y}, {1, 0}, last_.x);
        fix_side({0, 0}, {0, 1}, last_.y);
        fix_side({last_.x, 0}, {0, 1}, last_.y);
        for (int triangle = 0; triangle < std::ssize(mesh_.triangles()); ++triangle) {
            offer(triangle);
        }
        while (!queue_.empty()) {
            const Candidate worst = queue_.top();
            queue_.pop();
            if (worst.version == versions_[worst.triangle]) {
                check_cancel(job);
                for (const int triangle : mesh_.insert(worst.point, worst.triangle)) {
                    offer(triangle);
                }
            }
        }
        return mesh_.triangles();
    }

private:
    /// The sample that a triangle misses by most.
    struct Candidate {
        double excess = 0;
        Point point{};
        int triangle = 0;
        int version = 0;

        /// No ties, so that every standard library makes the same mesh.
        bool operator<(const Candidate& other) const {
            return excess != other.excess ? excess < other.excess : triangle < other.triangle;
        }
    };

    [[nodiscard]] double height(Point point) const { return samples_(point.x, point.y).height; }

    /// How far past its tolerance a sample is from the height `sum / weight`, times that weight.
    [[nodiscard]] double excess(Point point, double sum, double weight) const {
        const HeightToKeep& sample = samples_(point.x, point.y);
        const double over = sum - weight * sample.height;
        return std::max(over - weight * sample.above, -over - weight * sample.below);
    }

    /// Splits a side at its worst sample until all are near enough (Douglas and Peucker).
    void fix_side(Point start, Point step, int length) {
        const auto along = [&](int i) { return Point{start.x + i * step.x, start.y + i * step.y}; };
        Candidate worst;
        int split = 0;
        for (int i = 1; i < length; ++i) {
            const double sum = (length - i) * height(start) + i * height(along(length));
            if (const double over = excess(along(i), sum, length); over > worst.excess) {
                worst = {over, along(i)};
                split = i;
            }
        }
        if (split > 0) {
            mesh_.insert(worst.point, mesh_.find(worst.point));
            fix_side(start, step, split);
            fix_side(worst.point, step, length - split);
        }
    }

    /// Queues the triangle's worst sample, if it has one that is too far and not on a side.
    void offer(int triangle) {
        versions_.resize(mesh_.triangles().size());
        Candidate worst{.triangle = triangle, .version = ++versions_[triangle]};
        const std::array<Point, 3>& corners = mesh_.triangles()[triangle].corners;
        const auto area =
            static_cast<double>(Triangulation::twice_area(corners[0], corners[1], corners[2]));
        const int top = std::min({corners[0].y, corners[1].y, corners[2].y});
        const int bottom = std::max({corners[0].y, corners[1].y, corners[2].y});
        for (int y = std::max(top, 1); y <= std::min(bottom, last_.y - 1); ++y) {
            int left = 1;
            int right = last_.x - 1;
            double sum = 0;
            double slope = 0;
            for (int i = 0; i < 3; ++i) {
                // The weight of corner i is `first + x · rise`, and is negative outside.
                const Point from = corners[(i + 1) % 3];
                const Point to = corners[(i + 2) % 3];
                const auto first = static_cast<double>(Triangulation::twice_area(from, to, {0, y}));
                const double rise = from.y - to.y;
                if (rise > 0) {
                    left = std::max(left, static_cast<int>(std::ceil(-first / rise)));
                } else if (rise < 0) {
                    right = std::min(right, static_cast<int>(std::floor(-first / rise)));
                }
                sum += first * height(corners[i]);
                slope += rise * height(corners[i]);
            }
            for (int x = left; x <= right; ++x) {
                const double over = excess({x, y}, sum + x * slope, area);
                if (over > worst.excess && !is_corner(corners, x, y)) {
                    worst.excess = over;
                    worst.point = {x, y};
                }
            }
        }
        if (worst.excess > 0) {
            worst.excess /= area;
            queue_.push(worst);
        }
    }

    /// With no tolerance at all, rounding could make a triangle miss its own corner.
    static bool is_corner(const std::array<Point, 3>& corners, int x, int y) {
        return std::ranges::any_of(corners, [=](Point at) { return at.x == x && at.y == y; });
    }

    const Grid<HeightToKeep>& samples_;
    Point last_;
    Triangulation mesh_;
    std::vector<int> versions_;
    std::priority_queue<Candidate> queue_;
};

/// Turns the triangles' samples into vertices, in the order in which they are first used.
void number_vertices(SparseMesh& mesh, Size size) {
    std::vector<std::uint32_t> vertex_after(static_cast<std::size_t>(size.width) * size.height);
    for (std::array<std::uint32_t, 3>& triangle : mesh.triangles) {
        for (std::uint32_t& corner : triangle) {
            if (vertex_after[corner] == 0) {
                mesh.samples.push_back(corner);
                vertex_after[corner] = static_cast<std::uint32_t>(mesh.samples.size());
            }
            corner = vertex_after[corner] - 1;
        }
    }
}

} // namespace

SparseMesh simplify(Size size, const std::function<HeightToKeep(int, int)>& sample_at,
                    const Job& job) {
    const int columns = (size.width - 2) / simplified_block_side + 1;
    const int rows = (size.height - 2) / simplified_block_side + 1;
    std::vector<decltype(SparseMesh::triangles)> blocks(columns * rows);
    std::mutex mutex;
    double done = 0;
    parallel_for(columns * rows, job, [&](int block) {
        const auto x_at = [&](int i) { return (size.width - 1) * (block % columns + i) / columns; };
        const auto y_at = [&](int i) { return (size.height - 1) * (block / columns + i) / rows; };
        const int left = x_at(0);
        const int top = y_at(0);
        Grid<HeightToKeep> samples(x_at(1) - left + 1, y_at(1) - top + 1);
        for (int y = 0; y < samples.height(); ++y) {
            for (int x = 0; x < samples.width(); ++x) {
                samples(x, y) = sample_at(left + x, top + y);
            }
        }
        const auto sample_of = [&](Triangulation::Point point) {
            return static_cast<std::uint32_t>((top + point.y) * size.width + left + point.x);
        };
        BlockSimplifier simplifier(samples);
        for (const Triangulation::Triangle& triangle : simplifier.run(job)) {
            const auto& [a, b, c] = triangle.corners;
            blocks[block].push_back({sample_of(a), sample_of(c), sample_of(b)});
        }
        const std::lock_guard lock(mutex);
        report_progress(job, ++done / (columns * rows));
    });

    SparseMesh mesh;
    for (auto& triangles : blocks) {
        mesh.triangles.insert(mesh.triangles.end(), triangles.begin(), triangles.end());
        triangles = decltype(SparseMesh::triangles)();
    }
    number_vertices(mesh, size);
    return mesh;
}

} // namespace strata
