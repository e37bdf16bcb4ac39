// How a live demo behaves under the keyboard, the mouse and a finger.

import assert from "node:assert/strict";

import { fingerprint, focus, hold } from "./each-demo.mjs";
import { runFrames } from "./frames.mjs";
import { assertSamePixels, runNative } from "./native.mjs";
import { A_PHONE, drag, middleOf, reveal, visit } from "./site.mjs";

/** @typedef {import("node:test").TestContext} TestContext */
/** @typedef {import("./site.mjs").Page} Page */

/** @param {Page} page */
function firstDemo(page) {
    const demo = page.locator(".live-demo").first();
    const canvas = demo.locator("canvas");
    const reset = async () => {
        await demo.getByRole("button", { name: "Reset" }).click();
        await reveal(canvas);
        await runFrames(page, 2);
    };
    /** @param {string} size */
    const reaches = (size) => demo.getByText(`${size} pixels`, { exact: true }).waitFor();
    return { demo, canvas, reset, reaches };
}

/** @param {TestContext} t */
export function withKeyboardAndMouse(t) {
    return visit("ch11", {}, async (page) => {
        const { demo, canvas, reset, reaches } = firstDemo(page);
        const hasFocus = () => canvas.evaluate((it) => it === document.activeElement);

        await t.test("its keys neither turn, scroll nor search the page", async () => {
            await focus(demo);
            const before = await page.evaluate(() => [location.href, scrollY]);
            for (const key of ["left", "right", "down", "s"]) await hold(page, key, 1);
            assert.deepEqual(await page.evaluate(() => [location.href, scrollY]), before);
            assert(await hasFocus());
        });
        for (const key of ["Escape", "Tab"]) {
            await t.test(`${key} lets go, and releases a held key`, async () => {
                await reset();
                await page.keyboard.down("w");
                await runFrames(page, 3);
                await page.keyboard.press(key);
                assert(!(await hasFocus()));
                assert(!(await runFrames(page, 5)));
                await page.keyboard.up("w");
                await assertSamePixels(demo, "w*3");
            });
        }
        await t.test("a tap between two frames counts, and a shortcut does not", async () => {
            await reset();
            await page.keyboard.press("w");
            await page.keyboard.press("Control+i");
            await runFrames(page, 5);
            await assertSamePixels(demo, "w");
        });
        await t.test("nothing runs once it is off the screen", async () => {
            await page.keyboard.down("d");
            assert(await runFrames(page, 2));
            await reveal(page.locator("main h1"));
            assert(!(await runFrames(page, 2)));
            await page.keyboard.up("d");
        });
        await t.test("a second click shows what --pixel prints", async () => {
            await reset();
            const history = demo.locator(".demo-history");
            assert.equal(await history.getAttribute("open"), null);
            await canvas.click({ position: { x: 480.5, y: 200.5 } });
            const fields = await history.locator("input").all();
            const [x, y] = await Promise.all(fields.map((field) => field.inputValue()));
            // The page may place the canvas on a fraction of a pixel.
            assert(Math.abs(Number(x) - 480) <= 1 && Math.abs(Number(y) - 299) <= 1, `${x},${y}`);
            const [picture, panel] = await Promise.all([canvas, history].map((it) => it.boundingBox()));
            assert(picture && panel && panel.x > picture.x + picture.width, "it opens beside the picture");
            await fields[0].fill("20");
            const story = await history.locator(".demo-story").textContent();
            assert.equal(story, await runNative(demo, "", [`--pixel=20,${y}`]));
        });
        await t.test("the grip resizes the framebuffer, by mouse and by key", async () => {
            const grip = demo.getByRole("button", { name: "Resize" });
            await drag(grip, 50, -200);
            await reaches("600 × 300");
            await assertSamePixels(demo, "");
            await grip.press("ArrowLeft");
            await reaches("590 × 300");
            await drag(grip, -600, -400);
            await reaches("60 × 60");
            await reset();
            await reaches("500 × 500");
        });
    });
}

/** @param {TestContext} t */
export function withALessonThatDrags(t) {
    return visit("ch20", {}, async (page) => {
        const { demo, canvas, reset } = firstDemo(page);
        const worldWindow = async () => {
            await runFrames(page, 1);
            const status = await demo.locator(".demo-status").innerText();
            const numbers = status.replaceAll("−", "-").match(/-?[\d.]+/g) ?? [];
            const [left, right, bottom] = numbers.map(Number);
            return { left, bottom, width: right - left };
        };
        await reset();
        await page.keyboard.press("Escape");
        const start = await worldWindow();

        await t.test("the wheel is the page's until the picture has the focus", async () => {
            const { x, y } = await middleOf(canvas);
            const before = await page.evaluate(() => scrollY);
            await page.mouse.move(x, y);
            await page.mouse.wheel(0, -100);
            await page.waitForFunction((y) => scrollY <= y - 100, before, { polling: 20 });
            assert.deepEqual(await worldWindow(), start);
            await focus(demo);
            const turned = canvas.evaluate((it) => new Promise((done) => (it.onwheel = () => done(0))));
            await canvas.hover();
            await page.mouse.wheel(0, -100);
            await turned;
            assert((await worldWindow()).width < start.width);
        });
        await t.test("a drag pans by as much as the pointer moved", async () => {
            await reset();
            const width = await canvas.evaluate((it) => it.clientWidth);
            await drag(canvas, width / 4, -width / 10);
            const { left, bottom } = await worldWindow();
            assert(Math.abs(left - (start.left - start.width / 4)) < 0.05, `left is ${left}`);
            assert(Math.abs(bottom - (start.bottom - start.width / 10)) < 0.05, `bottom is ${bottom}`);
            assert.equal(await demo.locator(".demo-history").getAttribute("open"), null);
        });
        await t.test("a click picks a pixel and moves nothing", async () => {
            const before = await fingerprint(demo);
            await canvas.click();
            await demo.getByText("ends as").waitFor();
            await runFrames(page, 1);
            assert.equal(await fingerprint(demo), before);
        });
    });
}

/** @param {TestContext} t */
export function magnified(t) {
    return visit("ch24", {}, async (page) => {
        const { demo, canvas } = firstDemo(page);
        /** @type {(x: number, y: number) => Promise<void>} In large squares, from the lower left. */
        const click = async (x, y) => {
            const side = (await canvas.evaluate((it) => it.clientWidth)) / 16;
            await canvas.click({ position: { x: x * side, y: (16 - y) * side } });
            await runFrames(page, 1);
        };
        await focus(demo);
        await t.test("a click on a corner chooses it", async () => {
            await click(13.5, 3.5);
            await assertSamePixels(demo, "n");
            assert.equal(await demo.locator(".demo-history").getAttribute("open"), null);
        });
        await t.test("a click on a large square gives its history", async () => {
            await click(5.2, 5.8);
            const story = await demo.locator(".demo-story").innerText();
            // By hand, from the corners (1.5, 1.5), (13.5, 3.5) and (4.5, 12.5).
            assert.match(story, /^pixel \(5, 5\).*\ngrey triangle: outside\n.*\nshaded triangle: inside/);
            assert.match(story, /functions \(54, 32, 40\)\n.* 126\n *weights \(0.4286, 0.254, 0.3175\)/);
            assert.match(story, /ends as \(109, 65, 81\)/);
            await click(8.5, 8.5);
            assert.match(await demo.locator(".demo-story").innerText(), /wins the tie[^]*loses the tie/);
        });
    });
}

export function resetTogether() {
    return visit("ch19", {}, async (page) => {
        const { demo, reset } = firstDemo(page);
        const follower = page.locator("figure:has(.fig[data-follows])").last();
        const both = async () => [await fingerprint(demo), await follower.locator(".fig").textContent()];
        const opening = await both();
        await focus(demo);
        // Each Reset must leave the keys working, or the next round moves nothing.
        const resetFollower = () => follower.getByRole("button", { name: "Reset" }).click();
        for (const undo of [reset, resetFollower, reset]) {
            await hold(page, "up", 5);
            const moved = await both();
            moved.forEach((it, n) => assert.notEqual(it, opening[n]));
            await undo();
            await runFrames(page, 2);
            assert.deepEqual(await both(), opening);
        }
    });
}

/** @param {TestContext} t */
export function onAPhone(t) {
    return visit("ch11", { ...A_PHONE, deviceScaleFactor: 3 }, async (page) => {
        const { demo, canvas } = firstDemo(page);
        await t.test("it has a pixel for each of the screen's", async () => {
            const width = await canvas.evaluate((it) => it.clientWidth);
            assert.equal(await canvas.getAttribute("width"), String(3 * width));
            await assertSamePixels(demo, "");
        });
        await t.test("two fingers hold two buttons", async () => {
            await reveal(demo.locator(".demo-keys"));
            const boxes = ["w", "d"].map((key) => demo.locator(`[data-key=${key}]`).boundingBox());
            const touchPoints = (await Promise.all(boxes)).map((box, id) => {
                return { id, x: (box?.x ?? 0) + 15, y: (box?.y ?? 0) + 15 };
            });
            const screen = await page.context().newCDPSession(page);
            await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
            await demo.locator(".held").nth(1).waitFor();
            await runFrames(page, 10);
            await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
            assert(!(await runFrames(page, 2)));
            await assertSamePixels(demo, "w+d*10");
        });
    });
}
