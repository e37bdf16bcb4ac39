// doc-region-begin shader
#version 330 core

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 corner_uv;

uniform mat4 model_to_world;
uniform mat4 world_to_clip;

out vec3 world_position;
out vec3 world_normal;
out vec2 uv;

void main() {
    vec4 world = model_to_world * vec4(position, 1.0);
    world_position = world.xyz;
    world_normal = transpose(inverse(mat3(model_to_world))) * normal;
    uv = corner_uv;
    gl_Position = world_to_clip * world;
}
// doc-region-end shader
