// The part of `npm run measure` that times a shader's editor, on the browser's own clock.

import * as edit from "./editing.mjs";
import { htmlOf, visit } from "./site.mjs";

const KEYS = 9;
const TARGET = 100;

/** Runs in the page. Notes how long after the last key each picture has its pixels. */
function timePictures() {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    const [times, clock] = [/** @type {number[]} */ ([]), { key: 0 }];
    addEventListener("keydown", ({ timeStamp }) => (clock.key = timeStamp), { capture: true });
    /** @this {CanvasRenderingContext2D} @param {[HTMLCanvasElement, number, number]} given */
    function timed(...given) {
        Reflect.apply(drawImage, this, given);
        // Reading waits for the graphics card.
        const gl = given[0].getContext("webgl2");
        gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        if (clock.key) times.push(performance.now() - clock.key);
        clock.key = 0;
    }
    Object.assign(CanvasRenderingContext2D.prototype, { drawImage: timed });
    Object.assign(window, { times });
}

/**
 * Each key adds a digit to a number that the result depends on, so that no compiler has the
 * new shader in its cache.
 * @param {import("./editing.mjs").BenchParts} bench
 */
async function timeKeys(bench) {
    const { root, page } = bench;
    const original = await edit.originalOf(bench);
    const output = (await root.getAttribute("data-shader"))?.endsWith(".vert") ? "gl_Position" : original.match(/out vec4 (\w+)/)?.[1];
    await edit.paste(bench, original.replace(/\}\s*$/, `${output}.x *= 0.9;}`));
    for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
    await page.waitForTimeout(500);
    const taken = () => page.evaluate(() => /** @type {number[]} */ (Reflect.get(window, "times")).splice(0));
    const times = [];
    for (let n = 1; n <= KEYS; n++) {
        await taken();
        await page.keyboard.press(String(n));
        await page.waitForTimeout(300);
        await page.waitForFunction("times.length > 0");
        times.push(...(await taken()));
        await page.keyboard.press("Backspace");
        await page.waitForTimeout(300);
    }
    await bench.button("Back to the original").click();
    return times.sort((one, other) => one - other);
}

/**
 * A table of the times from a key to the picture, for the first listing of each shader.
 * @param {string[]} pages
 */
export async function measureShaders(pages) {
    /** @type {string[]} */
    const rows = [];
    for (const name of pages.filter((it) => htmlOf(it).includes("data-shader="))) {
        const files = new Set([...htmlOf(name).matchAll(/data-shader="(.*?)"/g)].map((it) => it[1]));
        // A lesson that moves by itself would otherwise paint between the key and its picture.
        const how = { realTime: true, reducedMotion: /** @type {const} */ ("reduce"), prepare: timePictures };
        await visit(name, how, async (page) => {
            for (const file of files) {
                const times = await timeKeys(await edit.open(edit.benchOf(page, file)));
                const columns = [times[KEYS >> 1], times[KEYS - 1]].map((time) => time.toFixed(0).padStart(7));
                rows.push(`${columns.join(" ")}  ${name} ${file}`);
            }
        });
    }
    return rows.length > 0 && [` median slowest  (ms from a key to the new picture; the target is ${TARGET})`, ...rows].join("\n");
}
