#version 330 core

// A cut through the sea, which darkens downwards, and through the beds of rock below it.

#include "air.glsl"

uniform sampler2DArray paints;
uniform sampler2DArray grains;
uniform vec4 windows[8];
uniform float eye_height;
uniform float base;
uniform float sea_depth;
uniform float longer_side;

in vec3 way;
in float top;
flat in vec2 across;
out vec4 color;

void main() {
    vec3 at = vec3((windows[0].xy + way.xz * windows[0].z + 0.5) / 1025.0, 0.0);
    vec4 paint = textureLod(paints, at, 0.0);
    float ground = top - step(0.98, paint.a) * textureLod(grains, at, 0.0).a * sea_depth;
    float height = way.y + eye_height;
    float beds = 420.0 * (height - 0.35 * ground) / longer_side;
    vec3 rock = vec3(0.47, 0.38, 0.3) * (1.0 + 0.07 * sin(beds) + 0.07 * sin(0.37 * beds));
    vec3 water = mix(mix(paint.rgb, vec3(0.2, 0.62, 0.72), 0.55), 0.7 * paint.rgb,
                     clamp(-height / (0.4 * sea_depth + 1e-6), 0.0, 1.0));
    float light = 0.85 - 0.25 * dot(across * sign(way.xz), sun.xz) - 0.3 * (top - height) / (top - base);
    vec4 mist = mist_along(way);
    color = vec4(mix((height > ground ? water : rock) * light, mist.rgb, mist.a), 0.0);
}
