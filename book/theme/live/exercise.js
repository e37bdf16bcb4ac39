// An exercise whose answer is a shader, written and checked in the page.
/* global ExerciseJudge, SavedItem, loadShaderEditor, newElement, part, reportMisfits, showFault */
/* exported connectExercises */
"use strict";

/** @type {Promise<ExerciseJudge> | undefined} */
let exerciseJudge;

/**
 * A saved answer runs only when the reader changes or checks it, so one that hangs the
 * graphics driver cannot hang the page again as it loads.
 */
class LiveExercise {
    #root;
    #name;
    #starter;
    #text;
    #saved;
    #opener;
    #report;
    /** @type {ShaderEditor | undefined} */
    #editor;

    /** @param {HTMLElement} root */
    constructor(root) {
        this.#root = root;
        this.#name = root.dataset.exercise ?? "";
        this.#starter = root.dataset.starter ?? "";
        this.#text = this.#starter;
        this.#opener = part(root, ".exercise-open", HTMLButtonElement);
        this.#report = part(root, ".exercise-report", HTMLElement);
        this.#saved = new SavedItem("exercise", this.#name, (work) => {
            this.#text = work?.text ?? this.#starter;
            if (this.#editor) this.#editor.text = this.#text;
            this.#opener.textContent = work ? "Open your answer" : "Do it here, in the page";
            this.#tell(work?.verdict === "right" ? "right" : "", work?.verdict === "right" ? "Your answer has passed." : "");
            return true;
        });
        this.#opener.addEventListener("click", () => this.#open());
        root.classList.add("live");
    }

    async #open() {
        let judge, tools;
        try {
            [judge, tools] = await Promise.all([(exerciseJudge ??= ExerciseJudge.load()), loadShaderEditor()]);
        } catch (error) {
            exerciseJudge = undefined;
            return showFault(this.#root, `${error}\nYou can still do this exercise on the command line. Any answer that you saved is kept.`);
        }
        if (this.#editor) return undefined;
        showFault(this.#root);
        this.#root.classList.add("open");
        const canvas = part(this.#root, "canvas", HTMLCanvasElement);
        /** @param {Refusal} refusal */
        const refuse = ({ complaint, message }) => {
            editor.mark(complaint ? tools.explainLog(complaint.log, editor.text) : { message });
        };
        const draw = () => {
            editor.mark();
            judge.draw(this.#name, editor.text, canvas, refuse);
        };
        const editor = new tools.ShaderEditor(part(this.#root, ".exercise-editor", HTMLElement), {
            text: this.#text,
            original: this.#starter,
            label: `Your shader for ${this.#name}`,
            onChange: () => {
                this.#keep("");
                draw();
            },
        });
        const check = newElement("button", { type: "button", className: "exercise-check", textContent: "Check" });
        check.addEventListener("click", () => {
            this.#keep("");
            draw();
            const verdict = judge.judge(this.#name, editor.text, (refusal) => {
                refuse(refusal);
                this.#tell("wrong", "Your shader can't be run yet. The editor says why.");
            });
            if (verdict) this.#showVerdict(verdict);
        });
        editor.tools.prepend(check);
        this.#editor = editor;
        judge.draw(this.#name, this.#starter, canvas, refuse);
        if (this.#text !== this.#starter) editor.mark({ message: "This is your saved answer. Change it, or press Check, to see its picture.", isNote: true });
        return editor.focus();
    }

    /** @param {CheckerVerdict} verdict */
    #showVerdict(verdict) {
        const { passed, words, picture } = verdict;
        verdict.free();
        this.#keep(passed ? "right" : "wrong");
        this.#tell(passed ? "right" : "wrong", words);
        if (!picture) return;
        const src = URL.createObjectURL(new Blob([picture], { type: "image/png" }));
        const image = newElement("img", { src, alt: "The case that failed: as expected, as yours draws it, and in red where they differ." });
        image.addEventListener("load", () => URL.revokeObjectURL(src));
        this.#report.append(image);
    }

    /**
     * Saves the editor's text.
     * @param {string} verdict
     */
    #keep(verdict) {
        this.#text = this.#editor?.text ?? this.#text;
        this.#saved.save({ label: this.#name, text: this.#text === this.#starter ? "" : this.#text, verdict });
        this.#tell("", "");
    }

    /**
     * @param {string} verdict
     * @param {string} words Paragraphs that were wrapped for a terminal, and indented rows.
     */
    #tell(verdict, words) {
        this.#root.dataset.verdict = verdict;
        const paragraphs = words.trim().split("\n\n").filter(Boolean);
        this.#report.replaceChildren(...paragraphs.map((text) => {
            const hasRows = text.includes("\n    ");
            return newElement("p", hasRows ? { className: "rows", textContent: text } : { textContent: text.replaceAll("\n", " ") });
        }));
    }
}

function connectExercises() {
    for (const root of document.querySelectorAll("[data-exercise]")) {
        if (root instanceof HTMLElement) new LiveExercise(root);
    }
    reportMisfits("exercise");
}
