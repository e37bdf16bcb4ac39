// The two ways in which a lesson's picture gets into its canvas.
/* global showFault */
/* exported CpuPainter, WebGlPainter */
"use strict";

/**
 * The canvas's context, once it has this size.
 * @param {HTMLCanvasElement} canvas
 * @param {number[]} size
 */
function sizedContext(canvas, [width, height]) {
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    return canvas.getContext("2d", { alpha: false });
}

/** For a lesson whose pixels are in Rust's memory. */
class CpuPainter {
    #demo;

    /** @param {LiveDemo} demo */
    constructor(demo) {
        this.#demo = demo;
    }

    /**
     * Says whether the canvas has the new picture.
     * @param {Lesson} lesson
     * @param {number[]} size
     */
    paint(lesson, size) {
        const [start, [width, height]] = [lesson.paint(), size];
        const pixels = new Uint8ClampedArray(this.#demo.engine.instance.memory.buffer, start, 4 * width * height);
        sizedContext(this.#demo.canvas, size)?.putImageData(new ImageData(pixels, width), 0, 0);
        return true;
    }

    /** It keeps nothing. */
    close() {}
}

/**
 * For a lesson that calls OpenGL. It draws out of sight and is then copied, so that the
 * last good picture outlasts a bad shader. Announces "lost" if the browser takes its context.
 */
class WebGlPainter extends EventTarget {
    #demo;
    /** @type {{bridge: WebGlBridge, renderer: GlPainter} | undefined} */
    #open;
    /** Whether it has given up until it is closed. */
    #isStill = false;
    /** @type {Map<string, string>} Texts that have linked, to use for the files that they are listed by. */
    shaders = new Map();
    /** While this is set, someone else is using the context. */
    isLent = false;
    /** @type {((bridge: WebGlBridge, draw: () => void) => void) | undefined} Another way to draw. */
    view;

    /** @param {LiveDemo} demo */
    constructor(demo) {
        super();
        this.#demo = demo;
    }

    /** Absent while the still shows. */
    get bridge() {
        return this.#open?.bridge;
    }

    /**
     * @param {Lesson} lesson
     * @param {number[]} size
     */
    paint(lesson, size) {
        if (this.isLent) return false;
        try {
            if (!this.#open && !this.#isStill) this.#start(lesson, size);
            const { bridge } = this;
            if (!bridge) return false;
            bridge.resize(size[0], size[1]);
            if (this.view) this.view(bridge, () => this.draw(lesson));
            else this.draw(lesson);
            sizedContext(this.#demo.canvas, size)?.drawImage(bridge.canvas, 0, 0);
            return true;
        } catch (error) {
            if (typeof error !== "string" || !this.bridge?.gl.isContextLost()) throw error;
            this.#lose();
            return false;
        }
    }

    /**
     * Draws into the bridge's canvas. Throws a sentence if OpenGL refuses a call.
     * @param {Lesson} lesson
     */
    draw(lesson) {
        this.#open?.bridge.run(() => this.#open?.renderer.draw(lesson));
    }

    /**
     * Throws a sentence, and keeps the old programs, if these do not link.
     * @param {Lesson} lesson
     * @param {Map<string, string>} shaders
     */
    link(lesson, shaders) {
        this.#open?.bridge.run(() => this.#open?.renderer.reload(lesson, [...shaders.keys()], [...shaders.values()]));
    }

    /** The next picture starts with a new context, which has nothing uploaded. */
    close() {
        const open = this.#open;
        this.#open = undefined;
        this.#isStill = false;
        this.#demo.root.classList.remove("is-still");
        if (!open) return;
        // After a panic, the renderer belongs to an instance that is no longer used.
        try {
            open.bridge.run(() => open.renderer.free());
        } catch {
            // Its objects go with the context.
        }
        open.bridge.close();
    }

    /**
     * @param {Lesson} lesson
     * @param {number[]} size
     */
    #start(lesson, [width, height]) {
        const { glue, memory } = this.#demo.engine.instance;
        let bridge;
        try {
            bridge = new window.liveEngine.WebGlBridge(memory);
        } catch (error) {
            return this.#showStill(`${error} So this is a saved picture.`);
        }
        bridge.resize(width, height);
        /** @type {(type: string, listener: (event: Event) => void) => void} */
        const on = (type, listener) => bridge.canvas.addEventListener(type, listener);
        on("webglcontextlost", (event) => {
            if (bridge !== this.bridge) return;
            this.#lose();
            // This tells the browser that the page wants to hear when it may try again.
            event.preventDefault();
        });
        on("webglcontextrestored", () => {
            bridge.close();
            if (this.#isStill) this.#demo.recover();
        });
        try {
            this.#open = { bridge, renderer: bridge.run(() => new glue.GlPainter(lesson)) };
        } finally {
            if (!this.#open) bridge.close();
        }
        if (this.shaders.size > 0) this.link(lesson, this.shaders);
    }

    #lose() {
        if (this.#isStill) return;
        const open = this.#open;
        open?.bridge.run(() => open.renderer.free());
        this.#open = undefined;
        this.#showStill("The browser has taken the graphics card away from this page, so this is a saved picture. Reset asks for it again.");
        this.dispatchEvent(new Event("lost"));
    }

    /** @param {string} message */
    #showStill(message) {
        this.#isStill = true;
        this.#demo.root.classList.add("is-still");
        showFault(this.#demo.root, message);
    }
}
