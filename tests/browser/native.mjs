// The chapters as the programs that a reader runs, to hold the live demos against.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

import { CHAPTERS, ROOT } from "./site.mjs";

/** @typedef {import("./site.mjs").Locator} Locator */

const run = promisify(execFile);

/** @type {Promise<Map<string, string>> | undefined} */
let programs;

async function build() {
    const words = ["build", "--quiet", "--message-format=json-render-diagnostics"];
    const packages = CHAPTERS.map(({ id }) => `--package=demo${id}`);
    const { stdout } = await run("cargo", [...words, ...packages], { cwd: ROOT, maxBuffer: 1e8 });
    const built = stdout.trim().split("\n").map((line) => JSON.parse(line));
    return new Map(built.filter((it) => it.executable).map((it) => [it.target.name, it.executable]));
}

/**
 * What a demo's program prints, given the demo's size, options and opening keys.
 * @param {Locator} demo A `.live-demo`.
 * @param {string} keys What the reader has pressed since.
 * @param {string[]} more
 */
export async function runNative(demo, keys, more) {
    const { name, size, data } = await demo.locator("canvas").evaluate((canvas) => ({
        name: canvas.dataset.demo ?? "",
        size: `${canvas.getAttribute("width")}x${canvas.getAttribute("height")}`,
        data: { .../** @type {HTMLElement} */ (canvas.closest(".live-demo")).dataset },
    }));
    /** @type {string[]} */
    const options = JSON.parse(data.options ?? "");
    const given = options.flatMap((word, n) => (n % 2 ? [`--${options[n - 1]}=${word}`] : []));
    return runProgram(name, [`--size=${size}`, `--keys=${data.keys},${keys}`, ...given, ...more]);
}

/**
 * @param {string} name
 * @param {string[]} words
 */
async function runProgram(name, words) {
    const program = (await (programs ??= build())).get(name);
    assert(program, `there is no program ${name}`);
    return (await run(program, words, { maxBuffer: 1e8 })).stdout;
}

/**
 * A way to ask where an object's first corner is, in the chapter that a figure runs.
 * @param {Locator} figure
 * @returns {Promise<import("./numbers.mjs").FirstCorner>}
 */
export async function firstCornersOf(figure) {
    const args = new URLSearchParams((await figure.getAttribute("data-args")) ?? "");
    const name = `demo${args.get("demo")?.replace(/^\d(?!\d)/, "0$&")}`;
    const trace = await runProgram(name, [`--keys=${args.get("keys") ?? ""}`, "--trace=json"]);
    /** @type {{ primitives: { vertices: { spaces: { name: string, at: number[] }[] }[] }[] }} */
    const { primitives } = JSON.parse(trace);
    return (object, space) => {
        const paths = primitives.map(({ vertices }) => vertices[0].spaces);
        const stop = paths.find(([own]) => own.name === object)?.find((it) => it.name === space);
        assert(stop, `${name} has no ${object} in ${space}`);
        return stop.at.slice(0, 2);
    };
}

/**
 * Fails unless each pixel of a demo is the one that `--png` gives.
 * @param {Locator} demo
 * @param {string} keys
 */
export async function assertSamePixels(demo, keys) {
    const folder = await mkdtemp(join(tmpdir(), "live-"));
    try {
        const file = join(folder, "native.png");
        await runNative(demo, keys, ["--png", file]);
        const png = await readFile(file, "base64");
        const differing = await demo.locator("canvas").evaluate(countDifferences, png);
        assert.equal(differing, 0, `${differing} pixels differ from --png after "${keys}"`);
    } finally {
        await rm(folder, { recursive: true });
    }
}

/**
 * Runs in the page.
 * @param {HTMLCanvasElement} canvas
 * @param {string} png
 */
async function countDifferences(canvas, png) {
    const image = new Image();
    image.src = `data:image/png;base64,${png}`;
    await image.decode();
    const [ours, theirs] = [canvas, image].map((picture) => {
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context?.drawImage(picture, 0, 0);
        const pixels = context?.getImageData(0, 0, image.width, image.height).data;
        return new Uint32Array(/** @type {Uint8ClampedArray} */ (pixels).buffer);
    });
    return ours.filter((pixel, n) => pixel !== theirs[n]).length;
}
