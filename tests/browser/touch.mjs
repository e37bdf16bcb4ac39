// A finger on a phone: scrolling changes nothing, and all else works at the first touch.

import assert from "node:assert/strict";

import { fingerprint } from "./each-demo.mjs";
import { runFrames } from "./frames.mjs";
import { A_PHONE, middleOf, visit } from "./site.mjs";

/** @typedef {import("./site.mjs").Locator} Locator */

/**
 * Moves a finger from a little off the middle of something, and says how far the page
 * has scrolled.
 * @param {Locator} thing
 * @param {number} dx
 * @param {number} dy
 */
async function swipe(thing, dx, dy) {
    const page = thing.page();
    const { x, y } = await middleOf(thing);
    const before = await page.evaluate(() => scrollY);
    const screen = await page.context().newCDPSession(page);
    /** @type {(type: "touchStart" | "touchMove", share: number) => Promise<unknown>} */
    const touch = (type, share) => {
        return screen.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + 9 + dx * share, y: y + dy * share }] });
    };
    // Sent together, so that a busy machine cannot make the finger seem to rest.
    await Promise.all([touch("touchStart", 0), ...[0.04, 0.08, 0.3, 0.6, 1].map((it) => touch("touchMove", it))]);
    // A finger that lifts while it moves would fling the page.
    await page.waitForTimeout(150);
    await touch("touchMove", 1);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await runFrames(page, 2);
    return (await page.evaluate(() => scrollY)) - before;
}

/** @param {import("node:test").TestContext} t */
export function swipes(t) {
    return visit("ch23", A_PHONE, async (page) => {
        const demo = page.locator(".live-demo").first();
        const canvas = demo.locator("canvas");
        const everything = async () => [
            await fingerprint(demo),
            await page.locator(".fig[data-args]").evaluateAll((all) => all.map((it) => it.dataset.args)),
            await page.locator(".fig input").evaluateAll((all) => all.map((it) => Reflect.get(it, "value"))),
        ];
        const slider = page.locator(".fig input[type=range]").first();
        const key = demo.locator("[data-key=a]");
        const movable = { "a slider": slider, "a 3D picture": page.locator(".fig svg[data-drag]").first(), "a demo": canvas };

        for (const [name, thing] of Object.entries({ ...movable, "a key": key })) {
            await t.test(`a swipe up over ${name} only scrolls`, async () => {
                const before = await everything();
                assert((await swipe(thing, 12, -120)) > 50);
                assert.deepEqual(await everything(), before);
            });
        }
        for (const [name, thing] of Object.entries(movable)) {
            await t.test(`a drag sideways moves ${name} at once`, async () => {
                const before = await everything();
                assert.equal(await swipe(thing, 80, -20), 0);
                assert.notDeepEqual(await everything(), before);
            });
        }
        await t.test("a tap moves a slider, and presses a key", async () => {
            for (const thing of [slider, key]) {
                const before = await everything();
                await thing.tap({ position: { x: 12, y: 12 } });
                await runFrames(page, 2);
                assert.notDeepEqual(await everything(), before, `${thing}`);
            }
        });
        await t.test("hints are for a finger, and keys say what they do", async () => {
            assert.match(await demo.locator(".demo-bar").innerText(), /Tap/);
            assert.doesNotMatch(await demo.locator(".demo-bar").innerText(), /click|escape|wheel/i);
            for (const words of await demo.locator("[data-key]").allInnerTexts()) assert.match(words, /\S\s+\S/);
        });
        await t.test("once tapped, a demo drags any way", async () => {
            await canvas.tap();
            const before = await fingerprint(demo);
            assert.equal(await swipe(canvas, 0, -60), 0);
            assert.notEqual(await fingerprint(demo), before);
        });
        await t.test("a pixel's history opens against the picture, and names what is there", async () => {
            await demo.getByRole("button", { name: "Reset" }).tap();
            await canvas.tap();
            await canvas.tap({ position: { x: 150, y: 150 } });
            await demo.getByText(/from front half[^]*from back half/).waitFor();
            const [picture, history] = await Promise.all([canvas, demo.locator("details")].map((it) => it.boundingBox()));
            assert(picture && history && Math.abs(history.y - picture.y - picture.height) < 30);
        });
    });
}
