// Questions about a picture, each answered by drawing it again with the programs' copies.
/* global GL, NO_VALUE, ProbeProgram, declarationsOf, findTriangle, widthOf */
/* exported Probe, drawValue, keyOf */
"use strict";

/** In place of a draw call's number, for a pixel that was blitted. */
const COPIED = 0xfffffffe;

/**
 * A variable, and its numbers at one fragment. It has none if `main` returned before its end.
 * @typedef {Declaration & {numbers?: number[]}} Value
 * @typedef {{call: number, mode: number, vertex: number, instance?: number, values: Value[], uniforms: Value[], triangle?: Triangle}} Fragment
 * @typedef {{color: number[], calls: number, values: Declaration[], fragment?: Fragment, isCopied: boolean}} PixelStory
 */

/** @param {Declaration} value An input and a variable of `main` may share a name. */
function keyOf({ storage, name }) {
    return `${storage} ${name}`;
}

/**
 * @param {WebGlBridge} bridge
 * @param {Debugger} standIn
 * @param {() => void} draw
 */
function drawThrough(bridge, standIn, draw) {
    bridge.debugger = standIn;
    try {
        draw();
    } finally {
        bridge.debugger = undefined;
    }
}

/**
 * Draws the picture with one value in place of each fragment's colour.
 * @param {WebGlBridge} bridge
 * @param {() => void} draw
 * @param {Declaration} value
 * @param {number} scale
 */
function drawValue(bridge, draw, value, scale) {
    drawThrough(bridge, {
        screen: null,
        intercepts: () => false,
        draw(_, issue) {
            const program = ProbeProgram.of(bridge, "color");
            const which = program.which(keyOf(value));
            program.use({ which, width: widthOf(program.values[which]?.type ?? ""), scale }, issue);
        },
    }, draw);
}

/** A stand-in for framebuffer 0 that holds 32 bits in each channel. Free it after use. */
class Probe {
    #bridge;
    #draw;
    #framebuffer;
    #renderbuffers;

    /**
     * @param {WebGlBridge} bridge
     * @param {() => void} draw Has the lesson make its calls.
     */
    constructor(bridge, draw) {
        const { gl, canvas } = bridge;
        this.#bridge = bridge;
        this.#draw = draw;
        this.#framebuffer = gl.createFramebuffer();
        const bound = gl.getParameter(GL.RENDERBUFFER_BINDING);
        gl.bindFramebuffer(GL.FRAMEBUFFER, this.#framebuffer);
        const parts = [[GL.RGBA32UI, GL.COLOR_ATTACHMENT0], [GL.DEPTH24_STENCIL8, GL.DEPTH_STENCIL_ATTACHMENT]];
        this.#renderbuffers = parts.map(([format, role]) => {
            const renderbuffer = gl.createRenderbuffer();
            gl.bindRenderbuffer(GL.RENDERBUFFER, renderbuffer);
            gl.renderbufferStorage(GL.RENDERBUFFER, format, canvas.width, canvas.height);
            gl.framebufferRenderbuffer(GL.FRAMEBUFFER, role, GL.RENDERBUFFER, renderbuffer);
            return renderbuffer;
        });
        gl.bindRenderbuffer(GL.RENDERBUFFER, bound);
        gl.bindFramebuffer(GL.FRAMEBUFFER, null);
    }

    free() {
        const { gl } = this.#bridge;
        gl.deleteFramebuffer(this.#framebuffer);
        this.#renderbuffers.forEach((it) => gl.deleteRenderbuffer(it));
    }

    /**
     * Draws the picture into the stand-in, and reads a rectangle of it. No other pixel is touched.
     * @param {number[]} area Left, bottom, width and height.
     * @param {string | undefined} key The value to write, or else whose fragment it is.
     * @param {(program: ProbeProgram, call: DrawCall, n: number) => void} [observe] Sees each draw call.
     */
    #pass([x, y, width, height], key, observe) {
        const bridge = this.#bridge;
        const { gl } = bridge;
        /** @param {() => void} work */
        const confined = (work) => {
            const [cuts, box] = [gl.isEnabled(GL.SCISSOR_TEST), gl.getParameter(GL.SCISSOR_BOX)];
            const [left, bottom] = cuts ? [Math.max(x, box[0]), Math.max(y, box[1])] : [x, y];
            const [right, top] = cuts ? [Math.min(x + width, box[0] + box[2]), Math.min(y + height, box[1] + box[3])] : [x + width, y + height];
            gl.enable(GL.SCISSOR_TEST);
            gl.scissor(left, bottom, Math.max(right - left, 0), Math.max(top - bottom, 0));
            work();
            gl.scissor(box[0], box[1], box[2], box[3]);
            if (!cuts) gl.disable(GL.SCISSOR_TEST);
        };
        const fill = (bits = NO_VALUE) => confined(() => gl.clearBufferuiv(GL.COLOR, 0, Array(4).fill(bits)));
        let calls = 0;
        gl.bindFramebuffer(GL.FRAMEBUFFER, this.#framebuffer);
        fill();
        drawThrough(bridge, {
            screen: this.#framebuffer,
            intercepts(name, numbers) {
                if (name === "Clear") {
                    if (numbers[0] & GL.COLOR_BUFFER_BIT) fill();
                    confined(() => gl.clear(numbers[0] & ~GL.COLOR_BUFFER_BIT));
                } else if (name === "ClearBufferfv" && numbers[0] === GL.COLOR) {
                    fill();
                } else if (name === "BlitFramebuffer" && numbers[8] & GL.COLOR_BUFFER_BIT) {
                    const covers = [x, y].every((at, n) => (at + 0.5 - numbers[4 + n]) * (at + 0.5 - numbers[6 + n]) < 0);
                    if (covers) fill(key ? NO_VALUE : COPIED);
                } else {
                    return /^DrawBuffers?$/.test(name);
                }
                return true;
            },
            draw(call, issue) {
                const program = ProbeProgram.of(bridge, "bits");
                observe?.(program, call, calls);
                confined(() => program.use({ which: key ? program.which(key) : -1, draw: calls++ }, issue));
            },
        }, this.#draw);
        const bits = new Uint32Array(4 * width * height);
        gl.readPixels(x, y, width, height, GL.RGBA_INTEGER, GL.UNSIGNED_INT, bits);
        gl.bindFramebuffer(GL.FRAMEBUFFER, null);
        return bits;
    }

    /**
     * The least and the greatest of a value's first three numbers, over the whole picture.
     * @param {Declaration} value
     */
    range(value) {
        const { width, height } = this.#bridge.canvas;
        const numbers = new Float32Array(this.#pass([0, 0, width, height], keyOf(value)).buffer);
        let [least, most] = [0, 0];
        numbers.forEach((number, at) => {
            if (at % 4 === 3) return;
            if (number < least) least = number;
            if (number > most) most = number;
        });
        return [least, most];
    }

    /**
     * @param {number[]} pixel
     * @returns {PixelStory}
     */
    story([x, y]) {
        const { gl } = this.#bridge;
        const color = new Uint8Array(4);
        this.#draw();
        gl.readPixels(x, y, 1, 1, GL.RGBA, GL.UNSIGNED_BYTE, color);

        /** @type {ProbeProgram[]} */
        const programs = [];
        const area = [x, y, 1, 1];
        const [winner, vertex, instance] = this.#pass(area, undefined, (program) => programs.push(program));
        const values = [...new Map([...new Set(programs)].flatMap((it) => it.values).map((it) => [keyOf(it), it])).values()];
        const story = { color: [...color.subarray(0, 3)], calls: programs.length, values, isCopied: winner === COPIED };
        if (winner >= COPIED) return story;

        const own = programs[winner].values.map((value) => {
            const bits = this.#pass(area, keyOf(value));
            return { ...value, numbers: bits[0] === NO_VALUE ? undefined : [...new Float32Array(bits.buffer, 0, widthOf(value.type))] };
        });
        const depth = own.find((it) => it.name === "gl_FragCoord.z")?.numbers?.[0] ?? 0;
        /** @type {Fragment | undefined} */
        let fragment;
        this.#pass(area, undefined, (program, call, n) => {
            if (n !== winner) return;
            const triangle = findTriangle(this.#bridge, program, call, { vertex, instance, place: [x + 0.5, y + 0.5, depth] });
            const copy = call.instances > 1 ? instance : undefined;
            fragment = { call: n, mode: call.mode, vertex, instance: copy, values: own, uniforms: this.#uniforms(), triangle };
        });
        return { ...story, fragment };
    }

    /** Those that the fragment shader in use reads. */
    #uniforms() {
        const { gl, program } = this.#bridge;
        if (!program) return [];
        return declarationsOf(program.fragment).filter((it) => it.storage === "uniform").flatMap((uniform) => {
            const location = gl.getUniformLocation(program.object, uniform.name);
            const value = location && gl.getUniform(program.object, location);
            return location ? [{ ...uniform, numbers: Array.from(typeof value === "object" ? value : [value], Number) }] : [];
        });
    }
}
