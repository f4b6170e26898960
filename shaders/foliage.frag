#version 330 core

// Draws, once, the figures' texture. Its quarters are a clump of leaves and a spray of needles, and
// above them a tuft of grass and a rough surface. Red is the tone, and green how yellow it is.

#include "random.glsl"

in vec2 place;
out vec4 color;

// Each takes a place from -1 to 1.

vec4 leaves(vec2 at, int count) {
    vec4 sum = vec4(0.42, 0.5, 0.0, 0.0);
    for (int i = 0; i < count; ++i) {
        float layer = float(i / 9);
        vec2 cell = floor(at * 6.0) + vec2(i % 3 - 1, i / 3 % 3 - 1);
        vec4 own = random(cell, i / 9);
        vec2 middle = (cell + own.xy) / 6.0;
        vec2 along = normalize(middle + own.zw - 0.5);
        vec2 way = (at - middle) * mat2(along, -along.y, along.x) / 0.11;
        if (abs(way.y) < 0.55 * (1.0 - way.x * way.x) && length(middle) < 0.88 - 0.13 * layer - 0.2 * own.w) {
            sum = vec4(0.28 + 0.07 * layer + 0.2 * own.z + 0.03 * sign(way.y), own.x, 0.0, 1.0);
        }
    }
    return sum;
}

vec4 needles(vec2 at) {
    float out_along = 0.5 + 0.5 * at.y;
    float twig = (out_along - 0.22 * abs(at.x)) * 13.0;
    vec4 own = random(vec2(floor(twig), sign(at.x)), 7);
    float reach = min(0.25 + 2.0 * out_along, 1.7 * (0.98 - out_along)) * (0.7 + 0.3 * own.x);
    float off_twig = abs(2.0 * fract(twig) - 1.0);
    vec4 needle = random(vec2(floor(abs(at.x) * 42.0 - 2.5 * off_twig), floor(twig)), 8);
    float left = 1.0 - abs(at.x) / reach;
    bool covered = left > 0.0 && off_twig < (0.45 + 0.7 * needle.x) * sqrt(2.2 * left);
    return vec4(0.36 + 0.14 * needle.y + 0.12 * own.y + 0.1 * out_along - 0.08 * left, 0.7 - 0.5 * left, 0.0, covered);
}

vec4 blades(vec2 at, int count) {
    float up = 0.5 + 0.5 * at.y;
    vec4 sum = vec4(0.36 + 0.2 * up, 0.5, 0.0, 0.0);
    for (int i = 0; i < count; ++i) {
        vec4 own = random(vec2(i, 0), 9);
        float root = 1.2 * own.x - 0.6;
        float share = up / (0.35 + 0.62 * own.y * (1.0 - abs(root)));
        float middle = root + (0.3 * root + 0.4 * own.z - 0.2) * share * share;
        if (abs(at.x - middle) < 0.024 * (1.0 - share * share)) {
            sum = vec4(0.34 + 0.16 * share + 0.1 * own.w * share, 0.5 + share * (own.z - 0.35), 0.0, 1.0);
        }
    }
    return sum;
}

void main() {
    vec2 at = fract(place * 2.0) * 2.0 - 1.0;
    int quarter = int(place.x * 2.0) + 2 * int(place.y * 2.0);
    float rough = 0.5;
    for (int i = 0; i < (quarter == 3 ? 4 : 0); ++i) {
        rough += 0.16 * noise_at(place, float(12 << i) * float(1 + i), i).x;
    }
    // A loop of no steps is the one thing that software GL skips.
    vec4 clump = leaves(at, quarter == 0 ? 36 : 0);
    vec4 tuft = blades(at, quarter == 2 ? 36 : 0);
    color = quarter == 0 ? clump : quarter == 1 ? needles(at) : quarter == 2 ? tuft : vec4(rough, 0.5, 0.0, 1.0);
}
