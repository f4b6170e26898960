// The sun, the sky and the air of the 3-D views. A `way` leads from the eye, in metres. Colours are
// as on the screen; light is their square.

uniform mat4 to_clip_space;
uniform vec3 sun;
uniform vec3 sunbeam;
uniform vec3 haze;
uniform vec3 zenith;
uniform vec3 air; // how far it is clear, the visibility, and how far anything is drawn

vec3 clear_sky(vec3 ray) {
    float low = 1.0 - max(ray.y, 0.0);
    low *= low;
    float glow = max(dot(ray, sun), 0.0);
    glow *= glow;
    glow *= glow;
    return mix(zenith, haze, low * low * (0.55 + 0.45 * low * low)) +
           min(sunbeam, 1.2) * glow * (0.05 + 0.12 * glow * glow * glow);
}

// The air's colour, and how much it hides. A little of it is blue, and more is pale.
vec4 mist_along(vec3 way) {
    float far = length(way);
    float share = max(1.0 - exp(-max(far - air.x, 0.0) / air.y), smoothstep(0.4, 0.95, far / air.z));
    return vec4(mix(mix(zenith, haze, 0.5), clear_sky(way / far), sqrt(share)), share);
}

// `shares` are those of the sun and of the sky that reach it.
vec3 lit(vec3 color, float facing_sun, float facing_up, vec2 shares) {
    vec3 skylight = 0.3 * zenith + 0.17 * haze;
    vec3 bounce = 0.1 * sun.y * sunbeam;
    vec3 light = color * color *
                 (sunbeam * max(facing_sun, 0.0) * shares.x +
                  mix(bounce, skylight, 0.62 + 0.38 * facing_up) * shares.y * (0.3 + shares.y));
    // Bright ground rolls off, so that snow and paper keep their shape.
    return sqrt(light * inversesqrt(1.0 + 0.6 * light * light));
}

float dither(vec2 pixel) {
    return fract(dot(pixel, vec2(0.7548777, 0.5698403)));
}
