#version 330 core

// Draws, once, the two textures of surface.glsl.

#include "random.glsl"

uniform int stone_layers; // 0 for the plain noise

in vec2 place;
out vec4 color;

// Flat stones, each with its own tone and tilt. The last number is 0 in the cracks between them.
vec4 stones(vec2 at, float cells, int purpose) {
    vec2 cell = floor(at * cells);
    vec2 nearest = vec2(9.0);
    vec2 own = cell;
    for (int i = 0; i < 9; ++i) {
        vec2 other = cell + vec2(i % 3 - 1, i / 3 - 1);
        float far = distance(other + random(mod(other, cells), purpose).xy, at * cells);
        own = far < nearest.x ? other : own;
        nearest = vec2(min(far, nearest.x), max(min(far, nearest.y), nearest.x));
    }
    return vec4(random(mod(own, cells), purpose + 50).xyz - 0.5, nearest.y - nearest.x);
}

void main() {
    vec4 sum = vec4(0.0);
    vec4 weights = vec4(0.55, 0.1, 0.1, 0.1);
    vec2 bent = place;
    for (int i = 0; i < 6; ++i) {
        vec4 layer = noise_at(place, float(6 << i), i);
        sum += layer * weights;
        bent += layer.xw * 0.3 / float(6 << i);
        weights *= vec4(0.62, 1.04, 1.04, 1.3);
    }
    for (int i = 0; i < stone_layers; ++i) {
        vec4 layer = stones(bent, float(6 + 4 * i + 10 * i * i), 10 + i);
        float crack = 1.0 - smoothstep(0.0, 0.05 + 0.05 * float(i), layer.w);
        sum.rgb = sum.rgb * (i == 0 ? 0.5 : 1.0) + layer.xyz * vec3(0.2, 0.36, 0.36);
        sum.r += (0.03 - 0.3 * crack * smoothstep(-0.3, 0.3, layer.y)) / float(1 + i);
        sum.a = (layer.x + 0.2) * smoothstep(0.1, 0.3, layer.w) * step(0.2, layer.y);
    }
    color = 0.5 + sum;
}
