// The front page's slider, which shows one stage of the harbour at a time. It needs no
// WebAssembly: without that, it goes through the stills.
"use strict";

for (const root of document.querySelectorAll(".harbour-stages")) {
    const slider = root.querySelector("input[type=range]");
    if (!(slider instanceof HTMLInputElement)) continue;
    const show = () => {
        root.querySelectorAll(".harbour-panel").forEach((panel, n) => {
            const isChosen = n === slider.valueAsNumber;
            panel.toggleAttribute("hidden", !isChosen);
            root.querySelectorAll(".harbour-ticks span")[n].classList.toggle("chosen", isChosen);
            if (isChosen) slider.setAttribute("aria-valuetext", panel.getAttribute("data-title") ?? "");
        });
    };
    slider.addEventListener("input", show);
    // The arrow keys are the slider's, and must not turn the page.
    slider.addEventListener("keydown", (event) => event.key.startsWith("Arrow") && event.stopPropagation());
    // Going back to the page may restore the slider after this script has run.
    addEventListener("pageshow", show);
    slider.parentElement?.removeAttribute("hidden");
    show();
}
