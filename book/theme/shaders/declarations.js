// Finds a shader's variables. The compiler has the last word, so this may miss an odd one.
/* global MAIN, closingBracket, withoutComments */
/* exported declarationsOf, lineAt */
"use strict";

const QUALIFIERS = "(?:(?:flat|smooth|centroid|invariant|const|highp|mediump|lowp)\\s+)*";
const GLOBAL_DECLARATION = new RegExp(`^\\s*(?:layout\\s*)?${QUALIFIERS}(in|out|uniform)\\s+${QUALIFIERS}(\\w+)\\s+`);
const LOCAL_DECLARATION = new RegExp(`^\\s*${QUALIFIERS}()(float|u?int|bool|[iub]?vec[234])\\s+`);

/**
 * @param {string} text
 * @param {number} at
 */
function lineAt(text, at) {
    return text.slice(0, at).split("\n").length;
}

/**
 * The variables that are declared from `start` to `end`, outside any bracket. Arrays are left out.
 * @param {string} code
 * @param {number} start
 * @param {number} end
 * @param {RegExp} head
 * @returns {Declaration[]}
 */
function declarationsBetween(code, start, end, head) {
    // What is in brackets becomes spaces, and a block ends a statement.
    let level = "";
    for (let at = start; at < end; at++) {
        const close = "({".includes(code[at]) ? closingBracket(code, at) : at;
        level += close === at ? code[at] : (code[at] === "{" ? ";" : " ").padEnd(close - at + 1);
        at = close;
    }
    return [...level.matchAll(/[^;]+/g)].flatMap(({ 0: statement, index }) => {
        const [found, storage, type] = statement.match(head) ?? [];
        if (!found) return [];
        const names = statement.slice(found.length).split(",").flatMap((it) => it.match(/^\s*(\w+)\s*(=|$)/)?.[1] ?? []);
        const line = lineAt(code, start + index + found.length);
        return names.map((name) => ({ storage: storage || "local", type, name, line }));
    });
}

/**
 * The inputs, outputs and uniforms, and then the variables at the top level of `main`.
 * @param {string} text
 */
function declarationsOf(text) {
    const code = withoutComments(text).replace(/#.*/g, (directive) => " ".repeat(directive.length));
    const globals = declarationsBetween(code, 0, code.length, GLOBAL_DECLARATION);
    const main = MAIN.exec(code);
    if (!main) return globals;
    const body = main.index + main[0].length;
    return [...globals, ...declarationsBetween(code, body, closingBracket(code, body - 1), LOCAL_DECLARATION)];
}
