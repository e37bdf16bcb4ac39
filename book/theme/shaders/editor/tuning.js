// Lets the reader drag a number, or pick a colour, where it stands in the text.
/* global CodeMirror, colorToHex, colorsIn, followDrag, newElement, numbersIn, sliderRange, writeColor, writeNumber */
/* exported NumberSlider, tuning */
"use strict";

/** How many CSS pixels of a drag change an integer by one. A float takes a step at each. */
const PIXELS_PER_WHOLE = 12;

/**
 * Returns a way to write over a stretch of the text again and again, all undone in one go.
 * @param {EditorView} view
 * @param {{from: number, to: number}} stretch
 */
function rewriter(view, { from, to }) {
    const { Transaction, isolateHistory } = CodeMirror;
    // The history joins changes that are made at one time.
    const time = Transaction.time.of(Date.now());
    let annotations = [time, isolateHistory.of("before")];
    return (/** @type {string} */ insert) => {
        if (insert === view.state.sliceDoc(from, to)) return;
        const selection = { anchor: from + insert.length };
        view.dispatch({ changes: { from, to, insert }, selection, annotations, userEvent: "input.type.tune" });
        [to, annotations] = [from + insert.length, /** @type {typeof annotations} */ ([time])];
    };
}

/**
 * Likewise, for the values of a number.
 * @param {EditorView} view
 * @param {NumberLiteral} literal
 */
function numberRewriter(view, literal) {
    const [write, before] = [rewriter(view, literal), view.state.sliceDoc(literal.from - 1, literal.from)];
    return (/** @type {number} */ value) => write(writeNumber(literal, value, before));
}

/**
 * @param {EditorState} state
 * @param {number} at
 */
function numberAt(state, at = state.selection.main.head) {
    return state.field(literalsField).numbers.find(({ from, to }) => from <= at && at <= to);
}

/** A colour's picker, in front of its numbers. */
class Swatch extends CodeMirror.WidgetType {
    /** @param {string} hex */
    constructor(hex) {
        super();
        this.hex = hex;
    }

    /** @param {Swatch} other */
    eq(other) {
        return other.hex === this.hex;
    }

    /** @param {EditorView} view */
    toDOM(view) {
        const input = newElement("input", { type: "color", value: this.hex, className: "shader-swatch", ariaLabel: "Pick this colour" });
        /** @type {((text: string) => void) | undefined} */
        let write;
        input.addEventListener("input", () => {
            const color = view.state.field(literalsField).colors.find((it) => it.start === view.posAtDOM(input));
            if (color) (write ??= rewriter(view, color))(writeColor(color, input.value));
        });
        for (const type of ["change", "click", "blur"]) input.addEventListener(type, () => (write = undefined));
        return input;
    }

    /**
     * A new element would close the picker.
     * @param {HTMLElement} input
     */
    updateDOM(input) {
        if (input instanceof HTMLInputElement && input !== document.activeElement) input.value = this.hex;
        return true;
    }
}

/** @param {EditorState} state */
function findLiterals({ doc }) {
    const { Decoration } = CodeMirror;
    const [numbers, colors] = [numbersIn(doc.toString()), colorsIn(doc.toString())];
    const mark = Decoration.mark({ class: "shader-number" });
    const decorations = Decoration.set([
        ...numbers.map(({ from, to }) => mark.range(from, to)),
        ...colors.map((color) => Decoration.widget({ widget: new Swatch(colorToHex(color)), side: -1 }).range(color.start)),
    ], true);
    return { numbers, colors, decorations };
}

const literalsField = CodeMirror.StateField.define({
    create: findLiterals,
    update: (literals, { docChanged, state }) => (docChanged ? findLiterals(state) : literals),
    provide: (field) => CodeMirror.EditorView.decorations.from(field, (it) => it.decorations),
});

function tuning() {
    const { EditorView, keymap } = CodeMirror;
    /** @param {Event} event */
    const markOf = ({ target }) => (target instanceof Element ? target.closest(".shader-number") : null);
    const dragging = EditorView.domEventHandlers({
        pointerdown(press, view) {
            const mark = markOf(press);
            const literal = mark && numberAt(view.state, view.posAtDOM(mark));
            if (!literal || press.button !== 0 || press.shiftKey) return;
            const write = numberRewriter(view, literal);
            /** @type {Parameters<typeof followDrag>[2]} */
            const move = (_, dx) => write(literal.value + literal.step * Math.round(literal.isWhole ? dx / PIXELS_PER_WHOLE : dx));
            followDrag(press, view.dom, move, (event, dragged) => {
                if (press.pointerType === "touch") return;
                if (!dragged) view.dispatch({ selection: { anchor: view.posAtCoords(event) ?? literal.to } });
                view.focus();
            }, true);
        },
        // Otherwise a drag would select as well.
        mousedown: (press) => Boolean(markOf(press)) && press.button === 0 && press.detail < 2 && !press.shiftKey
            && matchMedia("(hover: hover)").matches,
        dblclick(event, view) {
            const mark = markOf(event);
            const literal = mark && numberAt(view.state, view.posAtDOM(mark));
            if (literal) view.dispatch({ selection: { anchor: literal.from, head: literal.to } });
        },
    });
    /** @param {number} steps */
    const nudge = (steps) => (/** @type {EditorView} */ view) => {
        const literal = numberAt(view.state);
        if (literal) numberRewriter(view, literal)(literal.value + steps * literal.step);
        return Boolean(literal);
    };
    const keys = [{ key: "Alt-ArrowUp", run: nudge(1), shift: nudge(10) }, { key: "Alt-ArrowDown", run: nudge(-1), shift: nudge(-10) }];
    return [literalsField, dragging, keymap.of(keys)];
}

/** A slider for the number at the cursor, which suits a finger or a keyboard. */
class NumberSlider {
    element = newElement("input", { type: "range", className: "shader-slider", ariaLabel: "The number at the cursor", hidden: true });
    /** @type {((value: number) => void) | undefined} */
    #write;
    #isWriting = false;

    constructor() {
        this.element.addEventListener("input", () => {
            this.#isWriting = true;
            this.#write?.(this.element.valueAsNumber);
            this.#isWriting = false;
        });
    }

    /** @param {EditorView} view */
    follow(view) {
        // Its own changes must not move its ends.
        if (this.#isWriting) return;
        const literal = numberAt(view.state);
        this.element.hidden = !literal;
        this.#write = literal && numberRewriter(view, literal);
        if (literal) Object.assign(this.element, sliderRange(literal), { value: String(literal.value) });
    }
}
