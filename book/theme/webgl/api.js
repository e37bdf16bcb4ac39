// What the bridge, and a debugger that works through it, know of WebGL2.
/* exported GL, NUMBER_TYPES, callWebGl, trianglesOf */
"use strict";

/** The constants. A browser with no WebGL2 has none, and never gets as far as a call. */
const GL = globalThis.WebGL2RenderingContext ?? {};

/** @type {Record<number, NumbersType<Numbers> & (new (count: number) => Numbers)>} */
const NUMBER_TYPES = {
    [GL.BYTE]: Int8Array,
    [GL.UNSIGNED_BYTE]: Uint8Array,
    [GL.SHORT]: Int16Array,
    [GL.UNSIGNED_SHORT]: Uint16Array,
    [GL.HALF_FLOAT]: Uint16Array,
    [GL.INT]: Int32Array,
    [GL.UNSIGNED_INT]: Uint32Array,
    [GL.UNSIGNED_INT_24_8]: Uint32Array,
    [GL.FLOAT]: Float32Array,
};

/**
 * Calls the method that WebGL2 has for the function `name`.
 * @param {WebGL2RenderingContext} gl
 * @param {string} name
 * @param {unknown[]} values
 * @returns {any}
 */
function callWebGl(gl, name, ...values) {
    return Reflect.get(gl, name[0].toLowerCase() + name.slice(1)).apply(gl, values);
}

/**
 * The vertices of a draw call's triangles, three to each, with the one that provokes it last.
 * @param {WebGL2RenderingContext} gl
 * @param {DrawCall} call
 */
function trianglesOf(gl, { mode, first, count, type }) {
    const vertices = new NUMBER_TYPES[type || GL.UNSIGNED_INT](count);
    if (type) gl.getBufferSubData(GL.ELEMENT_ARRAY_BUFFER, first, vertices);
    else vertices.forEach((_, n) => (vertices[n] = first + n));
    if (mode === GL.TRIANGLES) return vertices.subarray(0, count - (count % 3));
    /** @type {(n: number) => number[]} */
    const places = mode === GL.TRIANGLE_FAN ? (n) => [0, n + 1, n + 2] : (n) => [n + (n % 2), n + 1 - (n % 2), n + 2];
    return Uint32Array.from({ length: 3 * Math.max(count - 2, 0) }, (_, n) => vertices[places(Math.floor(n / 3))[n % 3]]);
}
