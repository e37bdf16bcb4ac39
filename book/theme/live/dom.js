// Small things that demos and figures both do to the page.
/* exported CLICK_REACH, SWIPE_REACH, reducedMotion, part, showFault, watchVisibility, arrowOf, followDrag */
"use strict";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** A press that moves less than this many CSS pixels is a click. */
const CLICK_REACH = 3;
/** By the time that a finger has moved this far, the browser knows whether it scrolls. */
const SWIPE_REACH = 16;

/**
 * An element that the builder always puts inside `root`.
 * @template {Element} T
 * @param {Element} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function part(root, selector, type) {
    const found = root.querySelector(selector);
    if (found instanceof type) return found;
    throw new Error(`the page has no ${selector}`);
}

/**
 * Puts a message under a demo or figure, or with no message takes it away.
 * @param {Element} root
 * @param {string} [message]
 */
function showFault(root, message) {
    if (root.nextElementSibling?.matches(".live-fault")) root.nextElementSibling.remove();
    if (message === undefined) return;
    const note = document.createElement("p");
    note.className = "live-fault";
    note.role = "alert";
    note.textContent = message;
    root.after(note);
}

/**
 * @param {Element} element
 * @param {(visible: boolean) => void} changed
 */
function watchVisibility(element, changed) {
    new IntersectionObserver((entries) => {
        changed(entries[entries.length - 1].isIntersecting);
    }).observe(element);
}

/**
 * The way that an arrow key points, with y down; ten times as far with Shift.
 * @param {KeyboardEvent} event
 * @returns {number[] | undefined}
 */
function arrowOf(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
    const ways = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
    const way = new Map(Object.entries(ways)).get(event.key);
    return way?.map((n) => n * (event.shiftKey ? 10 : 1));
}

/**
 * Follows a press to its end. Once it is clearly no click, `holder` captures the
 * pointer and `move` hears of each motion. Where a finger may scroll the page, its drag
 * has to start sideways.
 * @param {PointerEvent} press
 * @param {Element} holder
 * @param {(event: PointerEvent, dx: number, dy: number) => void} move
 * @param {(event: PointerEvent, dragged: boolean) => void} [end]
 * @param {boolean} [mayScroll]
 */
function followDrag(press, holder, move, end, mayScroll = false) {
    /** @type {(dx: number, dy: number) => boolean} */
    const isDrag = mayScroll && press.pointerType === "touch"
        ? (dx, dy) => Math.abs(dx) >= Math.max(SWIPE_REACH, Math.abs(dy))
        : (dx, dy) => Math.hypot(dx, dy) >= CLICK_REACH;
    const over = new AbortController();
    const options = { signal: over.signal };
    let dragged = false;
    /** @param {PointerEvent} event */
    const moved = (event) => {
        if (event.pointerId !== press.pointerId) return;
        const [dx, dy] = [event.pageX - press.pageX, event.pageY - press.pageY];
        if (!dragged && !isDrag(dx, dy)) return;
        if (!dragged) holder.setPointerCapture(press.pointerId);
        dragged = true;
        move(event, dx, dy);
    };
    /** @param {PointerEvent} event */
    const ended = (event) => {
        if (event.pointerId !== press.pointerId) return;
        over.abort();
        end?.(event, dragged);
    };
    addEventListener("pointermove", moved, options);
    addEventListener("pointerup", ended, options);
    addEventListener("pointercancel", ended, options);
}
