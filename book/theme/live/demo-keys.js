// Gives a demo the keyboard, and the buttons that stand in for it.
/* global CLICK_REACH, part */
/* exported connectKeys, lendKeys, pressKey */
"use strict";

const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
/** The controls that have their own use for those. */
const STEERED = "input, [data-drag]";
/** A finger that has rested on a button for so many milliseconds is not scrolling. */
const FINGER_REST = 150;

/** @param {LiveDemo} demo */
function connectKeys(demo) {
    const { canvas, root } = demo;
    const pad = part(root, ".demo-keys", HTMLElement);
    // The page's table of keys is for its chapter's demo alone.
    pad.classList.toggle("terse", document.querySelector(".keys") !== null && !root.closest(".harbour"));
    listenForKeys(demo, canvas);
    connectButtons(demo, pad, canvas);
    // mdBook would turn the page on an arrow, and search on an s.
    root.addEventListener("keydown", (event) => event.stopPropagation());
    catchStrayKeys(demo);
}

/**
 * A demo in full view answers a key that nothing else wants, and takes the focus. The keys
 * that scroll stay with the page.
 * @param {LiveDemo} demo
 */
function catchStrayKeys(demo) {
    document.documentElement.addEventListener("keydown", (event) => {
        const { top, bottom } = demo.canvas.getBoundingClientRect();
        const middle = (top + bottom) / 2;
        const isStray = event.target === document.body && !event.defaultPrevented;
        const isPlain = !(event.altKey || event.ctrlKey || event.metaKey);
        const scrolls = /^(ArrowUp|ArrowDown|Page|Space|Home|End)/.test(event.code);
        if (!isStray || !isPlain || scrolls || middle < 0 || middle > innerHeight) return;
        if (pressKey(demo, event)) demo.canvas.focus({ preventScroll: true });
    });
}

/**
 * Says whether the lesson has a use for the key.
 * @param {LiveDemo} demo
 * @param {KeyboardEvent} event
 */
function pressKey(demo, event) {
    if (!demo.ask((lesson) => lesson.uses(event.code))) return false;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return true;
    // The lesson's own start may not be the pose that the text describes.
    if (demo.ask((lesson) => lesson.resets(event.code))) demo.restart();
    else demo.change((lesson) => lesson.keyDown(event.code));
    return true;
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
        } else if (!steers) {
            pressKey(demo, event);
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
        whileHeld(button, up, () => {
            holder.focus({ preventScroll: true });
            down();
        });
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
 * A finger holds a button once it has rested there, or taps it by lifting. Until then it
 * may scroll the page instead.
 * @param {HTMLElement} button
 * @param {() => void} up
 * @param {() => void} down
 */
function whileHeld(button, up, down) {
    /** @type {{timer: number, since: PointerEvent} | undefined} */
    let waiting;
    const stopWaiting = () => {
        clearTimeout(waiting?.timer);
        waiting = undefined;
    };
    const hold = () => {
        stopWaiting();
        button.classList.add("held");
        down();
    };
    /** @param {PointerEvent} since */
    const wait = (since) => {
        stopWaiting();
        waiting = { timer: window.setTimeout(hold, FINGER_REST), since };
    };
    button.addEventListener("pointerdown", (event) => {
        if (event.button !== 0) return;
        button.setPointerCapture(event.pointerId);
        if (event.pointerType === "touch") wait(event);
        else hold();
    });
    button.addEventListener("pointermove", (event) => {
        if (waiting && Math.abs(event.clientY - waiting.since.clientY) > CLICK_REACH) wait(event);
    });
    button.addEventListener("pointerup", () => waiting && hold());
    button.addEventListener("lostpointercapture", () => {
        stopWaiting();
        button.classList.remove("held");
        up();
    });
    /** @param {TouchEvent} event */
    const stay = (event) => button.matches(".held") && event.cancelable && event.preventDefault();
    button.addEventListener("touchmove", stay, { passive: false });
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
