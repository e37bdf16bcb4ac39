#version 330 core

// Chapter 28b explains these two functions.
float encode(float light) {
    return light < 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1.0 / 2.4) - 0.055;
}

vec3 to_srgb(vec3 light) {
    return vec3(encode(light.r), encode(light.g), encode(light.b));
}

// doc-region-begin fragment shader
in vec2 uv;

uniform sampler2D picture;
uniform bool srgb; // false until the next chapter

out vec4 result;

void main() {
    vec3 color = texture(picture, uv).rgb;
    result = vec4(srgb ? to_srgb(color) : color, 1.0);
}
// doc-region-end fragment shader
