// Dart throwing in rounds. A cell is as wide as the spacing, and holds one point at most. In each
// round every empty cell throws a dart, which stays unless it is too near a point, or a dart of
// higher rank. A round looks two cells far, so a margin makes the result that of the whole plane.

#include "products/level/blue_noise.hpp"

#include <cmath>
#include <limits>

#include "base/curves.hpp"
#include "base/wide_loops.hpp"

namespace strata {
namespace {

constexpr int dart_rounds = 4;
constexpr int dart_margin = 2 * dart_rounds;

std::int64_t cell_index(double position, double cell) {
    return static_cast<std::int64_t>(std::floor(position / cell));
}

/// At most one a cell, in cells from its corner. One that is not there is far from all others.
struct Darts {
    static constexpr float nowhere = -9;

    explicit Darts(const Region& cells) : x(cells.width, cells.height), y(x) {
        std::ranges::fill(x.samples(), nowhere);
    }

    Grid<float> x;
    Grid<float> y;
};

/// Its loops run along whole rows without a branch, so that they become vector code.
class DartBoard {
public:
    DartBoard(const CellLattice& lattice, double spacing, const Region& cells)
        : width_(cells.width), height_(cells.height),
          across_(static_cast<float>(lattice.width / spacing)),
          down_(static_cast<float>(lattice.height / spacing)), streams_(width_, height_),
          points_(cells), darts_(cells), point_ranks_(width_, height_), ranks_(width_, height_),
          beaten_(width_) {
        std::ranges::fill(point_ranks_.samples(), std::numeric_limits<std::int32_t>::max());
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < width_; ++x) {
                streams_(x, y) = lattice.at(cells.x + x, cells.y + y);
            }
        }
    }

    void play(int round) {
        for (int y = 2 * round + 1; y < height_ - 2 * round - 1; ++y) {
            throw_row(y, round);
            if (round > 0) {
                contest_row(y, points_, point_ranks_);
            }
            float* darts = darts_.x.row(y);
            const float* points = points_.x.row(y);
            for (int x = 0, width = width_; x < width; ++x) {
                darts[x] = (beaten_[x] | static_cast<int>(points[x] >= 0)) != 0 ? Darts::nowhere
                                                                                : darts[x];
            }
        }
        for (int y = 2 * round + 2; y < height_ - 2 * round - 2; ++y) {
            contest_row(y, darts_, ranks_);
            for (int x = 0; x < width_; ++x) {
                if ((beaten_[x] | static_cast<int>(darts_.x(x, y) < 0)) == 0) {
                    points_.x(x, y) = darts_.x(x, y);
                    points_.y(x, y) = darts_.y(x, y);
                }
            }
        }
    }

    [[nodiscard]] const Darts& points() const { return points_; }
    [[nodiscard]] Stream spare_stream(int x, int y) const {
        return draw(streams_(x, y), dart_rounds);
    }

private:
    void throw_row(int y, int round) {
        std::ranges::fill(beaten_, 0);
        const Stream* streams = streams_.row(y);
        float* east = darts_.x.row(y);
        float* south = darts_.y.row(y);
        std::int32_t* ranks = ranks_.row(y);
        for (int x = 0, width = width_; x < width; ++x) {
            const Stream bits = draw(streams[x], round);
            east[x] = static_cast<float>(bits & 0xffff) * 0x1p-16F;
            south[x] = static_cast<float>(bits >> 16 & 0xffff) * 0x1p-16F;
            ranks[x] = static_cast<std::int32_t>(bits >> 33);
        }
    }

    /// Finds the darts of a row that are too near a rival of no lower rank.
    void contest_row(int y, const Darts& rivals, const Grid<std::int32_t>& rival_ranks) {
        std::ranges::fill(beaten_, 0);
        for (const int down : {-1, 0, 1}) {
            for (int right = -1; right <= 1; right += down == 0 ? 2 : 1) {
                contest_side(y, right, down, rivals, rival_ranks);
            }
        }
    }

    void contest_side(int y, int right, int down, const Darts& rivals,
                      const Grid<std::int32_t>& rival_ranks) {
        const float* own_x = &darts_.x(1, y);
        const float* own_y = &darts_.y(1, y);
        const std::int32_t* own_rank = &ranks_(1, y);
        const float* rival_x = &rivals.x(1 + right, y + down);
        const float* rival_y = &rivals.y(1 + right, y + down);
        const std::int32_t* rival_rank = &rival_ranks(1 + right, y + down);
        int* beaten = &beaten_[1];
        const float across = across_;
        const float along = down_;
        for (int x = 0, count = width_ - 2; x < count; ++x) {
            const float east = (rival_x[x] - own_x[x] + static_cast<float>(right)) * across;
            const float south = (rival_y[x] - own_y[x] + static_cast<float>(down)) * along;
            beaten[x] |= static_cast<int>(east * east + south * south < 1) &
                         static_cast<int>(rival_rank[x] >= own_rank[x]);
        }
    }

    int width_;
    int height_;
    /// A cell's sides, in spacings.
    float across_;
    float down_;
    Grid<Stream> streams_;
    Darts points_;
    Darts darts_;
    /// Above that of any dart.
    Grid<std::int32_t> point_ranks_;
    Grid<std::int32_t> ranks_;
    std::vector<int> beaten_;
};

} // namespace

CellLattice::CellLattice(const Frame& frame, double least_pixels, Stream stream)
    : width(least_pixels), height(least_pixels), stream_(stream) {
    const auto fit = [&](int pixels, double& cell, std::int64_t& count) {
        count = std::max<std::int64_t>(cell_index(pixels, least_pixels), 1);
        cell = pixels / static_cast<double>(count);
    };
    if (frame.wrap != Wrap::none) {
        fit(frame.size.width, width, columns_);
    }
    if (frame.wrap == Wrap::both) {
        fit(frame.size.height, height, rows_);
    }
}

float CellLattice::smooth_noise(double x, double y) const {
    const std::int64_t column = cell_index(x, width);
    const std::int64_t row = cell_index(y, height);
    const auto mix = [](float a, float b, double past) {
        return a + (b - a) * static_cast<float>(s_curve(past));
    };
    const auto along = [&](std::int64_t line) {
        return mix(draw_fraction(at(column, line), 0), draw_fraction(at(column + 1, line), 0),
                   x / width - static_cast<double>(column));
    };
    return mix(along(row), along(row + 1), y / height - static_cast<double>(row));
}

std::vector<BluePoint> blue_noise(const Frame& frame, double spacing, Stream stream,
                                  const MapArea& area) {
    const CellLattice lattice(frame, spacing, stream);
    // One more cell each way, for a point that rounding puts over its own cell's edge.
    constexpr int margin = dart_margin + 1;
    Region cells{cell_index(area.left, lattice.width), cell_index(area.top, lattice.height)};
    cells.width = static_cast<int>(cell_index(area.right, lattice.width) - cells.x) + 1;
    cells.height = static_cast<int>(cell_index(area.bottom, lattice.height) - cells.y) + 1;
    cells = grown(cells, margin);
    DartBoard board(lattice, spacing, cells);
    for (int round = 0; round < dart_rounds; ++round) {
        with_wide_vectors([&] { board.play(round); });
    }
    std::vector<BluePoint> points;
    for (int j = dart_margin; j < cells.height - dart_margin; ++j) {
        for (int i = dart_margin; i < cells.width - dart_margin; ++i) {
            const float east = board.points().x(i, j);
            const float south = board.points().y(i, j);
            const double x = (static_cast<double>(cells.x + i) + east) * lattice.width;
            const double y = (static_cast<double>(cells.y + j) + south) * lattice.height;
            if (east >= 0 && x >= area.left && x < area.right && y >= area.top && y < area.bottom) {
                points.push_back({x, y, board.spare_stream(i, j)});
            }
        }
    }
    return points;
}

} // namespace strata
