#version 330 core

vec3 to_srgb(vec3 light) {
    vec3 curve = 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055;
    return mix(curve, 12.92 * light, lessThan(light, vec3(0.0031308)));
}

in vec3 camera_position;
in vec3 camera_normal;
in vec2 uv;
in vec4 tint;

uniform sampler2D picture;
uniform sampler2D emission_picture;
uniform vec4 color;
uniform vec3 emission;
uniform float cutoff;
uniform bool unlit;

out vec4 result;

// doc-region-begin fragment shader
// In camera space, so the lights go wherever the camera does.
const vec3 KEY = normalize(vec3(-0.5, 0.7, 0.8));
const vec3 FILL = normalize(vec3(0.8, -0.2, 0.4));

void main() {
    vec4 surface = color * tint * texture(picture, uv);
    if (surface.a < cutoff) {
        discard;
    }

    vec3 n = normalize(gl_FrontFacing ? camera_normal : -camera_normal);
    vec3 halfway = normalize(KEY + normalize(-camera_position));
    float key = max(dot(n, KEY), 0.0);
    float fill = max(dot(n, FILL), 0.0);
    float glint = pow(max(dot(n, halfway), 0.0), 40.0);

    vec3 light = surface.rgb * (0.06 + 0.76 * key + 0.12 * fill) + 0.12 * glint * key;
    if (unlit) {
        light = surface.rgb;
    }
    light += emission * texture(emission_picture, uv).rgb;
    result = vec4(to_srgb(light), surface.a);
}
// doc-region-end fragment shader
