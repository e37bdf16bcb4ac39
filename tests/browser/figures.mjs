// How figures answer the keyboard and the pointer, and how they fit a phone.

import assert from "node:assert/strict";

import { wordsOf } from "./script.mjs";
import { drag, middleOf, visit } from "./site.mjs";

/** @typedef {import("./site.mjs").Page} Page */

export function focusFollowsAStep() {
    return visit("ch09", {}, async (page) => {
        const chain = page.locator("[data-figure=chain]");
        const steps = () => chain.locator(".fig-step .mono").allTextContents();
        const [first, second, third] = await steps();
        await chain.getByRole("button", { name: "Move step 3 up" }).focus();
        for (let n = 0; n < 3; n++) await page.keyboard.press("Enter");
        assert.deepEqual(await steps(), [third, first, second]);
        assert.doesNotMatch(await wordsOf(chain), /✓/);

        await chain.getByRole("button", { name: "Move step 2 down" }).press("Space");
        await page.keyboard.press("Space");
        assert.deepEqual(await steps(), [third, second, first]);
        assert.match(await wordsOf(chain), /✓/);
    });
}

export function handlesInOnePlace() {
    return visit("ch20", {}, async (page) => {
        const figure = page.locator("[data-figure=window-to-viewport]");
        const [corner, point] = ["the window's right and top", "the point"].map((label) => {
            return figure.locator(`[data-label="${label}"]`);
        });
        const apart = async () => {
            const { x, y } = await middleOf(point);
            const box = await corner.boundingBox();
            assert(box);
            return [x - box.x - box.width / 2, y - box.y - box.height / 2].map(Math.round);
        };
        const placeOfPoint = async () => (await point.getAttribute("data-drag")) ?? "";
        const [[dx, dy], before] = [await apart(), await placeOfPoint()];
        await drag(corner, dx, dy);
        assert.equal(Math.hypot(...(await apart())), 0, "the corner is under the point");
        await drag(corner, -dx, -dy);
        assert.deepEqual([await apart(), await placeOfPoint()], [[dx, dy], before]);

        await drag(point, -dx, -dy);
        await drag(point, dx, dy);
        assert.equal(await placeOfPoint(), before, "and so is the point, from the corner");
    });
}

/** @param {import("node:test").TestContext} t */
export async function steppers(t) {
    /** @param {Page} page */
    const assertEndShows = async (page) => {
        const shown = page.locator("figure:has(.fig-stepper) > .fig:visible");
        assert.match((await shown.allInnerTexts()).join(), /Accept\.|After the bottom/);
        assert.equal(await shown.count(), await page.locator("figure:has(.fig-stepper)").count());
        assert.equal(await shown.and(page.locator("[data-args]")).count(), 0);
    };
    for (const name of ["ch21", "ch22"]) {
        await t.test(name, async () => {
            await visit(name, {}, async (page) => {
                const counts = await page.locator(".fig-stepper output:visible").allInnerTexts();
                assert.deepEqual(counts.map((it) => it.split(" ")[0]), ["0", "0"]);
                assert.equal(await page.locator(".fig-still:visible").count(), 0);
                await page.emulateMedia({ media: "print" });
                await assertEndShows(page);
            });
            await visit(name, { javaScriptEnabled: false }, assertEndShows);
        });
    }
}

/**
 * Runs in the page. Names each figure with a picture that cannot be seen whole while its
 * controls are. Pictures that come after the controls only add detail.
 */
function controlsOutOfSight() {
    // What a phone's browser leaves of its screen, under the book's own bar.
    const room = 620;
    const bottom = window.innerHeight;
    const found = [];
    for (const controls of document.querySelectorAll(".fig[data-args] .fig-row > .fig-controls")) {
        if (!controls.querySelector("input, button") || !controls.checkVisibility()) continue;
        for (let part = controls.previousElementSibling; part; part = part.previousElementSibling) {
            if (!part.matches(".fig-panel")) continue;
            const top = part.getBoundingClientRect().top - (bottom - room);
            window.scrollBy({ top, behavior: "instant" });
            const [picture, box] = [part, controls].map((it) => it.getBoundingClientRect());
            if (box.bottom > bottom + 1 || box.top < picture.bottom - 1) {
                found.push(controls.closest(".fig")?.getAttribute("data-figure"));
            }
        }
    }
    return found;
}

/** @param {Page} page One as narrow as a phone. */
export async function checkControlsInSight(page) {
    const apart = await page.evaluate(controlsOutOfSight);
    assert.deepEqual(apart, [], "a picture and its controls share a phone's screen");
}
