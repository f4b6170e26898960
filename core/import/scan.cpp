#include "import/scan.hpp"

#include <cmath>

#include "base/fail.hpp"
#include "base/parallel.hpp"
#include "recipe/limits.hpp"

namespace strata {
namespace {

/// Orientations 5 to 8 are 1 to 4 with rows and columns swapped.
template <class T>
std::pair<T, T> swapped_by(int orientation, T across, T down) {
    return orientation > 4 ? std::pair(down, across) : std::pair(across, down);
}

/// Where the file keeps a part of the upright picture, which has that size.
Region stored_part(Region part, Size upright, int orientation) {
    const int corner = (orientation - 1) % 4;
    if (corner == 1 || corner == 2) {
        part.x = upright.width - part.x - part.width;
    }
    if (corner >= 2) {
        part.y = upright.height - part.y - part.height;
    }
    const auto [x, y] = swapped_by(orientation, part.x, part.y);
    const auto [width, height] = swapped_by(orientation, part.width, part.height);
    return {x, y, width, height};
}

template <class T>
void turn_upright(Grid<T>& grid, int orientation) {
    if (orientation == 1) {
        return;
    }
    const auto [width, height] = swapped_by(orientation, grid.width(), grid.height());
    Grid<T> shown(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Region at = stored_part({x, y}, {width, height}, orientation);
            shown(x, y) = grid(static_cast<int>(at.x), static_cast<int>(at.y));
        }
    }
    grid = std::move(shown);
}

/// Along one axis a pixel lies in a cell, and perhaps partly in the next. Shares are of a cell.
struct Overlap {
    Overlap(std::int64_t pixel, int pixels, int cells)
        : cell(static_cast<int>(pixel * cells / pixels)) {
        const std::int64_t over = (pixel + 1) * cells - (cell + std::int64_t{1}) * pixels;
        next = static_cast<float>(std::max<std::int64_t>(over, 0)) / static_cast<float>(pixels);
        share = static_cast<float>(cells) / static_cast<float>(pixels) - next;
    }

    int cell;
    float share;
    float next;
};

} // namespace

bool can_hold(Size size) {
    return std::max(size.width, size.height) <= limits::picture_side &&
           std::int64_t{size.width} * size.height <=
               std::int64_t{limits::picture_square} * limits::picture_square;
}

Size scaled(Size size, double factor) {
    const auto side = [&](int pixels) {
        return static_cast<int>(std::max(1.0, std::round(pixels * factor)));
    };
    return {side(size.width), side(size.height)};
}

Region wanted_part(std::int64_t width, std::int64_t height, const ImportOptions& options) {
    if (std::min(width, height) < 1 || std::max(width, height) > limits::side) {
        refuse("the picture is {}x{}, but must have from 1 to {} pixels on a side", width, height,
               limits::side);
    }
    const Region part =
        options.crop.value_or(Region{0, 0, static_cast<int>(width), static_cast<int>(height)});
    if (part.x + part.width > width || part.y + part.height > height) {
        refuse("the crop {},{},{},{} reaches outside the picture, which is {}x{}", part.x, part.y,
               part.width, part.height, width, height);
    }
    return part;
}

Size size_to_hold(Size size, const ImportOptions& options) {
    if (can_hold(size)) {
        return size;
    }
    const Size modest = scaled(size, 4096.0 / std::max(size.width, size.height));
    const Size wanted = options.size.value_or(options.reduces ? modest : size);
    const Size held{std::min(size.width, wanted.width), std::min(size.height, wanted.height)};
    if (!can_hold(held)) {
        refuse("the map would be {0}x{1}, but may have at most the pixels of {2}x{2}, and {3} on a "
               "side; take a part with --import-crop X,Y,W,H, or reduce it with --size {4}x{5}",
               size.width, size.height, limits::picture_square, limits::picture_side, modest.width,
               modest.height);
    }
    return held;
}

Scanner::Scanner(std::int64_t width, std::int64_t height, Samples samples, const Reading& reading)
    : samples_(samples), job_(reading.job) {
    int& orientation = samples_.orientation;
    orientation = orientation >= 1 && orientation <= 8 ? orientation : 1;
    const auto [across, down] = swapped_by(orientation, width, height);
    const Region part = wanted_part(across, down, reading.options);
    const Size size = size_to_hold({part.width, part.height}, reading.options);
    part_ = stored_part(part, {static_cast<int>(across), static_cast<int>(down)}, orientation);
    const auto [columns, rows] = swapped_by(orientation, size.width, size.height);
    make_room({columns, rows});
    if (size != Size{part.width, part.height}) {
        scan_.remarks.push_back(fmt::format("reduced it from {}x{}", part.width, part.height));
    }
}

Scanner::Scanner(const Region& part, Size size, Samples samples, Job job)
    : part_(part), samples_(samples), job_(std::move(job)) {
    make_room(size);
}

void Scanner::make_room(Size size) {
    row_.resize(static_cast<std::size_t>(part_.width) * samples_.channels);
    scan_.white = samples_.white;
    scan_.values.resize(size.width, size.height);
    if (samples_.channels > 1) {
        scan_.colors.resize(size.width, size.height);
    }
    if (size != Size{part_.width, part_.height}) {
        weights_.resize(size.width, size.height);
    }
}

void Scanner::take_row(int y) {
    if (y % 64 == 0) {
        check_cancel(job_);
        report_progress(job_, 1.0 * y / part_.height);
    }
    if (samples_.channels > 1) {
        take_colors(y);
    }
    for (std::size_t x = 0, count = part_.width; x < count; ++x) {
        const float value = row_[x * samples_.channels];
        row_[x] = marks_void(value) ? NAN : value;
    }
    if (weights_.width() == 0) {
        std::copy_n(row_.begin(), part_.width, scan_.values.row(y));
    } else {
        add_to_means(y);
    }
}

void Scanner::add_to_means(int y) {
    const int width = weights_.width();
    std::vector<double> sums(width + 1);
    std::vector<double> weights(width + 1);
    for (int x = 0; x < part_.width; ++x) {
        if (const float value = row_[x]; !std::isnan(value)) {
            const auto [cell, share, next] = Overlap(x, part_.width, width);
            sums[cell] += share * value;
            weights[cell] += share;
            sums[cell + 1] += next * value;
            weights[cell + 1] += next;
        }
    }
    const auto add = [&](int row, float share) {
        for (int x = 0; share > 0 && x < width; ++x) {
            scan_.values(x, row) += static_cast<float>(share * sums[x]);
            weights_(x, row) += static_cast<float>(share * weights[x]);
        }
    };
    const Overlap down(y, part_.height, weights_.height());
    add(down.cell, down.share);
    add(down.cell + 1, down.next);
}

// Colours may be the digits of a height, which have no mean, so a cell takes those of one pixel.
void Scanner::take_colors(int y) {
    const auto middle = [](std::int64_t cell, int cells, int pixels) {
        return (2 * cell + 1) * pixels / (2 * std::int64_t{cells});
    };
    const auto byte = [white = samples_.white.value_or(1)](float value) {
        const float share = value / white;
        return static_cast<std::uint8_t>(share > 0 ? std::min(share, 1.0F) * 255 + 0.5F : 0);
    };
    Grid<Rgba>& colors = scan_.colors;
    const int channels = samples_.channels;
    const std::ptrdiff_t step = channels >= 3 ? 1 : 0;
    const int first = Overlap(y, part_.height, colors.height()).cell;
    for (int row = first; row <= first + 1 && row < colors.height(); ++row) {
        if (middle(row, colors.height(), part_.height) != y) {
            continue;
        }
        for (int x = 0; x < colors.width(); ++x) {
            const float* pixel = &row_[middle(x, colors.width(), part_.width) * channels];
            const std::uint8_t opaque = std::isnan(pixel[0]) ? 0 : 255;
            colors(x, row) = {{byte(pixel[0]), byte(pixel[step]), byte(pixel[2 * step])},
                              channels == 3 ? opaque : byte(pixel[channels - 1])};
        }
    }
}

Scan Scanner::finish() {
    const std::span<float> values = scan_.values.samples();
    std::ranges::transform(weights_.samples(), values, values.begin(), [](float weight, float sum) {
        return weight >= 0.5F ? sum / weight : NAN;
    });
    turn_upright(scan_.values, samples_.orientation);
    turn_upright(scan_.colors, samples_.orientation);
    return std::move(scan_);
}

} // namespace strata
