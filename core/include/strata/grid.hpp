#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace strata {

/// A rectangle of samples. Sample (i, j) lies at ((x + i) / scale, (y + j) / scale) in map
/// pixels; x runs right and y down. It may reach past the map's edges.
struct Region {
    std::int64_t x = 0;
    std::int64_t y = 0;
    int width = 1;
    int height = 1;
    double scale = 1;

    [[nodiscard]] double map_x(int i) const { return static_cast<double>(x + i) / scale; }
    [[nodiscard]] double map_y(int j) const { return static_cast<double>(y + j) / scale; }

    bool operator==(const Region&) const = default;
};

/// Samples in rows, the top row first.
template <class T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height) { resize(width, height); }

    /// Keeps the memory it has; the samples are unspecified afterwards.
    void resize(int width, int height) {
        samples_.resize(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
        width_ = width;
        height_ = height;
    }

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }

    [[nodiscard]] T& operator()(int x, int y) { return samples_[offset(x, y)]; }
    [[nodiscard]] const T& operator()(int x, int y) const { return samples_[offset(x, y)]; }
    [[nodiscard]] T* row(int y) { return samples_.data() + offset(0, y); }
    [[nodiscard]] const T* row(int y) const { return samples_.data() + offset(0, y); }
    [[nodiscard]] std::span<T> samples() { return samples_; }
    [[nodiscard]] std::span<const T> samples() const { return samples_; }

    bool operator==(const Grid&) const = default;

private:
    [[nodiscard]] std::size_t offset(int x, int y) const {
        return static_cast<std::size_t>(std::int64_t{y} * width_ + x);
    }

    int width_ = 0;
    int height_ = 0;
    std::vector<T> samples_;
};

} // namespace strata
