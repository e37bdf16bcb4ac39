#version 330 core

// doc-region-begin vertex shader
layout(location = 0) in vec2 position;
layout(location = 1) in vec3 color;

out vec3 shade;

void main() {
    gl_Position = vec4(position, 0.0, 1.0);
    shade = color;
}
// doc-region-end vertex shader
