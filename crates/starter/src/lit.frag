// doc-region-begin shader
#version 330 core

in vec3 world_normal;
in vec2 uv;

uniform sampler2D picture;

out vec4 result;

void main() {
    vec3 to_sun = normalize(vec3(-0.3, 1.0, 0.8));
    float facing = max(dot(normalize(world_normal), to_sun), 0.0);
    vec3 light = texture(picture, uv).rgb * (0.2 + facing);
    result = vec4(pow(light, vec3(1.0 / 2.2)), 1.0);
}
// doc-region-end shader
