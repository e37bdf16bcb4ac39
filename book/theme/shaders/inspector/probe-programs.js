// Copies of a lesson's programs that give out one of their values in place of a colour.
/* global GL, MAIN, callWebGl, closingBracket, declarationsOf, toGlslEs, withoutComments */
/* exported NO_VALUE, ProbeProgram, widthOf */
"use strict";

/** The bits in each channel of a pixel that has no value. No arithmetic makes this NaN. */
const NO_VALUE = 0xffffffff;

/** @type {Declaration[]} */
const BUILT_IN_INPUTS = [
    { storage: "in", type: "float", name: "gl_FragCoord.z", line: 0 },
    { storage: "in", type: "bool", name: "gl_FrontFacing", line: 0 },
];

/**
 * How many numbers a scalar or a vector has; for any other type, none.
 * @param {string} type
 */
function widthOf(type) {
    return /^(float|u?int|bool)$/.test(type) ? 1 : Number(type.match(/^[iub]?vec([234])$/)?.[1] ?? 0);
}

/**
 * GLSL that sets `probe_value` if `probe_which` is one of these.
 * @param {Declaration[]} values All that the program can give.
 * @param {string[]} storages
 */
function choice(values, storages) {
    return values.map(({ storage, type, name }, n) => {
        const padded = [name, "0.0", "0.0", "0.0"].slice(0, 5 - widthOf(type));
        const act = `if (probe_which == ${n}) { probe_value = vec4(${padded}); probe_found = true; }`;
        return storages.includes(storage) ? act : "";
    }).join(" ");
}

/** What the new `main` writes: the bits of a value, or with `probe_which` at -1, whose fragment this is. */
const AS_BITS = `
    flat in ivec2 probe_ids;
    uniform int probe_draw;
    out uvec4 probe_out;
    void probe_write() {
        if (probe_which < 0) probe_out = uvec4(probe_draw, probe_ids, 0);
        else probe_out = probe_found ? floatBitsToUint(probe_value) : uvec4(${NO_VALUE}u);
    }`;

/** Or that value as a colour. `probe_scale` is a place in the inspector's `SCALES`. */
const AS_COLOR = `
    uniform int probe_width;
    uniform int probe_scale;
    out vec4 probe_out;
    void probe_write() {
        vec3 v = probe_width == 1 ? probe_value.xxx : probe_value.xyz;
        v = probe_scale == 1 ? 0.5 + 0.5 * v : probe_scale == 2 ? fract(v) : v;
        if (probe_width == 2) v.z = 0.0;
        probe_out = vec4(probe_found ? v : vec3(0.15), 1.0);
    }`;

/**
 * The shader runs whole, with its outputs made into plain variables, so that it discards and
 * sets depths as before.
 * @param {string} text
 * @param {Declaration[]} values
 * @param {string} writer
 */
function probeFragmentShader(text, values, writer) {
    let code = withoutComments(text);
    const main = /** @type {RegExpExecArray} */ (MAIN.exec(code));
    const end = closingBracket(code, main.index + main[0].length - 1);
    code = `${code.slice(0, main.index)}uniform int probe_which; vec4 probe_value = vec4(0.0); bool probe_found = false;
        void probe_main() {${code.slice(main.index + main[0].length, end)} ${choice(values, ["local"])} ${code.slice(end)}`;
    code = code.replace(/(?:\blayout\s*\([^)]*\)\s*)?\bout\s+(?=[\w\s]+(?:\[\w*\]\s*)?;)/g, "");
    return `${code}\n${writer}\nvoid main() { probe_main(); ${choice(values, ["in", "out"])} probe_write(); }`;
}

/** @param {string} text */
function probeVertexShader(text) {
    return withoutComments(text).replace(MAIN, "flat out ivec2 probe_ids; $& probe_ids = ivec2(gl_VertexID, gl_InstanceID);");
}

class ProbeProgram {
    /** @type {WeakMap<LinkedProgram, {bits?: ProbeProgram, color?: ProbeProgram}>} */
    static #made = new WeakMap();
    #gl;
    #original;
    #object;
    /** @type {Map<string, WebGLUniformLocation | null>} */
    #locations = new Map();
    /** @type {Declaration[]} What it can give out. */
    values;
    /** @type {Declaration[]} The inputs whose values at a vertex it records, after `gl_Position`. */
    recorded;

    /**
     * The copy of the program that is in use. Throws a sentence if it cannot be made.
     * @param {WebGlBridge} bridge
     * @param {"bits" | "color"} kind
     */
    static of(bridge, kind) {
        const original = /** @type {LinkedProgram} */ (bridge.program);
        const made = ProbeProgram.#made.get(original) ?? {};
        ProbeProgram.#made.set(original, made);
        return (made[kind] ??= new ProbeProgram(bridge, original, kind));
    }

    /**
     * @param {WebGlBridge} bridge
     * @param {LinkedProgram} original
     * @param {"bits" | "color"} kind
     */
    constructor({ gl, limitsLoops }, original, kind) {
        this.#gl = gl;
        this.#original = original;
        const declared = declarationsOf(original.fragment).filter((it) => it.storage !== "uniform" && widthOf(it.type));
        const sent = declarationsOf(original.vertex).filter((it) => it.storage === "out").map((it) => it.name);
        const inputs = declared.filter((it) => it.storage === "in" && sent.includes(it.name));
        // WebGL2 records at least 64 numbers of each vertex.
        this.recorded = kind === "bits" ? inputs.slice(0, 15) : [];
        const all = [...inputs, ...BUILT_IN_INPUTS, ...declared.filter((it) => it.storage !== "in")];
        const link = (/** @type {Declaration[]} */ values) => this.#link(
            [probeVertexShader(original.vertex), probeFragmentShader(original.fragment, values, kind === "bits" ? AS_BITS : AS_COLOR)],
            limitsLoops,
        );
        // An #if may hide a variable of main from the compiler, though not from us.
        let object = link((this.values = all));
        object ??= link((this.values = all.filter((it) => it.storage !== "local")));
        if (!object) throw "This shader is written in a way that the inspector can't follow.";
        this.#object = object;
    }

    /**
     * @param {string[]} texts
     * @param {boolean} limitsLoops
     */
    #link(texts, limitsLoops) {
        const [gl, original, object] = [this.#gl, this.#original.object, this.#gl.createProgram()];
        for (const [n, stage] of [GL.VERTEX_SHADER, GL.FRAGMENT_SHADER].entries()) {
            const shader = /** @type {WebGLShader} */ (gl.createShader(stage));
            gl.shaderSource(shader, toGlslEs(texts[n], stage, limitsLoops));
            gl.compileShader(shader);
            gl.attachShader(object, shader);
            gl.deleteShader(shader);
        }
        for (let n = 0; n < gl.getProgramParameter(original, GL.ACTIVE_ATTRIBUTES); n++) {
            const name = gl.getActiveAttrib(original, n)?.name ?? "gl_";
            if (!name.startsWith("gl_")) gl.bindAttribLocation(object, gl.getAttribLocation(original, name), name);
        }
        gl.transformFeedbackVaryings(object, ["gl_Position", ...this.recorded.map((it) => it.name)], GL.INTERLEAVED_ATTRIBS);
        gl.linkProgram(object);
        if (!gl.getProgramParameter(object, GL.LINK_STATUS)) return undefined;
        for (let n = 0; n < gl.getProgramParameter(object, GL.ACTIVE_UNIFORM_BLOCKS); n++) {
            const theirs = gl.getUniformBlockIndex(original, gl.getActiveUniformBlockName(object, n) ?? "");
            gl.uniformBlockBinding(object, n, gl.getActiveUniformBlockParameter(original, theirs, GL.UNIFORM_BLOCK_BINDING) ?? 0);
        }
        return object;
    }

    /** @param {string} name */
    #location(name) {
        if (!this.#locations.has(name)) this.#locations.set(name, this.#gl.getUniformLocation(this.#object, name));
        return this.#locations.get(name);
    }

    /**
     * Has this in use, with the original's uniforms, while `work` draws.
     * @template T
     * @param {Record<string, number>} settings Its own uniforms, without their `probe_`.
     * @param {() => T} work
     */
    use(settings, work) {
        const gl = this.#gl;
        gl.useProgram(this.#object);
        for (const { name, value } of this.#original.uniforms) {
            if (value) callWebGl(gl, value.method, this.#location(name), ...value.arguments);
        }
        for (const [name, value] of Object.entries(settings)) gl.uniform1i(this.#location(`probe_${name}`) ?? null, value);
        const result = work();
        gl.useProgram(this.#original.object);
        return result;
    }

    /**
     * What `probe_which` must be for a value. For one that it lacks, that is past the end.
     * @param {string} key
     */
    which(key) {
        const n = this.values.findIndex(({ storage, name }) => `${storage} ${name}` === key);
        return n < 0 ? this.values.length : n;
    }
}
