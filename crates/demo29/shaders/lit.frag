#version 330 core

float encode(float light) {
    return light < 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1.0 / 2.4) - 0.055;
}

vec3 to_srgb(vec3 light) {
    return vec3(encode(light.r), encode(light.g), encode(light.b));
}

// doc-region-begin fragment shader
in vec3 camera_position;
in vec3 camera_normal;

uniform vec3 color;
uniform float ambient;
uniform float diffuse;
uniform float specular;
uniform float shininess;

uniform vec3 sunlight;  // its colour and strength
uniform vec3 to_sun;    // in camera space, and of length 1
uniform vec3 lamplight; // its colour and strength, 1 unit away
uniform vec3 lamp;      // where it is, in camera space

out vec4 result;

// How much of one light's red, green and blue comes on to the eye.
vec3 reflected(vec3 n, vec3 to_eye, vec3 to_light) {
    vec3 halfway = normalize(to_light + to_eye);
    float facing = max(dot(n, to_light), 0.0);
    float glint = pow(max(dot(n, halfway), 0.0), shininess);
    return color * diffuse * facing + vec3(specular * glint * facing);
}

void main() {
    vec3 n = normalize(camera_normal);
    vec3 to_eye = normalize(-camera_position);

    vec3 light = color * ambient;
    light += sunlight * reflected(n, to_eye, to_sun);

    vec3 to_lamp = lamp - camera_position;
    float d = length(to_lamp);
    light += lamplight / (d * d) * reflected(n, to_eye, to_lamp / d);

    result = vec4(to_srgb(light), 1.0);
}
// doc-region-end fragment shader
