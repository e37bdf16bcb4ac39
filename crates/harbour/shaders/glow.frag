#version 330 core

in vec4 tint;

uniform vec3 to_sun;

out vec4 result;

void main() {
    // A lamp is hardly noticed by day.
    result = vec4(tint.rgb, tint.a * (1.0 - smoothstep(0.2, 0.6, to_sun.y)));
}
