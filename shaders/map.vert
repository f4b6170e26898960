#version 330 core

// The texels at the viewport's top left (xy) and bottom right (zw) corners.
uniform vec4 seen;

out vec2 texel;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    texel = mix(seen.xy, seen.zw, corner);
    gl_Position = vec4(2.0 * corner.x - 1.0, 1.0 - 2.0 * corner.y, 0.0, 1.0);
}
