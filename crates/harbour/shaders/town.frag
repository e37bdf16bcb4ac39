#version 330 core

in vec3 world;
in vec3 world_normal;
in vec2 uv;
in vec3 paint;
in vec2 finish; // how much it glows, and how glossy it is

const int LAMPS = 13;

uniform sampler2D picture;
uniform vec3 eye;
uniform vec3 to_sun;
uniform vec4 lamps[LAMPS]; // where each is, and its strength
uniform float seconds;
uniform float up;
uniform float push;

out vec4 result;

vec3 to_srgb(vec3 light) {
    vec3 curve = 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055;
    return mix(curve, 12.92 * light, lessThan(light, vec3(0.0031308)));
}

// doc-region-begin light
vec3 light_on(vec3 n) {
    float day = smoothstep(-0.15, 0.2, to_sun.y);
    float noon = smoothstep(0.2, 0.6, to_sun.y);

    // A low sun is orange, and a high one nearly white.
    vec3 sun = mix(vec3(0.95, 0.56, 0.25), vec3(0.9, 0.82, 0.66), noon);
    vec3 light = sun * day * day * max(dot(n, to_sun), 0.0);

    // The ambient light is the sky's, so what faces up gets most.
    vec3 sky = mix(vec3(0.02, 0.025, 0.08), vec3(0.13, 0.12, 0.31), day);
    light += sky * (0.85 + 0.35 * n.y) * (1.0 + 1.2 * noon);

    for (int i = 0; i < LAMPS; i++) {
        vec3 to_lamp = lamps[i].xyz - world;
        float facing = max(dot(n, normalize(to_lamp)), 0.0);
        float fade = lamps[i].w / (4.0 + dot(to_lamp, to_lamp));
        light += vec3(7.0, 3.8, 1.1) * facing * fade * (1.0 - noon);
    }
    return light;
}
// doc-region-end light

// Which copy of the reflection shows here: -1, 0 or 1.
float wave() {
    float share = eye.y / (eye.y + max(world.y, 0.0));
    vec2 sea = mix(eye.xz, world.xz, share);
    float range = distance(sea, eye.xz);
    float rows = 70.0 * log(range) + 1.6 * seconds;
    float swell = sin(rows + 1.5 * sin(0.5 * (sea.x + sea.y))) + sin(0.43 * rows - 2.0 * seconds);
    return clamp(floor(swell * 0.9 + 0.5), -1.0, 1.0);
}

void main() {
    vec3 surface = paint * texture(picture, uv).rgb;
    if (world.y < 0.0 || (up < 0.0 && wave() != push)) {
        discard;
    }
    vec3 n = normalize(world_normal);
    vec3 to_eye = normalize(vec3(eye.x, up * eye.y, eye.z) - world);
    float glint = pow(max(dot(n, normalize(to_sun + to_eye)), 0.0), 30.0);
    float day = smoothstep(-0.15, 0.2, to_sun.y);

    vec3 light = surface * light_on(n) + vec3(1.0, 0.7, 0.4) * finish.y * glint * day;
    light = mix(light, surface * vec3(1.3, 0.95, 0.55), finish.x);
    // Far things take on the colour of the air.
    float haze = 0.0006 * max(distance(world, eye) - 90.0, 0.0) * (1.0 - finish.x);
    light = mix(light, vec3(0.35, 0.16, 0.32) * (0.1 + 0.9 * day), haze);

    // Water is a better mirror, the flatter we look across it.
    float alpha = up > 0.0 ? 1.0 : 0.85 - 1.5 * abs(to_eye.y);
    light *= up > 0.0 ? vec3(1.0) : vec3(0.5, 0.58, 0.7);
    result = vec4(to_srgb(light), alpha);
}
