#version 330 core

#include "air.glsl"

// The model's vertex, in heights of the figure.
layout(location = 0) in vec4 place_and_shade;
layout(location = 1) in vec4 normal_and_bark;
layout(location = 2) in vec4 corner_and_texel; // a card's corner turns to face the eye
// The figure.
layout(location = 3) in vec4 foot_and_height;
layout(location = 4) in vec4 color_and_turn;
layout(location = 5) in vec3 light_and_slope;

uniform mat3 axes;
uniform float roundness; // how much a card is lit as a ball

out vec2 texel;
out vec3 shown;
out vec3 misted;

void main() {
    float c = cos(color_and_turn.w);
    float s = sin(color_and_turn.w);
    mat3 turn = mat3(c, 0.0, -s, 0.0, 1.0, 0.0, s, light_and_slope.z, c);
    vec3 corner = axes * vec3(corner_and_texel.xy, 0.0);
    vec3 way = foot_and_height.xyz + (turn * place_and_shade.xyz + corner) * foot_and_height.w;
    vec3 normal = normalize(turn * normal_and_bark.xyz + roundness * corner / (length(corner) + 1e-6));

    // Leaves let some of the sun through.
    float facing_sun = mix(dot(normal, sun), 0.8, 0.25 * roundness);
    vec3 color = mix(color_and_turn.rgb, vec3(0.36, 0.29, 0.22), normal_and_bark.w);
    float shade = place_and_shade.w;
    vec4 mist = mist_along(way);
    shown = lit(color, facing_sun, normal.y, light_and_slope.xy * vec2(shade * shade, 0.4 + 0.6 * shade)) * (1.0 - mist.a);
    misted = mist.rgb * mist.a;
    texel = corner_and_texel.zw;
    gl_Position = to_clip_space * vec4(way, 1.0);
}
