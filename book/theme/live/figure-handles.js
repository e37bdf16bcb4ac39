// Which handle a press is meant for, when several lie under it.
/* exported handleAt */
"use strict";

/** @type {Element | undefined} */
let lastHandle;

/**
 * The nearest handle; of two in one place, the one that was put there last. With no
 * handle in reach, it is the picture that orbits, if there is one.
 * @param {PointerEvent} press
 */
function handleAt({ target, clientX, clientY }) {
    const top = target instanceof Element ? target.closest("[data-drag]") : null;
    if (!(top instanceof SVGGElement)) return top;
    /** @param {Element} handle */
    const distance = (handle) => {
        const { x, y, width, height } = handle.getBoundingClientRect();
        const pixels = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
        return pixels - (handle === lastHandle ? 1 : 0);
    };
    let nearest = top;
    for (const handle of top.ownerSVGElement?.querySelectorAll("g") ?? []) {
        if (handle.matches("[data-drag]") && distance(handle) < distance(nearest)) nearest = handle;
    }
    // The browser is about to focus the one on top.
    if (nearest !== top) setTimeout(() => nearest.focus({ preventScroll: true }));
    lastHandle = nearest;
    return nearest;
}
