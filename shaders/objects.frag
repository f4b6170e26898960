#version 330 core

// An object on a map, seen from above.

in vec2 corner;
flat in vec3 color;
flat in int figure;

out vec4 fragment;

const int conifer = 1;
const int rock = 3;

// Within the figure, the result is no longer than 1.
vec2 from_the_middle() {
    if (figure == rock) {
        return corner * (abs(corner.x) * 1.1 + abs(corner.y + 0.2 * corner.x)) / max(length(corner), 1e-3);
    }
    float points = figure == conifer ? 0.12 * cos(7.0 * atan(corner.y, corner.x)) : 0.0;
    return corner * (1.12 + points);
}

void main() {
    vec2 way = from_the_middle();
    float far_out = length(way);
    if (far_out > 1.0) {
        discard;
    }
    float light = 0.92 - 0.3 * way.x + 0.2 * corner.y;
    fragment = vec4(color * light * (1.0 - 0.3 * smoothstep(0.65, 1.0, far_out)), 1.0);
}
