#version 330 core

// A planet, as a globe or in a flat projection. At rest it shows the sharp picture pixel for pixel.
// In motion it turns that picture, and fills what is missing from the cube map.

uniform sampler2D sharp;       // alpha is the legend index
uniform samplerCube all_round;
uniform bool sharp_fits;       // it is in the same projection
uniform bool has_all_round;
uniform vec2 size;             // of the viewport, in pixels
uniform vec3 lens;             // the planet's middle and its radius, in pixels
uniform vec3 sharp_lens;       // the same in the sharp picture
uniform mat3 to_cube;          // from right, up and towards the eye
uniform vec3 backdrop;
uniform int lit;               // the one legend index that is not dimmed, or -1
uniform bool is_globe;

// For a globe.
uniform mat3 to_sharp;
uniform float daylight;        // how much light and air change the colours

// For a flat projection, in units of the radius.
uniform sampler2D rows;        // from the top: the latitude, and half the world's width
uniform float half_height;
uniform float turned;          // since the sharp picture, in half turns

in vec2 place;
out vec4 color;

const float pi = 3.14159265;
const vec3 sun = vec3(-0.48, 0.5, 0.72);
const vec3 air = vec3(0.42, 0.66, 1.0);

// `point` is in the sharp picture's plane, and `trust` says whether it is any good there.
vec3 ground(vec3 direction, vec2 point, float trust) {
    vec2 texels = vec2(textureSize(sharp, 0));
    vec2 texel = sharp_lens.xy + vec2(point.x, -point.y) * sharp_lens.z;
    vec2 room = min(texel, texels - texel);
    trust *= sharp_fits && min(room.x, room.y) > 0.0 ? 1.0 : 0.0;
    vec3 coarse = has_all_round ? textureLod(all_round, to_cube * direction, 0.0).rgb : backdrop;
    vec3 rgb = mix(coarse, textureLod(sharp, texel / texels, 0.0).rgb, trust);
    ivec2 nearest = ivec2(clamp(texel, vec2(0.0), texels - 1.0));
    if (lit >= 0 && int(texelFetch(sharp, nearest, 0).a * 255.0 + 0.5) != lit) {
        rgb = mix(rgb, vec3(0.08, 0.09, 0.11), 0.8);
    }
    return rgb;
}

vec3 globe(vec2 point) {
    float out_from_middle = length(point);
    vec3 normal = vec3(point / max(out_from_middle, 1.0), sqrt(max(1.0 - dot(point, point), 0.0)));
    vec3 then = to_sharp * normal;
    // What was near the horizon then has too few samples for where it is now.
    vec3 rgb = ground(normal, then.xy, smoothstep(0.45, 0.7, (then.z + 0.01) / (normal.z + 0.01)));

    // The middle keeps the map's own colours.
    float facing = dot(normal, sun) - sun.z;
    rgb *= 1.0 + daylight * facing * (0.34 - 0.17 * facing);
    float glow = clamp(0.72 + 0.5 * dot(normal.xy, sun.xy), 0.0, 1.0);
    float slant = 1.0 - normal.z;
    rgb = mix(rgb, air * (0.35 + 0.65 * glow), 0.62 * daylight * slant * slant * slant);

    float thinning = clamp(1.0 - (out_from_middle - 1.0) / 0.06, 0.0, 1.0);
    thinning *= thinning;
    vec3 space = mix(backdrop, air, glow * (0.22 * thinning + 0.4 * thinning * thinning * thinning * thinning));
    return mix(space, rgb, clamp((1.0 - out_from_middle) * lens.z + 0.5, 0.0, 1.0));
}

vec3 flat_map(vec2 point) {
    vec2 row = textureLod(rows, vec2(1.0 - place.y, 0.5), 0.0).xy;
    float east = clamp(point.x / row.y, -1.0, 1.0);
    float then = east + turned;
    then -= abs(then) > 1.0 ? 2.0 * sign(then) : 0.0;
    vec3 direction = vec3(cos(row.x) * sin(pi * east), sin(row.x), cos(row.x) * cos(pi * east));
    vec3 rgb = ground(direction, vec2(then * row.y, point.y), 1.0);

    float side = (row.y - abs(point.x)) * lens.z;
    float inset = min(side / max(length(vec2(1.0, dFdy(side))), 1.0), (half_height - abs(point.y)) * lens.z);
    return mix(backdrop, rgb, clamp(inset + 0.5, 0.0, 1.0));
}

void main() {
    vec2 pixel = vec2(place.x, 1.0 - place.y) * size;
    vec2 point = vec2(pixel.x - lens.x, lens.y - pixel.y) / lens.z;
    if (is_globe) {
        color = vec4(globe(point), 1.0);
    } else {
        color = vec4(flat_map(point), 1.0);
    }
}
