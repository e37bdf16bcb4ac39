// A slider that counts steps slides freely in the hand, but comes to rest only on a step.
/* global arrowOf, targetOf */
/* exported connectNotches */
"use strict";

/** @param {LiveFigure} figure */
function connectNotches(figure) {
    // A figure sets its slider's value as it redraws, after which a browser may see no change.
    for (const type of ["pointerup", "change"]) {
        figure.root.addEventListener(type, (event) => {
            const settle = targetOf(event, "[data-notched]")?.getAttribute("data-notched");
            if (settle) figure.send(`set ${settle}`);
        });
    }
    figure.root.addEventListener("keydown", (event) => {
        const [slider, arrow] = [targetOf(event, "[data-notched]"), arrowOf(event)];
        if (!(slider instanceof HTMLInputElement) || !arrow) return;
        event.preventDefault();
        const way = Math.sign(arrow[0] - arrow[1]);
        const next = (Math.floor(slider.valueAsNumber * way) + 1) * way;
        const within = Math.min(Math.max(next, 0), Number(slider.max));
        figure.send(`input ${slider.dataset.input} ${within}`);
    });
}
