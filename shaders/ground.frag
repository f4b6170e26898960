#version 330 core

// The samples give the colours, the materials and the light. This adds their grain, and the water.

#include "air.glsl"
#include "surface.glsl"

uniform sampler2DArray paints;
uniform sampler2DArray grains;
uniform sampler2DArray lights;
uniform sampler2D stone;
uniform vec4 windows[8];
uniform vec3 grain_colors[4];
uniform float natural; // 0 under a map

in vec3 way;
in float detail;
in vec4 mist;
out vec4 color; // alpha is how much it mirrors

void main() {
    // Two windows are mixed by chance, which halves the reading.
    int index = int(detail + 0.001 + 0.998 * dither(gl_FragCoord.xy));
    vec4 window = windows[index];
    vec3 at = vec3((clamp(window.xy + way.xz * window.z, 0.0, window.w) + 0.5) / 1025.0, float(index));
    vec4 paint = textureLod(paints, at, 0.0);
    vec4 shares = textureLod(grains, at, 0.0);
    vec4 light = textureLod(lights, at, 0.0);
    vec3 normal = vec3(2.0 * light.rg - 1.0, 0.0).xzy;
    normal.y = sqrt(max(1.0 - dot(normal, normal), 0.001));

    float far = length(way);
    vec3 ray = way / far;
    float blur = blur_at(far, dot(ray, normal));
    vec3 place = pattern_place(way);
    vec4 wide = grain_of(noise, place.xz, 150.0, blur);
    vec4 middling = grain_of(noise, askew * place.xz, 16.0, blur);
    vec4 fine = grain_of(noise, place.xz, 2.0, blur);

    // A cliff takes its pattern from the side, in flat beds.
    bool steep = normal.y + 0.3 * middling.r < 0.72;
    bool faces_east = abs(normal.x) + 0.4 * middling.r > abs(normal.z);
    vec2 face = steep ? vec2(faces_east ? place.z : place.x, 1.5 * place.y) : place.xz;
    vec4 crag = grain_of(stone, face, 60.0, blur);
    vec4 slab = grain_of(stone, face, 7.5, blur);

    // Materials meet along ragged edges, where the samples only blend them.
    vec4 blend = vec4(shares.rgb, max(1.0 - shares.r - shares.g - shares.b, 0.0));
    float ragged = 1.5 * middling.r + 0.9 * fine.r + 0.8 * middling.a;
    vec4 parts = blend * exp2(3.0 * vec4(crag.r + slab.r - ragged, -ragged, ragged + wide.a, ragged));
    parts *= parts;
    parts /= dot(parts, vec4(1.0));
    vec4 change = parts - blend;

    float shore = (paint.a - 0.5) * 8.0 / (window.z * metre);
    float pixel = exp2(blur);
    float wet = clamp(0.5 + (shore + 0.25 * middling.r) / (0.06 + pixel), 0.0, 1.0) * step(0.02, paint.a);
    wet = max(wet, step(0.98, paint.a));
    float road = smoothstep(0.35, 0.65, shares.a + 0.3 * ragged * step(0.01, shares.a));

    vec3 land = paint.rgb + (change.r * grain_colors[0] + change.g * grain_colors[1] +
                             change.b * grain_colors[2] + change.a * grain_colors[3]) * (1.0 - wet) * 0.8;
    vec3 plants = 0.86 + (0.3 * wide.r + 0.2 * middling.r) * vec3(1.25, 0.6, 0.3) +
                  0.16 * wide.a + 0.25 * middling.a + 0.3 * fine.r + 0.5 * fine.a;
    vec3 rock = 0.92 + 0.5 * crag.r + 0.42 * slab.r + 0.25 * fine.a + wide.r * vec3(0.25, 0.16, 0.05);
    float soil = 0.95 + 0.12 * wide.r + 0.12 * middling.r + 0.22 * fine.a + 0.16 * slab.a;
    land *= parts.r * rock + parts.g * soil + parts.b * (1.0 + 0.04 * fine.a) + parts.a * plants;
    land = mix(land, vec3(0.72, 0.66, 0.55) * (soil + 0.3 * slab.a), road);
    // The shore is damp.
    land *= 1.0 - 0.2 * clamp(1.0 + shore / 1.2, 0.0, 1.0) * clamp(window.z * metre, 0.0, 1.0);

    vec2 bump = (0.22 * wide.gb + 0.4 * middling.gb + 0.45 * fine.gb) * dot(parts, vec4(0.3, 0.6, 0.45, 1.0));
    vec2 facet = (1.3 * crag.gb + 0.9 * slab.gb) * parts.r;
    vec3 lean = vec3(bump.x, 0.0, bump.y) +
                (!steep ? vec3(facet.x, 0.0, facet.y) : faces_east ? vec3(0.0, facet.y, facet.x) : vec3(facet, 0.0));
    normal = normalize(normal - lean * natural * (1.0 - 0.6 * road));
    land = mix(paint.rgb, land, natural);
    vec3 rgb = lit(land, dot(normal, sun), normal.y, light.ba);

    vec3 wave = waves(wide, middling, blur);
    vec3 mirrored = reflect(ray, normalize(wave + vec3(fine.g, 0.0, fine.b) * 0.07));
    float grazing = 1.0 - abs(dot(ray, wave));
    float mirror = 0.03 + 0.72 * grazing * grazing * grazing * grazing * grazing;
    float foam = natural * clamp(window.z * metre, 0.0, 1.0) *
                 smoothstep(0.55, 0.9, 0.75 - 0.7 * shore + 0.9 * middling.a + 1.1 * fine.r);
    vec3 body = mix(paint.rgb * (1.0 + natural * (0.12 * fine.r + 0.1 * wide.r)), vec3(0.9), 0.5 * foam);
    vec3 water = lit(body, dot(wave, sun), 1.0, vec2(0.3 + 0.7 * light.b, 0.85));
    water = mix(water, clear_sky(vec3(mirrored.x, abs(mirrored.y) + 0.04, mirrored.z)), mirror);
    // The waves that do not show spread the sun's glint.
    vec2 glint = mix(vec2(0.6, 520.0), vec2(0.16, 90.0), calm_at(blur));
    water += glint.x * sunbeam * light.b * exp2(glint.y * (dot(mirrored, sun) - 1.0));

    color = vec4(mix(mix(rgb, water, wet), mist.rgb, mist.a), mirror * wet * (1.0 - mist.a));
}
