// Clear where it is shallow. A river's UV runs from -1 to 1 across it, and has its depth.
shader_type spatial;
render_mode cull_disabled, skip_vertex_transform, depth_draw_always;

uniform vec3 shallow : source_color = vec3(0.13, 0.42, 0.46);
uniform vec3 deep : source_color = vec3(0.05, 0.24, 0.42);
uniform vec2 corner;
uniform float spacing;
uniform float unit;
uniform sampler2D heights : filter_linear, repeat_disable;
uniform sampler2D soil : filter_linear_mipmap_anisotropic;

varying vec3 place;

void vertex() {
	place = VERTEX;
	// A little nearer to the eye, so that it shows over ground that is drawn coarsely from afar.
	VERTEX = (MODELVIEW_MATRIX * vec4(VERTEX, 1.0)).xyz * 0.998;
}

void fragment() {
	vec2 uv = ((place.xz - corner) / spacing + 0.5) / vec2(textureSize(heights, 0));
	float depth = max(place.y / unit - texture(heights, uv).r, UV.y * (1.0 - UV.x * UV.x));
	// Past the map's edges the sea goes on, and gets deep.
	depth += 600.0 * distance(uv, clamp(uv, 0.0, 1.0));
	vec2 waves = texture(soil, place.xz / 47.0 + TIME / 180.0).rg + texture(soil, place.zx / 11.0 - TIME / 60.0).gr - 1.0;
	NORMAL = normalize(mat3(VIEW_MATRIX) * vec3(0.2 * waves.x, 1.0, 0.2 * waves.y));
	float grazing = pow(1.0 - clamp(dot(NORMAL, VIEW), 0.0, 1.0), 4.0);
	ALBEDO = mix(deep, shallow, exp(-depth / 9.0));
	ALPHA = smoothstep(0.0, 0.12, depth) * (1.0 - 0.5 * exp(-depth / 2.0) * (1.0 - grazing));
	ROUGHNESS = 0.2;
	SPECULAR = 0.35;
}
