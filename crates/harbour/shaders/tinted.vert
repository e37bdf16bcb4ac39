#version 330 core

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 color;

uniform mat4 world_to_clip;

out vec3 world;
out vec4 tint;

void main() {
    world = position;
    tint = color;
    gl_Position = world_to_clip * vec4(position, 1.0);
}
