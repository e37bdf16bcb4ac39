// Shows a term's definition where it stands. Without this, a term links to the glossary.
/* global PAGE_NAME, newElement */
"use strict";

(() => {
    /** A pointer that rests or stays away for less than this is only passing. */
    const PAUSE = 300;
    const GAP = 8;

    const card = newElement("div", { className: "definition", id: "definition", role: "note" });
    /** @type {HTMLAnchorElement | undefined} The term that the card is for. */
    let term;
    /** Whether it was asked for, and so stays when the pointer leaves. */
    let isPinned = false;
    let timer = 0;
    /** @type {Promise<unknown> | undefined} */
    let loaded;

    function load() {
        return (loaded ??= new Promise((done) => {
            document.head.append(newElement("script", { src: "definitions.js", onload: done, onerror: done }));
        }));
    }

    function hide() {
        clearTimeout(timer);
        if (card.contains(document.activeElement)) term?.focus({ preventScroll: true });
        term?.setAttribute("aria-expanded", "false");
        term?.removeAttribute("aria-describedby");
        [term, isPinned] = [undefined, false];
        card.remove();
    }

    /**
     * @param {HTMLAnchorElement} link
     * @param {boolean} pins
     */
    async function show(link, pins) {
        hide();
        [term, isPinned] = [link, pins];
        await load();
        if (term !== link || isPinned !== pins) return;
        const entry = window.definitions?.[decodeURIComponent(link.hash.slice(1))];
        if (!entry) return pins ? location.assign(link.href) : hide();
        // The builder wrote this HTML, from the glossary.
        card.innerHTML = `<b>${entry[0]}</b>${entry[1]}`;
        const more = newElement("a", { href: link.href, textContent: "Glossary" });
        card.querySelector(".origin")?.append(" · ", more);
        // Tab passes by a card that only the focus has brought.
        card.querySelectorAll("a").forEach((it) => (it.tabIndex = pins ? 0 : -1));
        link.setAttribute("aria-expanded", "true");
        link.setAttribute("aria-describedby", card.id);
        link.after(card);
        card.showPopover();
        placeBeside(link.getBoundingClientRect());
    }

    /** @param {DOMRect} word */
    function placeBeside(word) {
        const { offsetWidth, offsetHeight } = card;
        const rightmost = document.documentElement.clientWidth - offsetWidth - GAP;
        const fitsBelow = word.bottom + 2 * GAP + offsetHeight < innerHeight;
        const top = fitsBelow ? word.bottom + GAP : Math.max(word.top - GAP - offsetHeight, GAP);
        card.style.left = `${scrollX + Math.max(Math.min(word.left, rightmost), GAP)}px`;
        card.style.top = `${scrollY + top}px`;
    }

    /** @param {() => void} action */
    function afterPause(action) {
        clearTimeout(timer);
        timer = window.setTimeout(() => isPinned || action(), PAUSE);
    }

    /** @param {HTMLAnchorElement} link */
    function enliven(link) {
        link.setAttribute("aria-expanded", "false");
        link.addEventListener("click", (event) => {
            if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
            event.preventDefault();
            if (term === link && isPinned) hide();
            else show(link, true);
        });
        link.addEventListener("focus", () => {
            if (term !== link && link.matches(":focus-visible")) show(link, false);
        });
        link.addEventListener("pointerenter", ({ pointerType }) => {
            if (pointerType === "mouse") afterPause(() => term === link || show(link, false));
        });
        link.addEventListener("pointerleave", () => afterPause(hide));
    }

    if (PAGE_NAME === "glossary" || !card.showPopover) return;
    card.popover = "manual";
    card.addEventListener("pointerenter", () => clearTimeout(timer));
    card.addEventListener("pointerleave", () => afterPause(hide));
    for (const link of document.querySelectorAll("a")) {
        if (link.matches('main [href^="glossary.html#"]')) enliven(link);
    }
    for (const type of ["pointerdown", "focusin"]) {
        addEventListener(type, ({ target }) => {
            const isInside = target instanceof Node && (term?.contains(target) || card.contains(target));
            if (term && !isInside) hide();
        });
    }
    addEventListener("keydown", ({ key }) => key === "Escape" && hide(), { capture: true });
    // A phone's address bar comes and goes, so a new size moves the card but does not close it.
    addEventListener("resize", () => term && placeBeside(term.getBoundingClientRect()));
})();
