#pragma once

#include <glm/vec3.hpp>

#include "gl/handles.hpp"
#include "state/generator/request.hpp"

namespace strata::gl {

/// The colours of the air under a sun that stands this high, from 0 to 1.
struct Air {
    explicit Air(float sun_height);

    /// Sets the uniforms of the same names.
    void give_to(const Program& program) const;

    glm::vec3 sunbeam;
    glm::vec3 haze;
    glm::vec3 zenith;
};

/// All that the shadows on a terrain depend on. The camera is no part of it.
struct Lighting {
    std::shared_ptr<const PaneImage> image;
    /// Of the map, and of the range of heights.
    glm::vec3 extent{0};
    glm::vec3 sun{0};

    /// Sets `extent`, `sun`, `sea_level`, and `heights` to texture unit 1.
    void give_to(const Program& program) const;
    bool operator==(const Lighting&) const = default;
};

/// A texture of how much sun and sky each place sees. It is kept, so an orbit casts no shadows
/// anew.
class Daylight {
public:
    /// Binds it to texture unit 2. The image's heights and any vertex array must be bound. Making
    /// it changes the framebuffer, the viewport and the program.
    void bind(const Lighting& lighting, int side);

private:
    Program program_{"quad", "daylight"};
    Texture texture_;
    Framebuffer target_;
    Lighting made_for_;
    int side_ = 0;
};

} // namespace strata::gl
