// Turns GLSL 3.30 into the GLSL ES 3.00 that WebGL2 compiles. Each line keeps its number.
/* global GL */
/* exported DRAWING_BACKS, toGlslEs, withoutComments */
"use strict";

/** A uniform that is true while the outlines of back faces are drawn. */
const DRAWING_BACKS = "bridge_drawing_backs";

const GLSL_ES_HEADER = [
    "#version 300 es",
    ..."float int sampler2DShadow samplerCubeShadow sampler2DArrayShadow".split(" ")
        .concat(["", "i", "u"].flatMap((it) => ["2D", "3D", "Cube", "2DArray"].map((shape) => `${it}sampler${shape}`)))
        .map((type) => `precision highp ${type};`),
    "#line 1\n",
].join("\n");

/**
 * The text with spaces in place of its comments.
 * @param {string} text
 */
function withoutComments(text) {
    return text.replace(/\/\/.*|\/\*[^]*?\*\//g, (comment) => comment.replace(/./g, " "));
}

/**
 * @param {string} text
 * @param {number} stage
 */
function toGlslEs(text, stage) {
    const version = /^(\s*)#[ \t]*version[ \t]+(330|150|140)([ \t]+core)?[ \t]*$/m;
    let code = withoutComments(text);
    // A window would refuse this text, so the page must not take it.
    if (code.search(version) !== 0) return `${GLSL_ES_HEADER}#error a shader starts with #version 330 core\n`;
    code = code.replace(version, "$1");
    // Here a point has no size until the shader gives it one.
    if (stage === GL.VERTEX_SHADER) code = code.replace(/\bmain\s*\(\s*(void\s*)?\)\s*\{/, "$& gl_PointSize = 1.0;");
    if (stage === GL.VERTEX_SHADER || !/\bgl_FrontFacing\b/.test(code)) return GLSL_ES_HEADER + code;
    code = code.replace(/\bgl_FrontFacing\b/g, `(gl_FrontFacing && !${DRAWING_BACKS})`);
    return `${GLSL_ES_HEADER}uniform bool ${DRAWING_BACKS};\n#line 1\n${code}`;
}
