// The arithmetic of noise/lattice.cpp and noise/cellular.cpp, in what GLSL and HLSL have in common.
// In these texts $ stands for the function's name, and <WORD> for what is filled in.

#include "outputs/engines/shader.hpp"

#include <fmt/ranges.h>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "noise/cellular.hpp"
#include "recipe/fields.hpp"
#include "recipe/validate.hpp"
#include "world/chains.hpp"

namespace strata {
namespace shader {
namespace {

constexpr std::string_view place_code = R"(
// A place on a lattice: its cell in xy, and the way into that cell in zw. `fine` is the fraction
// of `frequency` in 32 bits, which keeps the way precise far from the origin.
vec4 $_place(vec2 pixel, vec2 rest, vec2 frequency, uvec2 fine, vec2 shift) {
    vec2 part = vec2(uvec2(ivec2(pixel)) * fine) / 4294967296.0;
    vec2 way = part + rest * frequency + shift;
    return vec4(round(pixel * frequency - part) + floor(way), fract(way));
}
)";

constexpr std::string_view wrap_code = R"(
int $_wrap(int index, int period) {
    return index >= 0 ? index % period : period - 1 - (-1 - index) % period;
}
)";

constexpr std::string_view hash_code = R"(
uint $_hash(ivec2 corner, <LATTICE>) {<WRAP>
    uvec2 key = uvec2(corner) * <STRIDES> + salt.xy;
    return (key.x ^ key.y ^ salt.z) * <MULTIPLIER>;
}
)";

constexpr std::string_view slope_code = R"(
// The rise of a corner's slope, which has one of sixteen directions.
float $_slope(ivec2 corner, vec2 way, <LATTICE>) {
    float angle = (float($_hash(corner, <lattice>) >> 28u) + 0.5) * 0.39269908;
    return cos(angle) * way.x + sin(angle) * way.y;
}
)";

constexpr std::string_view square_code = R"(
float $_<NAME>_corner(vec4 place, ivec2 side, <LATTICE>) {
    ivec2 corner = ivec2(place.xy) + side;
    return <CORNER>;
}

float $_<NAME>(vec4 place, <LATTICE>) {
    vec2 a = place.zw;
    vec2 t = <FADE>;
    float top = mix($_<NAME>_corner(place, ivec2(0, 0), <lattice>),
                    $_<NAME>_corner(place, ivec2(1, 0), <lattice>), t.x);
    float low = mix($_<NAME>_corner(place, ivec2(0, 1), <lattice>),
                    $_<NAME>_corner(place, ivec2(1, 1), <lattice>), t.x);
    return mix(top, low, t.y) * <AMPLITUDE>;
}
)";

constexpr std::string_view simplex_code = R"(
float $_<NAME>_corner(ivec2 corner, vec2 way, <LATTICE>) {
    float closeness = max(<TRIANGLE_REACH> - dot(way, way), 0.0);
    closeness *= closeness;
    return closeness * closeness * $_slope(corner, way, <lattice>);
}

// On rows of triangles, of which every odd one lies half a cell to the right.
float $_<NAME>(vec4 place, <LATTICE>) {
    int odd = int(place.y) & 1;
    float along = place.z - 0.5 * (place.w + float(odd));
    ivec2 top = ivec2(int(place.x + floor(along)), int(place.y));
    ivec2 low = top + ivec2(odd, 1);
    vec2 from_top = vec2(fract(along) + 0.5 * place.w, place.w * <TRIANGLE_HEIGHT>);
    vec2 from_low = from_top - vec2(0.5, <TRIANGLE_HEIGHT>);
    float sum = $_<NAME>_corner(top + ivec2(1, 0), from_top - vec2(1.0, 0.0), <lattice>) +
                $_<NAME>_corner(low, from_low, <lattice>);
    if (fract(along) < 1.0 - place.w) {
        sum += $_<NAME>_corner(top, from_top, <lattice>);
    } else {
        sum += $_<NAME>_corner(low + ivec2(1, 0), from_low - vec2(1.0, 0.0), <lattice>);
    }
    return sum * <AMPLITUDE>;
}
)";

constexpr std::string_view cellular_code = R"(
// Each cell has one point. These are the squared ways to the nearest two, and the nearest's bits.
float $_<NAME>(vec4 place, <LATTICE>) {
    float nearest = <FARTHEST>;
    float second = nearest;
    uint bits = 0u;
    for (int j = -1; j <= 1; j++) {
        for (int i = -1; i <= 1; i++) {
            uint hash = $_hash(ivec2(place.xy) + ivec2(i, j), <lattice>);
            hash = (hash ^ (hash >> 15u)) * <MULTIPLIER>;
            vec2 spot = vec2(float(hash >> 16u), float(hash & 65535u)) * <FEATURE_STEP> + <FEATURE_MARGIN>;
            vec2 way = spot - (place.zw - vec2(float(i), float(j)));
            float squared = dot(way, way);
            bits = squared < nearest ? hash : bits;
            second = min(second, max(nearest, squared));
            nearest = min(nearest, squared);
        }
    }
    return <RESULT>;
}
)";

constexpr std::string_view soft_limits_code = R"(
    // Values ease off towards 0 and 1.
    float kept = clamp(value, <SOFTNESS>, 1.0 - <SOFTNESS>);
    value = kept + (value - kept) * <SOFTNESS> / (<SOFTNESS> + abs(value - kept));)";

using Words = std::vector<std::pair<std::string_view, std::string>>;

/// In their order, so that what one fills in may hold a later one.
std::string filled(std::string_view code, const Words& words) {
    std::string text(code);
    for (const auto& [from, to] : words) {
        for (auto at = text.find(from); at != std::string::npos;
             at = text.find(from, at + to.size())) {
            text.replace(at, from.size(), to);
        }
    }
    return text;
}

std::string real(double number) {
    const std::string text = fmt::format("{}", static_cast<float>(number));
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string bits(std::uint64_t number) {
    return fmt::format("{:#010x}u", static_cast<std::uint32_t>(number));
}

std::string fade_of(Interpolation interpolation) {
    switch (interpolation) {
    case Interpolation::linear: return "a";
    case Interpolation::cubic: return "a * a * (3.0 - 2.0 * a)";
    case Interpolation::quintic: return "a * a * a * (a * (a * 6.0 - 15.0) + 10.0)";
    case Interpolation::cosine: break;
    }
    return "0.5 - 0.5 * cos(a * 3.14159265)";
}

/// One layer of weight 1, from −½ to ½.
std::string noise_code(const Layer& layer, const std::string& name) {
    const auto square = [&](const char* corner) {
        return filled(square_code,
                      {{"<CORNER>", corner}, {"<FADE>", fade_of(layer.interpolation)}});
    };
    const auto cellular = [&](double farthest, const char* result) {
        return filled(cellular_code, {{"<FARTHEST>", real(farthest)}, {"<RESULT>", result}});
    };
    const float reach = feature_reach * feature_reach;
    std::string code;
    switch (layer.noise) {
    case Noise::binary:
        code = square("($_hash(corner, <lattice>) >> 31u) != 0u ? -1.0 : 1.0");
        break;
    case Noise::value: code = square("float(int($_hash(corner, <lattice>)) >> 8)"); break;
    case Noise::perlin: code = square("$_slope(corner, place.zw - vec2(side), <lattice>)"); break;
    case Noise::simplex: code = simplex_code; break;
    case Noise::cellular: code = cellular(reach, "sqrt(nearest) * <AMPLITUDE> - 0.5"); break;
    case Noise::cellular_border:
        code = cellular(reach, "(sqrt(second) - sqrt(nearest)) * <AMPLITUDE> - 0.5");
        break;
    case Noise::cellular_value:
        code = cellular(100, "float(int(bits * <MULTIPLIER>) >> 8) * <AMPLITUDE>");
        break;
    }
    return filled(code, {{"<NAME>", name}, {"<AMPLITUDE>", real(amplitude(layer.noise))}});
}

std::string layer_code(const Layer& layer, float fold, std::string_view noise) {
    const auto& [kind, interpolation, x, y, weight] = layer;
    const auto fine = [](const Axis& axis) { return bits(std::llround(0x1p32 / axis.cell)); };
    // Within 2^23 cells of the origin an axis has one salt.
    const std::string call =
        fmt::format("$_{}(place, uvec3({}, {}, {}){})", noise, bits(x.salt(0)), bits(y.salt(0)),
                    bits((x.salt(0) ^ y.salt(0)) >> 32),
                    x.period != 0 ? fmt::format(", ivec2({}, {})", x.period, y.period) : "");
    return fmt::format(
        "    // Cells of {:.4g} px.\n"
        "    place = $_place(pixel, rest, vec2({}, {}), uvec2({}, {}), vec2({}, {}));\n"
        "    sum += {} * {};\n",
        x.cell, real(1 / x.cell), real(1 / y.cell), fine(x), fine(y), real(x.shift), real(y.shift),
        real(fold == 0 ? weight : weight * fold), fold == 0 ? call : "abs(" + call + ")");
}

/// Leaves the blend in `value`, before any limits.
std::string blend_code(const Blend& blend, std::string_view noise) {
    std::string code = "    vec4 place;\n    float sum = 0.0;\n";
    std::for_each(blend.layers.rbegin(), blend.layers.rend(),
                  [&](const Layer& layer) { code += layer_code(layer, blend.fold, noise); });
    return code + fmt::format("    float value = 0.5 + (sum {} {}) * {};",
                              blend.bias < 0 ? '-' : '+', real(std::abs(blend.bias)),
                              real(blend.contrast));
}

std::string functions_of(const FromNoise& start, Wrap wrap) {
    const Fbm& fbm = start.fbm;
    const Layer& layer = fbm.blend.layers.front();
    std::string code(place_code);
    code += wrap != Wrap::none ? wrap_code : "";
    code += hash_code;
    if (fbm.warp != 0 || layer.noise == Noise::perlin || layer.noise == Noise::simplex) {
        code += slope_code;
    }
    code += noise_code(layer, "noise");
    std::string warp;
    if (fbm.warp != 0) {
        code += noise_code(fbm.drift_x.layers.front(), "drift");
        for (const Blend* drift : {&fbm.drift_x, &fbm.drift_y}) {
            code += fmt::format("\nfloat $_drift_{}(vec2 pixel, vec2 rest) {{\n{}\n"
                                "    return clamp(value, 0.0, 1.0) - 0.5;\n}}\n",
                                drift == &fbm.drift_x ? 'x' : 'y', blend_code(*drift, "drift"));
        }
        warp =
            fmt::format("    // The warp.\n"
                        "    rest += vec2($_drift_x(pixel, rest), $_drift_y(pixel, rest)) * {};\n",
                        real(2 * fbm.warp));
    }
    return code +
           fmt::format(
               "\nfloat $(vec2 p) {{\n    vec2 pixel = floor(p);\n"
               "    vec2 rest = p - pixel;\n{}{}{}\n    return clamp(value, 0.0, 1.0);\n}}\n",
               warp, blend_code(fbm.blend, "noise"),
               static_cast<float>(start.softness) != 0 ? soft_limits_code : "");
}

std::string glsl_of(const FromNoise& start, Wrap wrap, std::string_view name) {
    const bool wraps = wrap != Wrap::none;
    std::string wrapping = wraps ? "\n    corner.x = $_wrap(corner.x, period.x);" : "";
    wrapping += wrap == Wrap::both ? "\n    corner.y = $_wrap(corner.y, period.y);" : "";
    return filled(
        functions_of(start, wrap),
        {{"<WRAP>", wrapping},
         {"<LATTICE>", wraps ? "uvec3 salt, ivec2 period" : "uvec3 salt"},
         {"<lattice>", wraps ? "salt, period" : "salt"},
         {"<STRIDES>", fmt::format("uvec2({}, {})", bits(column_stride), bits(row_stride))},
         {"<MULTIPLIER>", bits(hash_multiplier)},
         {"<TRIANGLE_HEIGHT>", real(triangle_height)},
         {"<TRIANGLE_REACH>", real(triangle_reach_squared)},
         {"<FEATURE_STEP>", real(feature_step)},
         {"<FEATURE_MARGIN>", real(feature_margin)},
         {"<SOFTNESS>", real(start.softness)},
         {"$", fmt::format("strata_{}", name)}});
}

std::string_view name_of(const Step& step) {
    return std::visit([](const auto& one) { return one.name; }, step);
}

std::string heading_of(const Recipe& recipe, Field field, const Chain& chain) {
    std::vector<std::string_view> later;
    std::transform(chain.begin() + 1, chain.end(), std::back_inserter(later), name_of);
    if (field == Field::height && recipe.rivers.density > 0) {
        later.emplace_back("river beds");
    }
    // In its quotes the seed has no line break, and cannot end its line with a backslash.
    return fmt::format(
        "// strata_{0}(p) is the {0} noise of a Strata world, from 0 to 1. Its seed is {1}.\n"
        "// p is in map pixels, x east and y south, and the map is {2} by {3}.\n// {4}\n",
        field_names[field], quote(recipe.world.seed), recipe.world.size.width,
        recipe.world.size.height,
        later.empty()
            ? "It leaves out nothing."
            : fmt::format("It leaves out these later steps: {}.", fmt::join(later, ", ")));
}

} // namespace
} // namespace shader

std::string shader_of(const Recipe& recipe, std::string_view field, std::string_view language) {
    validate(recipe);
    const std::optional<Field> named = field_named(lowercase(field));
    if (!named) {
        refuse("the map is {}, but a shader needs height, temperature or moisture", quote(field));
    }
    const bool hlsl = lowercase(language) == "hlsl";
    if (!hlsl && lowercase(language) != "glsl") {
        refuse("the language is {}, but must be glsl or hlsl", quote(language));
    }
    if (recipe.world.wrap == Wrap::sphere) {
        refuse("a shader needs a flat map, but world.wrap is sphere");
    }
    // No bake runs, and the sea's level changes only steps that are left out.
    Bakery bakery;
    const Chain chain = chains_of(recipe, bakery, [](const Chain&) { return 0.5F; }).chains[*named];
    const auto* start = std::get_if<FromNoise>(&chain.front());
    if (start == nullptr) {
        refuse("a shader needs noise, but the {} starts from its {}", field_names[*named],
               shader::name_of(chain.front()));
    }
    const std::string glsl = shader::glsl_of(*start, Frame(recipe.world).wrap, field_names[*named]);
    const shader::Words to_hlsl = {{"uvec", "uint"},
                                   {"ivec", "int"},
                                   {"vec", "float"},
                                   {"mix(", "lerp("},
                                   {"fract(", "frac("}};
    return shader::heading_of(recipe, *named, chain) +
           (hlsl ? shader::filled(glsl, to_hlsl) : glsl);
}

} // namespace strata
