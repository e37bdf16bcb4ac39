// Shaders, programs and uniforms.
/* global GL, callWebGl, lacks, sameCalls, toGlslEs */
/* exported PROGRAM_CALLS */
"use strict";

const INFO_LOG_LENGTH = 0x8b84;
/** @type {Record<string, NumbersType<Numbers>>} */
const UNIFORM_TYPES = { f: Float32Array, i: Int32Array, ui: Uint32Array };

/**
 * `Uniform3f`, `UniformMatrix2x4fv` and the rest. Each value is kept for a debugger.
 * @param {string} method
 * @returns {GlCall}
 */
function uniformCall(method) {
    const [, matrix, columns, rows = matrix ? columns : "1", type, list] =
        /** @type {string[]} */ (method.match(/(Matrix)?(\d)(?:x(\d))?(f|i|ui)(v?)$/));
    return (bridge, location, ...numbers) => {
        const uniform = bridge.program?.uniforms[location];
        if (!uniform) return;
        /** @type {unknown[]} */
        let values = numbers;
        if (list) {
            const count = numbers[0] * Number(columns) * Number(rows);
            values = [...numbers.slice(1, -1), [...bridge.view(UNIFORM_TYPES[type], numbers[numbers.length - 1], count)]];
        }
        uniform.value = { method, arguments: values };
        callWebGl(bridge.gl, method, uniform.location, ...values);
    };
}

/**
 * `GetShaderiv` and `GetShaderInfoLog`, or those of a program. A failure is noted when it
 * is asked about, since asking sooner would make the script wait for the driver.
 * @param {"Shader" | "Program"} kind
 * @param {number} status
 * @returns {Record<string, GlCall>}
 */
function questionsOf(kind, status) {
    /** @type {(bridge: WebGlBridge, name: number) => string} */
    const logOf = (bridge, name) => callWebGl(bridge.gl, `Get${kind}InfoLog`, bridge.get(name).object) ?? "";
    return {
        [`Get${kind}iv`](bridge, name, what, at) {
            const { object, stage, text } = bridge.get(name);
            if (what === INFO_LOG_LENGTH) return bridge.answer(at, new TextEncoder().encode(logOf(bridge, name)).length + 1);
            const answer = callWebGl(bridge.gl, `Get${kind}Parameter`, object, what);
            if (what === status && !answer) bridge.complaint = { stage, text, log: logOf(bridge, name) };
            return bridge.answer(at, answer);
        },
        [`Get${kind}InfoLog`]: (bridge, name, room, lengthAt, at) => bridge.answerText(logOf(bridge, name), room, lengthAt, at),
        [`Is${kind}`]: (bridge, name) => bridge.get(name)?.object instanceof Reflect.get(globalThis, `WebGL${kind}`),
    };
}

/**
 * The texts that a list of pointers leads to.
 * @param {WebGlBridge} bridge
 * @param {number} count
 * @param {number} at
 * @param {number} lengthsAt
 */
function textsAt(bridge, count, at, lengthsAt = 0) {
    const lengths = lengthsAt ? bridge.view(Int32Array, lengthsAt, count) : [];
    return [...bridge.view(Uint32Array, at, count)].map((address, n) => bridge.text(address, lengths[n]));
}

/** @type {Record<string, GlCall>} */
const PROGRAM_CALLS = {
    ...questionsOf("Shader", GL.COMPILE_STATUS),
    ...questionsOf("Program", GL.LINK_STATUS),

    CreateShader(bridge, stage) {
        if (stage !== GL.VERTEX_SHADER && stage !== GL.FRAGMENT_SHADER) lacks("a geometry shader");
        return bridge.add({ object: bridge.gl.createShader(stage), stage, text: "" });
    },
    ShaderSource(bridge, name, count, at, lengthsAt) {
        const shader = bridge.get(name);
        shader.text = textsAt(bridge, count, at, lengthsAt).join("");
        bridge.gl.shaderSource(shader.object, toGlslEs(shader.text, shader.stage, bridge.limitsLoops));
    },
    CompileShader: (bridge, name) => bridge.gl.compileShader(bridge.get(name).object),
    // One that is attached lives on, and so must its number.
    DeleteShader: (bridge, name) => bridge.gl.deleteShader(bridge.get(name)?.object ?? null),

    DeleteProgram: (bridge, name) => bridge.gl.deleteProgram(bridge.take(name)?.object ?? null),
    CreateProgram: (bridge) => bridge.add({ object: bridge.gl.createProgram(), shaders: [], uniforms: [], locations: new Map() }),
    AttachShader(bridge, name, shader) {
        bridge.get(name).shaders.push(bridge.get(shader));
        bridge.gl.attachShader(bridge.get(name).object, bridge.get(shader).object);
    },
    DetachShader(bridge, name, shader) {
        /** @type {LinkedProgram} */
        const program = bridge.get(name);
        program.shaders = program.shaders.filter((it) => it !== bridge.get(shader));
        bridge.gl.detachShader(program.object, bridge.get(shader).object);
    },
    LinkProgram(bridge, name) {
        /** @type {LinkedProgram} */
        const program = bridge.get(name);
        const [vertex, fragment] = [GL.VERTEX_SHADER, GL.FRAGMENT_SHADER]
            .map((stage) => program.shaders.find((it) => it.stage === stage)?.text ?? "");
        Object.assign(program, { vertex, fragment, uniforms: [], locations: new Map() });
        bridge.gl.linkProgram(program.object);
    },
    UseProgram(bridge, name) {
        bridge.program = bridge.get(name);
        bridge.gl.useProgram(bridge.program?.object ?? null);
    },
    ...sameCalls("ValidateProgram UniformBlockBinding", (call) => (bridge, name, ...numbers) =>
        callWebGl(bridge.gl, call, bridge.get(name).object, ...numbers)),
    ...sameCalls("GetAttribLocation GetFragDataLocation GetUniformBlockIndex", (call) => (bridge, name, at) =>
        callWebGl(bridge.gl, call, bridge.get(name).object, bridge.text(at))),
    BindAttribLocation: (bridge, name, index, at) => bridge.gl.bindAttribLocation(bridge.get(name).object, index, bridge.text(at)),
    TransformFeedbackVaryings(bridge, name, count, at, mode) {
        bridge.gl.transformFeedbackVaryings(bridge.get(name).object, textsAt(bridge, count, at), mode);
    },
    ...sameCalls("GetActiveAttrib GetActiveUniform", (call) => (bridge, name, index, room, lengthAt, sizeAt, typeAt, at) => {
        const info = callWebGl(bridge.gl, call, bridge.get(name).object, index);
        if (!info) return;
        bridge.answer(sizeAt, info.size);
        bridge.answer(typeAt, info.type);
        bridge.answerText(info.name, room, lengthAt, at);
    }),

    // Lessons ask at each frame, and each question to the driver is a wait.
    GetUniformLocation(bridge, program, at) {
        /** @type {LinkedProgram} */
        const { object, uniforms, locations } = bridge.get(program);
        const name = bridge.text(at);
        if (!locations.has(name)) {
            const location = bridge.gl.getUniformLocation(object, name);
            locations.set(name, location ? uniforms.push({ name, location }) - 1 : -1);
        }
        return locations.get(name);
    },
    ...sameCalls(
        [
            ...["1", "2", "3", "4"].flatMap((n) => ["f", "fv", "i", "iv", "ui", "uiv"].map((type) => `Uniform${n}${type}`)),
            ..."2 3 4 2x3 2x4 3x2 3x4 4x2 4x3".split(" ").map((shape) => `UniformMatrix${shape}fv`),
        ].join(" "),
        uniformCall,
    ),
};
