// Turns GLSL 3.30 into the GLSL ES 3.00 that WebGL2 compiles. Each line keeps its number.
/* global GL */
/* exported DRAWING_BACKS, LOOP, MAIN, MOST_TURNS, closingBracket, RUNAWAY_COLOR, toGlslEs, withoutComments */
"use strict";

/** A uniform that is true while the outlines of back faces are drawn. */
const DRAWING_BACKS = "bridge_drawing_backs";

/** The head of `main`, up to its brace. */
const MAIN = /\bvoid\s+main\s*\(\s*(void\s*)?\)\s*\{/;
const LOOP = /\b(for|while)\s*\(/g;
/** How many turns all the loops of one vertex or fragment may take, when they are limited. */
const MOST_TURNS = 20_000;
/** What a fragment that takes more is painted. */
const RUNAWAY_COLOR = [255, 1, 254];

const GLSL_ES_HEADER = [
    "#version 300 es",
    ..."float int sampler2DShadow samplerCubeShadow sampler2DArrayShadow".split(" ")
        .concat(["", "i", "u"].flatMap((it) => ["2D", "3D", "Cube", "2DArray"].map((shape) => `${it}sampler${shape}`)))
        .map((type) => `precision highp ${type};`),
].join("\n");

/**
 * The text with spaces in place of its comments.
 * @param {string} text
 */
function withoutComments(text) {
    return text.replace(/\/\/.*|\/\*[^]*?\*\//g, (comment) => comment.replace(/./g, " "));
}

/**
 * Where the bracket that opens at `start` closes, or else the end of the code.
 * @param {string} code
 * @param {number} start
 */
function closingBracket(code, start) {
    let depth = 0;
    for (let at = start; at < code.length; at++) {
        if ("([{".includes(code[at])) depth++;
        if (")]}".includes(code[at]) && --depth === 0) return at;
    }
    return code.length;
}

/**
 * Makes every loop stop after `MOST_TURNS`. A loop that is half typed often has no end, and
 * nothing can interrupt a graphics card.
 * @param {string} code With no comments.
 * @param {number} stage
 */
function limitLoops(code, stage) {
    const loops = [...code.matchAll(LOOP)];
    for (const { 0: head, 1: kind, index } of loops.reverse()) {
        const [start, end] = [index + head.length, closingBracket(code, index + head.length - 1)];
        const clauses = code.slice(start, end).split(";");
        if (clauses.length !== (kind === "for" ? 3 : 1)) continue;
        const n = kind === "for" ? 1 : 0;
        const guard = `++bridge_turns <= ${MOST_TURNS}`;
        clauses[n] = clauses[n].trim() ? `${guard} && (${clauses[n]})` : guard + clauses[n];
        code = code.slice(0, start) + clauses.join(";") + code.slice(end);
    }
    const [output, main] = [code.match(/\bout\s+vec4\s+(\w+)\s*;/), code.match(MAIN)];
    const isWhole = main && closingBracket(code, (main.index ?? 0) + main[0].length - 1) < code.length;
    if (loops.length === 0 || stage !== GL.FRAGMENT_SHADER || !output || !isWhole) return code;
    const paint = `if (bridge_turns > ${MOST_TURNS}) ${output[1]} = vec4(${RUNAWAY_COLOR}, 255) / 255.0;`;
    return `${code.replace(MAIN, (head) => head.replace("main", "bridge_main"))}\nvoid main() { bridge_main(); ${paint} }`;
}

/**
 * @param {string} text
 * @param {number} stage
 * @param {boolean} limitsLoops
 */
function toGlslEs(text, stage, limitsLoops) {
    const version = /^(\s*)#[ \t]*version[ \t]+(330|150|140)([ \t]+core)?[ \t]*$/m;
    let code = withoutComments(text);
    // A window would refuse any other text, so the page must not take it.
    code = code.search(version) === 0 ? code.replace(version, "$1") : "#error a shader starts with #version 330 core\n";
    if (limitsLoops) code = limitLoops(code, stage);
    // Here a point has no size until the shader gives it one.
    if (stage === GL.VERTEX_SHADER) code = code.replace(MAIN, "$& gl_PointSize = 1.0;");
    else code = code.replace(/\bgl_FrontFacing\b/g, `(gl_FrontFacing && !${DRAWING_BACKS})`);
    const globals = [`uniform bool ${DRAWING_BACKS};`, "int bridge_turns = 0;"];
    const used = globals.filter((line) => code.includes(line.match(/bridge_\w+/)?.[0] ?? ""));
    return [GLSL_ES_HEADER, ...used, "#line 1", code].join("\n");
}
