// Detail that is finer than any sample, from the textures that grain.frag draws. Each has a tone, a
// slope both ways, and a second tone.

uniform sampler2D noise;
uniform vec3 grain_origin; // the eye's place in the pattern, which repeats after 1200 metres
uniform float metre;
uniform float focal; // in pixels

vec3 pattern_place(vec3 way) {
    return grain_origin + way / metre;
}

// The logarithm of the metres in a pixel. At a slant it is between those of its two sides.
float blur_at(float far, float facing) {
    return log2(far / (metre * focal) * inversesqrt(max(abs(facing), 0.02)));
}

// About 0, from a texture that covers `size` metres.
vec4 grain_of(sampler2D pattern, vec2 place, float size, float blur) {
    return textureLod(pattern, place / size, blur + log2(512.0 / size)) - 0.5;
}

// So that the three sizes do not repeat along the same lines. The period stays whole.
const mat2 askew = mat2(0.8, 0.6, -0.6, 0.8);

// 1 where a pixel is too wide to show waves, which would be speckles.
float calm_at(float blur) {
    return smoothstep(-0.5, 2.0, blur);
}

vec3 waves(vec4 wide, vec4 middling, float blur) {
    vec2 slope = (0.1 * wide.gb + 0.17 * middling.gb) * (1.0 - 0.85 * calm_at(blur));
    return normalize(vec3(slope.x, 1.0, slope.y));
}
