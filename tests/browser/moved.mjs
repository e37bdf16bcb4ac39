// A link to a section of the released book must still reach it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { htmlOf, visit } from "./site.mjs";

const RELEASED = readFileSync(new URL("released-sections.txt", import.meta.url), "utf8")
    .split("\n")
    .filter((line) => /^\w/.test(line))
    .map((line) => line.trim().split(" "));

/**
 * What book.toml sends on from a page, by anchor.
 * @param {string} name
 * @returns {Record<string, string>}
 */
function redirectsOf(name) {
    return JSON.parse(htmlOf(name).match(/const fragmentMap =\s*(\{.*\})/)?.[1] ?? "{}");
}

/** @type {(name: string, anchor: string) => boolean} */
const has = (name, anchor) => htmlOf(name).includes(` id="${anchor}"`);

export function releasedSections() {
    const lost = RELEASED.flatMap(([name, ...anchors]) => {
        const redirects = redirectsOf(name);
        const isReached = (/** @type {string} */ anchor) => {
            const [page, there] = redirects[`#${anchor}`]?.split(".html#") ?? [];
            return page ? !has(name, anchor) && has(page, there) : has(name, anchor);
        };
        return anchors.filter((it) => !isReached(it)).map((it) => `${name}.html#${it}`);
    });
    assert.deepEqual(lost, [], "each needs one entry in book.toml's [output.html.redirect]");
}

export function aMovedSection() {
    return visit("ch01", {}, async (page) => {
        const [anchor, target] = Object.entries(redirectsOf("ch24")).find(([, to]) => to.startsWith("ch24b")) ?? [];
        await page.goto(page.url().replace("ch01.html", `ch24.html${anchor}`), { waitUntil: "commit" });
        await page.waitForURL(`**/${target}`);
        await page.waitForFunction(() => Math.abs(document.querySelector(":target")?.getBoundingClientRect().top ?? 1e9) < 200);
    });
}
