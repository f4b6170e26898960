#pragma once

#include <glm/vec2.hpp>

#include "strata/grid.hpp"
#include "strata/recipe.hpp"

namespace strata {

/// Which part of the world one pane shows. Screen positions count from the pane's top left corner.
struct Viewport {
    glm::dvec2 size;
    /// The map position at the top left corner.
    glm::dvec2 origin;
    /// Screen pixels per map pixel.
    double zoom;

    [[nodiscard]] glm::dvec2 to_map(glm::dvec2 screen) const { return origin + screen / zoom; }
    [[nodiscard]] glm::dvec2 to_screen(glm::dvec2 map) const { return (map - origin) * zoom; }

    /// Samples that cover the pane, about one a screen pixel whatever the map's size. Their grid is
    /// fixed to the world, so a pan shows the same samples and does not shimmer. Unless
    /// `finer_than_pixels`, there is at most one a map pixel.
    [[nodiscard]] Region region(bool finer_than_pixels) const;
    /// Exactly one sample a screen pixel, for a map whose thin lines would suffer from resampling.
    [[nodiscard]] Region screen_region() const;
};

/// Shared by all panes, so that panes of any size show the same land.
class Camera {
public:
    /// Unzoomed, the whole map fits into the pane or, if `crop`, just covers it.
    [[nodiscard]] Viewport viewport(Size map, glm::dvec2 pane, bool crop = false) const;

    void fit() { *this = {}; }
    [[nodiscard]] bool fits() const { return offset_ == glm::dvec2(0) && magnification_ == 1; }
    void pan(const Viewport& view, glm::dvec2 screen_move);
    /// Keeps the map position under `screen` where it is.
    void zoom_at(Size map, const Viewport& view, glm::dvec2 screen, double factor);
    void look_at(Size map, glm::dvec2 position);

private:
    void move_by(glm::dvec2 map_move);

    /// From the map's middle, in map pixels.
    glm::dvec2 offset_{0};
    /// 1 fits the whole map.
    double magnification_ = 1;
};

} // namespace strata
