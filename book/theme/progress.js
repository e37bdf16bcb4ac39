// Tells the reader what is saved: in the sidebar, and over a page that has changed since.
/* global SavedItem, distinct, newElement, savedWork */
/* exported reportMisfits */
"use strict";

/**
 * Shows the saved work of one kind that this page has no place for. Call it once each
 * thing of that kind has its `SavedItem`.
 * @param {string} kind
 */
function reportMisfits(kind) {
    const notice = newElement("div", { className: "misfits", role: "note" });
    let listed = "";
    const update = () => {
        const keys = SavedItem.misfits(kind);
        if (String(keys) === listed) return;
        listed = String(keys);
        if (keys.length === 0) return notice.remove();
        const entries = keys.flatMap((key) => {
            const damaged = { label: "Damaged", text: savedWork.read(key) ?? "" };
            const { label, text } = savedWork.open(key) ?? damaged;
            return [newElement("dt", { textContent: label }), newElement("dd", { textContent: text })];
        });
        const list = newElement("dl");
        list.append(...entries);
        const discard = newElement("button", { type: "button", textContent: "Discard" });
        discard.addEventListener("click", () => savedWork.remove(keys));
        const words = "This page has no place now for some work that you saved. It is kept until you discard it.";
        notice.replaceChildren(newElement("p", { textContent: words }), list, discard);
        document.querySelector("main h1")?.after(notice);
    };
    update();
    for (const type of ["change", "save"]) savedWork.addEventListener(type, update);
}

(() => {
    /** @param {Element} link A page's entry in the sidebar. */
    function count(link) {
        const page = link.getAttribute("href")?.replace(/\.html$/, "") ?? "";
        const ids = distinct(window.questionIds[page] ?? []);
        const verdicts = ids.map((id) => savedWork.open(savedWork.key(page, "question", id))?.verdict);
        const right = verdicts.filter((it) => it === "right").length;
        const old = link.parentElement?.querySelector(".score");
        if (right === 0 && !verdicts.includes("wrong")) return old?.remove();
        const words = `${right} of ${ids.length} questions right`;
        const score = newElement("span", {
            className: right === ids.length ? "score full" : "score",
            textContent: `${right}/${ids.length}`,
            role: "img",
            ariaLabel: words,
            title: words,
        });
        // A drag saves at each frame, which must not have the sidebar laid out again.
        if (!old) link.after(score);
        else if (!old.isEqualNode(score)) old.replaceWith(score);
    }

    /** Firefox gives each file a storage of its own. */
    const isApart = location.protocol === "file:" && navigator.userAgent.includes("Firefox");
    const reach = isApart ? "on this page" : "in every chapter";
    const note = newElement("p");
    const clear = newElement("button", { type: "button", textContent: "Clear my work" });
    clear.addEventListener("click", () => {
        const question = `Clear your answers and your changes to figures and shaders, ${reach}?`;
        if (confirm(question)) savedWork.remove(savedWork.keys());
    });
    const footer = newElement("div", { className: "saved-work" });
    footer.append(note, clear);
    document.querySelector(".sidebar-scrollbox")?.append(footer);

    /** @param {string} links */
    function update(links) {
        document.querySelectorAll(`#mdbook-sidebar ${links}`).forEach(count);
        clear.hidden = savedWork.keys().length === 0;
        const words = savedWork.isKept
            ? `Your answers and figures are saved in this browser${isApart ? ", each page by itself" : ""}.`
            : "This browser will not save your work: its storage is off, or full.";
        if (note.textContent !== words) note.textContent = words;
    }
    const ALL = "a[href$='.html']";
    update(ALL);
    savedWork.addEventListener("change", () => update(ALL));
    savedWork.addEventListener("save", () => update(`${ALL}.active`));
})();
