// Worked examples for live figures: what to do where one first appears in the book, and
// what it must then show. The numbers are worked out from the chapter's formulas, not copied
// from the figure. A figure with no example must change its drawing at its first control.

/**
 * A button's name; a slider's argument and its new value; or a handle's label and how
 * many presses of the arrow keys move it right and up.
 * @typedef {string | [string, number] | [string, number, number]} Step
 */

/**
 * The x and y of an object's first corner in a space. A figure that runs a chapter gets its
 * numbers from this, so that the chapter's may change.
 * @typedef {(object: string, space: string) => number[]} FirstCorner
 */

/**
 * A point as a figure prints it.
 * @param {number[]} point
 * @param {number} [places]
 */
function pair(point, places = point.every((it) => Math.abs(it) < 2) ? 3 : 2) {
    return `(${point.map((it) => Number(it.toFixed(places))).join(", ")})`.replaceAll("-", "−");
}

/**
 * @param {number[]} point
 * @param {number} angle
 */
function rotate([x, y], angle) {
    return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
}

/** @type {Record<string, [Step[], string[] | ((corner: FirstCorner) => string[])]>} */
export const NUMBERS = {
    "color-mixer": [[["red", 0.4]], ["102"]],
    "ndc-to-window": [[["width", 400], ["the point", 1, 0]], ["(0.6, −0.5)", "(320, 125)"]],
    "square-fit": [[["width", 300], ["height", 600]], ["s = 300", "(0, 150)"]],
    "pointer-to-ndc": [[["the pointer", 5, 0]], ["(600, 400)", "(0.8, 0.6)"]],
    "translate-point": [[["the moved point", -1, -2]], ["T(2, 2) takes (1, 2) to (3, 4)"]],
    explorer: [["1"], (corner) => {
        return [pair(corner("paddle 1", "paddle 1")), pair(corner("paddle 1", "NDC"))];
    }],
    "scale-shape": [[["a", -1], ["b", 0.5]], ["takes (3, 2) to (−3, 1)"]],
    "unit-circle": [[["angle", 2]], ["(−0.42, 0.91)", "115°"]],
    "quarter-turn": [[["the point", -1, 1]], ["(4, 3)", "(−3, 4)"]],
    "rotation-formula": [[["angle", 1]], ["0.5403 × (5, 2) + 0.8415 × (−2, 5) ≈ (1.02, 5.29)"]],
    chain: [[["number-1-0", 1]], (corner) => {
        // The page follows the third corner, which is opposite the first.
        const [x, y] = corner("paddle 1", "paddle 1");
        return [pair(rotate([-x - 60, -y], 1)), ".rotate(1.0)"];
    }],
    "about-a-point": [[["angle", Math.PI]], ["(−2, −1)", "(1, 0)"]],
    "camera-pan": [[["the camera", 1, 0]], ["moved by (−110, −40)"]],
    "undo-chain": [["first step first"], ["(4, −3)", "(0, −4)"]],
    "frame-walk": [[["angle", 1]], (corner) => {
        // Two points in both spaces give the angle that the chapter's paddle has already.
        const [had, has] = ["paddle 1", "world"].map((space) => {
            const [from, to] = [corner("paddle 1", space), corner("square", space)];
            return Math.atan2(to[1] - from[1], to[0] - from[0]);
        });
        const [own, world] = [corner("square", "paddle 1"), corner("square", "world")];
        const end = world.map((at, n) => at - rotate(own, has - had)[n] + rotate(own, 1)[n]);
        return [pair(end, 2), "X = (0.54, 0.84)"];
    }],
    "robot-arm": [[["shoulder", 0], ["elbow", 1]], ["(5.62, 2.52)"]],
    "vector-length": [[["the tip of the vector", -2, 2]], ["(3, 4) / 5 = (0.6, 0.8)"]],
    "lerp-line": [[["t", 0.75]], ["(1, 1) + 0.75 × (8, 4) = (7, 4)"]],
    "two-poses": [["Short way round"], ["360°"]],
    "vector-angle": [[["the tip of the vector", 2, 0]], ["atan2: 135°", "atan: −45°"]],
    "dot-product": [[["the tip of b", -4, 0]], ["4 × (−3) + 3 × 4 = 0", "90°"]],
    "cube-faces": [["back"], ["Corners 5, 4, 7, 6. You see its inside"]],
    "signed-area": [[["the tip of q", 2, 0]], ["4 × 3 − 1 × 2 = 10"]],
    "cross-product": [[["angle", -30]], ["(0, −1, 0)"]],
    sunbeam: [[["angle", 0]], ["20 of the 20 rays"]],

    "three-axes": [[["z", 2]], ["(3, 2, 2)"]],
    "about-an-axis": [["z"], ["(−2, −1, 3)"]],
    "depth-row": [["Reverse the order"], ["yellow, then blue, then purple"]],
    "poster-fight": [[["gap", 0.01]], ["wins 336 of its 336"]],
    "stack-over-time": [["Next"], ["current space: paddle 1"]],
    "yaw-and-pitch": [[["yaw", 0.5], ["pitch", 1]], ["(0.88, 0, −0.48)", "(0.88, 0.4, −0.26)"]],
    "similar-triangles": [[["near", 4], ["the top of the post", 4, 0]], ["4 × 3 / 8 = 1.5"]],
    "frustum-to-cube": [["Next"], ["The squash shrinks each block"]],
    "straight-or-bent": [[["t", 0.25]], ["(3, 0)", "(0.33, 0)"]],
    "depth-slices": [[["wall", 11]], ["Both are in slice 15"]],
    "depth-by-distance": [[["near", 1]], ["halfway: 0.71"]],
    "matrix-columns": [[["the first column", 2, 0]], ["(4, 1)", "(7, 4)"]],
    determinant: [[["the first column", -8, 2]], ["(−1) × 2 − (−1) × 2 = 0", "flattened"]],
    "view-rows": [[["yaw", 0]], ["= 5 and", "= −3"]],
    "projection-entries": [[["aspect", 2], ["far", 4]], ["0.5", "−8"]],
    "matrix-product": [["2"], ["(−1) × 3 + 1 × 1 = −2"]],

    "window-to-viewport": [
        [["the window's right and top", -2, 0], ["the viewport's left and bottom", 0, 2]],
        ["A = 240, B = 220, C = 40, D = 80", "(400, 135)"],
    ],
    "pan-and-zoom": [[["size", 0.9], ["pan", 0.5]], ["1.8 by 0.9", "A = 200, C = −120"]],
    "largest-viewport": [[["r1", 3], ["r2", 1]], ["360 by 120", "200 by 200"]],
    outcodes: [[["the point", 4, 0]], ["(4.5, 9) has outcode 0100"]],
    "clip-line": [[["end 1", 0, 2], "Next", "Next"], ["(8, 8)", "(10, 6)"]],
    "edge-walk": [
        [["corner 1", 2, 0], "Next", "Next", "Next", "Next"],
        ["entering (0, 2.5), (6, −2)", "leaving (0, 7.6)"],
    ],
    "clip-polygon": [[["corner 1", 8, 0]], ["left: 4 → 4", "bottom: 6 → 7"]],
    "ortho-volume": [[["l", -1], ["f", 1]], ["glOrtho(−1, 1.5, −1.5, 1.5, −2, 1)"]],
    "frustum-volume": [[["t", 0.4], ["n", 2]], ["glFrustum(−0.4, 0.4, −0.4, 0.4, 2, 6)"]],
    "behind-the-camera": [[["z", 1]], ["w = −1, so C goes to (0, 1)"]],
    "clip-wedge": [[["the point", 4, 0]], ["w + x = 3 + 3.5 = 6.5 in", "3 − 3.5 = −0.5 out"]],
    "covered-pixels": [[["corner c", 0, 4]], ["Area: 13. Pixels covered: 12."]],
    "edge-function": [[["the point", 0, 2]], ["p = (2.6, 1.8)", "5 × 1.8 = 9"]],
    "corner-weights": [[["the point", 0, 1]], ["c 7 7 / 20 = 0.35", "a 6 6 / 20", "b 7 7 / 20"]],
    "screen-halfway": [[["far", 4]], ["is 0.2 of the way in the scene"]],
    "line-pixels": [[["end b", 4, 0]], ["One pixel in each column: 7 in all."]],
    "corrected-weights": [[["w-b", 3.5]], ["a 0.45 0.15 0.5", "b 0.35 0.1 0.333", "c 0.2 0.05 0.167"]],
    "texel-lookup": [[["the point", 2, 0]], ["0.4 × 8 = 3.2 3"]],
    "alpha-coverage": [[["alpha", 0.6]], ["60 in 100", "(0.4, 0.32, 0.6)"]],
    "glass-order": [["Swap the first two"], ["passes (0, 128, 0) 0.5", "(0, 64, 128) 0.25"]],

    "vertex-layout": [[["stride", 12]], ["8 + 1 × 12 = 20 x, y, r", "8 + 2 × 12 = 32 g, b, x"]],
    "shader-inputs": [[["slide", -3]], ["(−4, −1)", "(−2, 1)"]],
    "shared-corners": [[["corner 2", -1, 1]], ["(0.5, 1.5)"]],
    "uv-mapping": [[["pin D", 0, -5]], ["D (0, 0.5)", "receives (0.38, 0.5"]],
    "texel-filter": [[["the point", 3, 0]], ["0.4 × 0 + 0.6 × 200 = 120", "gives 148", "gives 200"]],
    "wrap-modes": [[["u", -0.25]], ["REPEAT reads 0.75", "MIRRORED_REPEAT reads 0.25", "EDGE reads 0 "]],
    "three-cones": [[["red", 1], ["green", 0.45]], ["A match."]],
    "srgb-curve": [[["byte", 188]], ["50.3% of full light"]],
    "two-mixtures": [["black to white"], ["(128, 128, 128)", "(188, 188, 188)"]],
    "lamp-over-floor": [[["the lamp", 2, 2]], ["4 / 5 = 0.8", "8 × 0.8 / (5 × 5) ≈ 0.26"]],
    "stretched-normal": [[["stretch", 3]], ["3 × 3 + 1 × (−1) = 8", "(1 / 3) × 3 + 1 × (−1) = 0"]],
    "framing-distance": [[["field", 90]], ["1 / 0.707 ≈ 1.41"]],
};
