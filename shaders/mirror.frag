#version 330 core

// Brings the picture to its size, and lets the water mirror whatever else is in it.

#include "air.glsl"
#include "surface.glsl"

uniform sampler2D picture;
uniform sampler2D depths;
uniform mat3 to_ray;
uniform vec2 depth_range;

in vec2 place;
out vec4 color;

// 1 over the depth, which changes evenly along a line on the screen.
float nearness_at(vec2 at) {
    return mix(1.0 / depth_range.x, 1.0 / depth_range.y, textureLod(depths, at, 0.0).r);
}

vec3 mirrored_at(float share) {
    float nearness = nearness_at(place);
    vec3 way = to_ray * vec3(2.0 * place - 1.0, 1.0) / nearness;
    vec3 ray = normalize(way);
    float blur = blur_at(length(way), ray.y);
    vec2 on_water = pattern_place(way).xz;
    vec3 wave = waves(grain_of(noise, on_water, 150.0, blur), grain_of(noise, askew * on_water, 16.0, blur), blur);
    vec3 up = reflect(ray, normalize(wave + vec3(0.0, 1.5, 0.0)));
    up.y = abs(up.y);

    // The ray runs from here to where it vanishes, or leaves the picture.
    vec4 clip = to_clip_space * vec4(up, 0.0);
    vec2 path = 0.5 + 0.5 * clip.xy / max(clip.w, 0.001) - place;
    float end = min((1.0 - place.y) / max(path.y, 0.001), 1.0);
    float before = 0.0;
    float pace = end / 20.0;
    bool found = false;
    for (int i = 0; i < 25 && before + pace < 1.001 * end; ++i) {
        float next = before + pace;
        float there = nearness_at(place + path * next);
        // It meets nothing that it passes far behind.
        bool behind = there > nearness * (1.0 - next) + 1.01 / depth_range.y &&
                      there < nearness * min(1.2 * (1.0 - before), 1.0);
        found = found || behind;
        before = behind ? before : next;
        pace *= found ? 0.5 : 1.0;
    }
    vec2 at = place + path * (found ? before + 2.0 * pace : 1.0);
    float trust = (1.0 - smoothstep(0.9, 1.0, at.y)) * float(clip.w > 0.0) * 
                  (found || nearness_at(at) < 0.1 * nearness ? 1.0 : 0.7);
    return share * trust * (textureLod(picture, at, 0.0).rgb - clear_sky(up + vec3(0.0, 0.04, 0.0)));
}

void main() {
    vec4 here = textureLod(picture, place, 0.0);
    color = vec4(here.rgb, 1.0);
    // A loop, since software GL would run the body of an `if` for every pixel.
    for (float share = here.a; share > 0.04; share = 0.0) {
        color.rgb += mirrored_at(share);
    }
}
