#version 330 core

in vec3 world_normal;
in vec2 uv;

out vec4 result;

void main() {
    vec3 color = vec3(uv, 0.6);

    vec3 to_sun = normalize(vec3(-0.5, 1.0, 0.8));
    float facing = max(dot(normalize(world_normal), to_sun), 0.0);
    vec3 light = color * (0.1 + 0.9 * facing);

    // From amounts of light to sRGB, roughly.
    result = vec4(pow(light, vec3(1.0 / 2.2)), 1.0);
}
