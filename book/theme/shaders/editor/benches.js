// Turns a page's shader listings into editors, each beside a picture.
/* global EditedLesson, ShaderEditor, ShaderFile, distinct, newButton, part, reportMisfits */
/* exported ShaderBenches */
"use strict";

/**
 * The line and column of a listing at which a click fell.
 * @param {MouseEvent} click
 * @returns {[HTMLElement | undefined, number?]}
 */
function placeOf({ target, clientX }) {
    const line = target instanceof Element ? target.closest("[data-line]") : null;
    if (!(line instanceof HTMLElement)) return [undefined];
    const text = document.createRange();
    text.selectNodeContents(line);
    const { left, width } = text.getBoundingClientRect();
    const length = (line.textContent ?? "").trimEnd().length;
    return [line, width ? Math.max(Math.round(((clientX - left) / width) * length), 0) : 0];
}

/** One listing, with the editor and the demo that it gets when it is first opened. */
class Bench {
    #lesson;
    #findDemo;
    /** @type {{editor: ShaderEditor, demo: LiveDemo} | undefined} */
    #parts;

    /**
     * @param {HTMLElement} root
     * @param {ShaderFile} file
     * @param {EditedLesson} lesson
     * @param {() => LiveDemo} findDemo
     */
    constructor(root, file, lesson, findDemo) {
        this.root = root;
        this.file = file;
        this.#lesson = lesson;
        this.#findDemo = findDemo;
        file.addEventListener("change", () => this.follow());
        this.follow();
    }

    get isOpen() {
        return this.root.matches(".is-open");
    }

    /** What its file remembers it by. */
    get place() {
        return this.root.closest("figure")?.dataset.region ?? "";
    }

    open() {
        this.root.classList.add("is-open");
        this.#parts ??= this.#build();
        this.follow();
        return this.#parts;
    }

    /** Shows the file as it stands. */
    follow() {
        this.root.classList.toggle("is-edited", this.file.isEdited);
        const editor = this.#parts?.editor;
        // The editor may have keys that it has not yet passed on.
        if (editor && !editor.hasNews) editor.text = this.file.text;
        editor?.mark(this.file.problem);
    }

    #build() {
        const { root, file } = this;
        const demo = this.#findDemo();
        /** @type {ShaderEditor} */
        const editor = new ShaderEditor(part(root, ".bench-code", HTMLElement), {
            text: file.text,
            original: file.original,
            label: `The shader ${file.name}`,
            onChange: (text) => {
                file.place = this.place;
                this.#lesson.edit(file, text, demo);
            },
            coveredTop: () => {
                const [picture, code] = [demo.root, editor.element].map((it) => it.getBoundingClientRect());
                return picture.left < code.right ? picture.height + 50 : 50;
            },
        });
        const close = () => {
            root.classList.remove("is-open");
            part(root, ".bench-open", HTMLElement).focus();
        };
        editor.tools.append(Object.assign(newButton("Close", close), { className: "bench-close" }));
        return { editor, demo };
    }
}

class ShaderBenches {
    /** @type {Bench[]} */
    #benches;

    /**
     * Opens a listing of each file that has saved edits.
     * @param {HTMLElement[]} roots
     * @param {LiveDemo[]} demos Those that are running.
     * @param {(root: HTMLElement) => LiveDemo} start
     */
    constructor(roots, demos, start) {
        const firsts = roots.filter((root, n) => roots.findIndex((it) => it.dataset.path === root.dataset.path) === n);
        const ids = distinct(firsts.map((root) => root.dataset.shader ?? ""));
        /** @type {Map<string, EditedLesson>} */
        const lessons = new Map();
        this.#benches = firsts.flatMap((first, n) => {
            const { shader: name = "", path = "", source: original = "", lesson: lessonName = "" } = first.dataset;
            const lesson = lessons.get(lessonName) ?? new EditedLesson();
            lessons.set(lessonName, lesson);
            const file = new ShaderFile({ id: ids[n], name, path, original }, () => this.#show(file, lesson, false));
            lesson.files.push(file);
            return roots.filter((root) => root.dataset.path === path).map((root) => new Bench(root, file, lesson, () => {
                const running = demos.find((demo) => root.contains(demo.root));
                if (running) return running;
                root.append(part(root, "template", HTMLTemplateElement).content);
                const demo = start(part(root, ".live-demo", HTMLElement));
                lesson.add(demo);
                return demo;
            }));
        });
        for (const demo of demos) lessons.get(demo.root.dataset.chapter ?? "")?.add(demo);
        for (const lesson of lessons.values()) {
            lesson.files.filter((file) => file.isEdited).forEach((file) => this.#show(file, lesson, true));
        }
        reportMisfits("shader");
    }

    /**
     * Runs a file that has come from the saved work, beside the listing where it was edited.
     * @param {ShaderFile} file
     * @param {EditedLesson} lesson
     * @param {boolean} saves
     */
    #show(file, lesson, saves) {
        const own = this.#benches.filter((it) => it.file === file);
        const bench = own.find((it) => it.isOpen) ?? own.find((it) => it.place === file.place) ?? own[0];
        lesson.run(bench.open().demo, file, saves);
    }

    /**
     * Opens the editor with its cursor on the line that was clicked, which stays where it was.
     * @param {HTMLElement} root
     * @param {MouseEvent} [click]
     */
    open(root, click) {
        const [clicked, column] = click ? placeOf(click) : [];
        const line = clicked ?? part(root, "[data-line]", HTMLElement);
        const { top } = line.getBoundingClientRect();
        const bench = this.#benches.find((it) => it.root === root);
        if (!bench || bench.isOpen) return;
        const { editor } = bench.open();
        editor.focus(Number(line.dataset.line), column);
        scrollBy({ top: editor.cursorTop - Math.min(Math.max(top, editor.coveredTop() + 30), innerHeight - 120), behavior: "instant" });
    }
}
