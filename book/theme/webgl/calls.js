// The calls that set a context's state, and those that ask about it.
/* global GL, callWebGl, lacks */
/* exported STATE_CALLS, sameCalls */
"use strict";

/** WebGL2 has these on for good: multisampling, seamless cube maps, gl_PointSize and sRGB targets. */
const ALWAYS_ENABLED = [0x809d, 0x884f, 0x8642, 0x8db9];
/** Smooth lines and polygons, and the offsets of points and lines: hints that a driver may ignore. */
const NEVER_ENABLED = [0x0b20, 0x0b41, 0x2a01, 0x2a02];
const LACKING_FEATURES = new Map([
    [0x864f, "DEPTH_CLAMP"],
    [0x8f9d, "PRIMITIVE_RESTART"],
    [0x0bf2, "COLOR_LOGIC_OP"],
    [0x8e51, "SAMPLE_MASK"],
    ...[0, 1, 2, 3, 4, 5, 6, 7].map((n) => /** @type {const} */ ([0x3000 + n, `CLIP_DISTANCE${n}`])),
]);
/** The major and minor versions, and the number of extensions. */
const FIXED_ANSWERS = new Map([[0x821b, 3], [0x821c, 3], [0x821d, 0]]);

/**
 * A table of calls that are all carried out in one way.
 * @param {string} names Parted by spaces.
 * @param {(name: string) => GlCall} call
 */
function sameCalls(names, call) {
    return Object.fromEntries(names.trim().split(/\s+/).map((name) => [name, call(name)]));
}

/**
 * @param {WebGlBridge} bridge
 * @param {number} name
 */
function parameterOf(bridge, name) {
    if (name === GL.CURRENT_PROGRAM) return bridge.nameOf(bridge.program);
    const value = FIXED_ANSWERS.get(name) ?? bridge.gl.getParameter(name);
    const isObject = typeof value === "object" && !Array.isArray(value) && !ArrayBuffer.isView(value);
    return isObject ? bridge.nameOf(value) : value;
}

/** @type {Record<string, GlCall>} */
const STATE_CALLS = {
    ...sameCalls(
        `ActiveTexture BeginTransformFeedback BlendColor BlendEquation BlendEquationSeparate BlendFunc
        BlendFuncSeparate CheckFramebufferStatus Clear ClearBufferfi ClearColor ClearDepth ClearStencil
        ColorMask CopyBufferSubData CopyTexImage2D CopyTexSubImage2D CopyTexSubImage3D CullFace DepthFunc
        DepthMask DepthRange DisableVertexAttribArray EnableVertexAttribArray EndTransformFeedback Finish
        Flush FrontFace GenerateMipmap GetError Hint LineWidth PixelStorei PolygonOffset SampleCoverage
        Scissor StencilFunc StencilFuncSeparate StencilMask StencilMaskSeparate StencilOp StencilOpSeparate
        VertexAttrib1f VertexAttrib2f VertexAttrib3f VertexAttrib4f VertexAttribDivisor VertexAttribI4i
        VertexAttribI4ui VertexAttribIPointer VertexAttribPointer Viewport`,
        (name) => ({ gl }, ...numbers) => callWebGl(gl, name, ...numbers),
    ),
    ...sameCalls("Enable Disable IsEnabled", (name) => ({ gl }, feature) => {
        const lacking = LACKING_FEATURES.get(feature);
        if (lacking && name === "Enable") lacks(`gl::${lacking}`);
        if (lacking || NEVER_ENABLED.includes(feature)) return false;
        return ALWAYS_ENABLED.includes(feature) || callWebGl(gl, name, feature);
    }),
    ...sameCalls("VertexAttrib1fv VertexAttrib2fv VertexAttrib3fv VertexAttrib4fv", (name) => (bridge, index, at) =>
        callWebGl(bridge.gl, name, index, bridge.view(Float32Array, at, Number(name.at(-3))))),
    PointSize: (_, size) => size === 1 || lacks("gl::PointSize", "Set gl_PointSize in the vertex shader."),

    GetBooleanv: (bridge, name, at) => bridge.answer(at, parameterOf(bridge, name), Uint8Array),
    GetIntegerv: (bridge, name, at) => bridge.answer(at, parameterOf(bridge, name)),
    GetFloatv: (bridge, name, at) => bridge.answer(at, parameterOf(bridge, name), Float32Array),
    GetDoublev: (bridge, name, at) => bridge.answer(at, parameterOf(bridge, name), Float64Array),
    ...sameCalls("GetBufferParameteriv GetRenderbufferParameteriv GetTexParameteriv", (name) => (bridge, target, what, at) =>
        bridge.answer(at, callWebGl(bridge.gl, name.slice(0, -2), target, what))),
};
