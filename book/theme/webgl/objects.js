// Buffers, vertex arrays, framebuffers, samplers and queries: OpenGL's numbers for WebGL2's objects.
/* global GL, callWebGl, lacks, sameCalls, storageOf */
/* exported OBJECT_CALLS */
"use strict";

const SAMPLES_PASSED = 0x8914;
const [FRONT_LEFT, BACK_LEFT] = [0x0400, 0x0402];

/**
 * The calls that make, delete and recognise one kind of object.
 * @param {string} kind
 * @returns {Record<string, GlCall>}
 */
function lifeOf(kind) {
    const plural = kind === "Query" ? "Queries" : `${kind}s`;
    return {
        [`Gen${plural}`](bridge, count, at) {
            bridge.answer(at, Array.from({ length: count }, () => bridge.add(callWebGl(bridge.gl, `Create${kind}`))));
        },
        [`Delete${plural}`](bridge, count, at) {
            for (const name of bridge.view(Uint32Array, at, count)) callWebGl(bridge.gl, `Delete${kind}`, bridge.take(name));
        },
        [`Is${kind}`]: (bridge, name) => callWebGl(bridge.gl, `Is${kind}`, bridge.get(name)),
    };
}

/**
 * Calls that differ from WebGL2's only in naming an object by number.
 * @param {number} place Which argument that is.
 * @param {string} names
 */
function withObjectAt(place, names) {
    return sameCalls(names, (name) => (bridge, ...numbers) =>
        callWebGl(bridge.gl, name, ...numbers.map((it, n) => (n === place ? bridge.get(it) : it))));
}

/** @param {number} buffer A canvas has one colour buffer, whose name is `BACK`. */
function colorBufferOf(buffer) {
    return [GL.FRONT, FRONT_LEFT, BACK_LEFT].includes(buffer) ? GL.BACK : buffer;
}

/**
 * OpenGL resolves samples into a picture of any format, and WebGL2 only into one of the
 * same. So they go by way of one.
 * @param {WebGL2RenderingContext} gl
 * @param {number[]} corners
 * @param {number} filter
 * @returns {boolean} Whether there were samples.
 */
function blitColorSamples(gl, corners, filter) {
    const [source, destination] = [GL.READ_FRAMEBUFFER_BINDING, GL.DRAW_FRAMEBUFFER_BINDING].map((it) => gl.getParameter(it));
    const what = GL.FRAMEBUFFER_ATTACHMENT_OBJECT_NAME;
    const samples = source && gl.getFramebufferAttachmentParameter(GL.READ_FRAMEBUFFER, gl.getParameter(GL.READ_BUFFER), what);
    if (!(samples instanceof WebGLRenderbuffer)) return false;
    const bound = gl.getParameter(GL.RENDERBUFFER_BINDING);
    gl.bindRenderbuffer(GL.RENDERBUFFER, samples);
    const [count, format, width, height] = [
        GL.RENDERBUFFER_SAMPLES, GL.RENDERBUFFER_INTERNAL_FORMAT, GL.RENDERBUFFER_WIDTH, GL.RENDERBUFFER_HEIGHT,
    ].map((it) => gl.getRenderbufferParameter(GL.RENDERBUFFER, it));
    if (count > 0) {
        const [framebuffer, resolved] = [gl.createFramebuffer(), gl.createRenderbuffer()];
        gl.bindRenderbuffer(GL.RENDERBUFFER, resolved);
        gl.renderbufferStorage(GL.RENDERBUFFER, format, width, height);
        gl.bindFramebuffer(GL.DRAW_FRAMEBUFFER, framebuffer);
        gl.framebufferRenderbuffer(GL.DRAW_FRAMEBUFFER, GL.COLOR_ATTACHMENT0, GL.RENDERBUFFER, resolved);
        gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, GL.COLOR_BUFFER_BIT, GL.NEAREST);
        gl.bindFramebuffer(GL.READ_FRAMEBUFFER, framebuffer);
        gl.bindFramebuffer(GL.DRAW_FRAMEBUFFER, destination);
        callWebGl(gl, "BlitFramebuffer", ...corners, GL.COLOR_BUFFER_BIT, filter);
        gl.bindFramebuffer(GL.READ_FRAMEBUFFER, source);
        gl.deleteFramebuffer(framebuffer);
        gl.deleteRenderbuffer(resolved);
    }
    gl.bindRenderbuffer(GL.RENDERBUFFER, bound);
    return count > 0;
}

/** @type {Record<string, GlCall>} */
const OBJECT_CALLS = {
    ...Object.assign({}, ..."Buffer Framebuffer Query Renderbuffer Sampler Texture VertexArray".split(" ").map(lifeOf)),
    ...withObjectAt(0, "BindVertexArray SamplerParameterf SamplerParameteri"),
    ...withObjectAt(1, "BindBuffer BindRenderbuffer BindSampler BindTexture"),
    ...withObjectAt(2, "BindBufferBase BindBufferRange FramebufferTextureLayer"),
    ...withObjectAt(3, "FramebufferRenderbuffer FramebufferTexture2D"),

    BufferData(bridge, target, size, at, usage) {
        if (at) bridge.gl.bufferData(target, bridge.view(Uint8Array, at, size), usage);
        else bridge.gl.bufferData(target, size, usage);
    },
    ...sameCalls("BufferSubData GetBufferSubData", (name) => (bridge, target, offset, size, at) =>
        callWebGl(bridge.gl, name, target, offset, bridge.view(Uint8Array, at, size))),

    BindFramebuffer(bridge, target, name) {
        if (target !== GL.READ_FRAMEBUFFER) bridge.drawsToScreen = name === 0;
        bridge.gl.bindFramebuffer(target, name ? bridge.get(name) : (bridge.debugger?.screen ?? null));
    },
    RenderbufferStorage({ gl }, target, format, width, height) {
        gl.renderbufferStorage(target, storageOf(format).stored, width, height);
    },
    RenderbufferStorageMultisample({ gl }, target, samples, format, width, height) {
        gl.renderbufferStorageMultisample(target, samples, storageOf(format).stored, width, height);
    },
    ReadBuffer: ({ gl }, buffer) => gl.readBuffer(colorBufferOf(buffer)),
    DrawBuffer({ gl }, buffer) {
        if (buffer > GL.COLOR_ATTACHMENT0) lacks("gl::DrawBuffer with a later attachment", "Output n goes to attachment n.");
        gl.drawBuffers([colorBufferOf(buffer)]);
    },
    DrawBuffers: (bridge, count, at) => bridge.gl.drawBuffers([...bridge.view(Uint32Array, at, count)].map(colorBufferOf)),
    ClearBufferfv: (bridge, buffer, n, at) => bridge.gl.clearBufferfv(buffer, n, bridge.view(Float32Array, at, 4)),
    ClearBufferiv: (bridge, buffer, n, at) => bridge.gl.clearBufferiv(buffer, n, bridge.view(Int32Array, at, 4)),
    ClearBufferuiv: (bridge, buffer, n, at) => bridge.gl.clearBufferuiv(buffer, n, bridge.view(Uint32Array, at, 4)),
    BlitFramebuffer({ gl }, ...numbers) {
        const [corners, [mask, filter]] = [numbers.slice(0, 8), numbers.slice(8)];
        const isResolved = mask & GL.COLOR_BUFFER_BIT && blitColorSamples(gl, corners, filter);
        const rest = isResolved ? mask & ~GL.COLOR_BUFFER_BIT : mask;
        if (rest) callWebGl(gl, "BlitFramebuffer", ...corners, rest, filter);
    },

    BeginQuery(bridge, target, name) {
        if (target === SAMPLES_PASSED) lacks("gl::SAMPLES_PASSED", "Use ANY_SAMPLES_PASSED.");
        bridge.gl.beginQuery(target, bridge.get(name));
    },
    EndQuery: ({ gl }, target) => gl.endQuery(target),
    ...sameCalls("GetQueryObjectiv GetQueryObjectuiv", () => (bridge, name, what, at) => {
        const ask = (/** @type {number} */ it) => bridge.gl.getQueryParameter(bridge.get(name), it);
        if (what === GL.QUERY_RESULT && !ask(GL.QUERY_RESULT_AVAILABLE)) {
            lacks("a wait for a query's result", "Ask for QUERY_RESULT_AVAILABLE in a later frame first.");
        }
        bridge.answer(at, ask(what));
    }),
};
