// Carries out the calls that crates/webgl sends, in a WebGL2 context. The scripts of this
// folder know nothing of the book. docs/webgl.md describes them.
/* global GL, DRAW_CALLS, OBJECT_CALLS, PROGRAM_CALLS, STATE_CALLS, TEXTURE_CALLS, drawOutlines */
/* exported WebGlBridge, lacks */
"use strict";

/** Each gives WebGL2 something that OpenGL 3.3 has from the start. */
const WEBGL_EXTENSIONS = [
    "EXT_color_buffer_float",
    "EXT_color_buffer_half_float",
    "EXT_float_blend",
    "OES_texture_float_linear",
    "EXT_texture_filter_anisotropic",
];

/** @type {[RegExp, string][]} What to do without the calls that people are likely to try. */
const SUBSTITUTES = [
    [/^(Map|Unmap|FlushMapped)Buffer/, "Use BufferSubData and GetBufferSubData."],
    [/BaseVertex$/, "Add the base to the indices."],
    [/^TexImage.DMultisample/, "Use RenderbufferStorageMultisample."],
    [/(Image|Texture)1D$/, "Use a 2D texture that is one texel high."],
    [/^GetTexImage/, "Attach the texture to a framebuffer, and use ReadPixels."],
    [/^FramebufferTexture$/, "Use FramebufferTexture2D."],
    [/^BindFragDataLocation/, "Give each output a layout(location = ...)."],
];

/**
 * Stops the program, at something that only a window can do.
 * @param {string} what
 * @returns {never}
 */
function lacks(what, advice = "") {
    const message = `This program uses ${what}, which a browser's WebGL2 does not have. ${advice}`;
    throw Object.assign(new Error(message.trim()), { name: "" });
}

/** One context, whose framebuffer 0 is a canvas that is not in the page. */
class WebGlBridge {
    /** @type {WebGlBridge | undefined} */
    static #current;
    /** @type {Record<string, GlCall> | undefined} */
    static #calls;

    #memory;
    /** @type {unknown[]} Every object, at the number by which OpenGL knows it. */
    #objects = [null];
    canvas = document.createElement("canvas");
    /** @type {LinkedProgram | null} The one in use. */
    program = null;
    /** Whether drawing goes to framebuffer 0. */
    drawsToScreen = true;
    /** Whether `PolygonMode` has asked for lines. */
    outlines = false;
    /** Whether shaders that are compiled from now on have their loops cut short. See `limitLoops`. */
    limitsLoops = false;
    /** @type {Complaint | undefined} The last shader or program that failed. */
    complaint;
    /** @type {Debugger | undefined} */
    debugger;

    /**
     * What the module imports as `callGl`.
     * @param {string} name
     * @param {Float64Array} numbers
     */
    static forward(name, numbers) {
        if (!WebGlBridge.#current) throw new Error(`gl::${name} was called with no context`);
        return Number(WebGlBridge.#current.call(name, ...numbers) ?? 0);
    }

    /**
     * Throws a sentence if the browser has no WebGL2.
     * @param {WebAssembly.Memory} memory What the calls' pointers point into.
     */
    constructor(memory) {
        const options = { alpha: false, antialias: false, stencil: true, preserveDrawingBuffer: true };
        const gl = /** @type {WebGL2RenderingContext | null} */ (this.canvas.getContext("webgl2", options));
        if (!gl) throw "This browser has no WebGL2, or has turned it off.";
        this.gl = gl;
        this.#memory = memory;
        WEBGL_EXTENSIONS.forEach((name) => gl.getExtension(name));
    }

    /**
     * Makes this the current context while `work` calls OpenGL.
     * @template T
     * @param {() => T} work
     */
    run(work) {
        const outer = WebGlBridge.#current;
        WebGlBridge.#current = this;
        try {
            return work();
        } catch (error) {
            // So WebAssembly answers a call to a function that was never loaded.
            if (error instanceof WebAssembly.RuntimeError && /signature/.test(error.message)) lacks("a function newer than OpenGL 3.3");
            throw error;
        } finally {
            WebGlBridge.#current = outer;
        }
    }

    /**
     * Sets the size of framebuffer 0. If that changes, the viewport becomes all of it.
     * @param {number} width
     * @param {number} height
     */
    resize(width, height) {
        if (this.canvas.width === width && this.canvas.height === height) return;
        Object.assign(this.canvas, { width, height });
        this.gl.viewport(0, 0, width, height);
    }

    /** A browser allows a page only a few contexts, and is slow to collect them. */
    close() {
        if (!this.gl.isContextLost()) this.gl.getExtension("WEBGL_lose_context")?.loseContext();
    }

    /**
     * @param {string} name As the `gl` crate has it.
     * @param {number[]} numbers
     */
    call(name, ...numbers) {
        WebGlBridge.#calls ??= { ...STATE_CALLS, ...OBJECT_CALLS, ...PROGRAM_CALLS, ...TEXTURE_CALLS, ...DRAW_CALLS };
        const call = WebGlBridge.#calls[name];
        if (!call) lacks(`gl::${name}`, SUBSTITUTES.find(([names]) => names.test(name))?.[1]);
        if (this.drawsToScreen && this.debugger?.intercepts(name, numbers)) return undefined;
        return call(this, ...numbers);
    }

    /**
     * Every draw call ends here.
     * @param {DrawCall} call
     */
    draw(call) {
        const { mode, first, count, type, instances } = call;
        const fill = () => type
            ? this.gl.drawElementsInstanced(mode, count, type, first, instances)
            : this.gl.drawArraysInstanced(mode, first, count, instances);
        const issue = this.outlines && mode >= GL.TRIANGLES ? () => drawOutlines(this.gl, call, fill) : fill;
        if (this.drawsToScreen && this.debugger) this.debugger.draw(call, issue);
        else issue();
    }

    /**
     * Gives an object its number.
     * @param {unknown} object
     */
    add(object) {
        return this.#objects.push(object) - 1;
    }

    /**
     * The caller knows what kind it is, or WebGL2 will complain.
     * @param {number} name
     * @returns {any}
     */
    get(name) {
        return this.#objects[name] ?? null;
    }

    /** @param {unknown} object */
    nameOf(object) {
        return object ? Math.max(this.#objects.lastIndexOf(object), 0) : 0;
    }

    /**
     * Forgets an object, and returns it.
     * @param {number} name
     */
    take(name) {
        const object = this.get(name);
        if (object) this.#objects[name] = null;
        return object;
    }

    /**
     * Rust's numbers, in place. The view lasts until Rust next runs.
     * @template T
     * @param {NumbersType<T>} type
     * @param {number} address
     * @param {number} count
     */
    view(type, address, count) {
        const { buffer } = this.#memory;
        if (address % type.BYTES_PER_ELEMENT === 0) return new type(buffer, address, count);
        // A slice of bytes may hold floats, but a view of them must be aligned.
        return new type(buffer.slice(address, address + count * type.BYTES_PER_ELEMENT), 0, count);
    }

    /**
     * @param {number} address
     * @param {number} length If negative, the text ends in a zero byte.
     */
    text(address, length = -1) {
        const bytes = new Uint8Array(this.#memory.buffer, address);
        return new TextDecoder().decode(bytes.subarray(0, length < 0 ? bytes.indexOf(0) : length));
    }

    /**
     * Writes an answer, unless the pointer is null.
     * @param {number} address
     * @param {unknown} answer A number, a boolean, or a list of them.
     * @param {NumbersType<{set(numbers: number[]): void}>} type
     */
    answer(address, answer, type = Int32Array) {
        const list = Array.isArray(answer) || ArrayBuffer.isView(answer) ? answer : [answer];
        const numbers = Array.from(/** @type {ArrayLike<unknown>} */ (list), Number);
        if (address) this.view(type, address, numbers.length).set(numbers);
    }

    /**
     * Writes as much of a text as fits, with its zero byte, and its length.
     * @param {string} text
     * @param {number} room
     * @param {number} lengthAddress
     * @param {number} address
     */
    answerText(text, room, lengthAddress, address) {
        if (room <= 0) return this.answer(lengthAddress, 0);
        const bytes = this.view(Uint8Array, address, room);
        const { written } = new TextEncoder().encodeInto(text, bytes.subarray(0, -1));
        bytes[written] = 0;
        this.answer(lengthAddress, written);
    }
}
