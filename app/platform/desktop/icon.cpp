#include "platform/desktop/icon.hpp"

#include <memory>
#include <vector>

#include <GLFW/glfw3.h>
#include <spng.h>

#include "base/embedded.hpp"

namespace strata {

EmbeddedFiles embedded_icon();

void platform::set_icon(GLFWwindow* window) {
    const std::string_view png = embedded_icon().front().bytes;
    const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> reader(spng_ctx_new(0), spng_ctx_free);
    spng_set_png_buffer(reader.get(), png.data(), png.size());
    spng_ihdr header{};
    spng_get_ihdr(reader.get(), &header);
    std::vector<unsigned char> pixels(std::size_t{4} * header.width * header.height);
    if (spng_decode_image(reader.get(), pixels.data(), pixels.size(), SPNG_FMT_RGBA8, 0) == 0) {
        const GLFWimage image{static_cast<int>(header.width), static_cast<int>(header.height),
                              pixels.data()};
        glfwSetWindowIcon(window, 1, &image);
    }
}

} // namespace strata
