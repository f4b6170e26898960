#version 330 core

#include "air.glsl"
#include "ground.glsl"

layout(location = 0) in ivec4 square;

out vec3 way;
out float detail;
out vec4 mist;

void main() {
    way.xz = settled(square.xy + ivec2(gl_VertexID % 17, gl_VertexID / 17) * square.z, square.z);
    detail = detail_at(way.xz);
    way.y = height_at(way.xz, detail) - eye_height;
    mist = mist_along(way);
    gl_Position = to_clip_space * vec4(way, 1.0);
}
