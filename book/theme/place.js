// Brings Back and a reload to the same paragraph. A browser remembers only a distance from
// the top, which is wrong once the live figures have taken their room.
"use strict";

(() => {
    /** Safari allows a hundred changes to the history in thirty seconds. */
    const SAVE_INTERVAL = 400;

    const page = document.documentElement;
    const blocks = [...document.querySelectorAll("main > *")];
    const folds = [...document.querySelectorAll("details")];

    function save() {
        const block = blocks.findIndex((it) => it.getBoundingClientRect().bottom > 0);
        if (block < 0) return;
        const { top } = blocks[block].getBoundingClientRect();
        const unfolded = folds.flatMap((it, n) => (it.open ? [n] : []));
        const place = { block, top, unfolded };
        if (JSON.stringify(place) !== JSON.stringify(history.state?.place)) {
            history.replaceState({ ...history.state, place }, "");
        }
    }

    function keepSaving() {
        let isWaiting = false;
        addEventListener("scroll", () => {
            if (isWaiting) return;
            isWaiting = true;
            save();
            setTimeout(() => {
                isWaiting = false;
                save();
            }, SAVE_INTERVAL);
        });
        for (const type of ["click", "keydown"]) addEventListener(type, save, { capture: true });
    }

    async function settled() {
        await new Promise((loaded) => addEventListener("load", loaded));
        await document.fonts.ready;
        if (page.dataset.live !== "loading") return;
        await new Promise((changed) => {
            new MutationObserver(changed).observe(page, { attributeFilter: ["data-live"] });
        });
    }

    /**
     * Holds the page at a place until it has its final shape, or the reader takes over.
     * @param {Place} place
     */
    async function restore({ block, top, unfolded }) {
        unfolded.forEach((n) => folds[n]?.setAttribute("open", ""));
        const go = () => scrollBy(0, (blocks[block]?.getBoundingClientRect().top ?? top) - top);
        const observer = new ResizeObserver(go);
        observer.observe(document.body);
        const readerActs = new Promise((acts) => {
            for (const type of ["wheel", "pointerdown", "keydown"]) {
                addEventListener(type, acts, { capture: true, once: true, passive: true });
            }
        });
        if (!(await Promise.race([settled(), readerActs]))) go();
        observer.disconnect();
    }

    if (window.savedPlace) restore(window.savedPlace).then(save).then(keepSaving);
    else keepSaving();
})();
