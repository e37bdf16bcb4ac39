// Gives a demo the keyboard, and the buttons that stand in for it.
/* global part */
/* exported connectKeys, lendKeys */
"use strict";

const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
/** The controls that have their own use for those. */
const STEERED = "input, [data-drag]";

/** @param {LiveDemo} demo */
function connectKeys(demo) {
    const { canvas, root } = demo;
    const pad = part(root, ".demo-keys", HTMLElement);
    pad.classList.toggle("terse", document.querySelector(".keys") !== null);
    listenForKeys(demo, canvas);
    connectButtons(demo, pad, canvas);
    // mdBook would turn the page on an arrow, and search on an s.
    root.addEventListener("keydown", (event) => event.stopPropagation());
}

/**
 * Lets the reader move a demo while watching a figure that follows it.
 * @param {LiveDemo} demo
 * @param {HTMLElement} figure
 */
function lendKeys(demo, figure) {
    const remote = document.createElement("div");
    const [note, fold, summary] = ["div", "details", "summary"].map((tag) => document.createElement(tag));
    remote.className = "demo-remote demo-under";
    note.append("The demo's keys work in this figure too.");
    // With no keyboard, only a second pad can be on the screen with the figure.
    summary.append("Move the demo from here");
    fold.append(summary, part(demo.root, ".demo-keys", HTMLElement).cloneNode(true));
    remote.append(note, fold);
    figure.after(remote);
    [figure, remote].forEach((element) => demo.showsIn(element));
    listenForKeys(demo, figure);
    connectButtons(demo, remote, figure);
    // A slider or a picture keeps the arrows only for a reader who came to it by keyboard.
    figure.addEventListener("pointerup", () => {
        const wantsArrows = demo.ask((lesson) => ARROWS.some((code) => lesson.uses(code)));
        if (wantsArrows && figure.querySelector(`:is(${STEERED}):focus`)) {
            figure.focus({ preventScroll: true });
        }
    });
}

/**
 * @param {LiveDemo} demo
 * @param {HTMLElement} holder Keys count while the focus is on it or inside it.
 */
function listenForKeys(demo, holder) {
    const releaseAll = () => demo.ask((lesson) => lesson.releaseKeys());
    holder.addEventListener("keydown", (event) => {
        const focused = holder.querySelector(":focus") ?? holder;
        const steers = event.key.startsWith("Arrow") && focused.matches(STEERED);
        if (event.altKey || event.ctrlKey || event.metaKey) {
            // A shortcut swallows the release of the keys that were down.
            releaseAll();
        } else if (event.key === "Escape") {
            if (focused instanceof HTMLElement) focused.blur();
        } else if (!steers && demo.ask((lesson) => lesson.uses(event.code))) {
            event.preventDefault();
            event.stopPropagation();
            if (!event.repeat) demo.change((lesson) => lesson.keyDown(event.code));
        }
    });
    holder.addEventListener("keyup", ({ code }) => demo.ask((lesson) => lesson.keyUp(code)));
    holder.addEventListener("focusout", releaseAll);
}

/**
 * @param {LiveDemo} demo
 * @param {Element} pad
 * @param {HTMLElement} holder What takes the focus when a button is pressed.
 */
function connectButtons(demo, pad, holder) {
    const buttons = [...pad.querySelectorAll("button")];
    for (const button of buttons) {
        const key = button.dataset.key ?? "";
        const down = () => demo.change((lesson) => lesson.keyDown(key));
        const up = () => demo.ask((lesson) => lesson.keyUp(key));
        button.addEventListener("pointerdown", (event) => {
            if (event.button !== 0) return;
            holder.focus({ preventScroll: true });
            button.setPointerCapture(event.pointerId);
            down();
        });
        button.addEventListener("lostpointercapture", up);
        // A screen reader clicks with no pointer.
        button.addEventListener("click", (event) => {
            if (event.detail > 0) return;
            down();
            up();
        });
        // The first would take the focus from the picture; a long press brings the second.
        for (const type of ["mousedown", "contextmenu"]) {
            button.addEventListener(type, (event) => event.preventDefault());
        }
    }
    // Without the layout, the caps keep their US letters.
    navigator.keyboard?.getLayoutMap().then((layout) => relabel(buttons, layout), () => {});
}

/**
 * Keys are places, so each cap shows what the reader's own keyboard has there.
 * @param {HTMLElement[]} buttons
 * @param {Map<string, string>} layout
 */
function relabel(buttons, layout) {
    for (const button of buttons) {
        const letter = layout.get(`Key${button.dataset.key?.toUpperCase()}`);
        if (letter) button.querySelector("kbd")?.replaceChildren(letter);
    }
}
