#version 330 core

// The colours come painted from the core. This adds only what a screen needs.

uniform sampler2D picture; // alpha is the legend index
uniform sampler2D heights; // one more texel on every side
uniform vec4 map;          // the map's own rectangle, in texels
uniform bool has_poles;    // nothing lies above or below a planet
uniform bool ends_at_edges; // nor around a close-up
uniform float pixels_per_texel;
uniform vec3 backdrop;
uniform bool contours;
uniform float sea_level;
uniform int lit;           // the one legend index that is not dimmed, or -1

in vec2 texel;
out vec4 color;

const float contour_interval = 0.05;

// Flat within a texel, blending into the next over one screen pixel: crisp at any zoom.
vec2 crisp(vec2 place) {
    vec2 seam = floor(place + 0.5);
    return seam + clamp((place - seam) * max(pixels_per_texel, 1.0), -0.5, 0.5);
}

bool inside(vec4 rectangle) {
    return all(greaterThanEqual(texel, rectangle.xy)) && all(lessThan(texel, rectangle.zw));
}

int biome() {
    ivec2 nearest = ivec2(clamp(texel, vec2(0.0), vec2(textureSize(picture, 0) - 1)));
    return int(texelFetch(picture, nearest, 0).a * 255.0 + 0.5);
}

// How much of this pixel a line covers. Lines count from the coast, and every fourth is heavier.
float contour_ink() {
    float height = texture(heights, (texel + 1.0) / vec2(textureSize(heights, 0))).r;
    float level = (height - sea_level) / contour_interval;
    float per_pixel = max(length(vec2(dFdx(level), dFdy(level))), 1e-6);
    float pixels_away = abs(level - round(level)) / per_pixel;
    bool heavy = mod(round(level), 4.0) == 0.0;
    float crowding = smoothstep(0.3, 0.8, per_pixel);
    return clamp((heavy ? 1.25 : 0.9) - pixels_away, 0.0, 1.0) * (heavy ? 0.8 : 0.55) * (1.0 - crowding);
}

void main() {
    vec2 size = vec2(textureSize(picture, 0));
    vec3 rgb = texture(picture, crisp(texel) / size).rgb;
    if (contours) {
        bool dark = dot(rgb, vec3(0.3, 0.6, 0.1)) < 0.3;
        rgb = mix(rgb, dark ? vec3(0.8) : vec3(0.1, 0.07, 0.05), contour_ink());
    }
    bool past_a_pole = has_poles && (texel.y < map.y || texel.y >= map.w);
    float fade = inside(map) ? 0.0 : past_a_pole || ends_at_edges ? 1.0 : 0.72;
    if (lit >= 0 && biome() != lit) {
        rgb = mix(rgb, vec3(0.08, 0.09, 0.11), 0.8); // dark in both themes, so that snow stands out
    }
    color = vec4(mix(rgb, backdrop, inside(vec4(0.0, 0.0, size)) ? fade : 1.0), 1.0);
}
