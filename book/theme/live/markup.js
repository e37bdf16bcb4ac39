// Reads a figure's HTML as a tree of strings, which `patch` compares with the last one. A
// browser's parser would make every element again in each frame, at several times the cost.
// It reads only what crates/figures writes: closed tags, and values in double quotes.
/* exported Markup */
"use strict";

/** An element or a run of text, and the node of the page that shows it. */
class Markup {
    static #VOID = new Set(["br", "wbr", "input"]);
    /** @type {Record<string, string>} */
    static #ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#10;": "\n" };

    /** @type {Markup[]} */
    children = [];
    /** @type {ChildNode | undefined} */
    node;
    /** @type {Map<string, string> | undefined} */
    #attributes;

    /**
     * @param {string} tag Empty for text.
     * @param {string} head What stands between the tag's name and its `>`.
     * @param {string} source All of it, as written.
     */
    constructor(tag, head, source) {
        this.tag = tag;
        this.head = head;
        this.source = source;
    }

    /** @param {string} html One element. */
    static read(html) {
        const open = [new Markup("", "", "")];
        const starts = [0];
        const tokens = /<(\/?)(\w+)([^>]*)>|[^<]+/g;
        for (let token = tokens.exec(html); token; token = tokens.exec(html)) {
            const parent = open[open.length - 1];
            if (token[1]) {
                parent.source = html.slice(starts.pop(), tokens.lastIndex);
                open.pop();
                continue;
            }
            const markup = new Markup(token[2] ?? "", token[3] ?? "", token[0]);
            parent.children.push(markup);
            if (!markup.tag || markup.head.endsWith("/") || Markup.#VOID.has(markup.tag)) continue;
            open.push(markup);
            starts.push(token.index);
        }
        return open[0].children[0];
    }

    /**
     * What is in the page already.
     * @param {ChildNode} node
     * @returns {Markup}
     */
    static of(node) {
        const element = node instanceof Element ? node : undefined;
        // No drawing is written so, and so the first looks at every node.
        const markup = new Markup(element?.localName ?? "", "?", "");
        markup.#attributes = new Map([...(element?.attributes ?? [])].map((it) => [it.name, it.value]));
        markup.children = [...node.childNodes].map(Markup.of);
        markup.node = node;
        return markup;
    }

    /** @param {string} text */
    static #unescape(text) {
        return text.includes("&") ? text.replace(/&#?\w+;/g, (it) => Markup.#ENTITIES[it] ?? it) : text;
    }

    get text() {
        return Markup.#unescape(this.source);
    }

    get attributes() {
        if (this.#attributes) return this.#attributes;
        this.#attributes = new Map();
        const pairs = /([\w-]+)(?:="([^"]*)")?/g;
        for (let pair = pairs.exec(this.head); pair; pair = pairs.exec(this.head)) {
            this.#attributes.set(pair[1], Markup.#unescape(pair[2] ?? ""));
        }
        return this.#attributes;
    }

    /**
     * Takes note that the page has dropped an attribute, so that a drawing can put it back.
     * @param {string} name
     */
    forget(name) {
        this.attributes.delete(name);
        [this.head, this.source] = ["?", ""];
    }

    /**
     * What a control is known by from one drawing to the next. Anything else has no name.
     * @returns {string}
     */
    get name() {
        if (this.tag === "label") return this.children.find((it) => it.tag === "input")?.name ?? "";
        if (!/^\?|"fig-controls"| data-(input|label)=/.test(this.head)) return "";
        const { attributes } = this;
        if (attributes.get("class") === "fig-controls") return "controls";
        return attributes.get("data-input") ?? attributes.get("data-label") ?? "";
    }
}
