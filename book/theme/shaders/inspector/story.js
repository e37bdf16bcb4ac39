// A pixel's story, as the elements of a panel.
/* global GL, keyOf, newElement */
/* exported storyElements, svgElement */
"use strict";

const CORNER_NAMES = ["A", "B", "C"];

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function holding(tag, className, ...children) {
    const element = newElement(tag);
    if (className) element.className = className;
    element.append(...children);
    return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function svgElement(tag, attributes, ...children) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    element.append(...children);
    return element;
}

/**
 * @param {string} type
 * @param {number[] | undefined} numbers
 */
function valueText(type, numbers) {
    if (!numbers) return "main returned early";
    if (type.includes("sampler")) return `texture unit ${numbers[0]}`;
    const words = numbers.map((n) => {
        if (type.startsWith("b")) return String(n !== 0);
        return (/^[iu]/.test(type) ? String(n) : n.toFixed(3).replace(/^-(?=0\.000$)/, "")).replace("-", "−");
    });
    const rows = Number(type.match(/^mat(?:\dx)?(\d)/)?.[1]);
    if (rows) return Array.from({ length: rows }, (_, row) => words.filter((_, n) => n % rows === row).map((it) => it.padStart(6)).join(" ")).join("\n");
    return words.length > 1 ? `(${words.join(", ")})` : words[0];
}

/** @param {number[]} levels From 0 to 255. */
function swatch(levels) {
    const patch = holding("span", "pixel-swatch");
    patch.style.background = `rgb(${levels.slice(0, 3).join(" ")})`;
    return patch;
}

/**
 * @param {Node | string} name
 * @param {(Node | string)[]} value
 */
function valueRow(name, ...value) {
    return holding("div", "pixel-row", holding("span", "pixel-name", name), " ", holding("span", "pixel-value", ...value));
}

/**
 * A value's row. Its name is the button that shows it as a picture.
 * @param {Value} value
 */
function showableRow(value) {
    const button = newElement("button", { type: "button", textContent: value.name, title: `Show ${value.name} as a picture` });
    button.dataset.shows = keyOf(value);
    return valueRow(button, valueText(value.type, value.numbers));
}

/**
 * The triangle enlarged, with the pixel's place in it. It has its shape on the screen, unless
 * a corner is behind the camera.
 * @param {Triangle} triangle
 */
function triangleDiagram({ corners, weights, viewport }) {
    const isInFront = corners.every(({ clip }) => clip[3] > 0);
    const seen = corners.map(({ clip: [x, y, , w] }, n) => (isInFront ? [(viewport[2] * x) / w, (-viewport[3] * y) / w] : [[0, 7], [8, 7], [4, 0]][n]));
    const [lows, highs] = [Math.min, Math.max].map((end) => [0, 1].map((n) => end(...seen.map((it) => it[n]))));
    const side = Math.max(highs[0] - lows[0], highs[1] - lows[1]);
    const points = seen.map((point) => point.map((at, n) => 48 + (64 * (at - (lows[n] + highs[n]) / 2)) / side));
    /** @param {number[]} shares */
    const mix = (shares) => [0, 1].map((n) => shares.reduce((sum, share, k) => sum + share * points[k][n], 0) / (shares[0] + shares[1] + shares[2]));
    const [[cx, cy], middle] = [mix(weights.map((it, n) => (isInFront ? it * corners[n].clip[3] : it))), mix([1, 1, 1])];
    const labels = points.map((point, n) => {
        const away = 10 / (Math.hypot(point[0] - middle[0], point[1] - middle[1]) || 1);
        const [x, y] = point.map((at, k) => at + away * (at - middle[k]));
        return svgElement("text", { x, y }, CORNER_NAMES[n]);
    });
    const about = { viewBox: "0 0 96 96", role: "img", "aria-label": "The triangle enlarged, with a dot at the pixel" };
    return svgElement("svg", about, svgElement("polygon", { points: points.join(" ") }), svgElement("circle", { cx, cy, r: 3 }), ...labels);
}

/**
 * @param {string} title
 * @param {HTMLElement[]} rows
 * @param {boolean} [folds]
 */
function storyPart(title, rows, folds = false) {
    if (rows.length === 0) return [];
    return [folds ? holding("details", "pixel-part", holding("summary", "", title), ...rows) : holding("div", "pixel-part", holding("div", "pixel-title", title), ...rows)];
}

/**
 * @param {Fragment} fragment
 * @param {number} calls
 */
function sourceElements({ call, mode, vertex, instance, triangle }, calls) {
    const copy = instance === undefined ? "" : `instance ${instance} of `;
    const where = copy + (calls > 1 ? `draw call ${call + 1} of ${calls}` : "the one draw call");
    if (!triangle) {
        const shape = mode === GL.POINTS ? "The point at" : mode < GL.TRIANGLES ? "The line that ends at" : "A triangle with";
        return [holding("div", "", `${shape} vertex ${vertex} covers it, in ${where}.`)];
    }
    const words = `Triangle ${triangle.index} covers it, in ${where}. Its corners have these weights here:`;
    const rows = triangle.corners.map((corner, n) => valueRow(`${CORNER_NAMES[n]}: vertex ${corner.vertex}`, valueText("float", [triangle.weights[n]])));
    return [holding("div", "", words), holding("div", "pixel-triangle", triangleDiagram(triangle), holding("div", "", ...rows))];
}

/** @param {PixelStory} story */
function storyElements({ color, calls, fragment, isCopied }) {
    const ending = holding("div", "pixel-ending", swatch(color), ` The pixel ends as (${color.join(", ")}).`);
    if (!fragment) {
        const words = isCopied
            ? "It was copied from another framebuffer, so no shader ran for it here."
            : "Nothing was drawn on it, so it keeps the colour that it was cleared to.";
        return [ending, holding("div", "", words)];
    }
    const { values, uniforms, triangle } = fragment;
    const [inputs, locals, outputs] = ["in", "local", "out"].map((storage) => values.filter((it) => it.storage === storage));
    const atCorners = inputs.flatMap(({ name, type }) => (triangle?.corners ?? []).flatMap(({ values }, n) =>
        values.has(name) ? [valueRow(`${name} at ${CORNER_NAMES[n]}`, valueText(type, values.get(name)))] : []));
    const levels = outputs[0]?.numbers?.map((n) => Math.round(255 * Math.min(Math.max(n || 0, 0), 1)));
    if (levels && color.some((level, n) => Math.abs(level - levels[n]) > 1)) ending.append(" The shader's colour was blended with what was there.");
    return [
        ending,
        ...sourceElements(fragment, calls),
        ...storyPart("What reached the fragment shader", inputs.map(showableRow)),
        ...storyPart("The same inputs at the corners", atCorners, true),
        ...storyPart("The uniforms", uniforms.map(({ name, type, numbers }) => valueRow(name, valueText(type, numbers))), true),
        ...storyPart("What main worked out", locals.map(showableRow)),
        ...storyPart("What came out", outputs.map(showableRow)),
    ];
}
