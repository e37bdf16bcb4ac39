// Draw calls, and the outlines that `PolygonMode` asks for.
/* global DRAWING_BACKS, GL, lacks, trianglesOf */
/* exported DRAW_CALLS, drawOutlines */
"use strict";

const [POLYGON_POINT, POLYGON_LINE, POLYGON_FILL] = [0x1b00, 0x1b01, 0x1b02];

/**
 * Draws each triangle's sides as lines. Those have no back, so none is culled.
 * @param {WebGL2RenderingContext} gl
 * @param {DrawCall} call
 */
function drawSides(gl, call) {
    const corners = trianglesOf(gl, call);
    const ends = new Uint32Array(2 * corners.length);
    for (let n = 0; n < corners.length; n++) {
        ends[2 * n] = corners[n];
        ends[2 * n + 1] = corners[n % 3 === 2 ? n - 2 : n + 1];
    }
    const [own, lines] = [gl.getParameter(GL.ELEMENT_ARRAY_BUFFER_BINDING), gl.createBuffer()];
    gl.bindBuffer(GL.ELEMENT_ARRAY_BUFFER, lines);
    gl.bufferData(GL.ELEMENT_ARRAY_BUFFER, ends, GL.STREAM_DRAW);
    gl.drawElementsInstanced(GL.LINES, ends.length, GL.UNSIGNED_INT, 0, call.instances);
    gl.bindBuffer(GL.ELEMENT_ARRAY_BUFFER, own);
    gl.deleteBuffer(lines);
}

/** @type {WeakMap<WebGL2RenderingContext, {polygonModeWEBGL(face: number, mode: number): void} | null>} */
const polygonModeExtensions = new WeakMap();

/**
 * @param {WebGL2RenderingContext} gl
 * @param {DrawCall} call
 * @param {() => void} draw Makes that call as it stands.
 */
function drawOutlines(gl, call, draw) {
    // The browser warns of this extension each time that it is asked for.
    if (!polygonModeExtensions.has(gl)) polygonModeExtensions.set(gl, gl.getExtension("WEBGL_polygon_mode"));
    const extension = polygonModeExtensions.get(gl);
    if (!extension) return drawSides(gl, call);
    extension.polygonModeWEBGL(GL.FRONT_AND_BACK, POLYGON_LINE);
    const backs = gl.getUniformLocation(gl.getParameter(GL.CURRENT_PROGRAM), DRAWING_BACKS);
    if (backs) {
        // Some drivers call every outline a front, so fronts and backs are drawn apart.
        const [culls, culled] = [gl.isEnabled(GL.CULL_FACE), gl.getParameter(GL.CULL_FACE_MODE)];
        gl.enable(GL.CULL_FACE);
        for (const hidden of culls ? [culled] : [GL.BACK, GL.FRONT]) {
            gl.cullFace(hidden);
            gl.uniform1i(backs, Number(hidden === GL.FRONT));
            draw();
        }
        gl.uniform1i(backs, 0);
        gl.cullFace(culled);
        if (!culls) gl.disable(GL.CULL_FACE);
    } else {
        draw();
    }
    extension.polygonModeWEBGL(GL.FRONT_AND_BACK, POLYGON_FILL);
}

/** @type {Record<string, GlCall>} */
const DRAW_CALLS = {
    DrawArraysInstanced: (bridge, mode, first, count, instances) => bridge.draw({ mode, first, count, type: 0, instances }),
    DrawElementsInstanced: (bridge, mode, count, type, first, instances) => bridge.draw({ mode, first, count, type, instances }),
    DrawArrays: (bridge, ...numbers) => bridge.call("DrawArraysInstanced", ...numbers, 1),
    DrawElements: (bridge, ...numbers) => bridge.call("DrawElementsInstanced", ...numbers, 1),
    DrawRangeElements: (bridge, mode, _least, _most, ...numbers) => bridge.call("DrawElements", mode, ...numbers),
    MultiDrawArrays(bridge, mode, firstsAt, countsAt, draws) {
        const counts = bridge.view(Int32Array, countsAt, draws);
        bridge.view(Int32Array, firstsAt, draws).forEach((first, n) => bridge.call("DrawArrays", mode, first, counts[n]));
    },
    MultiDrawElements(bridge, mode, countsAt, type, firstsAt, draws) {
        const counts = bridge.view(Int32Array, countsAt, draws);
        bridge.view(Uint32Array, firstsAt, draws).forEach((first, n) => bridge.call("DrawElements", mode, counts[n], type, first));
    },

    PolygonMode(bridge, _face, mode) {
        if (mode === POLYGON_POINT) lacks("gl::PolygonMode with gl::POINT", "Draw gl::POINTS.");
        bridge.outlines = mode === POLYGON_LINE;
    },
};
