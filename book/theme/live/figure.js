// Draws a figure again after each event. docs/figures.md has the protocol.
/* global Markup, equip, patch, reducedMotion, showFault, watchVisibility */
/* exported LiveFigure */
"use strict";

/** A longer gap between frames is a pause, over which nothing should leap. */
const LONGEST_TICK = 0.1;
const TO_THE_END = "tick 1e9";

/**
 * One `.fig[data-args]`. It knows nothing of what the figure shows. Announces "change"
 * when the reader has changed it.
 */
class LiveFigure extends EventTarget {
    #engine;
    /** What the page shows. */
    #markup;
    #visible = true;
    #scheduled = false;
    /** @type {LiveDemo | undefined} The demo whose frames it draws. */
    #leader;
    #behind = false;

    /**
     * @param {HTMLElement} root
     * @param {Engine} engine
     * @param {LiveDemo[]} demos
     */
    constructor(root, engine, demos) {
        super();
        this.#engine = engine;
        this.root = root;
        this.name = root.dataset.figure ?? "";
        /** The arguments that the page gave it. */
        this.opening = this.args;
        this.#markup = Markup.of(root);
        root.querySelectorAll("[data-label]").forEach(equip);
        // A click anywhere on a follower must bring the demo's keys with it.
        if ("follows" in root.dataset) root.tabIndex = -1;
        watchVisibility(root, (visible) => {
            this.#visible = visible;
            this.#play();
        });
        demos.forEach((demo) => this.#follow(demo));
    }

    get args() {
        return this.root.dataset.args ?? "";
    }

    /**
     * Out of sight, a figure catches up once, when the demo comes to rest.
     * @param {LiveDemo} demo
     */
    #follow(demo) {
        demo.addEventListener("change", () => {
            if (!demo.touched || demo.canvas.dataset.demo !== this.root.dataset.follows) return;
            this.#leader = demo;
            this.#behind = true;
            if (this.#visible) this.send("redraw");
        });
        demo.addEventListener("rest", () => this.#behind && this.send("redraw"));
        demo.addEventListener("restart", () => {
            if (this.#leader !== demo) return;
            this.#leader = undefined;
            this.send("redraw");
        });
    }

    /**
     * A failure leaves the last good drawing in place, with the message under it.
     * @param {string} event
     */
    send(event) {
        const isDrawn = this.#draw(this.args, event, (message) => {
            showFault(this.root, `This figure could not do that.\n${message}`);
            // Or else it would fail again with each frame.
            delete this.root.dataset.playing;
            this.#markup.forget("data-playing");
        });
        const isPassing = event === "redraw" || (event.startsWith("tick") && "playing" in this.root.dataset);
        if (isDrawn && !isPassing) this.dispatchEvent(new Event("change"));
        this.#play();
    }

    /**
     * Shows other arguments, with anything that they set playing at its end. Says whether
     * they can be drawn.
     * @param {string} args
     */
    open(args) {
        return this.#draw(args, TO_THE_END, () => {});
    }

    /** Returns to what the page opened with, and takes the demo that it follows along. */
    reset() {
        this.#leader?.restart();
        this.open(this.opening);
        this.dispatchEvent(new Event("change"));
        // The demo's keys must work straight away.
        if ("follows" in this.root.dataset) this.root.focus({ preventScroll: true });
    }

    /**
     * @param {string} args
     * @param {string} event
     * @param {(message: string) => void} fail
     */
    #draw(args, event, fail) {
        const drawer = this.#leader?.lesson ?? this.#engine.instance.glue;
        this.#behind = false;
        const html = this.#engine.attempt(() => drawer.figure(this.name, args, event), fail);
        if (html === undefined) return false;
        showFault(this.root);
        this.#show(html);
        return true;
    }

    /** @param {string} html */
    #show(html) {
        const focused = document.activeElement;
        this.#markup = patch(this.#markup, Markup.read(html));
        // Once the reader has moved a slider, it no longer follows its attribute.
        for (const input of this.root.getElementsByTagName("input")) {
            if (input.value !== input.defaultValue) input.value = input.defaultValue;
        }
        if (focused && !focused.isConnected) this.#refocus(focused);
    }

    /**
     * The keyboard must not be sent back to the top of the page when its control goes.
     * @param {Element} lost
     */
    #refocus(lost) {
        const nameOf = (/** @type {Element} */ control) => Markup.of(control).name;
        const controls = [...this.root.querySelectorAll("button, input, [tabindex]")];
        const heir = controls.find((control) => nameOf(control) === nameOf(lost)) ?? controls[0];
        if (heir instanceof HTMLElement || heir instanceof SVGElement) {
            heir.focus({ preventScroll: true });
        }
    }

    /** @param {number} [before] When the last frame of this run was drawn. */
    #play(before) {
        if (this.#scheduled || !this.#visible || !("playing" in this.root.dataset)) return;
        this.#scheduled = true;
        requestAnimationFrame((now) => {
            const seconds = Math.min((now - (before ?? now)) / 1000, LONGEST_TICK);
            this.send(reducedMotion.matches ? TO_THE_END : `tick ${seconds}`);
            this.#scheduled = false;
            this.#play(now);
        });
    }
}
