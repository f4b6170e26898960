#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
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
    /// Moves every sample by whole map pixels, however far apart the samples lie.
    int shift_x = 0;
    int shift_y = 0;
    /// Above 0, it replaces `scale` for the rows.
    double scale_y = 0;

    [[nodiscard]] double rows_a_pixel() const { return scale_y > 0 ? scale_y : scale; }
    [[nodiscard]] double map_x(int i) const { return static_cast<double>(x + i) / scale + shift_x; }
    [[nodiscard]] double map_y(int j) const {
        return static_cast<double>(y + j) / rows_a_pixel() + shift_y;
    }

    bool operator==(const Region&) const = default;
};

/// The samples of a temporary grid: a span that keeps them alive after the grid has gone.
template <class T>
class KeptSamples : public std::span<T> {
public:
    KeptSamples(std::span<T> samples, std::shared_ptr<const void> owner)
        : std::span<T>(samples), owner_(std::move(owner)) {}

private:
    std::shared_ptr<const void> owner_;
};

/// Samples in rows, the top row first. A copy has samples of its own.
template <class T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height) { resize(width, height); }
    Grid(const Grid& other) { *this = other; }
    Grid(Grid&& other) noexcept { *this = std::move(other); }
    ~Grid() = default;

    Grid& operator=(const Grid& other) {
        if (this != &other) {
            resize_for_overwrite(other.width_, other.height_);
            std::copy(other.samples_.begin(), other.samples_.end(), samples_.begin());
        }
        return *this;
    }
    Grid& operator=(Grid&& other) noexcept {
        width_ = std::exchange(other.width_, 0);
        height_ = std::exchange(other.height_, 0);
        samples_ = std::exchange(other.samples_, {});
        store_ = std::move(other.store_);
        capacity_ = std::exchange(other.capacity_, 0);
        return *this;
    }

    /// Keeps the memory it has. A grid that grows is set to zeros; any other keeps its values.
    void resize(int width, int height) {
        const std::size_t before = samples_.size();
        resize_for_overwrite(width, height);
        if (samples_.size() > before) {
            std::fill(samples_.begin(), samples_.end(), T{});
        }
    }
    /// The same without the zeros, so that the threads which write the samples share the cost of
    /// touching new memory.
    void resize_for_overwrite(int width, int height) {
        const std::size_t count =
            static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
        if (count > capacity_) {
            *this = Grid();
            store_.reset(new T[count]);
            capacity_ = count;
        }
        samples_ = {store_.get(), count};
        width_ = width;
        height_ = height;
    }

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }

    [[nodiscard]] T& operator()(int x, int y) { return samples_[offset(x, y)]; }
    [[nodiscard]] const T& operator()(int x, int y) const { return samples_[offset(x, y)]; }
    [[nodiscard]] T* row(int y) { return samples_.data() + offset(0, y); }
    [[nodiscard]] const T* row(int y) const { return samples_.data() + offset(0, y); }
    [[nodiscard]] std::span<T> samples() & { return samples_; }
    [[nodiscard]] std::span<const T> samples() const& { return samples_; }
    /// These make `for (float h : world.field(…).samples())` safe.
    [[nodiscard]] KeptSamples<T> samples() && { return {samples_, store_}; }
    [[nodiscard]] KeptSamples<const T> samples() const&& { return {samples_, store_}; }

    bool operator==(const Grid& other) const {
        return width_ == other.width_ && height_ == other.height_ &&
               std::equal(samples_.begin(), samples_.end(), other.samples_.begin());
    }

private:
    [[nodiscard]] std::size_t offset(int x, int y) const {
        return static_cast<std::size_t>(std::int64_t{y} * width_ + x);
    }

    int width_ = 0;
    int height_ = 0;
    std::span<T> samples_;
    /// Shared with `KeptSamples` alone.
    std::shared_ptr<T[]> store_;
    std::size_t capacity_ = 0;
};

} // namespace strata

// As with any span, an algorithm may return an iterator into a temporary one.
template <class T>
inline constexpr bool std::ranges::enable_borrowed_range<strata::KeptSamples<T>> = true;
template <class T>
inline constexpr bool std::ranges::enable_view<strata::KeptSamples<T>> = true;
