#version 330 core

// The sides of the block, which hang from the outermost vertices of the ground.

#include "air.glsl"
#include "ground.glsl"

uniform float base;

layout(location = 0) in ivec4 wall;

out vec3 way;
out float top;
flat out vec2 across;

void main() {
    ivec2 along = ivec2(1 - wall.w, wall.w);
    way.xz = settled(wall.xy + along * (gl_VertexID >> 1) * wall.z, wall.z);
    top = height_at(way.xz, detail_at(way.xz));
    way.y = ((gl_VertexID & 1) == 0 ? top : base) - eye_height;
    across = vec2(along.yx);
    gl_Position = to_clip_space * vec4(way, 1.0);
}
