#version 330 core

uniform sampler2D heights; // one more texel on every side than the map
uniform mat4 to_clip_space;
uniform vec3 extent; // of the map, and of the range of heights
uniform vec3 sun;
uniform float sea_level;
uniform int cells;
uniform int shadow_steps;

out vec2 place; // on the map, from 0 to 1
out vec3 position;
out float sunlight;
out float down_the_wall;

// Above the sea, which covers all that is lower.
float altitude(vec2 at) {
    vec2 size = vec2(textureSize(heights, 0));
    float height = textureLod(heights, (at * (size - 2.0) + 1.0) / size, 0.0).r;
    return max(height - sea_level, 0.0) * extent.y;
}

// Walks towards the sun. The nearer the ray comes to the ground, the deeper the half shadow.
float sunlight_at(vec2 at, float start) {
    float light = 1.0;
    for (int i = 1; i <= shadow_steps; ++i) {
        float share = float(i) / float(shadow_steps);
        float way = 0.003 + 0.16 * share * share;
        vec2 there = at + sun.xz * way / extent.xz;
        if (there == clamp(there, 0.0, 1.0)) {
            light = min(light, 0.7 + 4.0 * (start + sun.y * way - altitude(there)) / way);
        }
    }
    return max(light, 0.0);
}

void main() {
    ivec2 corner = ivec2(gl_VertexID % (cells + 3), gl_VertexID / (cells + 3)) - 1;
    ivec2 on_map = clamp(corner, 0, cells);
    place = vec2(on_map) / float(cells);
    down_the_wall = corner == on_map ? 0.0 : 1.0;

    float top = altitude(place);
    float base = -0.012 - 0.5 * sea_level * extent.y;
    vec2 ground = (place - 0.5) * extent.xz;
    position = vec3(ground.x, mix(top, base, down_the_wall), ground.y);
    sunlight = sunlight_at(place, top);
    gl_Position = to_clip_space * vec4(position, 1.0);
}
