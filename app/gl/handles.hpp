#pragma once

// GL objects that delete themselves. All must be gone before the window's context is.

#include <string_view>
#include <utility>

#include <glad/gl.h>

#include "products/pixel.hpp"

namespace strata::gl {

template <class Kind>
class Handle {
public:
    Handle() : name_(Kind::create()) {}
    Handle(Handle&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Handle() { Kind::destroy(name_); }

    [[nodiscard]] GLuint get() const { return name_; }

private:
    GLuint name_;
};

/// The kinds that a pair such as glGenTextures and glDeleteTextures manages.
template <auto& Generate, auto& Delete>
struct Generated {
    static GLuint create() {
        GLuint name = 0;
        Generate(1, &name);
        return name;
    }
    static void destroy(GLuint name) { Delete(1, &name); }
};

struct ProgramKind {
    static GLuint create() { return glCreateProgram(); }
    static void destroy(GLuint name) { glDeleteProgram(name); }
};

using Buffer = Handle<Generated<glGenBuffers, glDeleteBuffers>>;
using Framebuffer = Handle<Generated<glGenFramebuffers, glDeleteFramebuffers>>;
using Renderbuffer = Handle<Generated<glGenRenderbuffers, glDeleteRenderbuffers>>;
using Texture = Handle<Generated<glGenTextures, glDeleteTextures>>;
using VertexArray = Handle<Generated<glGenVertexArrays, glDeleteVertexArrays>>;

/// Sets the bound texture to blend its texels, and not to repeat.
void smooth_and_clamp_texture();

/// Fills the bound texture with the picture's colours alone.
void upload_opaque(Picture picture);

/// NAME.vert and NAME.frag from shaders/, linked. They may include other files of that folder.
class Program {
public:
    explicit Program(std::string_view name) : Program(name, name) {}
    Program(std::string_view vertex, std::string_view name);

    void use() const { glUseProgram(program_.get()); }
    [[nodiscard]] GLint operator[](const char* uniform) const {
        return glGetUniformLocation(program_.get(), uniform);
    }

private:
    Handle<ProgramKind> program_;
};

} // namespace strata::gl
