// Typed replies, and the verdict that each must get. The keys are our own, so that a
// chapter's numbers may change.

import assert from "node:assert/strict";

import { visit } from "./site.mjs";

/** @type {(form: string, ...numbers: number[]) => NumbersKey} */
const keyFor = (form, ...numbers) => ({ numbers, names: form.split(", "), slips: [], tolerance: 0.0051 });

/** @type {[AnswerKey, string[], [string, RegExp][]][]} A key, right replies, and others. */
const REPLIES = [
    [{ ...keyFor("x, y", -0.5, 0.2), slips: [[[0.7, -0.8], "That is backwards."]] }, [
        "(−0.5, 0.2)", " -.5 .2 ", "x = - 1/2, y = +1 / 5", "[–½; 2e-1]", "-0,5; 0,2",
        "Vertex { x: -0.5, y: 0.2 }", "vec2(-0.50, 0.20)", "（－０．５，０．２）", "minus 0.5 and 0.2",
        "p' = (-0.5, 0.2)", "(-0.5, 0.2) in NDC", "x_ndc = -0.5, y_ndc = 0.2", "-0.5f32, 0.2f32",
        "(-0.5, 0.2) in paddle 1's space", "answer: -0.5, 0.2",
    ], [
        ["", /^unread: Type an answer/],
        ["0.7, -0.8", /^wrong: .* backwards/],
        ["y = -0.8, x = 0.7", /^wrong: .* backwards/],
        ["-0.5, 3", /^wrong: .* 1 of the 2 is right/],
        ["0.5, -0.2", /^wrong: .* signs are reversed/],
        ["0.5, 0.2", /^wrong: .* Check each sign/],
        ["0.2, -0.5", /^wrong: .* swapped/],
        ["-0.5", /^unread: This needs 2 numbers, and you have given 1/],
        ["-0.5, 0.2, 0", /^unread: .* you have given 3/],
        ["<b>-0.5</b>, 1/0", /^unread/],
        ["-1½, 0.2", /^unread/],
        ["-0.5+0.2", /^unread/],
        ["-0.5, sqrt(0.2)", /^unread: The word “sqrt”/],
    ]],
    [keyFor("x, y", 2, 11), [
        "x'=2, y'=11", "x′ = 2; y′ = 11", "x 2 y 11", "y 11 x 2", "y=11, x=2", "(y, x) = (11, 2)",
        "(x', y') = (2, 11)", "y = 11, 2", "X: 2 Y: 11", "x is 2 and y is 11", "2,11",
    ], [
        ["y=2, x=11", /^wrong: .* swapped/],
        ["y 2 x 11", /^wrong/],
        ["2 y, 11 x", /^wrong/],
        ["(y, x) = (2, 11)", /^wrong/],
        ["y'=2, 11", /^wrong/],
        ["x=2, x=11", /^unread: .* names are x, y/],
        ["z=2, y=11", /^unread/],
        ["v=2, u=11", /^unread/],
        ["2, z=11", /^unread/],
        ["y 2 11", /^unread/],
    ]],
    [keyFor("red, green, blue", 51, 255, 102), [
        "rgb(51, 255, 102)", "red 51, green 255, blue 102", "b=102 r=51 g=255", "Color::rgb(51, 255, 102)",
        "51 red, 255 green, 102 blue", "[51u8, 255, 102]",
    ], [["blue 51, green 255, red 102", /^wrong: .* wrong places/], ["bgr(51, 255, 102)", /^unread/]]],
    [keyFor("width, height", 100, 60), [
        "100x60", "100 × 60 px", "100 by 60 pixels", "100,60", "100 wide, 60 high", "60 high and 100 wide",
        "w=100 h=60", "100px wide by 60px tall",
    ], [["100 high, 60 wide", /^wrong: .* swapped/]]],
    [keyFor("x, y, width, height", 0, 200, 300, 300), [
        "viewport(0, 200, 300, 300)", "gl.viewport(0, 200, 300, 300);", "x=0, y=200, 300, 300",
    ], []],
    [keyFor("distance", 0.36), ["0,36", "0.36.", "0.36 units", "d = 0.36", "+0.36 up", "9/25"], [
        ["0.4", /^wrong: .* one decimal place/],
        ["0.38", /^wrong: Not yet\. Try again/],
        ["0.3", /^wrong: Not yet\. Try again/],
        ["-0.36", /^wrong: .* sign is reversed/],
        ["π/2", /^wrong/],
        ["0.36 down", /^unread/],
        ["0.36°", /^unread/],
    ]],
    [keyFor("angle", 0.6), ["0.6 rad", "34.4°", "34.4 degrees", "θ = 0.6"], [["0.6 degrees", /^wrong/]]],
    [keyFor("square, paddle 2", 4, 3), [
        "square: 4, paddle 2: 3", "paddle 2: 3, square: 4", "4 for the square, 3 for paddle 2", "4 and 3",
        "four, three",
    ], [["paddle 2: 4, square: 3", /^wrong/]]],
    [keyFor("after left, after top", 4, 5), ["after left: 4, after top: 5", "top 5, left 4", "4 then 5", "4 -> 5"], []],
    [keyFor("A, B, C, D", 50, 75, 200, -75), ["A=50 B=75 C=200 D=-75", "A = 50, C = 200, B = 75, D = -75"], []],
    [keyFor("x, y, x, y", 0, 3, 6, 7), [
        "(0, 3) to (6, 7)", "(0,3), (6,7)", "x1=0, y1=3, x2=6, y2=7", "x₂=6, y₂=7, x₁=0, y₁=3", "(0, 3) → (6, 7)",
    ], [["x2=0, y2=3, x1=6, y1=7", /^wrong/]]],
    [keyFor("stride, offset, size", 28, 12, 168), [
        "28 bytes, 12 bytes, 168 bytes", "stride 28, colour offset 12, buffer size 168",
    ], []],
    [keyFor("without, with", 432, 168), ["168 with indices, 432 without"], [["with 432, without 168", /^wrong/]]],
    [keyFor("levels, fraction", 7, 0.3333), ["7, 33%", "7 levels, a third", "7, 33.3 percent", "7, 1/3"], []],
    [{ bits: "0011" }, ["0 0 1 1", "0b0011", "outcode: 0011"], [["11", /^unread/], ["1100", /^wrong/]]],
];

export function asPeopleType() {
    return visit("ch05", {}, async (page) => {
        const faults = [];
        for (const [key, rights, others] of REPLIES) {
            const cases = [...rights.map((it) => /** @type {const} */ ([it, /^right/])), ...others];
            const verdicts = await page.evaluate(
                // eslint-disable-next-line no-undef -- It is the page's own.
                ({ key, replies }) => replies.map((it) => judge(key, it)),
                { key, replies: cases.map(([reply]) => reply) },
            );
            const said = verdicts.map(({ kind, words }) => `${kind}: ${words}`);
            faults.push(...cases.flatMap(([reply, wanted], n) => (wanted.test(said[n]) ? [] : [`${reply} → ${said[n]}`])));
        }
        assert.deepEqual(faults, []);
    });
}
