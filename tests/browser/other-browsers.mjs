// What must hold in Firefox and WebKit too. Each page is loaded once, to keep this quick.

import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { misplacedFormulas } from "./each-page.mjs";
import { plainShader } from "./editing.mjs";
import { PAGES, SITE } from "./site.mjs";

/**
 * Runs in the page.
 * @param {string} condition
 */
async function until(condition) {
    while (!window.eval(condition)) await new Promise((later) => setTimeout(later, 20));
}

/**
 * Runs in the page.
 * @param {string} selector
 */
function middleOf(selector) {
    const element = /** @type {Element} */ (document.querySelector(selector));
    element.scrollIntoView({ block: "center" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2].map(Math.round);
}

/**
 * Runs in the page. Pastes over all of the editor that is open.
 * @param {string} text
 */
function paste(text) {
    const editor = /** @type {Element} */ (document.querySelector(".cm-content"));
    const isMac = navigator.platform.startsWith("Mac");
    editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: !isMac, metaKey: isMac, bubbles: true }));
    // Firefox empties a clipboard that a script has made.
    const clipboardData = { getData: () => text };
    editor.dispatchEvent(Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData }));
}

/**
 * @param {import("node:test").TestContext} t
 * @param {() => Promise<import("./drivers.mjs").Driver>} start
 */
export async function checkBrowser(t, start) {
    const driver = await start();
    /** @type {(run: Function, argument?: string) => Promise<any>} */
    const inPage = (run, argument) => driver.evaluate(`(${run})(${JSON.stringify(argument)})`);
    /** @param {string} name */
    const open = async (name) => {
        await driver.open(pathToFileURL(join(SITE, `${name}.html`)).href);
        await inPage(until, "document.documentElement.dataset.live !== 'loading'");
    };
    try {
        await t.test("every page comes to life, with its formulas in place", async () => {
            const faults = [];
            for (const name of PAGES) {
                await open(name);
                const found = await inPage(() => [
                    ...(document.documentElement.dataset.live === "ready" ? [] : ["it is not live"]),
                    ...(document.querySelector(".saved-work") ? [] : ["its scripts have stopped short"]),
                    ...[...document.querySelectorAll(".live-fault, .question:not(.live)")].map((it) => it.textContent),
                ]);
                faults.push(...[...found, ...(await inPage(misplacedFormulas))].map((it) => `${name}: ${it}`));
            }
            assert.deepEqual(faults, []);
        });
        await t.test("a demo takes keys", async () => {
            await open("ch05");
            const picture = "document.querySelector('canvas').toDataURL()";
            await driver.evaluate(`void (window.before = ${picture})`);
            const middle = await inPage(middleOf, "canvas");
            await driver.drag(middle, middle);
            await driver.key("s", true);
            await inPage(until, `window.before !== ${picture}`);
            await driver.key("s", false);
        });
        await t.test("a dropped model is read", async () => {
            await open("ch30");
            await inPage(() => {
                const input = /** @type {HTMLInputElement} */ (document.querySelector(".model-drop input"));
                const transfer = new DataTransfer();
                transfer.items.add(new File(["v 0 0 0\nf 1 2 3\n"], "a.obj"));
                input.files = transfer.files;
                input.dispatchEvent(new Event("change"));
            });
            // Only the readers can say this, and they need no WebGL2.
            await inPage(until, "document.querySelector('.model-status').ariaBusy === 'false'");
            const said = await driver.evaluate("document.querySelector('.model-drop + .live-fault').textContent");
            assert.match(String(said), /a\.obj: line 2 names vertex 3/);
        });
        await t.test("a figure drags, and is so after a reload", async () => {
            await open("ch05");
            const args = () => driver.evaluate("document.querySelector('.fig:has(g[data-drag])').dataset.args");
            const before = await args();
            const [x, y] = await inPage(middleOf, ".fig g[data-drag]");
            await driver.drag([x, y], [x + 45, y + 45]);
            const after = await args();
            assert.notEqual(after, before);
            await open("ch05");
            assert.equal(await args(), after);
        });
        await t.test("a shader is edited, its error explained, and a pixel asked why", async () => {
            await open("ch29");
            const bench = "document.querySelector('[data-shader=\"lit.frag\"]')";
            const find = (/** @type {string} */ selector) => `${bench}.querySelector('${selector}')`;
            await driver.evaluate(`${find(".bench-open")}.click()`);
            await inPage(until, find(".cm-content"));
            await inPage(paste, plainShader("float a = 1;"));
            await inPage(until, `/^Line 4 This is an int/.test(${find(".shader-message")}.textContent)`);
            await inPage(paste, plainShader("result = vec4(0.2, 0.4, 0.6, 1.0);"));
            await driver.evaluate(`void (${find(".demo-history")}.open = true)`);
            await inPage(until, `/ends as .51, 102, 153.*Triangle/.test(${find(".demo-story")}.textContent)`);
        });
    } finally {
        await driver.close();
    }
}
