// The reader's work, in the browser's storage. docs/saved-work.md has the format.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { answer } from "./questions.mjs";
import { isReady, visit } from "./site.mjs";

/** @typedef {import("node:test").TestContext} TestContext */
/** @typedef {import("./site.mjs").Page} Page */

const CH08 = "spaces-to-pixels/1/ch08";

/** @param {Page} page */
function partsOf(page) {
    const chain = page.locator("[data-figure=chain]").first();
    const [first, second] = [0, 1].map((n) => page.locator(".question").nth(n));
    return {
        chain,
        first,
        second,
        steps: () => chain.locator(".fig-step .mono").allTextContents(),
        addStep: () => chain.getByRole("button", { name: "Add scale" }).click(),
        scoreOf: (/** @type {string} */ name) => page.locator(`#mdbook-sidebar a[href="${name}.html"] + .score`),
        stored: () => page.evaluate(() => {
            return Object.fromEntries(Object.entries(localStorage).filter(([key]) => !key.startsWith("mdbook")));
        }),
    };
}

/**
 * Loads the page again, with only this in the storage.
 * @param {Page} page
 * @param {Record<string, string>} entries
 */
async function reloadWith(page, entries) {
    await page.evaluate((all) => {
        localStorage.clear();
        Object.assign(localStorage, all);
    }, entries);
    await page.reload();
    await isReady(page);
}

/** @param {TestContext} t */
export function survives(t) {
    return visit("ch08", {}, async (page) => {
        const { chain, first, second, steps, addStep, scoreOf, stored } = partsOf(page);
        const opening = await steps();
        await t.test("a page that is only read stores nothing", async () => {
            assert.deepEqual(await stored(), {});
        });
        await t.test("a chain, an answer and a draft outlast another page", async () => {
            await addStep();
            const built = await steps();
            await answer(first, "6, 5");
            await second.getByRole("textbox").fill("(-4,");
            const address = page.url();
            await page.getByRole("link", { name: "Glossary" }).click();
            assert.equal(await scoreOf("ch08").innerText(), "1/2");
            await page.goto(address);
            await isReady(page);
            assert.deepEqual(await steps(), built);
            assert.equal(await first.locator(".verdict").innerText(), "Right.");
            assert.equal(await second.getByRole("textbox").inputValue(), "(-4,");
            assert.equal(await second.locator(".verdict").textContent(), "");
        });
        await t.test("two tabs build on each other's work", async () => {
            const tab = await page.context().newPage();
            await tab.goto(page.url());
            await isReady(tab);
            const other = partsOf(tab);
            await answer(other.second, "-4, 3");
            await other.addStep();
            await chain.locator(".fig-step").nth(opening.length + 1).waitFor();
            await addStep();
            await other.chain.locator(".fig-step").nth(opening.length + 2).waitFor();
            await tab.close();
            await page.reload();
            await isReady(page);
            assert.equal((await steps()).length, opening.length + 3);
            assert.equal(await scoreOf("ch08").innerText(), "2/2");
        });
        await t.test("the last moment of a drag outlasts a reload", async () => {
            const loaded = page.waitForEvent("load");
            const last = await chain.evaluate((root) => {
                for (const value of [1, 2, 3]) {
                    const slider = root.querySelectorAll(".fig-step input")[0];
                    Object.assign(slider, { value }).dispatchEvent(new Event("input", { bubbles: true }));
                }
                location.reload();
                return root.querySelector(".fig-step .mono")?.textContent;
            });
            await loaded;
            await isReady(page);
            assert.match(last ?? "", /\(3/);
            assert.equal((await steps())[0], last);
        });
        await t.test("the reader can clear it, and is asked first", async () => {
            const clear = page.getByRole("button", { name: "Clear my work" });
            await page.evaluate(() => localStorage.setItem("another site's", "work"));
            page.once("dialog", (it) => it.dismiss());
            await clear.click();
            assert.equal(await scoreOf("ch08").count(), 1);
            page.once("dialog", (it) => it.accept());
            await clear.click();
            assert.deepEqual(await stored(), { "another site's": "work" });
            assert.deepEqual(await steps(), opening);
            assert.equal(await first.getByRole("textbox").inputValue(), "");
            assert.equal(await scoreOf("ch08").count(), 0);
        });
    });
}

/** @param {TestContext} t */
export function fromAnotherEdition(t) {
    return visit("ch08", {}, async (page) => {
        const { first, second, steps, addStep, scoreOf, stored } = partsOf(page);
        const [opening, notices] = [await steps(), page.locator(".misfits")];
        /** @type {(text: string, details?: object) => string} */
        const work = (text, details) => JSON.stringify({ label: "Old", text, ...details });

        // Readers' browsers hold this. It is never edited: a new version adds a sample.
        await t.test("the sample of version 1 opens whole", async () => {
            await reloadWith(page, JSON.parse(readFileSync(new URL("saved-work-1.json", import.meta.url), "utf8")));
            assert.deepEqual(await steps(), ["translate(0, 30)", "rotate(0.8)", "scale(2, 1)"]);
            assert.equal(await first.getByRole("textbox").inputValue(), "x = 6, y = 5");
            assert.equal(await second.getAttribute("data-verdict"), "wrong");
            assert.equal(await scoreOf("ch08").innerText(), "1/2");
            assert.equal(await notices.count(), 0);
            await page.goto(page.url().replace("ch08", "ch01"));
            assert.deepEqual(await page.locator(".verdict").allTextContents(), ["Right.", "Right."]);
            await page.goBack();
        });
        await t.test("a chain moves to its figure's revision", async () => {
            await reloadWith(page, { [`${CH08}/figure/chain?old`]: work("edited=rotate(1);", { place: "chain 1" }) });
            assert.deepEqual(await steps(), ["rotate(1)"]);
            assert.equal(await notices.count(), 0);
        });
        await t.test("what does not fit is shown as text, and kept until discarded", async () => {
            const [chainKey] = Object.keys(await stored());
            const later = { [`${CH08}/shader/lit.frag`]: work("void main() {}"), "spaces-to-pixels/2/ch08": "?" };
            const misfits = {
                [chainKey]: work("gone=1", { place: "chain 1" }),
                [`${CH08}/question/(1, 2)`]: work("<b>1, 2</b>", { verdict: "right" }),
                [`${CH08}/question/(6, 5)`]: '{"label":',
                [`${CH08}/question/(-4, 3)`]: "null",
            };
            await reloadWith(page, { ...misfits, ...later });
            assert.deepEqual(await stored(), { ...misfits, ...later });
            assert.deepEqual(await steps(), opening);
            assert.equal(await scoreOf("ch08").count(), 0);

            await addStep();
            assert.equal(await answer(first, "6, 5"), "right: Right.");
            const shown = await notices.locator("dd").allTextContents();
            assert.deepEqual(shown.sort(), ["<b>1, 2</b>", "gone=1", "null", '{"label":']);
            while (await notices.count()) await notices.getByRole("button").first().click();
            const kept = [chainKey, `${CH08}/question/(6, 5)`, ...Object.keys(later)];
            assert.deepEqual(Object.keys(await stored()).sort(), kept.sort());
        });
        await t.test("an answer and a figure follow their section to another page", async () => {
            const [CH18, address] = [CH08.replace("08", "18"), page.url()];
            await reloadWith(page, {
                [`${CH18}/question/(0.8)`]: work("4/5", { verdict: "right" }),
                [`${CH18}/figure/frustum-to-box?`]: work("amount=0.5", { place: "frustum-to-box 1" }),
            });
            assert.equal(await scoreOf("ch18b").count(), 1);
            await page.goto(address.replace("ch08", "ch18b"));
            await isReady(page);
            assert.equal(await page.locator("[data-verdict=right]").getByRole("textbox").inputValue(), "4/5");
            assert.match(await page.locator("[data-figure=frustum-to-box]").first().getAttribute("data-args") ?? "", /amount=0.5/);
            assert.equal(await notices.count(), 0);
        });
    });
}

/** Each runs in the page. */
const REFUSALS = {
    refused() {
        const get = () => {
            throw new DOMException("Access is denied", "SecurityError");
        };
        for (const name of ["localStorage", "sessionStorage"]) {
            Object.defineProperty(window, name, { get, configurable: true });
        }
    },
    full() {
        Storage.prototype.setItem = () => {
            throw new DOMException("No room", "QuotaExceededError");
        };
    },
};

/** @param {TestContext} t */
export async function withNoStorage(t) {
    for (const [name, refuse] of Object.entries(REFUSALS)) {
        await t.test(name, () => visit("ch08", { prepare: `({ ${refuse} }).${name}()` }, async (page) => {
            const { first, steps, addStep } = partsOf(page);
            const opening = await steps();
            await addStep();
            assert.equal((await steps()).length, opening.length + 1);
            assert.equal(await answer(first, "6, 5"), "right: Right.");
            assert(await page.getByText("will not save your work").isVisible());
        }));
    }
}
