#include "drawing/canvas_warp.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "drawing/on_sphere.hpp"
#include "space/bake_grid.hpp"

namespace strata {
namespace {

// This is part of the format: another number, another world.
constexpr float farthest_drift_in_cells = 48;

/// The four cells around a place near cell (x, y).
class CellCorners {
public:
    CellCorners() = default;
    CellCorners(const BakeAxis& across, const BakeAxis& down, int x, int y, float to_east,
                float to_south) {
        // Kept above 0, where dropping the fraction rounds down.
        constexpr int lead = 64;
        const int column = static_cast<int>(lead + to_east);
        const int row = static_cast<int>(lead + to_south);
        east_ = (lead + to_east) - static_cast<float>(column);
        south_ = (lead + to_south) - static_cast<float>(row);
        left_ = across.at(x + column - lead);
        right_ = across.at(x + column - lead + 1);
        above_ = down.at(y + row - lead) * across.count;
        below_ = down.at(y + row - lead + 1) * across.count;
    }

    [[nodiscard]] float blend(const float* cells) const {
        const auto along = [&](const float* row) {
            return row[left_] + east_ * (row[right_] - row[left_]);
        };
        const float upper = along(cells + above_);
        return upper + south_ * (along(cells + below_) - upper);
    }

private:
    int left_ = 0;
    int right_ = 0;
    int above_ = 0;
    int below_ = 0;
    float east_ = 0;
    float south_ = 0;
};

/// The cells that may drift onto these.
IndexRun within_drift(IndexRun cells, int drift, const BakeAxis& axis) {
    const IndexRun wider{cells.first - drift, cells.last + drift};
    const int last = axis.count - 1;
    if (axis.wraps && (wider.first < 0 || wider.last > last)) {
        return {0, last};
    }
    return {std::max(wider.first, 0), std::min(wider.last, last)};
}

} // namespace

CanvasWarp::CanvasWarp(Grid<float> land, Grid<float> drift_x, Grid<float> drift_y)
    : land_(std::move(land)), drift_x_(std::move(drift_x)), drift_y_(std::move(drift_y)) {
    warped_.fill({land_.width(), land_.height()});
}

CanvasWarp::Warped CanvasWarp::warped(const Canvas& canvas, float looseness, const Job& job) {
    const std::lock_guard lock(mutex_);
    const std::optional<Canvas> before = std::exchange(canvas_, std::nullopt);
    ChangedCells changed;
    if (std::exchange(looseness_, looseness) == looseness && before) {
        for (std::size_t plane = 0; plane < warped_.size(); ++plane) {
            changed.compare(*before->planes[plane], *canvas.planes[plane]);
        }
    } else {
        changed = {{0, land_.width() - 1}, {0, land_.height() - 1}};
        if (canvas.base.wrap == Wrap::sphere && looseness > 0) {
            sphere_drifts_ = {drift_x_, drift_y_};
            push_over_sphere(sphere_drifts_[0], sphere_drifts_[1],
                             2 * farthest_drift_in_cells * looseness, job);
        }
    }
    if (changed.rows.count() > 0) {
        warp(canvas, changed, job);
    }
    canvas_ = canvas;
    return warped_;
}

void CanvasWarp::warp(const Canvas& canvas, const ChangedCells& changed, const Job& job) {
    const BakeAxis across(land_.width(), 1, canvas.base.wrap != Wrap::none);
    const BakeAxis down(land_.height(), 1, canvas.base.wrap == Wrap::both);
    const float reach = 2 * farthest_drift_in_cells * looseness_;
    const int drift = static_cast<int>(reach / 2) + 2;
    const bool on_sphere = canvas.base.wrap == Wrap::sphere && looseness_ > 0;
    const Grid<float>& drift_x = on_sphere ? sphere_drifts_[0] : drift_x_;
    const Grid<float>& drift_y = on_sphere ? sphere_drifts_[1] : drift_y_;
    const IndexRun columns =
        within_drift(changed.columns, on_sphere ? across.count : drift, across);
    const IndexRun rows =
        within_drift(changed.rows, on_sphere ? most_rows_pushed + 2 : drift, down);
    // A cell here is the work of about eight samples.
    for_each_row(8 * columns.count(), rows.count(), job, [&](int row) {
        const int y = rows.first + row;
        std::vector<CellCorners> corners(columns.count());
        for (int x = columns.first; x <= columns.last; ++x) {
            corners[x - columns.first] = {
                across, down, x, y, reach * (drift_x(x, y) - 0.5F), reach * (drift_y(x, y) - 0.5F)};
        }
        for (std::size_t plane = 0; plane < warped_.size(); ++plane) {
            float* out = &warped_[plane](columns.first, y);
            if (canvas.is_blank(static_cast<Plane>(plane))) {
                std::fill_n(out, columns.count(), 0.0F);
                continue;
            }
            std::ranges::transform(corners, out,
                                   [cells = canvas.planes[plane]->row(0)](const CellCorners& at) {
                                       return at.blend(cells);
                                   });
        }
        auto& [cover, land, relief, valley] = warped_;
        for (int x = columns.first; x <= columns.last; ++x) {
            land(x, y) += (1 - cover(x, y)) * land_(x, y);
        }
    });
}

} // namespace strata
