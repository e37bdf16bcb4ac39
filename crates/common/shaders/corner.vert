#version 330 core
layout(location = 0) in vec2 position;
uniform float scale;
out vec2 uv;

void main() {
    uv = position * 0.5 + 0.5;
    gl_Position = vec4(position * scale, 0.0, 1.0);
}
