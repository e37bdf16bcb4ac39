// Runs an answer to a shader exercise through crates/web-checks.
/* global Engine */
/* exported ExerciseJudge */
"use strict";

/** The width and height of a case's picture. */
const CASE_SIZE = 300;
/** A case leaves its buffers and textures to go with the context. */
const USES_OF_A_CONTEXT = 50;

/**
 * Why an answer could not be run: the compiler's complaint, or else the checker's sentence.
 * @typedef {{complaint?: Complaint, message: string}} Refusal
 */

/** All of a page's exercises share one. */
class ExerciseJudge {
    #engine;
    /** @type {WebGlBridge | undefined} */
    #bridge;
    #uses = 0;

    /** Throws a sentence if the browser has no WebGL2. */
    static async load() {
        const judge = new ExerciseJudge(await Engine.load("engines/exercises.js"));
        judge.#context();
        return judge;
    }

    /** @param {Engine} engine */
    constructor(engine) {
        this.#engine = engine;
    }

    #context() {
        if (this.#bridge && !this.#bridge.gl.isContextLost() && this.#uses++ < USES_OF_A_CONTEXT) return this.#bridge;
        this.#bridge?.close();
        const engine = this.#engine;
        // A shader that does not compile is a panic, after which there is a new instance.
        const memory = { get buffer() { return engine.instance.memory.buffer; }, grow: () => 0 };
        this.#bridge = new engine.packed.WebGlBridge(memory);
        this.#bridge.resize(CASE_SIZE, CASE_SIZE);
        this.#bridge.limitsLoops = true;
        this.#uses = 0;
        return this.#bridge;
    }

    /**
     * @template T
     * @param {string} name
     * @param {(checker: Checker, bridge: WebGlBridge) => T} work
     * @param {(refusal: Refusal) => void} refuse
     */
    #run(name, work, refuse) {
        const attempt = () => {
            const bridge = this.#context();
            bridge.complaint = undefined;
            const checker = new this.#engine.instance.glue.Checker(name);
            const result = bridge.run(() => work(checker, bridge));
            checker.free();
            if (bridge.gl.isContextLost()) throw "";
            return result;
        };
        return this.#engine.attempt(attempt, (panic) => {
            const lost = "The browser took the graphics card away while this ran. Does it have a loop that never ends?";
            if (this.#bridge?.gl.isContextLost()) refuse({ message: lost });
            else refuse({ complaint: this.#bridge?.complaint, message: panic.replace(/^panicked at .*\n/, "") });
        });
    }

    /**
     * Draws the first case. After a refusal, the canvas keeps its last picture.
     * @param {string} name
     * @param {string} text
     * @param {HTMLCanvasElement} canvas
     * @param {(refusal: Refusal) => void} refuse
     */
    draw(name, text, canvas, refuse) {
        this.#run(name, (checker, bridge) => {
            checker.draw(text);
            canvas.getContext("2d")?.drawImage(bridge.canvas, 0, 0);
        }, refuse);
    }

    /**
     * @param {string} name
     * @param {string} text
     * @param {(refusal: Refusal) => void} refuse
     */
    judge(name, text, refuse) {
        this.#uses = USES_OF_A_CONTEXT;
        return this.#run(name, (checker) => checker.judge(text), refuse);
    }
}
