// Shaders that are wrong, and browsers that cannot run them.

import assert from "node:assert/strict";

import { fingerprint } from "./each-demo.mjs";
import * as edit from "./editing.mjs";
import { isReady, reveal, visit } from "./site.mjs";

/** @typedef {import("node:test").TestContext} TestContext */

const RED = edit.plainShader("result = vec4(1.0, 0.0, 0.0, 1.0);");

/**
 * With this on line 2, and `main` from line 4.
 * @param {string} global
 */
const withGlobal = (global, body = "result = vec4(1.0);") => edit.plainShader(body).replace("\n", `\n${global}\n`);

/** @type {[string, number | undefined, RegExp][]} A shader, the line that is marked, and what is said. */
const MISTAKES = [
    [edit.plainShader("float a = 1.0\n\n    result = vec4(a);"), 4, /need a ; at its end/],
    [edit.plainShader("result = vec4(1.0)"), 4, /need a ; at its end/],
    [edit.plainShader("result = vec4(max(1.0, 0.0);"), 4, /A \( here has no \)/],
    [edit.plainShader("if (true) {\n    result = vec4(1.0);"), 6, /A \{ above has no \}/],
    [edit.plainShader("result = vec4(1.0 + * 2.0);"), 4, /didn't expect \* here/],
    [edit.plainShader("reslut = vec4(1.0);"), 4, /Did you mean result\?/],
    [edit.plainShader("gl_FragColor = vec4(1.0);"), 4, /use your own out vec4/],
    [edit.plainShader("result = vec4(smoothstp(0.0, 1.0, 0.5));"), 4, /no function called smoothstp.*smoothstep/],
    [edit.plainShader("result = vec4(lerp(0.0, 1.0, 0.5));"), 4, /use mix/],
    [edit.plainShader("float a = 1;"), 4, /an int, where a float is needed.*WebGL2 is stricter/],
    [edit.plainShader("result = 2 * vec4(0.5);"), 4, /an int and a vec4.*WebGL2 is stricter/],
    [edit.plainShader("result = vec4(max(0.5, 0));"), 4, /max can't take these.*WebGL2 is stricter/],
    [withGlobal("uniform float ambient = 0.5;"), 2, /write const.*WebGL2 is stricter/],
    [edit.plainShader("result = vec3(1.0);"), 4, /a vec3, where a vec4 is needed\. vec4\(…\) makes one/],
    [edit.plainShader("result = vec4(1.0) + vec3(1.0);"), 4, /a vec4 and a vec3\. Their sizes must agree/],
    [edit.plainShader("result = vec4(1.0, 0.0, 0.0);"), 4, /too few numbers/],
    [edit.plainShader("result = vec4(vec2(1.0).z);"), 4, /\.z asks for a part/],
    [edit.plainShader("if (1.0) result = vec4(1.0);"), 4, /must be true or false/],
    [withGlobal("uniform vec3 color;", "color.r = 1.0;"), 5, /color is a uniform, so the shader can't change it/],
    [RED.replace("#version 330 core\n", ""), 1, /must start with the line #version 330 core/],
    [RED.replace("main", "mian"), undefined, /needs a function void main/],
    [withGlobal("in vec3 nothing;", "result = vec4(nothing, 1.0);"), 2, /don't fit together.*nothing needs an out/],
    [withGlobal("in vec2 camera_normal;", "result = camera_normal.xyxy;"), 2, /don't fit together.*camera_normal needs an out/],
    [withGlobal("uniform vec4 color;", "result = color;"), 2, /sends color as a vec3/],
    [withGlobal("#error <img src=x onerror=alert(1)>"), 2, /<\s*img src\s*=/],
];

/** @param {TestContext} t */
export function plainWords(t) {
    return visit("ch29", {}, async (page) => {
        const bench = await edit.open(edit.benchOf(page, "lit.frag"));
        const { demo, message } = bench;
        /** @param {string} text */
        const complaintOf = async (text) => {
            await edit.paste(bench, RED);
            await edit.until("the last message went", async () => (await message.textContent()) === "");
            await edit.turns(demo, [255, 0, 0]);
            await edit.paste(bench, text);
            return (await message.locator("> div").first().textContent()) ?? "";
        };
        for (const [text, line, words] of MISTAKES) {
            await t.test(words.source, async () => {
                const said = await complaintOf(text);
                assert.match(said, words, String(await message.textContent()));
                assert.equal(said.match(/^Line (\d+)/)?.[1], line?.toString());
                assert.deepEqual(await edit.colorOf(demo), [255, 0, 0], "the last good picture stays");
                assert.equal((await edit.savedShader(page, "lit.frag"))?.text, text);
            });
        }
        await t.test("a uniform that nothing sends runs, with a note", async () => {
            assert.match(await complaintOf(withGlobal("uniform float time;", "result = vec4(time);")), /sends no time, it stays zero/);
            await edit.turns(demo, [0, 0, 0]);
        });
        await t.test("a paste that is too long is refused", async () => {
            assert.match(await complaintOf("x".repeat(50_001)), /at most 50,000 characters/);
            assert.equal((await edit.savedShader(page, "lit.frag"))?.text, RED);
        });
        assert.deepEqual(await page.locator(".live-fault").allTextContents(), []);
    });
}

/** Runs in the page. Keeps each context, and each shader's text, where a test can reach them. */
function spyOnWebGl() {
    const spy = { contexts: new Set(), texts: /** @type {string[]} */ ([]) };
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (/** @type {WebGLShader} */ shader, /** @type {string} */ text) {
        spy.contexts.add(this);
        spy.texts.push(text);
        shaderSource.call(this, shader, text);
    };
    Object.assign(window, { spy });
}

/** @param {TestContext} t */
export function runaways(t) {
    return visit("ch29", { prepare: spyOnWebGl }, async (page) => {
        const bench = await edit.open(edit.benchOf(page, "lit.frag"));
        const { demo, message, button } = bench;
        const loop = (/** @type {string} */ step) => edit.plainShader(`float total = 0.0;\n    for (int i = 0; i < 5; ${step}) total += 0.04;\n    result = vec4(total);`);
        const hasCompiled = () => page.evaluate(() => Reflect.get(window, "spy").texts.join().includes("total"));
        const reload = async () => {
            await page.reload();
            await isReady(page);
            await reveal(bench.root);
        };
        await t.test("a loop that ends is run", async () => {
            await edit.paste(bench, loop("i++"));
            await edit.turns(demo, [51, 51, 51]);
        });
        await t.test("one that does not is stopped, and its line marked", async () => {
            await edit.paste(bench, loop("i"));
            await message.getByText(/^Line 5 A loop went round/).waitFor();
            assert.deepEqual(await edit.colorOf(demo), [51, 51, 51]);
        });
        await t.test("it is kept, but not run, after a reload", async () => {
            await reload();
            await message.getByText("kept but not running").waitFor();
            assert((await bench.code.textContent())?.includes("i < 5; i)"));
            assert(!(await hasCompiled()));
            await button("Run it again").click();
            await message.getByText("A loop went round").waitFor();
        });
        await t.test("nor is an edit that was running when the context was lost", async () => {
            await page.evaluate(() => {
                const { fenceSync } = WebGL2RenderingContext.prototype;
                WebGL2RenderingContext.prototype.fenceSync = function () {
                    this.getExtension("WEBGL_lose_context")?.loseContext();
                    return fenceSync.call(this, this.SYNC_GPU_COMMANDS_COMPLETE, 0);
                };
            });
            await edit.paste(bench, loop("i += 1"));
            await message.getByText("kept but not running").waitFor();
            await reload();
            await message.getByText("kept but not running").waitFor();
            assert(!(await hasCompiled()));
            await button("Run it again").click();
            await edit.turns(demo, [51, 51, 51]);
            await edit.until("it is known to be safe", async () => !(await edit.savedShader(page, "lit.frag"))?.running);
        });
    });
}

/** @param {TestContext} t */
export async function noContext(t) {
    const MAIN_DEMO = "figure.demo .live-demo:has([data-demo=demo29])";
    const withoutWebGl = () => {
        const { getContext } = HTMLCanvasElement.prototype;
        const refuse = /** @this {HTMLCanvasElement} */ function (/** @type {string} */ kind, /** @type {unknown} */ options) {
            return kind === "webgl2" ? null : getContext.call(this, kind, options);
        };
        Object.assign(HTMLCanvasElement.prototype, { getContext: refuse });
        Reflect.deleteProperty(window, "WebGL2RenderingContext");
    };
    await t.test("with no WebGL2, the still shows and edits are kept", () => visit("ch29", { prepare: withoutWebGl }, async (page) => {
        const demo = page.locator(MAIN_DEMO).last();
        assert(await demo.locator("img").isVisible());
        assert.match((await demo.locator("+ .live-fault").textContent()) ?? "", /no WebGL2/);
        const bench = await edit.open(edit.benchOf(page, "lit.frag"));
        await edit.paste(bench, RED);
        await bench.message.getByText("Your edits are kept").waitFor();
        assert.deepEqual([(await edit.savedShader(page, "lit.frag"))?.text, (await edit.savedShader(page, "lit.frag"))?.running], [RED, undefined]);
    }));
    await t.test("a lost context comes back, with the edits", () => visit("ch29", { prepare: spyOnWebGl }, async (page) => {
        const demo = page.locator(MAIN_DEMO).last();
        const bench = await edit.open(edit.benchOf(page, "lit.frag"));
        await edit.paste(bench, RED);
        await edit.turns(bench.demo, [255, 0, 0]);
        const lose = async () => {
            await page.evaluate(() => {
                const spy = Reflect.get(window, "spy");
                spy.switches = [...spy.contexts].flatMap((gl) => gl.getExtension("WEBGL_lose_context") ?? []);
                spy.switches.forEach((/** @type {WEBGL_lose_context} */ it) => it.loseContext());
            });
            for (const each of [demo, bench.demo]) await each.locator("+ .live-fault", { hasText: "taken WebGL2 away" }).waitFor();
            assert(await demo.locator("img").isVisible());
        };
        await lose();
        await page.evaluate(() => Reflect.get(window, "spy").switches.forEach((/** @type {WEBGL_lose_context} */ it) => it.restoreContext()));
        await edit.until("every demo is back", async () => (await page.locator(".live-fault").count()) === 0);
        assert.deepEqual(await edit.colorOf(demo), [255, 0, 0]);

        await lose();
        await demo.getByRole("button", { name: "Reset" }).click();
        assert(await demo.locator("canvas").isVisible());
        const before = await fingerprint(bench.demo);
        await edit.paste(bench, RED.replace("1.0, 0.0", "0.0, 1.0"));
        await edit.turns(bench.demo, [0, 255, 0]);
        assert.notEqual(await fingerprint(bench.demo), before);
    }));
}
