// Makes an element of the page match a new drawing. What has the focus, or is under a
// finger, has to stay the same element, so nothing is replaced that can be kept.
/* global Markup */
/* exported patch, equip */
"use strict";

const SVG = "http://www.w3.org/2000/svg";

/**
 * Returns what the node of `old` now shows.
 * @param {Markup} old
 * @param {Markup} next
 */
function patch(old, next) {
    if (old.source === next.source) return old;
    const { node } = old;
    next.node = node;
    if (node instanceof Element) {
        if (old.head !== next.head) patchAttributes(node, old.attributes, next.attributes);
        if (old.children.length + next.children.length > 0) {
            next.children = patchChildren(node, old.children, next.children);
        }
    } else if (node) {
        node.nodeValue = next.text;
    }
    return next;
}

/**
 * @param {Element} element
 * @param {Map<string, string>} old
 * @param {Map<string, string>} next
 */
function patchAttributes(element, old, next) {
    old.forEach((_, name) => next.has(name) || element.removeAttribute(name));
    next.forEach((value, name) => old.get(name) === value || element.setAttribute(name, value));
    if (next.has("data-label") && !old.has("data-label")) equip(element);
}

/**
 * @param {Element} parent
 * @param {Markup[]} kept
 * @param {Markup[]} wanted
 */
function patchChildren(parent, kept, wanted) {
    let at = 0;
    const shown = wanted.map((markup, n) => {
        const found = kept[at]?.source === markup.source ? at : heirOf(kept, at, wanted, n);
        if (found < 0) return insert(markup, parent, kept[at]?.node);
        while (at < found) kept[at++].node?.remove();
        const match = kept[at++];
        if (match.tag === markup.tag) return patch(match, markup);
        const fresh = insert(markup, parent, match.node);
        match.node?.remove();
        return fresh;
    });
    while (at < kept.length) kept[at++].node?.remove();
    return shown;
}

/**
 * Which of `kept`, from `at` on, becomes `wanted[n]`; -1 if it is new. A control is looked
 * for by name. Shapes that come or go must not shift all the later ones along.
 * @param {Markup[]} kept
 * @param {number} at
 * @param {Markup[]} wanted
 * @param {number} n
 */
function heirOf(kept, at, wanted, n) {
    const { name, tag, source } = wanted[n];
    if (name) return kept.findIndex((it, index) => index >= at && it.name === name);
    if (at === kept.length) return -1;
    const rival = kept[at].name;
    if (rival && wanted.slice(n).some((it) => it.name === rival)) return -1;
    const spare = kept.length - at - (wanted.length - n);
    if (spare < 0) {
        return kept[at].tag !== tag || kept[at].source === wanted[n - spare].source ? -1 : at;
    }
    let first = -1;
    for (let index = at; index <= at + spare && (index === at || !kept[index].name); index++) {
        if (kept[index].source === source) return index;
        if (first < 0 && kept[index].tag === tag) first = index;
    }
    return Math.max(first, at);
}

/**
 * @param {Markup} markup
 * @param {Element} parent
 * @param {Node} [before]
 */
function insert(markup, parent, before) {
    const { tag } = markup;
    const empty = new Markup(tag, "", "");
    const space = tag === "svg" ? SVG : parent.namespaceURI;
    empty.node = tag ? document.createElementNS(space, tag) : document.createTextNode("");
    patch(empty, markup);
    parent.insertBefore(empty.node, before ?? null);
    return markup;
}

/**
 * Opens an SVG control to the keyboard, which a still leaves out of the tab order.
 * @param {Element} control
 */
function equip(control) {
    const label = control.getAttribute("data-label") ?? "";
    const moves = control.hasAttribute("data-drag");
    control.setAttribute("tabindex", "0");
    // A screen reader passes arrow keys on only to an application.
    control.setAttribute("role", moves ? "application" : "button");
    control.setAttribute("aria-label", moves ? `${label}: use the arrow keys` : label);
}
