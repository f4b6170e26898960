// Four numbers from 0 to 1 for each cell of a lattice.
vec4 random(vec2 cell, int purpose) {
    uvec2 whole = uvec2(ivec2(cell) + 1024);
    uvec4 bits = (whole.x * 7919u + whole.y * 104729u + uint(purpose) * 15485863u) * 4u + uvec4(0u, 1u, 2u, 3u);
    for (int i = 0; i < 3; ++i) {
        bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
    }
    return vec4(bits >> 8) / 16777216.0;
}

// Gradient noise about 0 that repeats after 1, with its slope both ways, and a second noise.
vec4 noise_at(vec2 place, float cells, int purpose) {
    vec2 cell = floor(place * cells);
    vec2 past = place * cells - cell;
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; ++i) {
        vec2 corner = vec2(i & 1, i >> 1);
        vec4 slopes = 2.0 * random(mod(cell + corner, cells), purpose) - 1.0;
        vec2 way = past - corner;
        vec2 near = 1.0 - abs(way);
        vec2 fade = near * near * (3.0 - 2.0 * near);
        vec2 fade_slope = 6.0 * near * abs(way) * (2.0 * corner - 1.0) * fade.yx;
        float height = dot(slopes.xy, way);
        sum += fade.x * fade.y * vec4(height, slopes.xy, dot(slopes.zw, way)) + vec4(0.0, height * fade_slope, 0.0);
    }
    return sum;
}
