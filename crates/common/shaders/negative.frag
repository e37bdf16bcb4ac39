#version 330 core
in vec2 uv;
uniform sampler2D picture;
out vec4 result;

void main() {
    result = vec4(1.0 - texture(picture, uv).rgb, 1.0);
}
