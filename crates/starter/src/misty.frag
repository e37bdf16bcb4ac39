// doc-region-begin shader
#version 330 core

in vec3 world_position;
in vec2 uv;

uniform sampler2D picture;

out vec4 result;

void main() {
    vec3 background = pow(vec3(0.04, 0.08, 0.12), vec3(2.2));
    float mist = min(length(world_position.xz) / 12.0, 1.0);
    vec3 tile = texture(picture, uv * 20.0).rgb;
    vec3 light = mix(background, tile, pow(1.0 - mist, 3.0));
    result = vec4(pow(light, vec3(1.0 / 2.2)), 1.0);
}
// doc-region-end shader
