// The pages that `cargo xtask share` writes, opened away from the checkout.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

import { A_PHONE, middleOf, ROOT, visit } from "./site.mjs";

/** @typedef {import("./site.mjs").Page} Page */

/**
 * Shares a demo or a stored sample, and gives `use` a way to open the page.
 * @param {string} name
 * @param {string[]} options
 * @param {(open: (how: import("./site.mjs").Visit, use: (page: Page) => Promise<void>) => Promise<void>) => Promise<void>} use
 */
async function share(name, options, use) {
    if (name.startsWith("sample-")) {
        const [from, to] = [join(ROOT, "tests/mine-1", name), join(ROOT, "target", name)];
        await cp(from, to, { recursive: true });
    }
    const folder = await mkdtemp(join(tmpdir(), "shared-"));
    try {
        const file = join(folder, "game.html");
        const env = { ...process.env, XTASK_MINE: "target" };
        await promisify(execFile)("cargo", ["xtask", "share", name, "--output", file, ...options], { cwd: ROOT, env });
        const packed = /wasm: "([^"]*)"/.exec(await readFile(file, "utf8"))?.[1] ?? "";
        const wasm = new Response(Buffer.from(packed, "base64")).body?.pipeThrough(new DecompressionStream("gzip"));
        const text = await new Response(wasm).text();
        assert(text.includes("lesson") && !text.includes(ROOT), "the page gives away the checkout's path");
        // Any other request, even for a file beside it, is a fault.
        const base = `${pathToFileURL(folder)}/game`;
        await use((how, use) => visit("", { base, realTime: true, ...how }, use));
    } finally {
        await rm(folder, { recursive: true });
    }
}

/**
 * @param {Page} page
 * @param {string} text
 */
function statusHas(page, text) {
    return page.locator(".demo-status", { hasText: text }).waitFor();
}

/**
 * The colour at the middle of the picture.
 * @param {Page} page
 */
function middleColor(page) {
    return page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
        const pixel = canvas.getContext("2d")?.getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
        return [...(pixel?.data ?? [])].slice(0, 3);
    });
}

export function aGame() {
    return share("sample-clicker", [], async (open) => {
        await open({}, async (page) => {
            const title = '</title></script><b>Tom & "Jerry"</b>';
            assert.deepEqual([await page.title(), await page.locator("h1").textContent()], [title, title]);
            assert.equal(await page.locator("b, i").count(), 0);
            assert.deepEqual(await middleColor(page), [255, 204, 0]);
            const { x, y } = await middleOf(page.locator("canvas"));
            const half = ((await page.locator("canvas").boundingBox())?.height ?? 0) / 2;
            await page.mouse.move(x, y);
            await page.mouse.down();
            await statusHas(page, "score 1");
            await page.mouse.click(x, y, { button: "right" });
            await page.mouse.up();
            await page.mouse.move(x - 1.2 * half, y - 0.5 * half);
            await page.keyboard.press("Escape");
            await page.keyboard.press("ArrowUp");
            await page.keyboard.press("r");
            await statusHas(page, "score 1, aim -1.2 0.5, right 1, reloads 1, raised true");
            await page.getByText("Reset").click();
            await statusHas(page, "score 0");
        });
        await open(A_PHONE, async (page) => {
            await page.locator("canvas").tap();
            await page.locator("[data-key=up]").tap();
            await statusHas(page, "score 1");
            await statusHas(page, "raised true");
            assert(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
        });
    });
}

export function withOpenGl() {
    return share("sample-cube", ["--keys", "look(10,0)"], async (open) => {
        await open({}, async (page) => {
            await statusHas(page, "yaw -0.03");
            const [red, , blue] = await middleColor(page);
            assert(red > 40 && red >= blue, `the bricks are ${red}, ${blue}`);
            await page.locator("canvas").click();
            await page.waitForFunction(() => document.pointerLockElement !== null);
            // A driven mouse has only a place, and a captured one only motion.
            await page.locator("canvas").evaluate((canvas) => {
                canvas.dispatchEvent(new PointerEvent("pointermove", { isPrimary: true, button: -1, movementY: -50 }));
            });
            await statusHas(page, "pitch 0.15");
        });
        await open(A_PHONE, async (page) => {
            const { x, y } = await middleOf(page.locator("canvas"));
            const screen = await page.context().newCDPSession(page);
            await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
            await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x + 90, y: y - 50 }] });
            await statusHas(page, "yaw -0.30 pitch 0.15");
        });
    });
}

export function aDemo() {
    return share("demo29", [], (open) => open({}, async (page) => {
        assert.equal(await page.title(), "Light");
        assert.notDeepEqual(await middleColor(page), [0, 0, 0]);
        assert.equal(await page.locator(".live-fault").count(), 0);
    }));
}

/** In the book, a press counts at once, and the picture lights up under the mouse. */
export function inTheBook() {
    return visit("ch04b", { realTime: true }, async (page) => {
        const { x, y } = await middleOf(page.locator("canvas"));
        /** @param {number[]} color */
        const becomes = async (color) => {
            for (let tries = 0; String(await middleColor(page)) !== String(color); tries++) {
                assert(tries < 1000, `the middle never became ${color}`);
                await page.waitForTimeout(20);
            }
        };
        await page.mouse.move(x, y);
        await becomes([255, 204, 0]);
        await page.mouse.down();
        await becomes([38, 102, 178]);
    });
}
