#version 330 core

// doc-region-begin vertex shader
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 color;

uniform mat4 model;
uniform mat4 view;
uniform mat4 projection;

out vec3 shade;

void main() {
    vec4 world = model * vec4(position, 1.0);
    vec4 camera = view * world;
    gl_Position = projection * camera;
    shade = color;
}
// doc-region-end vertex shader
