// Finds the triangle that made a fragment. WebGL2 will not say, but it does name one corner.
/* global GL, trianglesOf, widthOf */
/* exported findTriangle, outlineOf */
"use strict";

/** The middle of a fan may be a corner of thousands, and each costs three draw calls. */
const MOST_CANDIDATES = 500;

/**
 * `clip` is its `gl_Position`, and `values` the fragment shader's inputs there.
 * @typedef {{vertex: number, clip: number[], values: Map<string, number[]>}} Corner
 * @typedef {{index: number, corners: Corner[], weights: number[], viewport: number[]}} Triangle
 */

/**
 * Runs the vertex shader for these vertices, and reads what it gives out.
 * @param {WebGL2RenderingContext} gl
 * @param {ProbeProgram} program
 * @param {number[]} vertices
 * @param {number} instance
 * @returns {Map<number, Corner>}
 */
function shadeVertices(gl, program, vertices, instance) {
    const stride = 4 * program.recorded.reduce((sum, it) => sum + widthOf(it.type), 4);
    const [feedback, buffer, bytes] = [gl.createTransformFeedback(), gl.createBuffer(), new Uint8Array(stride)];
    const target = GL.TRANSFORM_FEEDBACK_BUFFER;
    gl.bindTransformFeedback(GL.TRANSFORM_FEEDBACK, feedback);
    gl.bindBufferBase(target, 0, buffer);
    // An instance cannot be drawn without those before it.
    gl.bufferData(target, stride * vertices.length * (instance + 1), GL.STREAM_COPY);
    gl.enable(GL.RASTERIZER_DISCARD);
    program.use({}, () => {
        gl.beginTransformFeedback(GL.POINTS);
        vertices.forEach((vertex) => gl.drawArraysInstanced(GL.POINTS, vertex, 1, instance + 1));
        gl.endTransformFeedback();
    });
    gl.disable(GL.RASTERIZER_DISCARD);
    const corners = new Map(vertices.map((vertex, n) => {
        gl.getBufferSubData(target, stride * (n * (instance + 1) + instance), bytes);
        let offset = 0;
        const next = (/** @type {string} */ type) => {
            const kind = type.startsWith("i") ? Int32Array : type.startsWith("u") ? Uint32Array : Float32Array;
            return [...new kind(bytes.buffer.slice(offset, (offset += 4 * widthOf(type))))];
        };
        return [vertex, { vertex, clip: next("vec4"), values: new Map(program.recorded.map(({ name, type }) => [name, next(type)])) }];
    }));
    gl.bindTransformFeedback(GL.TRANSFORM_FEEDBACK, null);
    gl.deleteTransformFeedback(feedback);
    gl.deleteBuffer(buffer);
    return corners;
}

/**
 * How much of each corner goes into the point that lands at (x, y) in NDC. They are the weights
 * in the scene, not on the screen, and hold even if a corner is behind the camera.
 * @param {number[][]} clips
 * @param {number[]} ndc
 */
function weightsAt(clips, [x, y]) {
    const seen = clips.map(([clipX, clipY, , w]) => [clipX - x * w, clipY - y * w]);
    const areas = seen.map((_, n) => {
        const [a, b] = [seen[(n + 1) % 3], seen[(n + 2) % 3]];
        return a[0] * b[1] - a[1] * b[0];
    });
    return areas.map((area) => area / (areas[0] + areas[1] + areas[2]));
}

/**
 * Of the triangles that have the fragment's vertex, the one that is at its place and depth.
 * @param {WebGlBridge} bridge In the state of the draw call.
 * @param {ProbeProgram} program
 * @param {DrawCall} call
 * @param {{vertex: number, instance: number, place: number[]}} fragment
 * @returns {Triangle | undefined}
 */
function findTriangle({ gl, outlines }, program, call, { vertex, instance, place }) {
    if (call.mode < GL.TRIANGLES) return undefined;
    const vertices = trianglesOf(gl, call);
    /** @type {number[]} */
    const candidates = [];
    // A triangle is named by its last corner, but a side that is drawn alone by either end.
    for (let at = vertices.indexOf(vertex); at >= 0 && candidates.length < MOST_CANDIDATES; at = vertices.indexOf(vertex, at + 1)) {
        if (outlines || at % 3 === 2) candidates.push(Math.floor(at / 3));
    }
    const cornersOf = (/** @type {number} */ index) => [...vertices.subarray(3 * index, 3 * index + 3)];
    const shaded = shadeVertices(gl, program, [...new Set(candidates.flatMap(cornersOf))], instance);
    const [viewport, [near, far]] = [[...gl.getParameter(GL.VIEWPORT)], gl.getParameter(GL.DEPTH_RANGE)];
    const ndc = [0, 1].map((n) => (2 * (place[n] - viewport[n])) / viewport[2 + n] - 1);
    const scored = candidates.map((index) => {
        const corners = cornersOf(index).map((it) => /** @type {Corner} */ (shaded.get(it)));
        const weights = weightsAt(corners.map((it) => it.clip), ndc);
        const [z, w] = [2, 3].map((n) => corners.reduce((sum, { clip }, k) => sum + weights[k] * clip[n], 0));
        const miss = Math.max(0, -Math.min(...weights)) + Math.abs(near + ((far - near) * (z / w + 1)) / 2 - place[2]);
        // The card rounds the corners' places, so a pixel on a side may be just outside.
        const kept = weights.map((it) => Math.max(it, 0));
        return { triangle: { index, corners, weights: kept.map((it) => it / (kept[0] + kept[1] + kept[2])), viewport }, miss };
    });
    return scored.filter((it) => Number.isFinite(it.miss)).sort((one, other) => one.miss - other.miss)[0]?.triangle;
}

/**
 * The part of a triangle that is in view, as a polygon in the framebuffer's pixels.
 * @param {Triangle} triangle
 */
function outlineOf({ corners, viewport }) {
    let polygon = corners.map((it) => it.clip);
    for (const [axis, sign] of [0, 1, 2].flatMap((it) => [[it, 1], [it, -1]])) {
        const inside = (/** @type {number[]} */ point) => point[3] + sign * point[axis];
        polygon = polygon.flatMap((from, n, all) => {
            const to = all[(n + 1) % all.length];
            const t = inside(from) / (inside(from) - inside(to));
            const crossing = inside(from) >= 0 !== inside(to) >= 0 ? [from.map((it, k) => it + t * (to[k] - it))] : [];
            return [...(inside(from) >= 0 ? [from] : []), ...crossing];
        });
    }
    return polygon.map((point) => [0, 1].map((n) => viewport[n] + (viewport[2 + n] * (point[n] / point[3] + 1)) / 2));
}
