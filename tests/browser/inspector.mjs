// Asking a pixel of an OpenGL demo why.

import assert from "node:assert/strict";

import { fingerprint, focus } from "./each-demo.mjs";
import * as edit from "./editing.mjs";
import { visit } from "./site.mjs";

/** @typedef {import("node:test").TestContext} TestContext */
/** @typedef {import("./site.mjs").Locator} Locator */

/**
 * Clicks at a place in NDC, and returns the middle of the pixel that was picked, in NDC too.
 * @param {Locator} demo
 * @param {number[]} ndc
 */
async function ask(demo, [x, y]) {
    const canvas = demo.locator("canvas");
    const { width, height } = (await canvas.boundingBox()) ?? { width: 0, height: 0 };
    await canvas.click({ position: { x: (width * (x + 1)) / 2, y: (height * (1 - y)) / 2 } });
    await demo.getByText("The pixel ends as").waitFor();
    const pixel = await demo.locator("input[type=number]").evaluateAll((all) => all.map((it) => Number(Reflect.get(it, "value"))));
    const side = Number(await canvas.getAttribute("width"));
    return { pixel, ndc: pixel.map((at) => (2 * (at + 0.5)) / side - 1) };
}

/**
 * The numbers of each row of the story, by its name.
 * @param {Locator} demo
 * @returns {Promise<Record<string, number[]>>}
 */
function rowsOf(demo) {
    return demo.locator(".pixel-row").evaluateAll((rows) => Object.fromEntries(rows.map(({ children: [name, value] }) => [
        name.textContent, (value.textContent?.replaceAll("−", "-").match(/-?[\d.]+/g) ?? []).map(Number),
    ])));
}

/**
 * @param {number[]} found
 * @param {number[]} expected
 */
function assertNear(found, expected, by = 0.004) {
    assert(found?.length === expected.length && found.every((n, k) => Math.abs(n - expected[k]) <= by), `${found} is not ${expected}`);
}

/** @type {(one: number[], other: number[]) => number} */
const dot = (one, other) => one.reduce((sum, n, k) => sum + n * other[k], 0);

/** @param {TestContext} t */
export async function story(t) {
    await t.test("chapter 26's triangle, worked by hand", () => visit("ch26", {}, async (page) => {
        const demo = page.locator(".live-demo:has([data-demo=demo26])").first();
        await focus(demo);
        const { pixel, ndc: [x, y] } = await ask(demo, [0.1, -0.2]);
        // Its corners are (-0.5, -0.5), (0.5, -0.5) and (0, 0.5), in red, green and blue.
        const weights = [0.25 - x - y / 2, 0.25 + x - y / 2, y + 0.5];
        const rows = await rowsOf(demo);
        assertNear([rows["A: vertex 0"], rows["B: vertex 1"], rows["C: vertex 2"]].flat(), weights);
        assertNear(rows.shade, weights);
        assertNear(rows["shade at B"], [0, 1, 0]);
        assertNear(rows.result, [...weights, 1]);
        assert.match(await demo.locator(".pixel-story").innerText(), new RegExp(`ends as \\(${(await edit.colorOf(demo, pixel)).join(", ")}\\)[^]*Triangle 0 `));
        assert.equal((await demo.locator(".pixel-outline polygon").first().getAttribute("points"))?.split(" ").length, 3);

        await ask(demo, [0.83, 0.2]);
        await demo.getByText("Triangle 4 covers it").waitFor();
        await ask(demo, [0, 0.9]);
        await demo.getByText("Nothing was drawn").waitFor();
    }));
    await t.test("chapter 29's ball, and an edit", () => visit("ch29", {}, async (page) => {
        const bench = await edit.open(edit.benchOf(page, "lit.frag"));
        const { demo } = bench;
        await focus(demo);
        for (const place of [[-0.2, 0.3], [0.6, 0.1], [0.02, 0.63]]) {
            await ask(demo, place);
            const rows = await rowsOf(demo);
            const weights = Object.keys(rows).filter((it) => /^[ABC]: /.test(it)).map((it) => rows[it][0]);
            const corners = ["A", "B", "C"].map((it) => rows[`camera_position at ${it}`]);
            assertNear(rows.camera_position, [0, 1, 2].map((n) => dot(weights, corners.map((it) => it[n]))), 0.01);
            assert(dot(rows.camera_normal, rows.camera_position) < 0, "it is the side that faces the camera");
            assertNear([Math.hypot(...rows.camera_normal)], [1], 0.01);
        }
        await edit.paste(bench, edit.plainShader("float half_way = 0.5, x = 2.0;\n    if (gl_FragCoord.y < 9.0) return;\n    result = vec4(half_way / x);"));
        await demo.getByRole("button", { name: "half_way" }).waitFor();
        const { half_way, x, result } = await rowsOf(demo);
        assertNear([half_way, x, result].flat(), [0.5, 2, 0.25, 0.25, 0.25, 0.25]);
    }));
    await t.test("chapter 28's floor, which reaches behind the camera", () => visit("ch28", {}, async (page) => {
        const { demo } = await edit.open(edit.benchOf(page, "textured.frag"));
        await focus(demo);
        await ask(demo, [0.5, -0.8]);
        const rows = await rowsOf(demo);
        const weights = Object.keys(rows).filter((it) => /^[ABC]: /.test(it)).map((it) => rows[it][0]);
        assertNear(rows.uv, [0, 1].map((n) => dot(weights, ["A", "B", "C"].map((it) => rows[`uv at ${it}`][n]))), 0.15);
    }));
    await t.test("the harbour, which has several programs", () => visit("ch29", {}, async (page) => {
        const demo = page.locator("figure.harbour .live-demo");
        await focus(demo);
        const calls = [];
        for (const place of [[0.9, 0.95], [-0.5, 0.1], [0.3, 0]]) {
            await ask(demo, place);
            const words = await demo.locator(".pixel-story").innerText();
            calls.push(words.match(/draw call (\d+) of/)?.[1]);
            const color = words.match(/ends as \((.*?)\)/)?.[1].split(", ").map(Number) ?? [];
            const result = Object.values(await rowsOf(demo)).at(-1) ?? [];
            if (!words.includes("blended")) assertNear(result.slice(0, 3).map((n) => 255 * Math.min(n, 1)), color, 1.5);
        }
        assert(calls.every(Boolean) && new Set(calls).size > 1, `the sky and the town are draw calls ${calls}`);
    }));
}

export function asPictures() {
    return visit("ch29", {}, async (page) => {
        const { demo } = await edit.open(edit.benchOf(page, "lit.frag"));
        const before = await fingerprint(demo);
        await focus(demo);
        const { pixel } = await ask(demo, [-0.3, 0.2]);
        const rows = await rowsOf(demo);
        const scale = demo.getByLabel("How numbers become colours");
        assert.equal(await fingerprint(demo), before, "asking changes nothing");

        await demo.getByRole("button", { name: "camera_normal", exact: true }).click();
        assert.equal(await scale.inputValue(), "from −1 to 1");
        assertNear(await edit.colorOf(demo, pixel), rows.camera_normal.map((n) => 127.5 * (n + 1)), 1);
        await scale.selectOption({ index: 0 });
        assertNear(await edit.colorOf(demo, pixel), rows.camera_normal.map((n) => 255 * Math.max(n, 0)), 1);

        await demo.getByLabel("The picture shows").selectOption({ label: "gl_FragCoord.z" });
        assertNear(await edit.colorOf(demo, pixel), Array(3).fill(255 * rows["gl_FragCoord.z"][0]), 1);

        await edit.changesPicture(demo, () => demo.getByText("Ask a pixel why").click());
        assert.equal(await fingerprint(demo), before, "folded away, it shows its colours again");
    });
}
