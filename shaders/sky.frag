#version 330 core

#include "air.glsl"

uniform sampler2D noise;
uniform mat3 to_ray;
uniform float clouds;
uniform float floats; // 1 if the land floats in the air, with more of it underneath

in vec2 place;
out vec4 color;

void main() {
    vec3 ray = normalize(to_ray * vec3(2.0 * place - 1.0, 1.0));
    vec3 rgb = clear_sky(ray);
    float off_sun = 1.0 - dot(ray, sun);
    rgb += sunbeam * (1.0 - smoothstep(0.00008, 0.00012, off_sun) + 0.25 / (1.0 + 1500.0 * off_sun));

    // A sheet of cloud that curves down to the horizon. Its side towards the sun is bright.
    vec2 sheet = ray.xz / (max(ray.y, 0.0) + 0.12) * 0.055 + 0.31;
    vec4 wide = textureLod(noise, sheet, 0.0) - 0.5;
    vec4 fine = textureLod(noise, sheet * 4.3, 0.0) - 0.5;
    float thick = wide.r + 0.2 * fine.r - 0.05;
    float shade = clamp(1.6 * thick + 0.5 * dot(wide.gb + 0.3 * fine.gb, sun.xz), 0.0, 1.0);
    vec3 cloud = mix(0.3 * haze + 0.75 * sqrt(sunbeam / sunbeam.r), mix(haze, zenith, 0.15) * 0.95, shade);
    rgb = mix(rgb, cloud, clouds * smoothstep(0.0, 0.16, thick) * smoothstep(0.01, 0.2, ray.y));

    float down = min(ray.y, 0.0);
    rgb = mix(rgb, 0.42 * (zenith + 0.35 * haze), floats * down * down / (down * down + 0.06));
    // Without this, so smooth a ramp would show its steps.
    color = vec4(rgb + (dither(gl_FragCoord.xy) - 0.5) / 255.0, 0.0);
}
