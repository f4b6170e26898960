#pragma once

// What the sketch and the strokes say about each place, before noise has any say.

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "recipe/strokes.hpp"
#include "space/frame.hpp"
#include "strata/job.hpp"

namespace strata {

/// Each is 0 where nothing is drawn.
enum class Plane {
    cover,   ///< How far the drawing decides on land and sea.
    land,    ///< −1 for sea to 1 for land, times `cover`.
    relief,  ///< 1 for the highest mountains.
    valley,  ///< The share of its altitude that the land loses.
    flat,    ///< The share of its height that the ground loses …
    lift,    ///< … and what it then gains.
    smooth,  ///< How far the height is blurred.
    warmth,  ///< Added to the temperature.
    wetness, ///< Added to the moisture.
};

/// What a canvas is painted on.
struct CanvasBase {
    Size cells;
    Wrap wrap = Wrap::none;
    Shared<GreyPicture> sketch{};

    bool operator==(const CanvasBase&) const = default;
};

struct Canvas {
    CanvasBase base;
    /// Canvases share each plane until a stroke changes it.
    std::array<std::shared_ptr<const Grid<float>>, 9> planes{};

    [[nodiscard]] const Grid<float>& operator[](Plane plane) const {
        return *planes[static_cast<std::size_t>(plane)];
    }
    /// Only the blank plane stands in several places.
    [[nodiscard]] bool is_blank(Plane plane) const {
        return std::ranges::count(planes, planes[static_cast<std::size_t>(plane)]) > 1;
    }
};

/// Where the cells of a map's canvas lie.
Region canvas_region(Size map);

/// The finished canvas, with a few earlier ones that it keeps alive so that the next stroke, or an
/// undo, need not start from the first.
struct Painted {
    std::vector<std::shared_ptr<const Canvas>> kept;

    [[nodiscard]] const Canvas& finished() const { return *kept.front(); }
    [[nodiscard]] const Grid<float>& operator[](Plane plane) const { return finished()[plane]; }
};

Painted paint_strokes(const CanvasBase& base, const Strokes* strokes, const Job& job);

} // namespace strata
