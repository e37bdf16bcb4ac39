// The reader's place: search, terms, Back, and keys that belong to a lesson.

import assert from "node:assert/strict";

import { fingerprint, hold } from "./each-demo.mjs";
import { A_PHONE, isReady, reveal, visit } from "./site.mjs";

/** @typedef {import("node:test").TestContext} TestContext */
/** @typedef {import("./site.mjs").Locator} Locator */

/**
 * A way to wait until something is again as far down the screen as it is now.
 * @param {Locator} thing
 */
async function markPlaceOf(thing) {
    const top = await thing.evaluate((it) => it.getBoundingClientRect().top);
    return async () => {
        const element = await thing.elementHandle();
        const isBack = (/** @type {{ element: Element | null, top: number }} */ it) =>
            Math.abs((it.element?.getBoundingClientRect().top ?? NaN) - it.top) < 2;
        await thing.page().waitForFunction(isBack, { element, top }, { polling: 50 });
    };
}

/** @param {TestContext} t */
export function searchAndBack(t) {
    return visit("ch09", {}, async (page) => {
        // This is below every live figure, whose controls take their room late.
        const paragraph = page.locator("main > p").last();
        await reveal(paragraph);
        const isInPlace = await markPlaceOf(paragraph);
        const results = page.locator("#mdbook-searchresults a");
        /** @param {string} words */
        const search = async (words) => {
            await page.getByRole("searchbox").fill(words);
            await page.keyboard.press("End");
            await page.getByText(new RegExp(`results? for '${words}'`)).waitFor();
            return results.evaluateAll((all) => all.map((it) => it.textContent));
        };

        await t.test("search opens and closes with the page still", async () => {
            await page.keyboard.press("/");
            await search("frustum");
            await isInPlace();
            await page.keyboard.press("Escape");
            assert(await page.getByRole("searchbox").isHidden());
            await isInPlace();
        });
        await t.test("it finds American spellings", async () => {
            await page.getByRole("button", { name: "Toggle Searchbar" }).click();
            const pairs = { counterclockwise: "counter-clockwise", rasterize: "rasterise", center: "centre" };
            for (const [american, british] of Object.entries(pairs)) {
                const [best] = await search(british);
                assert((await search(american)).includes(best), `${american} does not find ${best}`);
            }
        });
        await t.test("Back from a result returns to the paragraph", async () => {
            await results.first().click();
            await page.locator("main mark", { hasText: /centre/i }).first().waitFor();
            await page.goBack();
            await isReady(page);
            await isInPlace();
        });
        await t.test("so does a reload, with what was unfolded above it", async () => {
            await page.keyboard.press("Escape");
            await page.locator(".question summary").first().click();
            await reveal(paragraph);
            const isStillInPlace = await markPlaceOf(paragraph);
            await paragraph.click({ position: { x: 1, y: 1 } });
            await page.reload();
            await isReady(page);
            await isStillInPlace();
            assert(await page.locator(".question details p").first().isVisible());
        });
    });
}

/** @param {TestContext} t */
export async function terms(t) {
    /** @param {import("./site.mjs").Page} page */
    const partsOf = async (page) => {
        const term = page.locator('main > p a[href^="glossary.html#"][aria-expanded]').last();
        await reveal(term);
        return { term, card: page.locator(".definition"), isInPlace: await markPlaceOf(term) };
    };
    await visit("ch17", {}, async (page) => {
        const { term, card, isInPlace } = await partsOf(page);
        await t.test("under the mouse, until it leaves", async () => {
            await term.hover();
            await card.waitFor();
            await page.mouse.move(0, 0);
            await card.waitFor({ state: "detached" });
        });
        await t.test("by keyboard, until Escape", async () => {
            await term.press("Enter");
            await card.locator("a[tabindex='0']").first().waitFor();
            await page.keyboard.press("Tab");
            assert.equal(await card.locator(":focus").count(), 1);
            await page.keyboard.press("Escape");
            assert.equal(await card.count(), 0);
            assert(await term.evaluate((it) => it === document.activeElement));
        });
        await t.test("it is the glossary's, and Back from there returns", async () => {
            await term.click();
            const shown = await card.locator("p").first().textContent();
            await card.getByRole("link", { name: "Glossary" }).click();
            assert.equal(shown, `${await page.locator(".term:target + p").textContent()} · Glossary`);
            await page.goBack();
            await isReady(page);
            await isInPlace();
        });
    });
    await t.test("at a tap, within a phone's screen", () => visit("ch17", A_PHONE, async (page) => {
        const { term, card, isInPlace } = await partsOf(page);
        await term.tap();
        await card.waitFor();
        const { x = -1, width = 0 } = (await card.boundingBox()) ?? {};
        assert(x >= 0 && x + width <= A_PHONE.viewport.width);
        await isInPlace();
        await page.touchscreen.tap(3, 200);
        await card.waitFor({ state: "detached" });
    }));
}

/** @param {TestContext} t */
export function lessonKeys(t) {
    return visit("ch10", {}, async (page) => {
        const demo = page.locator(".live-demo").first();
        const assertNothingElse = async () => {
            assert(await page.getByRole("searchbox").isHidden());
            assert(page.url().endsWith("ch10.html"));
        };
        await t.test("with the demo out of sight, they do nothing", async () => {
            await reveal(page.locator(".nav-wrapper"));
            const before = await fingerprint(demo);
            for (const key of ["s", "left", "right"]) await hold(page, key, 2);
            assert.equal(await fingerprint(demo), before);
            await assertNothingElse();
        });
        await t.test("with it in view, it answers them unasked", async () => {
            await reveal(demo.locator("canvas"));
            for (const key of ["s", "right"]) {
                const before = await fingerprint(demo);
                await hold(page, key, 2);
                assert.notEqual(await fingerprint(demo), before);
                await page.keyboard.press("Escape");
            }
            await assertNothingElse();
        });
        await t.test("where the lesson has no use for an arrow, it turns the page", async () => {
            await page.goto(page.url().replace("ch10", "ch04"));
            await page.keyboard.press("ArrowRight");
            await page.waitForURL("**/ch04b.html");
        });
    });
}
