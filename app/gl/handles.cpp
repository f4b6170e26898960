#include "gl/handles.hpp"

#include <array>

#include "base/embedded.hpp"
#include "base/fail.hpp"
#include "platform/screen.hpp"

namespace strata {

EmbeddedFiles embedded_shaders();

namespace gl {
namespace {

/// With the files that it includes in their places.
std::string shader_text(std::string_view file) {
    constexpr std::string_view mark = "#include \"";
    std::string text(embedded_file(embedded_shaders(), file));
    for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark)) {
        const auto name = at + mark.size();
        const auto end = text.find('"', name);
        text.replace(at, end + 1 - at, shader_text(text.substr(name, end - name)));
    }
    return text;
}

void attach(GLuint program, GLenum stage, const std::string& file) {
    // The files are GLSL 3.30, and keep to what GLSL ES 3.00 has too.
    const std::string written = shader_text(file);
    const std::string source =
        fmt::format("{}\nprecision highp float; precision highp int; precision highp sampler2D; "
                    "precision highp sampler2DArray;{}",
                    platform::glsl_version(), written.substr(written.find('\n') + 1));
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);

    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        std::array<char, 512> log{};
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        fail("the graphics driver cannot compile {}: {}", file, log.data());
    }
    glDeleteShader(shader); // It lives on for as long as the program does.
}

} // namespace

void smooth_and_clamp_texture() {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void upload_opaque(Picture picture) {
    for (Pixel& pixel : picture.samples()) {
        pixel.biome = 255;
    }
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture.width(), picture.height(), 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, picture.samples().data());
}

Program::Program(std::string_view vertex, std::string_view name) {
    attach(program_.get(), GL_VERTEX_SHADER, fmt::format("{}.vert", vertex));
    attach(program_.get(), GL_FRAGMENT_SHADER, fmt::format("{}.frag", name));
    glLinkProgram(program_.get());
    GLint linked = GL_FALSE;
    glGetProgramiv(program_.get(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 512> log{};
        glGetProgramInfoLog(program_.get(), log.size(), nullptr, log.data());
        fail("the graphics driver cannot link the {} shaders: {}", name, log.data());
    }
}

} // namespace gl
} // namespace strata
