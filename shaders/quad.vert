#version 330 core

// Fills the viewport, behind everything else.

out vec2 place; // from 0 to 1

void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(2.0 * place - 1.0, 1.0, 1.0);
}
