// Keeps the reader's work in the browser's storage. docs/saved-work.md has the format.
/* global PAGE_NAME */
/* exported SavedItem, savedWork, distinct */
"use strict";

/**
 * What the reader has done to one thing: `text` is the work, and `label` says where it was.
 * @typedef {{label: string, text: string, [detail: string]: unknown}} Work
 */

/** What has gone from one page to another: the two pages, its kind, and how its ids start. */
const MOVED_WORK = [
    ["ch18", "ch18b", "question", "(0.8)"],
    ["ch18", "ch18b", "figure", "frustum-to-box?", "frustum-to-cube?", "depth-by-distance?"],
    ["ch24", "ch24b", "question", "(0.25, 0.25, 0.5)"],
    ["ch24", "ch24b", "figure", "corner-weights?", "z-fighting?", "screen-halfway?"],
    ["ch29", "ch13b", "figure", "dot-product?"],
];

/** The storage, which never throws. Announces "change" when anything in it may have. */
class SavedWork extends EventTarget {
    static #BOOK = "spaces-to-pixels/";
    static #VERSION = 1;
    /** Whether the last thing to be saved was. */
    isKept = true;

    constructor() {
        super();
        // A full storage refuses this too, and a missing one has a stand-in that forgets.
        const trial = `${SavedWork.#BOOK}trial`;
        this.write(trial, "yes");
        const { isKept } = this;
        this.write(trial, null);
        this.#followMoves();
        this.isKept = isKept;
        // Another tab has written, or did while this page waited for Back.
        addEventListener("storage", () => this.#announce());
        addEventListener("pageshow", ({ persisted }) => persisted && this.#announce());
    }

    #followMoves() {
        for (const [from, to, kind, ...ids] of MOVED_WORK) {
            for (const old of ids.flatMap((id) => this.keys(this.key(from, kind, id)))) {
                const key = old.replace(`/${from}/`, `/${to}/`);
                if (this.read(key) === null && this.write(key, this.read(old))) this.write(old, null);
            }
        }
    }

    #announce() {
        this.dispatchEvent(new Event("change"));
    }

    /** @type {(page: string, kind: string, id?: string) => string} */
    key(page, kind, id = "") {
        return `${SavedWork.#BOOK}${SavedWork.#VERSION}/${page}/${kind}/${id}`;
    }

    /** Those that start so; by default, all of the book's. */
    keys(start = SavedWork.#BOOK) {
        try {
            return Object.keys(localStorage).filter((key) => key.startsWith(start)).sort();
        } catch {
            return [];
        }
    }

    /** @param {string} key */
    read(key) {
        try {
            return localStorage.getItem(key);
        } catch {
            return null;
        }
    }

    /**
     * @param {string} key
     * @returns {Work | undefined} Nothing if it is absent or damaged.
     */
    open(key) {
        try {
            const work = JSON.parse(this.read(key) ?? "");
            return typeof work.label === "string" && typeof work.text === "string" ? work : undefined;
        } catch {
            return undefined;
        }
    }

    /**
     * Says whether it was done.
     * @param {string} key
     * @param {string | null} value Null removes it.
     */
    write(key, value) {
        try {
            if (value === null) localStorage.removeItem(key);
            else localStorage.setItem(key, value);
            this.isKept = this.read(key) === value;
        } catch {
            this.isKept = false;
        }
        return this.isKept;
    }

    /** @param {string[]} keys */
    remove(keys) {
        keys.forEach((key) => this.write(key, null));
        this.#announce();
    }
}

const savedWork = new SavedWork();

/**
 * One question or figure of this page. Each has a key of its own, so that two tabs never
 * write over each other's other work.
 */
class SavedItem {
    /** @type {Map<string, SavedItem>} */
    static #all = new Map();
    #key;
    #show;
    /** @type {string | null} What the storage last held. */
    #seen = null;
    #fits = true;

    /**
     * The keys of this page's work of one kind that nothing shows.
     * @param {string} kind
     */
    static misfits(kind) {
        return savedWork.keys(savedWork.key(PAGE_NAME, kind)).filter((key) => {
            const item = SavedItem.#all.get(key);
            return !item || !item.#fits;
        });
    }

    /**
     * @param {string} kind
     * @param {string} id
     * @param {(work?: Work) => boolean} show Puts saved work in the page and says whether it
     *     fits. With none, it starts afresh.
     */
    constructor(kind, id, show) {
        this.#key = savedWork.key(PAGE_NAME, kind, id);
        this.#show = show;
        SavedItem.#all.set(this.#key, this);
        this.#follow();
        savedWork.addEventListener("change", () => this.#follow());
    }

    get isEmpty() {
        return this.#seen === null;
    }

    #follow() {
        const value = savedWork.read(this.#key);
        if (value === this.#seen) return;
        this.#seen = value;
        const work = savedWork.open(this.#key);
        this.#fits = (value === null || work !== undefined) && this.#show(work);
    }

    /**
     * Says whether it is kept.
     * @param {Work} work With no text, it is removed.
     */
    save(work) {
        // What could not be shown stays until the reader discards it.
        this.#fits ||= savedWork.write(`${this.#key}#aside-${Date.now()}`, this.#seen);
        const value = work.text ? JSON.stringify(work) : null;
        const isKept = this.#fits && savedWork.write(this.#key, value);
        if (isKept) this.#seen = value;
        savedWork.dispatchEvent(new Event("save"));
        return isKept;
    }
}

/**
 * Ids, with `#2` and so on after any that repeat.
 * @param {string[]} ids
 */
function distinct(ids) {
    return ids.map((id, n) => {
        const earlier = ids.slice(0, n).filter((it) => it === id).length;
        return earlier ? `${id}#${earlier + 1}` : id;
    });
}
