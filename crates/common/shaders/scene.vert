#version 330 core

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 texture_coordinates;

uniform mat4 model_to_world;
uniform mat4 world_to_camera;
uniform mat4 projection;

out vec3 world_normal;
out vec2 uv;

void main() {
    // Right for turns and even scales. Chapter 29 has the rule for a stretch.
    world_normal = mat3(model_to_world) * normal;
    uv = texture_coordinates;
    gl_Position = projection * world_to_camera * model_to_world * vec4(position, 1.0);
}
