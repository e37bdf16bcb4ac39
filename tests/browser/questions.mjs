// The questions under "Check yourself".

import assert from "node:assert/strict";

import { visit } from "./site.mjs";

/** @typedef {import("./site.mjs").Locator} Locator */

/**
 * Gives a reply, or chooses one by its place, and returns the verdict's kind and words.
 * @param {Locator} question
 * @param {string | number} reply
 */
async function answer(question, reply) {
    if (typeof reply === "number") {
        await question.getByRole("radio").nth(reply).check();
        await question.getByRole("button", { name: "Check" }).click();
    } else {
        await question.getByRole("textbox").fill(reply);
        await question.getByRole("textbox").press("Enter");
    }
    const kind = await question.getAttribute("data-verdict");
    return `${kind}: ${await question.locator(".verdict").textContent()}`;
}

/**
 * The answer that a question prints is one that it accepts.
 * @param {Locator} question
 */
export async function checkQuestion(question) {
    const printed = (await question.locator("details p").first().textContent()) ?? "";
    const reply = printed.replace(/^Answer: |\.$/g, "");
    const choices = await question.getByRole("radio").count();
    if (choices === 0) {
        assert.equal(await answer(question, reply), "right: Right.", reply);
    }
    for (let n = 0; n < choices; n += 1) {
        const right = n === reply.charCodeAt(0) - "A".charCodeAt(0);
        assert.match(await answer(question, n), right ? /^right/ : /^wrong: Not yet\. \S/);
    }
}

/** @param {...number} numbers */
const keyFor = (...numbers) => ({ numbers, slips: [], tolerance: 0.0051 });

/** @type {[object, [string, RegExp][]][]} An answer key, and replies with their verdicts. */
const REPLIES = [
    [{ ...keyFor(-0.5, 0.2), slips: [[[0.7, -0.8], "That walks the edge backwards."]] }, [
        ["", /^unread: Type an answer/],
        ["0.7, -0.8", /^wrong: .* backwards/],
        ["-0.5, 3", /^wrong: .* 1 of the 2 is right/],
        ["-0.52, 0.2", /^wrong: .* close/],
        ["-0.5", /^unread: This needs 2 numbers, and you have given 1/],
        ["-0.5, 0.2, 0", /^unread: .* you have given 3/],
        ["<b>-0.5</b>, 1/0", /^unread: Give 2 numbers/],
        ["-1½, 0.2", /^unread/],
        ["(−0.5, 0.2)", /^right/],
        [" -.5 .2 ", /^right/],
        ["x = - 1/2, y = +1 / 5", /^right/],
        ["[–½; 2e-1]", /^right/],
        ["-0,5; 0,2", /^right/],
        ["Vertex { x: -0.5, y: 0.2 }", /^right/],
        ["vec2(-0.50, 0.20)", /^right/],
        ["（－０．５，０．２）", /^right/],
    ]],
    [keyFor(100, 60), [["100x60", /^right/], ["100 by 60 pixels", /^right/], ["100,60", /^right/]]],
    [keyFor(0.36), [["0,36", /^right/], ["0.36.", /^right/], ["π/2", /^wrong/]]],
    [{ bits: "0011" }, [["11", /^unread/], ["1100", /^wrong/], ["0 0 1 1", /^right/], ["0b0011", /^right/]]],
];

/**
 * Runs in the page. Gives question 5.1 a key of our own before the page's script reads it,
 * so that the chapter's numbers may change.
 * @param {object} key
 */
function replaceKey(key) {
    const observer = new MutationObserver(() => {
        document.getElementById("question-5-1")?.setAttribute("data-key", JSON.stringify(key));
    });
    observer.observe(document, { childList: true, subtree: true });
}

export async function asPeopleType() {
    for (const [key, replies] of REPLIES) {
        const prepare = `(${replaceKey})(${JSON.stringify(key)})`;
        await visit("ch05", { prepare }, async (page) => {
            const question = page.locator("#question-5-1");
            let solved = false;
            for (const [reply, verdict] of replies) {
                const given = await answer(question, reply);
                assert.match(given, verdict, reply);
                solved ||= given.startsWith("right");
                const unfolded = await question.locator("details p").first().isVisible();
                assert.equal(unfolded, solved, "the working unfolds once the answer is right");
            }
            await question.getByRole("button", { name: "Check" }).press("ArrowRight");
            assert(page.url().endsWith("ch05.html"), "the page has not turned");
        });
    }
}

export function withoutScripts() {
    return visit("ch04", { javaScriptEnabled: false }, async (page) => {
        const question = page.locator("#question-4-2");
        assert.equal(await page.locator(".question :is(input, button):visible").count(), 0);
        assert.equal(await question.locator("img:visible").count(), 3);
        const printed = question.getByText("Answer:");
        assert(!(await printed.isVisible()));
        await question.locator("summary").click();
        assert(await printed.isVisible());
    });
}
