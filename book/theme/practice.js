// Brings the questions of "Check yourself" to life.
/* global PAGE_NAME, SavedItem, distinct, judge, reportMisfits */
"use strict";

(() => {
    const LONGEST_REPLY = 200;

    /**
     * @param {HTMLFormElement} form
     * @param {string} [id] What it is saved under. The whole book on one page saves nothing.
     */
    function enliven(form, id) {
        /** @type {AnswerKey} */
        const key = JSON.parse(form.dataset.key ?? "");
        const inputs = [...form.querySelectorAll("input")];
        const reply = () => {
            return "choice" in key ? (key.labels[inputs.findIndex((it) => it.checked)] ?? "") : inputs[0].value;
        };
        /** @param {boolean} isChecked */
        const showVerdict = (isChecked) => {
            const verdict = isChecked ? judge(key, reply()) : undefined;
            form.dataset.verdict = verdict?.kind ?? "";
            form.querySelector(".verdict")?.replaceChildren(verdict?.words ?? "");
        };
        /** @param {Work} [work] */
        const restore = (work) => {
            const text = work?.text ?? "";
            if ("choice" in key) inputs.forEach((it, n) => (it.checked = key.labels[n] === text));
            else inputs[0].value = text;
            const fits = reply() === text;
            showVerdict(fits && Boolean(work?.verdict));
            return fits;
        };
        const saved = id === undefined ? undefined : new SavedItem("question", id, restore);
        /** @param {boolean} isChecked */
        const update = (isChecked) => {
            showVerdict(isChecked);
            const label = form.getAttribute("aria-label") ?? "";
            saved?.save({ label, text: reply(), verdict: form.dataset.verdict });
        };

        form.classList.add("live");
        // Or else the browser would restore a choice of its own.
        form.autocomplete = "off";
        form.querySelector("[type=text]")?.setAttribute("maxlength", `${LONGEST_REPLY}`);
        form.addEventListener("input", () => update(false));
        form.addEventListener("submit", (event) => {
            event.preventDefault();
            update(true);
            if (form.dataset.verdict === "right") form.querySelector("details")?.setAttribute("open", "");
        });
        // Otherwise mdBook would turn the page at an arrow key.
        form.addEventListener("keydown", (event) => event.stopPropagation());
    }

    const ids = distinct(window.questionIds[PAGE_NAME] ?? []);
    const forms = [...document.forms].filter((form) => form.matches(".question"));
    forms.forEach((form, n) => enliven(form, ids[n]));
    reportMisfits("question");
})();
