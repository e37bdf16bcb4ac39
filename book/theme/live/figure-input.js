// Turns what the reader does to a figure into the events of docs/figures.md.
/* global arrowOf, followDrag, handleAt, part */
/* exported connectFigure, targetOf */
"use strict";

/** @param {LiveFigure} figure */
function connectFigure(figure) {
    const { root } = figure;
    let pressed = false;
    let dragged = false;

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
        followDrag(event, root, move, () => (pressed = false));
    });
    // Safari heeds no `touch-action` inside an SVG.
    root.addEventListener("touchmove", (event) => pressed && event.preventDefault(), {
        passive: false,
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
