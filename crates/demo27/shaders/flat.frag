#version 330 core

// doc-region-begin fragment shader
in vec3 shade;

uniform vec3 tint;

out vec4 result;

void main() {
    result = vec4(shade * tint, 1.0);
}
// doc-region-end fragment shader
