// Carries out a row of numbers.mjs.

import assert from "node:assert/strict";

import { runFrames } from "./frames.mjs";
import { firstCornersOf } from "./native.mjs";
import { NUMBERS } from "./numbers.mjs";

/** @typedef {import("./site.mjs").Locator} Locator */

/**
 * A figure's words, with a space between cells and a bar between all else.
 * @param {Locator} figure
 */
export function wordsOf(figure) {
    return figure.evaluate((root) => {
        const parts = "text, tr, output, .fig-line, .fig-story, .fig-note, .fig-caption, .fig-title";
        const words = [...root.querySelectorAll(parts)].map((part) => {
            const cells = part.matches("tr") ? [...part.children] : [part];
            return cells.map((cell) => cell.textContent).join(" ");
        });
        return `| ${words.join(" | ")} |`.replace(/\s+/g, " ");
    });
}

/**
 * @param {Locator} figure
 * @param {import("./numbers.mjs").Step} step
 */
async function take(figure, step) {
    if (typeof step === "string") {
        const named = figure.getByRole("button", { name: step, exact: true });
        await named.first().click();
        await runFrames(figure.page(), 1000);
    } else if (step.length === 2) {
        await figure.locator(`[data-input="${step[0]}"]`).evaluate((slider, value) => {
            /** @type {HTMLInputElement} */ (slider).valueAsNumber = value;
            slider.dispatchEvent(new Event("input", { bubbles: true }));
        }, step[1]);
    } else {
        const [label, right, up] = step;
        await figure.locator(`[data-label="${label}"]`).first().focus();
        const keys = [
            ...Array(Math.abs(right)).fill(right > 0 ? "ArrowRight" : "ArrowLeft"),
            ...Array(Math.abs(up)).fill(up > 0 ? "ArrowUp" : "ArrowDown"),
        ];
        for (const key of keys) await figure.page().keyboard.press(key);
    }
}

/**
 * @param {Locator} figure
 * @param {() => Promise<void>} useAnyControl What to do to a figure that has no row.
 */
export async function checkNumbers(figure, useAnyControl) {
    const name = (await figure.getAttribute("data-figure")) ?? "";
    const [steps, shows] = NUMBERS[name] ?? [[], []];
    const expected = Array.isArray(shows) ? shows : shows(await firstCornersOf(figure));
    const drawing = () => figure.locator("svg").evaluateAll((all) => all.map((it) => it.innerHTML));
    const [oldWords, oldDrawing] = [await wordsOf(figure), await drawing()];
    for (const step of steps) await take(figure, step);
    if (steps.length === 0) await useAnyControl();

    const words = await wordsOf(figure);
    for (const text of expected) {
        assert(words.includes(text), `it should show "${text}", but shows ${words}`);
        assert(!oldWords.includes(text), `"${text}" proves nothing: it was there already`);
    }
    const same = String(await drawing()) === String(oldDrawing);
    assert(!same, "its drawing has not changed");
}
