// Lifts a flat patch to the heights, and covers it with the materials.
shader_type spatial;
render_mode world_vertex_coords;

uniform mat4 to_ground;
uniform mat4 to_world;
uniform float spacing;
uniform float unit;
uniform sampler2D heights : filter_linear_mipmap, repeat_disable;
uniform sampler2D normals : filter_linear_mipmap, repeat_disable;
// Four materials a layer.
uniform sampler2DArray weights : filter_linear_mipmap, repeat_disable;
uniform int material_count;
uniform sampler2DArray albedos : source_color, filter_linear_mipmap_anisotropic;
uniform float texture_size;
// How much of the soil's pattern and of the stone's each material gets.
uniform vec2 grains[8];
// Each has a slope both ways, and two tones.
uniform sampler2D soil : filter_linear_mipmap_anisotropic;
uniform sampler2D stone : filter_linear_mipmap_anisotropic;

varying vec3 place;

void vertex() {
	vec3 level = (to_ground * vec4(VERTEX, 1.0)).xyz;
	ivec2 at = min(ivec2(round(level.xz / spacing)), textureSize(heights, 0) - 1);
	place = vec3(float(at.x) * spacing, texelFetch(heights, at, 0).r * unit + level.y, float(at.y) * spacing);
	VERTEX = (to_world * vec4(place, 1.0)).xyz;
}

void fragment() {
	vec2 uv = (place.xz / spacing + 0.5) / vec2(textureSize(heights, 0));
	vec2 lean = texture(normals, uv).rg * 2.0 - 1.0;
	vec3 normal = vec3(lean.x, sqrt(max(1.0 - dot(lean, lean), 0.001)), -lean.y);

	vec4 wide = texture(soil, place.xz / 310.0) - 0.5;
	vec4 middling = texture(soil, place.xz / 29.0) - 0.5;
	vec4 fine = texture(soil, place.xz / 2.3) - 0.5;
	// A cliff takes its pattern from the side.
	vec3 sides = pow(abs(normal), vec3(6.0));
	sides /= sides.x + sides.y + sides.z;
	vec4 crag = sides.x * texture(stone, place.zy / vec2(40.0, 25.0)) + sides.y * texture(stone, place.xz / 40.0) +
			sides.z * texture(stone, place.xy / vec2(40.0, 25.0)) - 0.5;

	vec2 tiled = place.xz / texture_size;
	vec2 across = dFdx(tiled);
	vec2 down = dFdy(tiled);
	vec2 ragged = 3.0 * middling.ba + 2.0 * fine.ba;
	vec3 albedo = vec3(0.0);
	vec2 grain = vec2(0.0);
	float total = 1e-9;
	mat4 shares = mat4(texture(weights, vec3(uv, 0.0)), texture(weights, vec3(uv, 1.0)), vec4(0.0), vec4(0.0));
	for (int i = 0; i < material_count; i++) {
		// Materials meet along ragged edges, where the samples only blend them.
		float share = shares[i / 4][i % 4] * exp2(dot(ragged, sin(float(i) * 2.4 + vec2(0.0, 1.57))));
		share *= share * share;
		if (share > 1e-6) {
			albedo += share * textureGrad(albedos, vec3(tiled, float(i)), across, down).rgb;
			grain += share * grains[i];
			total += share;
		}
	}
	grain /= total;

	vec3 tone = (0.4 * wide.b + 0.25 * middling.a) * vec3(1.2, 0.7, 0.4) + 0.2 * wide.a + 0.25 * middling.b + 0.5 * fine.a;
	// Hollows see less of the sky.
	float rise = (textureLod(heights, uv, 1.0).r - textureLod(heights, uv, 4.0).r) * unit / spacing;
	ALBEDO = albedo / total * (1.0 + grain.x * tone + grain.y * (0.7 * crag.b + 0.4 * fine.a)) *
			(0.92 + clamp(0.06 * rise, -0.15, 0.06));
	vec2 bump = grain.x * (0.2 * wide.rg + 0.3 * middling.rg + 0.5 * fine.rg) + grain.y * (1.5 * crag.rg + 0.5 * fine.rg);
	NORMAL = normalize(mat3(VIEW_MATRIX) * mat3(to_world) * (normal - vec3(bump.x, 0.0, bump.y)));
	ROUGHNESS = 1.0;
	SPECULAR = 0.0;
}
