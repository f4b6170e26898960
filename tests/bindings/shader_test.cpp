// Draws what `strata shader` prints, and holds it to the generator. It needs a display.

#include <cmath>
#include <cstdlib>

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <glad/gl.h>
#include <gmock/gmock.h>

#include "base/atomic_file.hpp"
#include "base/text.hpp"
#include "outputs/engines/shader.hpp"
#include "recipe/parameters/parameter.hpp"
#include "strata/world.hpp"
#include "support/random_recipes.hpp"
#include "support/support.hpp"

namespace strata::test {
namespace {

using testing::HasSubstr;

class Shader : public testing::Test {
protected:
    static void SetUpTestSuite() {
        ASSERT_TRUE(glfwInit());
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        GLFWwindow* window = glfwCreateWindow(8, 8, "", nullptr, nullptr);
        ASSERT_NE(window, nullptr);
        glfwMakeContextCurrent(window);
        ASSERT_NE(gladLoadGL(glfwGetProcAddress), 0);
        GLuint name = 0;
        glGenVertexArrays(1, &name);
        glBindVertexArray(name);
        glGenRenderbuffers(1, &name);
        glBindRenderbuffer(GL_RENDERBUFFER, name);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_R32F, side, side);
        GLuint frame = 0;
        glGenFramebuffers(1, &frame);
        glBindFramebuffer(GL_FRAMEBUFFER, frame);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, name);
        glViewport(0, 0, side, side);
    }
    static void TearDownTestSuite() { glfwTerminate(); }

    static void attach(GLuint program, GLenum stage, const std::string& code) {
        const GLuint shader = glCreateShader(stage);
        const char* text = code.c_str();
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        GLint compiled = 0;
        glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
        std::array<char, 2000> log{};
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        EXPECT_TRUE(compiled) << log.data() << code;
        glAttachShader(program, shader);
    }

    /// Around the origin, between pixels, from afar, and far out.
    static void expect_drawn_alike(const Recipe& recipe, const std::string& field = "height",
                                   const std::string& other_functions = "") {
        const GLuint program = glCreateProgram();
        attach(program, GL_VERTEX_SHADER,
               "#version 330\nvoid main() { gl_Position = vec4(gl_VertexID / 2 * 4 - 1, "
               "gl_VertexID % 2 * 4 - 1, 0, 1); }");
        attach(program, GL_FRAGMENT_SHADER,
               fmt::format("#version 330\n{}{}uniform vec3 region; out float value; void main() {{ "
                           "value = strata_{}((floor(gl_FragCoord.xy) + region.xy) * region.z); }}",
                           other_functions, shader_of(recipe, field, "glsl"), field));
        glLinkProgram(program);
        glUseProgram(program);
        const World world(recipe);
        for (const Region& region :
             {Region{-30, -30, side, side}, Region{900, 700, side, side, 8},
              Region{-30, -9, side, side, 1.0 / 32}, Region{100000, -100000, side, side}}) {
            glUniform3f(glGetUniformLocation(program, "region"), static_cast<float>(region.x),
                        static_cast<float>(region.y), static_cast<float>(1 / region.scale));
            glDrawArrays(GL_TRIANGLES, 0, 3);
            Grid<float> drawn(side, side);
            glReadPixels(0, 0, side, side, GL_RED, GL_FLOAT, drawn.row(0));
            const Grid<float> wanted = world.values(field, region);
            int off = 0;
            for (int i = 0; i < side * side; ++i) {
                off += std::abs(drawn.samples()[i] - wanted.samples()[i]) <= 0.001F ? 0 : 1;
            }
            // A sample on the very border of two flat cells may fall to either.
            const bool has_steps = recipe.noise.height.noise == Noise::cellular_value;
            EXPECT_LE(off, has_steps ? side * side / 200 : 0) << region.x << "\n"
                                                              << recipe_to_text(recipe);
        }
        glDeleteProgram(program);
    }

    static constexpr int side = 64;
};

/// Every kind of noise with every wrap, among which the other choices take turns.
std::vector<Recipe> flat_recipes() {
    std::mt19937 random(3);
    const auto between = [&](double least, double most) {
        return least + (most - least) * (static_cast<double>(random()) / 0x1p32);
    };
    std::vector<Recipe> recipes;
    for (std::size_t kind = 0; kind < parameter("height.noise").choices.size(); ++kind) {
        for (const Wrap wrap : {Wrap::none, Wrap::x, Wrap::both}) {
            const std::size_t turn = recipes.size();
            Recipe& recipe = recipes.emplace_back();
            recipe.world = {
                .seed = std::to_string(turn), .size = {301, 173}, .depth = 3, .wrap = wrap};
            recipe.noise.height = {.noise = static_cast<Noise>(kind),
                                   .interpolation = static_cast<Interpolation>(turn % 4),
                                   .cell = between(0.5, 9),
                                   .growth = Growth::geometric,
                                   .lacunarity = between(1.5, 3),
                                   .normalize = true,
                                   .contrast = between(1, 2),
                                   .offset = between(-0.1, 0.1),
                                   .soft_limits = turn % 5 == 0 ? 0 : 0.2,
                                   .fractal = static_cast<Fractal>((turn + kind) % 3),
                                   .warp = turn % 2 == 0 ? 0 : between(5, 60)};
        }
    }
    return recipes;
}

TEST_F(Shader, DrawsEveryFlatKindOfNoise) {
    for (const Recipe& recipe : flat_recipes()) {
        expect_drawn_alike(recipe);
    }
}

TEST_F(Shader, DrawsEachFieldBesideTheOthers) {
    const Recipe recipe = preset("classic");
    expect_drawn_alike(recipe);
    expect_drawn_alike(recipe, "moisture",
                       shader_of(recipe, "height", "glsl") +
                           shader_of(recipe, "temperature", "glsl"));
}

TEST_F(Shader, KeepsASeedInItsComment) {
    Recipe recipe = preset("classic");
    recipe.world.depth = 1;
    recipe.world.seed = "Łódź */ $ vec2\n#error\r#error \u2028 x \\";
    expect_drawn_alike(recipe);
    for (const char* language : {"glsl", "hlsl"}) {
        EXPECT_THAT(shader_of(recipe, "height", language),
                    HasSubstr(quote(recipe.world.seed) + ".\n"));
    }
}

TEST(Hlsl, Compiles) {
    const Scratch folder;
    for (const Recipe& recipe : flat_recipes()) {
        write_file(
            folder / "noise.hlsl",
            shader_of(recipe, "height", "hlsl") +
                "float main(float4 p : SV_Position) : SV_Target { return strata_height(p.xy); }\n");
        const std::string command =
            fmt::format("cd '{}' && glslangValidator --quiet -D -V -Od -S frag -e main noise.hlsl",
                        folder.path().string());
        ASSERT_EQ(std::system(command.c_str()), 0) << read_file(folder / "noise.hlsl");
    }
}

TEST(ShaderText, SaysWhatItLeavesOutOrWhyThereIsNone) {
    EXPECT_THAT(shader_of(preset("classic"), "height", "glsl"), HasSubstr("leaves out nothing"));
    EXPECT_THAT(shader_of(preset("continents"), "temperature", "glsl"),
                HasSubstr("steps: latitude, altitude."));
    EXPECT_THAT(shader_of(preset("island"), "height", "hlsl"),
                HasSubstr("steps: island, plains, sea margin, pinned sea, erosion, river beds."));
    EXPECT_THAT(error_of([] { shader_of(preset("planet"), "height", "glsl"); }),
                HasSubstr("flat map"));
    EXPECT_THAT(error_of([] { shader_of(drawn_recipe(), "height", "glsl"); }),
                HasSubstr("imported picture"));
    EXPECT_THAT(error_of([] { shader_of({}, "biome", "glsl"); }), HasSubstr("height, temperature"));
    EXPECT_THAT(error_of([] { shader_of({}, "height", "wgsl"); }), HasSubstr("glsl or hlsl"));
}

} // namespace
} // namespace strata::test
