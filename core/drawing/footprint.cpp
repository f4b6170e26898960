#include "drawing/footprint.hpp"

#include <algorithm>
#include <cmath>

#include "base/wide_loops.hpp"
#include "drawing/on_sphere.hpp"
#include "space/bake_grid.hpp"

namespace strata {
namespace {

/// A straight piece of a path, in cells.
struct PathPiece {
    float x;
    float y;
    float to_x;
    float to_y;
};

/// The cells that lie within `reach` of the stretch from a to b.
struct CellSpan {
    CellSpan(float a, float b, float reach, int count)
        : first(std::clamp(static_cast<int>(std::floor(std::min(a, b) - reach)), 0, count)),
          end(std::clamp(static_cast<int>(std::ceil(std::max(a, b) + reach)) + 1, 0, count)) {}

    int first;
    int end;
};

/// Points much closer than the radius add nothing but work. A wrapped map has each piece once
/// more beyond every seam.
std::vector<PathPiece> pieces_of(const Stroke& stroke, const CanvasBase& base) {
    const int turns_x = base.wrap != Wrap::none ? 2 : 0;
    const int turns_y = base.wrap == Wrap::both ? 2 : 0;
    std::vector<PathPiece> pieces;
    Fractions from = stroke.path.front();
    for (const Fractions& to : stroke.path) {
        if (&to != &stroke.path.back() && std::abs(to.x - from.x) < stroke.radius.x / 8 &&
            std::abs(to.y - from.y) < stroke.radius.y / 8) {
            continue;
        }
        for (int down = -turns_y; down <= turns_y; ++down) {
            for (int across = -turns_x; across <= turns_x; ++across) {
                pieces.push_back({static_cast<float>((from.x + across) * base.cells.width),
                                  static_cast<float>((from.y + down) * base.cells.height),
                                  static_cast<float>((to.x + across) * base.cells.width),
                                  static_cast<float>((to.y + down) * base.cells.height)});
            }
        }
        from = to;
    }
    return pieces;
}

/// Lowers the print's distances, which are still squared, to those from this piece.
void approach(PathPiece piece, CellSpan across, CellSpan down, float per_x, float radius_y,
              Footprint& print) {
    const float run = (piece.to_x - piece.x) * per_x;
    const float fall = (piece.to_y - piece.y) / radius_y;
    const float per_length = 1 / std::max(run * run + fall * fall, 1e-12F);
    for (int y = down.first; y < down.end; ++y) {
        const float dy = (static_cast<float>(y) - piece.y) / radius_y;
        float* squares = &print.distance(across.first - print.left, y - print.top);
        for (int x = across.first; x < across.end; ++x, ++squares) {
            const float dx = (static_cast<float>(x) - piece.x) * per_x;
            const float t = std::min(std::max((dx * run + dy * fall) * per_length, 0.0F), 1.0F);
            const float off_x = dx - t * run;
            const float off_y = dy - t * fall;
            *squares = std::min(*squares, off_x * off_x + off_y * off_y);
        }
    }
}

} // namespace

CanvasCell canvas_cell(Fractions place, const CanvasBase& base) {
    const double inset = base.wrap == Wrap::sphere ? 0 : 0.5;
    const auto along = [&](double fraction, int count, bool wraps) {
        return BakeAxis(count, 1, wraps).at(static_cast<int>(std::floor(fraction * count + inset)));
    };
    return {along(place.x, base.cells.width, base.wrap != Wrap::none),
            along(place.y, base.cells.height, base.wrap == Wrap::both)};
}

Footprint::Footprint(const Stroke& stroke, const CanvasBase& base, const Job& job,
                     const Extent& extent) {
    const Size cells = base.cells;
    const auto radius_x = static_cast<float>(std::clamp(stroke.radius.x * cells.width, 1.0, 1e5));
    const auto radius_y = static_cast<float>(std::clamp(stroke.radius.y * cells.height, 1.0, 1e5));
    feather = std::max(full_feather * static_cast<float>(stroke.softness),
                       std::min(1.5F / std::min(radius_x, radius_y), 0.9F));
    reach = extent ? extent(feather) : 1 + feather;
    radius = base.wrap == Wrap::sphere ? radius_x : std::min(radius_x, radius_y);
    if (base.wrap == Wrap::sphere) {
        print_on_sphere(*this, stroke, cells, job);
        return;
    }
    const auto columns = [&](const PathPiece& piece) {
        return CellSpan(piece.x, piece.to_x, reach * radius_x, cells.width);
    };
    const auto rows = [&](const PathPiece& piece) {
        return CellSpan(piece.y, piece.to_y, reach * radius_y, cells.height);
    };
    std::vector<PathPiece> pieces = pieces_of(stroke, base);
    std::erase_if(pieces, [&](const PathPiece& piece) {
        return columns(piece).first == columns(piece).end || rows(piece).first == rows(piece).end;
    });
    if (pieces.empty()) {
        return;
    }
    left = cells.width;
    top = cells.height;
    int right = 0;
    int bottom = 0;
    for (const PathPiece& piece : pieces) {
        left = std::min(left, columns(piece).first);
        right = std::max(right, columns(piece).end);
        top = std::min(top, rows(piece).first);
        bottom = std::max(bottom, rows(piece).end);
    }
    distance.resize(right - left, bottom - top);
    std::ranges::fill(distance.samples(), reach * reach);
    for (const PathPiece& piece : pieces) {
        check_cancel(job);
        with_wide_vectors(
            [&] { approach(piece, columns(piece), rows(piece), 1 / radius_x, radius_y, *this); });
    }
    for (float& square : distance.samples()) {
        square = std::sqrt(square);
    }
}

Fade Footprint::fade() const {
    Fade paint(0, 1);
    paint.middle_ = outline;
    paint.per_radius_ = 0.5F / feather;
    return paint;
}

float Footprint::distance_at(CanvasCell cell) const {
    const int x = cell.x - left;
    const int y = cell.y - top;
    return x >= 0 && y >= 0 && x < distance.width() && y < distance.height() ? distance(x, y)
                                                                             : reach;
}

Footprint rough_footprint(const Stroke& stroke, const CanvasBase& base, float beyond,
                          const Job& job) {
    constexpr double farthest_in_cells = 40;
    const double radius = std::max(stroke.radius.x * base.cells.width, 1.0);
    const float unevenness =
        base.looseness * static_cast<float>(std::min(0.7, farthest_in_cells / radius));
    Footprint print(stroke, base, job,
                    [=](float feather) { return 1 + feather + beyond + unevenness; });
    const Roughness::Blend noise(*base.roughness, 1.5F * print.radius);
    const int width = print.distance.width();
    for_each_wide_row(width, print.distance.height(), job, [&](int y) {
        float* row = print.distance.row(y);
        std::transform(row, row + width, noise.row(print.left, print.top + y, width).begin(), row,
                       [=](float distance, float push) {
                           return std::max(distance + unevenness * push, 0.0F);
                       });
    });
    return print;
}

} // namespace strata
