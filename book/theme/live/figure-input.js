// Turns what the reader does to a figure into the events of docs/figures.md.
/* global arrowOf, followDrag, handleAt, part */
/* exported connectFigure, targetOf */
"use strict";

/** @param {LiveFigure} figure */
function connectFigure(figure) {
    const { root } = figure;
    let pressed = false;
    let dragged = false;
    spareScrolledSliders(root);

    root.addEventListener("click", (event) => {
        const control = targetOf(event, "[data-set]");
        if (control && !(dragged && event.detail > 0)) press(figure, control);
    });

    root.addEventListener("input", ({ target }) => {
        if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) {
            figure.send(`input ${target.dataset.input} ${target.value}`);
        }
    });

    root.addEventListener("keydown", (event) => {
        const way = arrowOf(event);
        const handle = targetOf(event, "[data-drag]");
        const node = targetOf(event, "svg [data-set]");
        // mdBook would turn the page.
        if (way) event.stopPropagation();
        if (way && handle) {
            event.preventDefault();
            figure.send(`key ${way.join(" ")} ${handle.getAttribute("data-drag")}`);
        } else if (node && [" ", "Enter"].includes(event.key)) {
            event.preventDefault();
            press(figure, node);
        } else if (event.key === "Escape" && event.target instanceof SVGElement) {
            event.target.blur();
        }
    });

    root.addEventListener("pointerdown", (event) => {
        dragged = false;
        const handle = handleAt(event);
        const matrix = handle?.closest("svg")?.getScreenCTM();
        if (!handle || !matrix || event.button !== 0 || !event.isPrimary) return;
        const token = handle.getAttribute("data-drag");
        // A finger must be able to scroll past a whole picture that orbits.
        pressed = !(handle instanceof SVGSVGElement);
        /** @type {Parameters<typeof followDrag>[2]} */
        const move = (_, dx, dy) => {
            dragged = true;
            figure.send(`drag ${dx / matrix.a} ${dy / matrix.d} ${token}`);
        };
        followDrag(event, root, move, () => (pressed = false), !pressed);
    });
    // Safari heeds no `touch-action` inside an SVG.
    root.addEventListener("touchmove", (event) => pressed && event.preventDefault(), {
        passive: false,
    });
}

/**
 * A browser moves a slider to a finger before it knows whether that will scroll the page.
 * This holds the move back until the finger goes sideways, or lifts.
 * @param {HTMLElement} root
 */
function spareScrolledSliders(root) {
    root.addEventListener("pointerdown", (press) => {
        const slider = press.target;
        if (press.pointerType !== "touch" || !(slider instanceof HTMLInputElement)) return;
        const [before, holding] = [slider.value, new AbortController()];
        let wanted = before;
        /** @param {Event} event */
        const holdBack = (event) => {
            event.stopPropagation();
            if (event.type === "input") [wanted, slider.value] = [slider.value, before];
        };
        const letThrough = () => {
            if (holding.signal.aborted) return;
            holding.abort();
            slider.value = wanted;
            if (wanted !== before) slider.dispatchEvent(new Event("input", { bubbles: true }));
        };
        const { signal } = holding;
        for (const type of ["input", "change"]) slider.addEventListener(type, holdBack, { signal });
        // A scroll cancels the pointer, but the slider hears of the touch until it ends.
        for (const type of ["touchend", "touchcancel"]) {
            slider.addEventListener(type, () => setTimeout(() => holding.abort()), { signal });
        }
        /** @type {Parameters<typeof followDrag>[3]} */
        const end = ({ type }, dragged) => {
            if (type !== "pointerup" || dragged) return;
            letThrough();
            slider.dispatchEvent(new Event("change", { bubbles: true }));
        };
        followDrag(press, slider, letThrough, end, true);
    });
}

/**
 * @param {Event} event
 * @param {string} selector
 */
function targetOf({ target }, selector) {
    return target instanceof Element ? target.closest(selector) : null;
}

/**
 * @param {LiveFigure} figure
 * @param {Element} control
 */
function press(figure, control) {
    if (control.getAttribute("aria-disabled") === "true") return;
    const next = control.getAttribute("data-focus");
    figure.send(`set ${control.getAttribute("data-set")}`);
    if (next) part(figure.root, `[aria-label="${CSS.escape(next)}"]`, HTMLElement).focus();
}
