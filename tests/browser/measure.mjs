// Prints how long a frame of each demo and live figure takes in its slowest pose, slowest
// first: `npm run measure`, after `cargo xtask book`. docs/live.md has the results.

import { focus } from "./each-demo.mjs";
import { measureShaders } from "./measure-shaders.mjs";
import { browser, htmlOf, PAGES, reveal, visit } from "./site.mjs";

/** @typedef {import("./site.mjs").Locator} Locator */

const FRAMES = 20;
/** The best run counts, since the first includes the browser's optimising compiler. */
const RUNS = 2;
/** A figure is timed as it opens, at both ends of its controls, and in random poses. */
const FIGURE_POSES = ["opening", "low", "high", 1, 2, 3];
const BUDGET = 4;

/**
 * Runs in the page. Each frame is a key's tick, the drawing that follows, and the layout.
 * @param {HTMLElement} root
 * @param {{ count: number, code: string | undefined }} how
 */
function playFrames(root, { count, code }) {
    for (let n = 0; n < count; n++) {
        const canvas = root.querySelector("canvas");
        // Pressed afresh, since a key that switches something acts once for each press.
        canvas?.dispatchEvent(new KeyboardEvent("keydown", { code }));
        if (!code) root.querySelector(".demo-reset")?.dispatchEvent(new MouseEvent("click"));
        /** @type {import("./frames.mjs").Held} */ (window).runFrames?.(1);
        canvas?.dispatchEvent(new KeyboardEvent("keyup", { code }));
        root.getBoundingClientRect();
    }
}

/**
 * Runs in the page. Each frame is a small move to or fro, the drawing and the layout.
 * @param {HTMLElement} root
 * @param {{ count: number }} how
 */
function drawFrames(root, { count }) {
    const slider = root.querySelector("input[type=range]");
    const start = Number(slider?.getAttribute("value"));
    for (let n = 0; n < count; n++) {
        const handle = root.querySelector("[data-drag]");
        if (slider instanceof HTMLInputElement && !(handle && n % 4 > 1)) {
            const [low, high] = [Number(slider.min), Number(slider.max)];
            const stride = Math.max(Number(slider.step) || 0, (high - low) / 40);
            slider.valueAsNumber = n % 2 ? start : start + (start + stride > high ? -stride : stride);
            slider.dispatchEvent(new Event("input", { bubbles: true }));
        } else if (handle) {
            const key = n % 2 ? "ArrowLeft" : "ArrowRight";
            handle.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        } else {
            const buttons = root.querySelectorAll("[data-set]:not([aria-disabled=true])");
            buttons[n % buttons.length].dispatchEvent(new MouseEvent("click", { bubbles: true }));
        }
        root.getBoundingClientRect();
    }
}

/**
 * Runs in the page. Moves every control: to one end, or at random from a seed. At an end,
 * handles go to different corners, so that the shape between them is as large as it gets.
 * @param {HTMLElement} root
 * @param {string | number} pose
 */
function strike(root, pose) {
    if (pose === "opening") return;
    let seed = Number(pose) * 7919;
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const end = pose === "high" ? 1 : 0;
    const choose = (/** @type {number} */ atEnd) => (typeof pose === "number" ? random() : atEnd);
    const all = (/** @type {string} */ selector) => [...root.querySelectorAll(selector)];

    const buttons = () => all("[data-set]:not([aria-disabled=true], .fig-play)");
    // Buttons that add to a figure are the ones that could slow it.
    const adding = () => buttons().filter((it) => /^(Next|Add)/.test(it.ariaLabel ?? it.innerHTML));
    for (let n = 0; n < 8; n++) {
        const among = typeof pose === "number" ? buttons() : adding();
        const button = among[Math.floor(choose((n % 3) / 4) * among.length)];
        button?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
    for (let n = 0; n < all("input[type=range]").length; n++) {
        const slider = /** @type {HTMLInputElement} */ (all("input[type=range]")[n]);
        const [low, high] = [Number(slider.min), Number(slider.max)];
        slider.valueAsNumber = low + (high - low) * choose(end);
        slider.dispatchEvent(new Event("input", { bubbles: true }));
    }
    for (let n = 0; n < all("[data-drag]").length; n++) {
        const corner = (n + 2 * end) % 4;
        const across = choose(Number(corner % 3 > 0)) < 0.5 ? "ArrowLeft" : "ArrowRight";
        const up = choose(Number(corner > 1)) < 0.5 ? "ArrowDown" : "ArrowUp";
        for (const key of [across, up, across, up, across, up]) {
            const event = { key, shiftKey: choose(1) > 0.8, bubbles: true };
            all("[data-drag]")[n]?.dispatchEvent(new KeyboardEvent("keydown", event));
        }
    }
}

/**
 * Milliseconds of the page's own thread, which other programs disturb far less than
 * they do the time on a clock: for a whole frame, and for its layout.
 * @param {import("playwright-core").CDPSession} session
 * @param {() => Promise<void>} drawSome
 */
async function timeFrame(session, drawSome) {
    const read = async () => {
        const { metrics } = await session.send("Performance.getMetrics");
        const ms = (/** @type {string} */ name) => {
            return (1000 * (metrics.find((it) => it.name === name)?.value ?? NaN)) / FRAMES;
        };
        return [ms("ThreadTime"), ms("LayoutDuration") + ms("RecalcStyleDuration")];
    };
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
        const before = await read();
        await drawSome();
        runs.push((await read()).map((time, n) => time - before[n]));
    }
    return runs.sort((one, other) => one[0] - other[0])[0];
}

/**
 * The times of each pose. A demo has one for each of its keys, taken in turn.
 * @param {import("playwright-core").CDPSession} session
 * @param {Locator} root
 */
async function timePoses(session, root) {
    const count = FRAMES;
    /** @type {{ times: number[], pose: string }[]} */
    const poses = [];
    if (await root.getAttribute("data-figure")) {
        await reveal(root);
        await root.evaluate(drawFrames, { count });
        for (const pose of FIGURE_POSES) {
            await root.evaluate(strike, pose);
            const times = await timeFrame(session, () => root.evaluate(drawFrames, { count }));
            poses.push({ times, pose: typeof pose === "number" ? `random ${pose}` : pose });
        }
        return poses;
    }
    await focus(root);
    const buttons = root.locator("[data-key]");
    const codes = await buttons.evaluateAll((all) => all.map((it) => it.dataset.key));
    await root.evaluate(playFrames, { count, code: codes[0] });
    for (const code of codes.length ? codes : [undefined]) {
        const times = await timeFrame(session, () => root.evaluate(playFrames, { count, code }));
        poses.push({ times, pose: code ?? "Reset" });
    }
    return poses;
}

const words = process.argv.slice(2);
const pages = PAGES.filter((name) => !words.length || words.includes(name));
/** @type {{ name: string, times: number[], first: number }[]} */
const rows = [];
for (const name of pages.filter((it) => /data-(args|demo)=/.test(htmlOf(it)))) {
    // A short window keeps a figure that follows the demo out of the demo's time.
    const viewport = { width: 1280, height: 600 };
    await visit(name, { deviceScaleFactor: 2, viewport }, async (page) => {
        const session = await page.context().newCDPSession(page);
        await session.send("Performance.enable", { timeDomain: "threadTicks" });
        for (const root of await page.locator(".fig[data-args], .live-demo:not(.harbour-panel *)").all()) {
            const what = (await root.getAttribute("data-figure")) ?? (await root.getAttribute("data-chapter"));
            const poses = await timePoses(session, root);
            const [first] = poses[0].times;
            const [{ times, pose }] = poses.sort((one, other) => other.times[0] - one.times[0]);
            rows.push({ name: `${name} ${what} (${pose})`, times, first });
        }
    });
}
const shaders = await measureShaders(words.includes("shaders") ? PAGES : pages);
await browser.close();

console.log("slowest  layout   first  (ms at scale 2; a frame includes its layout)");
for (const { name, times, first } of rows.sort((one, other) => other.times[0] - one.times[0])) {
    const columns = [...times, first].map((time) => time.toFixed(2).padStart(7));
    console.log(`${columns.join(" ")}  ${name}`);
}
const slow = rows.filter((it) => it.times[0] >= BUDGET);
console.log(`${slow.length} of ${rows.length} take ${BUDGET} ms or more`);
if (shaders) console.log(`\n${shaders}`);
