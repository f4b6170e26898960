// Each cell takes over its neighbour's nearest mark if that is nearer than its own (Danielsson
// 1980). Three sweeps, south, north and south again, carry a mark over either pole.

#include "space/distance.hpp"

#include <vector>

namespace strata {
namespace {

class NearestMarks {
public:
    NearestMarks(const BakeGrid& grid, const Grid<std::uint8_t>& marks)
        : nearest_(marks.width(), marks.height()) {
        const Sphere sphere{grid.frame.size};
        const Region cells = grid.region();
        const auto turn = [](double angle) {
            return Turn{static_cast<float>(cos_degrees(angle)),
                        static_cast<float>(sin_degrees(angle))};
        };
        for (int x = 0; x < cells.width; ++x) {
            columns_.push_back(turn(sphere.longitude(cells.map_x(x))));
        }
        for (int y = 0; y < cells.height; ++y) {
            rows_.push_back(turn(sphere.latitude(cells.map_y(y))));
            for (int x = 0; x < cells.width; ++x) {
                nearest_(x, y) = marks(x, y) != 0 ? Mark{place(x, y), 0} : Mark{{9, 9, 9}, none};
            }
        }
    }

    /// Row `y` learns from row `from`, and then from itself in both directions.
    void sweep(int y, int from) {
        const int width = nearest_.width();
        for (int x = 0; x < width; ++x) {
            offer(x, y, nearest_(x, from));
        }
        for (int x = 1; offer(x % width, y, nearest_((x - 1) % width, y)) || x < width; ++x) {
        }
        for (int x = 1;
             offer(width - 1 - x % width, y, nearest_(width - 1 - (x - 1) % width, y)) || x < width;
             ++x) {
        }
    }

    /// In degrees; 720 if there is no mark.
    [[nodiscard]] double angle(int x, int y) const {
        const float chord = nearest_(x, y).squared_chord;
        return chord == 0 ? 0 : chord == none ? 720 : 2 * asin_degrees(std::sqrt(chord) / 2);
    }

private:
    static constexpr float none = 5;
    struct Turn {
        float cosine;
        float sine;
    };
    struct Mark {
        std::array<float, 3> place;
        float squared_chord;
    };

    [[nodiscard]] std::array<float, 3> place(int x, int y) const {
        return {rows_[y].cosine * columns_[x].cosine, rows_[y].cosine * columns_[x].sine,
                rows_[y].sine};
    }

    /// Whether it was taken.
    bool offer(int x, int y, const Mark& other) {
        Mark& own = nearest_(x, y);
        if (own.squared_chord == 0) {
            return false;
        }
        const std::array<float, 3> here = place(x, y);
        float squared = 0;
        for (int k = 0; k < 3; ++k) {
            squared += (here[k] - other.place[k]) * (here[k] - other.place[k]);
        }
        const bool nearer = squared < own.squared_chord;
        if (nearer) {
            own = {other.place, squared};
        }
        return nearer;
    }

    std::vector<Turn> columns_;
    std::vector<Turn> rows_;
    Grid<Mark> nearest_;
};

} // namespace

Grid<float> distance_over_sphere(const BakeGrid& grid, const Grid<std::uint8_t>& marks,
                                 const Job& job) {
    NearestMarks nearest(grid, marks);
    const int rows = marks.height();
    for (const int step : {1, -1, 1}) {
        check_cancel(job);
        for (int y = step > 0 ? 0 : rows - 1; y >= 0 && y < rows; y += step) {
            nearest.sweep(y, grid.y.at(y - step));
        }
    }
    Grid<float> out(marks.width(), rows);
    for_each_row(out.width(), rows, job, [&](int y) {
        for (int x = 0; x < out.width(); ++x) {
            out(x, y) = static_cast<float>(nearest.angle(x, y) * grid.x.count / 360);
        }
    });
    return out;
}

} // namespace strata
