#version 330 core

uniform sampler2D foliage;

in vec2 texel;
in vec3 shown;
in vec3 misted;
out vec4 color;

void main() {
    vec4 leaf = texture(foliage, texel);
    if (leaf.a < 0.4) {
        discard;
    }
    color = vec4(shown * 2.0 * leaf.r * (1.0 + (leaf.g - 0.5) * vec3(0.3, 0.08, -0.1)) + misted, 0.0);
}
