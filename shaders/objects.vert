#version 330 core

layout(location = 0) in vec4 place_and_size; // in map pixels
layout(location = 1) in vec4 color_and_figure;

uniform mat4 to_clip_space;
uniform vec2 clip_per_pixel;
uniform float least_size;

out vec2 corner; // from -1 to 1 both ways
flat out vec3 color;
flat out int figure;

void main() {
    corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    color = color_and_figure.rgb;
    figure = int(color_and_figure.a);
    vec2 offset = corner * 0.5 * max(place_and_size.w, least_size) * clip_per_pixel;
    gl_Position = to_clip_space * vec4(place_and_size.xyz, 1.0) + vec4(offset, 0.0, 0.0);
}
