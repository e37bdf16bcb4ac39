// Shader exercises, done in the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { A_PHONE, htmlOf, isReady, PAGES, ROOT, visit } from "./site.mjs";

/** @typedef {import("node:test").TestContext} TestContext */
/** @typedef {import("./site.mjs").Page} Page */

/**
 * @param {Page} page
 * @param {string} name
 */
function exerciseOf(page, name) {
    const root = page.locator(`[data-exercise=${name}]`);
    const editor = root.locator(".cm-content");
    return {
        root,
        editor,
        open: () => root.locator(".exercise-open").click(),
        /** @param {string} text */
        async write(text) {
            await editor.click();
            await page.keyboard.press("ControlOrMeta+a");
            await page.keyboard.insertText(text);
        },
        async check() {
            await root.getByRole("button", { name: "Check" }).click();
            return (await root.locator(".exercise-report").innerText()).replace(/\s+/g, " ");
        },
        picture: () => root.locator("canvas").evaluate((it) => /** @type {HTMLCanvasElement} */ (it).toDataURL()),
    };
}

/**
 * The shader in one of an exercise's Rust files.
 * @param {string} name
 * @param {string} which
 */
function shaderOf(name, which) {
    return fileOf(name, `${which}.rs`).match(/"(#version[^"]*)"/)?.[1] ?? "";
}

/** @type {(name: string, file: string) => string} */
const fileOf = (name, file) => readFileSync(join(ROOT, "crates/checks/src/exercises", name, file), "utf8");

/** Each known answer must earn what it does on the command line: a pass, or its own advice. */
export async function withTheCommandsAdvice(/** @type {TestContext} */ t) {
    const found = PAGES.flatMap((page) => [...htmlOf(page).matchAll(/data-exercise="(\w+)"/g)].map((it) => [page, it[1]]));
    assert(found.length >= 4, `only ${found}`);
    for (const [name, exercise] of found) {
        await t.test(exercise, () => visit(name, {}, async (page) => {
            const { open, write, check } = exerciseOf(page, exercise);
            await open();
            assert.match(await check(), /This is how the exercise starts/);
            const answers = await page.evaluate(async (wanted) => {
                const packed = window.liveEngine;
                const bytes = Uint8Array.from(atob(packed.wasm), (c) => c.charCodeAt(0));
                const wasm = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
                const glue = packed.glue(console.error);
                glue.initSync({ module: await WebAssembly.compile(await new Response(wasm).arrayBuffer()) });
                return new glue.Checker(wanted).knownAnswers();
            }, exercise);
            const source = fileOf(exercise, "mod.rs").replace(/\\\n\s*/g, "");
            const right = 1 + (source.match(/\.alternative\(/g)?.length ?? 0);
            const advice = [...source.matchAll(/\.(?:starter|mistake)\([^]*?"([A-Z`a-z][^"]*[.?])",?\s*\)\n/g)].map((it) => it[1]);
            assert.equal(answers.length, right + advice.length);
            for (const [n, answer] of answers.entries()) {
                await write(answer);
                const report = await check();
                assert(report.includes(n < right ? "passes all" : advice[n - right]), `${answer}\n${report}`);
            }
        }));
    }
}

/** @param {TestContext} t */
export function spotlight(t) {
    const name = "ch29_spotlight";
    const solution = shaderOf(name, "solution");
    return visit("ch29", A_PHONE, async (page) => {
        const { root, editor, open, write, check, picture } = exerciseOf(page, name);
        await t.test("the checker loads on first use", async () => {
            assert.equal(await page.locator("script[src$='exercises.js']").count(), 0);
            await open();
            assert.match(await editor.innerText(), /brightness = 0.5/);
            assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
        });
        await t.test("an error marks its line, keeps the picture, and stays text", async () => {
            const before = await picture();
            await write(solution.replace("lamp - position", "lamp - <img src=x>"));
            await root.getByRole("button", { name: "Line 8" }).waitFor();
            assert.equal(await picture(), before);
            assert.match(await check(), /can't be run yet/);
            assert.equal(await root.locator(".exercise-editor img:not(.cm-widgetBuffer)").count(), 0);
        });
        await t.test("a uniform of another type is explained", async () => {
            await write(solution.replace("uniform float cone;", "uniform vec2 cone;").replace("cos(cone)", "cos(cone.x)"));
            assert.match(await check(), /can't be run yet/);
            await root.locator(".shader-message", { hasText: /cone|OpenGL/ }).waitFor();
        });
        await t.test("a wrong answer is shown beside the right one", async () => {
            await write(solution.replace("cos(cone)", "0.3"));
            assert.match(await check(), /pixels are wrong/);
            assert.equal(await root.locator(".exercise-report img").count(), 1);
        });
        await t.test("a right answer passes, and outlasts a reload without running", async () => {
            const before = await picture();
            await write(solution);
            assert.match(await check(), /passes all 3 cases/);
            const solved = await picture();
            assert.notEqual(solved, before);
            await page.reload();
            await isReady(page);
            assert.equal(await root.getAttribute("data-verdict"), "right");
            await open();
            assert.match(await editor.innerText(), /bool in_beam/);
            assert.notEqual(await picture(), solved);
            assert.match(await check(), /passes all/);
            assert.equal(await picture(), solved);
        });
    });
}

export function withNoWebGl() {
    const prepare = () => {
        const { getContext } = HTMLCanvasElement.prototype;
        Object.assign(HTMLCanvasElement.prototype, {
            getContext(/** @type {string} */ kind, /** @type {object} */ options) {
                return kind === "webgl2" ? null : Reflect.apply(getContext, this, [kind, options]);
            },
        });
    };
    return visit("ch29", { prepare }, async (page) => {
        await exerciseOf(page, "ch29_spotlight").open();
        assert.match(await page.locator("[data-exercise] + .live-fault").innerText(), /no WebGL2[^]*command line/);
    });
}
