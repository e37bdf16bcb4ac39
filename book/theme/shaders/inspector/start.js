// Asks a pixel of an OpenGL demo why it is as it is, and shows a shader's values as pictures.
/* global Probe, drawValue, keyOf, newElement, outlineOf, storyElements, svgElement, widthOf */
"use strict";

/** Each story draws the picture many times, so one that moves is asked only this often, in milliseconds. */
const STORY_INTERVAL = 150;

/** The ways to make a colour of a number, and whether each suits a picture's least and greatest. */
const SCALES = /** @type {[string, (least: number, most: number) => boolean][]} */ ([
    ["from 0 to 1", (least, most) => least > -0.01 && most < 1.01],
    ["from −1 to 1", (least, most) => least > -1.01 && most < 1.01],
    ["from 0 to 1, over and over", () => true],
]);

const CHANNEL_KEYS = ["", "Brightness is its value,", "Red is x and green is y,", "Red, green and blue are x, y and z,"];

class PixelInspector {
    #demo;
    #painter;
    #outline = svgElement("svg", { class: "pixel-outline", preserveAspectRatio: "none", "aria-hidden": "true" });
    #choice = newElement("select");
    #scale = newElement("select", { ariaLabel: "How numbers become colours" });
    #key = newElement("div", { className: "pixel-key", hidden: true });
    #story = newElement("div", { className: "pixel-story" });
    /** @type {Declaration[]} What the picture can show. */
    #values = [];
    /** @type {Declaration | undefined} */
    #shown;
    /** @type {number[] | undefined} */
    #pixel;
    #timer = 0;

    /**
     * @param {LiveDemo} demo
     * @param {WebGlPainter} painter
     * @param {HTMLElement} panel
     */
    constructor(demo, painter, panel) {
        this.#demo = demo;
        this.#painter = painter;
        const label = newElement("label", { className: "pixel-choice" });
        label.append("The picture shows ", this.#choice);
        this.#scale.append(...SCALES.map(([words]) => new Option(words)));
        panel.classList.add("pixel-inspector");
        panel.replaceChildren(label, this.#key, this.#story);
        demo.canvas.after(this.#outline);
        this.#choice.addEventListener("change", () => this.#show(this.#choice.value));
        this.#scale.addEventListener("change", () => demo.paint());
        this.#story.addEventListener("click", ({ target }) => {
            const key = target instanceof HTMLElement ? target.dataset.shows : undefined;
            if (key) this.#show(key === this.#choice.value ? "" : key);
        });
    }

    /**
     * Tells of a new pixel at once, and of the same one in a new picture soon.
     * @param {number[]} pixel
     */
    follow(pixel) {
        const isNew = String(pixel) !== String(this.#pixel);
        this.#pixel = pixel;
        if (isNew) this.#tell();
        else this.#timer ||= window.setTimeout(() => this.#tell(), STORY_INTERVAL);
    }

    /** The picture goes back to its colours. */
    close() {
        this.#pixel = undefined;
        if (this.#shown) this.#show("");
    }

    /**
     * @template T
     * @param {(probe: Probe) => T} question
     */
    #ask(question) {
        const { bridge, isLent } = this.#painter;
        if (!bridge || isLent) return undefined;
        return this.#demo.ask((lesson) => {
            const probe = new Probe(bridge, () => this.#painter.draw(lesson));
            try {
                return question(probe);
            } catch (error) {
                if (typeof error !== "string") throw error;
                this.#story.textContent = `This picture can't be inspected. ${error}`;
                return undefined;
            } finally {
                probe.free();
            }
        });
    }

    #tell() {
        clearTimeout(this.#timer);
        this.#timer = 0;
        const pixel = this.#pixel;
        const story = pixel && this.#ask((probe) => probe.story(pixel));
        if (!story) return;
        this.#offer(story.values);
        // What the reader had unfolded, or had the focus on, stays so.
        const unfolded = [...this.#story.querySelectorAll("details[open] > summary")].map((it) => it.textContent);
        const focused = this.#story.querySelector(":focus")?.textContent;
        this.#story.replaceChildren(...storyElements(story));
        for (const control of /** @type {NodeListOf<HTMLElement>} */ (this.#story.querySelectorAll("summary, button"))) {
            if (unfolded.includes(control.textContent)) control.parentElement?.setAttribute("open", "");
            if (control.textContent === focused) control.focus({ preventScroll: true });
        }
        this.#markShown();

        const { width, height } = this.#demo.canvas;
        const triangle = story.fragment?.triangle;
        const points = triangle ? outlineOf(triangle).map(([x, y]) => [x, height - y]).join(" ") : "";
        this.#outline.setAttribute("viewBox", `0 0 ${width} ${height}`);
        this.#outline.replaceChildren(svgElement("polygon", { points }), svgElement("polygon", { points }));
    }

    /** @param {Declaration[]} values */
    #offer(values) {
        const isSame = String(values.map(keyOf)) === String(this.#values.map(keyOf)) && this.#choice.length > 0;
        this.#values = values;
        if (isSame) return;
        const groups = Object.entries({ in: "An input", local: "A variable of main", out: "An output" }).map(([storage, label]) => {
            const group = newElement("optgroup", { label });
            group.append(...values.filter((it) => it.storage === storage).map((it) => new Option(it.name, keyOf(it))));
            return group;
        });
        const shown = this.#choice.value;
        this.#choice.replaceChildren(new Option("its colours", ""), ...groups.filter((it) => it.hasChildNodes()));
        // An edit may have taken away what was shown.
        if (shown && !values.some((it) => keyOf(it) === shown)) this.#show("");
        else this.#choice.value = shown;
    }

    /** @param {string} key None for the picture's own colours. */
    #show(key) {
        const value = this.#values.find((it) => keyOf(it) === key);
        const range = value && this.#ask((probe) => probe.range(value));
        this.#shown = range && value;
        this.#choice.value = range ? key : "";
        this.#key.hidden = !range;
        this.#painter.view = undefined;
        if (value && range) {
            this.#scale.selectedIndex = SCALES.findIndex(([, suits]) => suits(range[0], range[1]));
            this.#key.replaceChildren(CHANNEL_KEYS[Math.min(widthOf(value.type), 3)], " ", this.#scale);
            this.#painter.view = (bridge, draw) => {
                try {
                    drawValue(bridge, draw, value, this.#scale.selectedIndex);
                } catch (error) {
                    // An edit that the inspector cannot follow must not stop the demo.
                    if (typeof error !== "string") throw error;
                    draw();
                }
            };
        }
        this.#markShown();
        this.#demo.paint();
    }

    #markShown() {
        for (const button of this.#story.querySelectorAll("button")) button.ariaPressed = String(button.dataset.shows === this.#choice.value);
    }
}

window.PixelInspector = PixelInspector;
