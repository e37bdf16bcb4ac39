// An editor for one shader. It knows nothing of lessons or of saved work.
/* global CodeMirror, NumberSlider, glslLanguage, newElement, tuning */
/* exported ShaderEditor, newButton */
"use strict";

/** Changes within so many milliseconds are passed on together. */
const CHANGE_DELAY = 15;
/** A line that is half typed is usually wrong, so a new error waits for a pause this long. */
const ERROR_DELAY = 400;
const LONGEST_SHADER = 50_000;

/** @type {ProblemEffect} */
const setProblem = CodeMirror.StateEffect.define();

/** The mark on a problem's line, which stays with that line as the text changes. */
const problemField = CodeMirror.StateField.define({
    create: () => CodeMirror.Decoration.none,
    update(marks, { changes, effects, newDoc }) {
        const effect = effects.find((it) => it.is(setProblem));
        if (!effect) return marks.map(changes);
        const { line, isNote } = effect.value ?? {};
        const mark = CodeMirror.Decoration.line({ class: isNote ? "shader-note-line" : "shader-error-line" });
        return CodeMirror.Decoration.set(line ? mark.range(newDoc.line(Math.min(line, newDoc.lines)).from) : []);
    },
    provide: (field) => CodeMirror.EditorView.decorations.from(field),
});

/**
 * Marks the lines that the original does not have.
 * @param {string} original
 */
function changedLines(original) {
    const { Decoration, EditorView } = CodeMirror;
    const [known, mark] = [new Set(original.split("\n")), Decoration.line({ class: "shader-changed-line" })];
    return EditorView.decorations.compute(["doc"], ({ doc }) => {
        const lines = Array.from({ length: doc.lines }, (_, n) => doc.line(n + 1));
        return Decoration.set(lines.filter(({ text }) => text.trim() && !known.has(text)).map(({ from }) => mark.range(from)));
    });
}

/**
 * @param {string} textContent
 * @param {() => unknown} act
 */
function newButton(textContent, act) {
    const button = newElement("button", { type: "button", textContent });
    button.addEventListener("click", act);
    return button;
}

/** A phone's keyboard covers the bottom of the page, where an editor's bar would stick. */
function followVisualViewport() {
    const fit = () => {
        const { offsetTop = 0, height = innerHeight, scale = 1 } = visualViewport ?? {};
        const [top, bottom] = scale > 1.01 ? [0, 0] : [offsetTop, Math.max(innerHeight - height - offsetTop, 0)];
        for (const it of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".bench, .shader-editor"))) {
            it.style.setProperty("--covered-top", `${Math.round(top)}px`);
            it.style.setProperty("--covered-bottom", `${Math.round(bottom)}px`);
        }
    };
    for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, fit);
}

class ShaderEditor {
    #view;
    #original;
    #onChange;
    #changeTimer = 0;
    #markTimer = 0;
    #typedAt = -Infinity;
    #slider = new NumberSlider();
    #message = newElement("div", { className: "shader-message", role: "status" });
    #bar = newElement("div", { className: "shader-bar" });
    #buttons;
    element = newElement("div", { className: "shader-editor" });
    /** The row of buttons, to which a caller may add. */
    tools = newElement("div", { className: "shader-tools" });

    static {
        followVisualViewport();
    }

    /**
     * @param {Element} parent
     * @param {object} options
     * @param {string} options.text
     * @param {string} options.original What "Back to the original" brings back.
     * @param {string} options.label What a screen reader calls it.
     * @param {(text: string) => void} options.onChange Hears of the reader's changes.
     * @param {() => number} [options.coveredTop] How many CSS pixels at the top of the window are hidden.
     */
    constructor(parent, { text, original, label, onChange, coveredTop = () => 0 }) {
        const cm = CodeMirror;
        this.#original = original;
        this.#onChange = onChange;
        this.coveredTop = coveredTop;
        const extensions = [
            tuning(),
            glslLanguage(),
            changedLines(original),
            problemField,
            cm.lineNumbers(),
            cm.highlightActiveLineGutter(),
            cm.highlightSpecialChars(),
            cm.history(),
            cm.indentOnInput(),
            cm.bracketMatching(),
            cm.keymap.of([...cm.historyKeymap, ...cm.defaultKeymap]),
            cm.EditorView.lineWrapping,
            cm.EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
            cm.EditorView.scrollMargins.of(() => ({ top: coveredTop() + 30, bottom: this.#bar.offsetHeight + 30 })),
            cm.EditorView.updateListener.of((update) => this.#updated(update)),
            cm.EditorState.changeFilter.of(({ newDoc, startState }) => this.#allows(newDoc.length, startState.doc.length)),
        ];
        parent.append(this.element);
        this.#view = new cm.EditorView({ doc: text, extensions, parent: this.element });
        this.#buttons = [
            newButton("Undo", () => cm.undo(this.#view)),
            newButton("Redo", () => cm.redo(this.#view)),
            newButton("Back to the original", () => this.#replace(original, "input.restore")),
        ];
        const hint = newElement("span", { className: "shader-hint", textContent: "Drag any number." });
        this.tools.append(...this.#buttons);
        this.tools.append(this.#slider.element, hint);
        this.#bar.append(this.#message, this.tools);
        this.element.append(this.#bar);
        // mdBook would turn the page on an arrow, and search on an s.
        this.element.addEventListener("keydown", (event) => event.stopPropagation());
        this.#showState();
    }

    get text() {
        return this.#view.state.doc.toString();
    }

    /** The reader can undo this, but `onChange` does not hear of it. */
    set text(text) {
        this.#replace(text);
    }

    /** Whether there is a change that `onChange` has yet to hear of. */
    get hasNews() {
        return this.#changeTimer !== 0;
    }

    /**
     * Puts the cursor in the editor.
     * @param {number} [line] Counted from 1.
     * @param {number} [column] Counted from 0. By default, where the line's code starts.
     */
    focus(line, column) {
        if (line) {
            const { from, length, text } = this.#view.state.doc.line(Math.min(line, this.#view.state.doc.lines));
            this.#view.dispatch({ selection: { anchor: from + Math.min(column ?? text.search(/\S|$/), length) } });
        }
        this.#view.focus();
    }

    /** How far down the window the cursor's line is. */
    get cursorTop() {
        return this.#view.documentTop + this.#view.lineBlockAt(this.#view.state.selection.main.head).top;
    }

    /**
     * Shows what is wrong, or that nothing is.
     * @param {Problem} [problem]
     */
    mark(problem) {
        clearTimeout(this.#markTimer);
        const wait = this.#typedAt + ERROR_DELAY - performance.now();
        if (problem && wait > 0) this.#markTimer = window.setTimeout(() => this.mark(problem), wait);
        else this.#show(problem);
    }

    /** @param {Problem} [problem] */
    #show(problem) {
        if (!problem && !this.#message.hasChildNodes()) return;
        this.#view.dispatch({ effects: setProblem.of(problem) });
        this.#message.replaceChildren();
        if (!problem) return;
        const { line, message, detail, isNote = false, action } = problem;
        this.#message.classList.toggle("is-note", isNote);
        const words = newElement("div");
        const reveal = () => {
            this.focus(line);
            this.#view.dispatch({ scrollIntoView: true });
        };
        if (line) words.append(Object.assign(newButton(`Line ${line}`, reveal), { className: "shader-line" }), " ");
        words.append(...message.split("`").map((textContent, n) => (n % 2 ? newElement("code", { textContent }) : textContent)));
        if (action) words.append(" ", newButton(...action));
        this.#message.append(words);
        if (detail) this.#message.append(newElement("div", { className: "shader-detail", textContent: detail }));
        // The bar has grown, and must not hide what the reader is typing.
        if (performance.now() - this.#typedAt < 5 * ERROR_DELAY && this.#view.hasFocus) this.#view.dispatch({ scrollIntoView: true });
    }

    /**
     * @param {number} length
     * @param {number} before
     */
    #allows(length, before) {
        if (length <= Math.max(LONGEST_SHADER, before)) return true;
        const message = `That wasn't put in: a shader here may have at most ${LONGEST_SHADER.toLocaleString("en")} characters.`;
        queueMicrotask(() => this.#show({ message }));
        return false;
    }

    /**
     * Changes only the stretch that differs, so that the cursor and the page stay put.
     * @param {string} text
     * @param {string} [userEvent]
     */
    #replace(text, userEvent) {
        const old = this.text;
        if (text === old) return;
        let [from, kept] = [0, 0];
        while (from < old.length && old[from] === text[from]) from++;
        while (kept < Math.min(old.length, text.length) - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
        const changes = { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
        this.#view.dispatch({ changes, userEvent, filter: false, annotations: CodeMirror.isolateHistory.of("full") });
    }

    /** @param {ViewUpdate} update */
    #updated({ docChanged, selectionSet, transactions }) {
        if (docChanged || selectionSet) this.#showState();
        const changes = transactions.filter((it) => it.docChanged && it.annotation(CodeMirror.Transaction.userEvent));
        if (changes.length === 0) return;
        if (changes.some((it) => it.isUserEvent("input.type") || it.isUserEvent("delete"))) this.#typedAt = performance.now();
        this.#changeTimer ||= window.setTimeout(() => {
            this.#changeTimer = 0;
            this.#onChange(this.text);
        }, CHANGE_DELAY);
    }

    #showState() {
        const { state } = this.#view;
        const useless = [!CodeMirror.undoDepth(state), !CodeMirror.redoDepth(state), this.text === this.#original];
        // A button that was disabled outright would drop the keyboard's focus.
        this.#buttons.forEach((button, n) => (button.ariaDisabled = String(useless[n])));
        this.#slider.follow(this.#view);
    }
}
