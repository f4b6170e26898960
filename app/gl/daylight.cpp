#include "gl/daylight.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

namespace strata::gl {

Air::Air(float sun_height) {
    // A low sun is redder, and the eye makes up for some of its weakness.
    const float day = std::min(std::sqrt(sun_height / 0.6F), 1.0F);
    sunbeam = glm::mix(glm::vec3(1.05F, 0.66F, 0.36F), glm::vec3(0.72F, 0.65F, 0.52F), day) /
              (0.35F + 0.65F * sun_height);
    haze = glm::mix(glm::vec3(0.92F, 0.66F, 0.5F), glm::vec3(0.78F, 0.85F, 0.92F), day * day);
    zenith = glm::mix(glm::vec3(0.2F, 0.27F, 0.48F), glm::vec3(0.3F, 0.52F, 0.82F), day);
}

void Air::give_to(const Program& program) const {
    glUniform3fv(program["sunbeam"], 1, &sunbeam.x);
    glUniform3fv(program["haze"], 1, &haze.x);
    glUniform3fv(program["zenith"], 1, &zenith.x);
}

void Lighting::give_to(const Program& program) const {
    glUniform3fv(program["extent"], 1, &extent.x);
    glUniform3fv(program["sun"], 1, &sun.x);
    glUniform1f(program["sea_level"], std::min(image->plan->sea_level, 1.0F));
    glUniform1i(program["heights"], 1);
}

void Daylight::bind(const Lighting& lighting, int side) {
    glActiveTexture(GL_TEXTURE2);
    glBindTexture(GL_TEXTURE_2D, texture_.get());
    if (made_for_ != lighting || side_ < side) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        smooth_and_clamp_texture();
        glBindFramebuffer(GL_FRAMEBUFFER, target_.get());
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.get(),
                               0);
        glViewport(0, 0, side, side);
        program_.use();
        lighting.give_to(program_);
        glUniform1i(program_["steps"], std::clamp(side / 28, 8, 32));
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        made_for_ = lighting;
        side_ = side;
    }
    glActiveTexture(GL_TEXTURE0);
}

} // namespace strata::gl
