// The vertices of a `GroundMesh`, and their heights in the windows of a `Landscape`.

uniform sampler2DArray heights;
uniform int window_count;
uniform vec4 windows[8]; // the eye's place in samples, the samples in a metre, and the last sample
uniform vec4 reaches[8]; // from the eye
uniform float stretch;
uniform float eye_height;

uniform float cell;
uniform ivec2 eye_cell;
uniform vec3 eye;
uniform vec2 last_cell;
uniform float fineness;

const float window_fade = 64.0;

// From the eye, in metres. Whole numbers of cells make the shared edges of squares exactly alike.
vec2 settled(ivec2 corner, int size) {
    vec2 at = min(vec2(corner - eye_cell), last_cell);
    ivec2 can_slide = ivec2(lessThan(at, last_cell));
    for (int i = 0; i < 4; ++i) {
        float far = length(vec3(at - eye.xz, eye.y)) / (fineness * float(size));
        float slid = clamp(4.0 * far - 3.0, 0.0, 1.0);
        ivec2 odd = (corner & size) * can_slide;
        at -= vec2(odd) * slid;
        if (slid < 1.0) {
            break;
        }
        corner -= odd;
        size *= 2;
    }
    return (at - eye.xz) * cell;
}

float detail_at(vec2 way) {
    float detail = 0.0;
    float within = 1.0;
    for (int i = 1; i < window_count; ++i) {
        vec2 room = min(way - reaches[i].xy, reaches[i].zw - way);
        within *= clamp(min(room.x, room.y) * windows[i].z / window_fade, 0.0, 1.0);
        detail += within;
    }
    return detail;
}

// Not every card can blend floats, and none does it finely enough.
float height_in(int index, vec2 way) {
    vec4 window = windows[index];
    vec2 at = clamp(window.xy + way * window.z, 0.0, window.w - 0.001);
    ivec3 first = ivec3(ivec2(at), index);
    vec4 around = vec4(texelFetch(heights, first, 0).r, texelFetch(heights, first + ivec3(1, 0, 0), 0).r,
                       texelFetch(heights, first + ivec3(0, 1, 0), 0).r, texelFetch(heights, first + ivec3(1, 1, 0), 0).r);
    vec2 sides = mix(around.xy, around.zw, fract(at.y));
    return mix(sides.x, sides.y, fract(at.x));
}

float height_at(vec2 way, float detail) {
    return stretch * mix(height_in(int(detail), way), height_in(int(ceil(detail)), way), fract(detail));
}
