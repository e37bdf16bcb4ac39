// What a reader does to a shader's editor.

import assert from "node:assert/strict";

import { fingerprint } from "./each-demo.mjs";
import { reveal } from "./site.mjs";

/** @typedef {import("./site.mjs").Locator} Locator */
/** @typedef {import("./site.mjs").Page} Page */

/**
 * The first listing of a shader, and the parts that it has once it is open.
 * @param {Page} page
 * @param {string} name
 */
export function benchOf(page, name) {
    return partsOf(page.locator(`[data-shader="${name}"]`).first());
}

/** @param {Locator} root */
export function partsOf(root) {
    const [code, demo, message] = [".cm-content", ".live-demo", ".shader-message"].map((it) => root.locator(it));
    const button = (/** @type {string} */ name) => root.getByRole("button", { name, exact: true });
    return { root, code, demo, message, button, page: root.page() };
}

/** @typedef {ReturnType<typeof partsOf>} BenchParts */

/** @param {BenchParts} bench */
export async function open(bench) {
    await reveal(bench.root);
    await bench.root.getByRole("button", { name: /^Edit / }).click();
    await bench.code.waitFor();
    return bench;
}

/** @param {BenchParts} bench */
export async function originalOf({ root }) {
    return (await root.getAttribute("data-source")) ?? "";
}

/**
 * Types over the code of the line that holds `part`.
 * @param {BenchParts} bench
 * @param {string} part
 * @param {string} text
 */
export async function retype({ code, page }, part, text) {
    await code.locator(".cm-line", { hasText: part }).first().click({ position: { x: 2, y: 8 } });
    // Home goes to where the code starts. A line that wraps needs each key twice.
    for (const key of ["Home", "Shift+End", "Shift+End"]) await page.keyboard.press(key);
    await page.keyboard.type(text);
}

/**
 * Pastes over everything.
 * @param {BenchParts} bench
 * @param {string} text
 */
export async function paste({ code, page }, text) {
    await code.focus();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.insertText(text);
}

/**
 * Waits for something that the page does on a timer of its own.
 * @param {string} what
 * @param {() => Promise<boolean>} holds
 */
export async function until(what, holds) {
    const limit = Date.now() + 60_000;
    while (!(await holds())) {
        assert(Date.now() < limit, `it never happened that ${what}`);
        await new Promise((later) => setTimeout(later, 25));
    }
}

/**
 * @param {Locator} demo
 * @param {() => Promise<unknown>} act
 */
export async function changesPicture(demo, act) {
    const before = await fingerprint(demo);
    await act();
    await until("the picture changed", async () => (await fingerprint(demo)) !== before);
}

/**
 * The colour of a pixel, counted from the lower left; by default the middle one.
 * @param {Locator} demo
 * @param {number[]} [pixel]
 */
export function colorOf(demo, pixel) {
    return demo.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas, at) => {
        const [x, y] = at ?? [canvas.width >> 1, canvas.height >> 1];
        return [...(canvas.getContext("2d")?.getImageData(x, canvas.height - 1 - y, 1, 1).data ?? [])].slice(0, 3);
    }, pixel);
}

/**
 * @param {Locator} demo
 * @param {number[]} color
 */
export function turns(demo, color) {
    return until(`the middle turned ${color}`, async () => String(await colorOf(demo)) === String(color));
}

/**
 * A fragment shader for any lesson.
 * @param {string} body
 */
export function plainShader(body) {
    return `#version 330 core\nout vec4 result;\nvoid main() {\n    ${body}\n}\n`;
}

/**
 * What is saved for a shader of the page.
 * @param {Page} page
 * @param {string} name
 * @returns {Promise<{text: string, running?: boolean} | null>}
 */
export function savedShader(page, name) {
    return page.evaluate((file) => {
        const key = Object.keys(localStorage).find((it) => it.endsWith(`/shader/${file}`));
        return JSON.parse(localStorage.getItem(key ?? "") ?? "null");
    }, name);
}
