// GLSL's words, and a grammar for the listings, since mdBook has none.
/* exported GLSL_WORDS */
"use strict";

const GLSL_WORDS = {
    keyword: "break case centroid const continue default discard do else flat for highp if in inout invariant layout lowp " +
        "mediump noperspective out precision return smooth struct switch uniform while",
    type: "void bool int uint float vec2 vec3 vec4 ivec2 ivec3 ivec4 uvec2 uvec3 uvec4 bvec2 bvec3 bvec4 mat2 mat3 mat4 " +
        "mat2x3 mat2x4 mat3x2 mat3x4 mat4x2 mat4x3 sampler2D sampler3D samplerCube sampler2DArray sampler2DShadow samplerCubeShadow",
    built_in: "abs acos all any asin atan ceil clamp cos cosh cross dFdx dFdy degrees determinant distance dot equal exp exp2 " +
        "faceforward floor fract fwidth greaterThan greaterThanEqual inverse inversesqrt isinf isnan length lessThan " +
        "lessThanEqual log log2 max min mix mod modf normalize not notEqual pow radians reflect refract round sign sin sinh " +
        "smoothstep sqrt step tan tanh texelFetch texture textureGrad textureLod textureProj textureSize transpose trunc " +
        "gl_FragCoord gl_FragDepth gl_FrontFacing gl_InstanceID gl_PointCoord gl_PointSize gl_Position gl_VertexID",
    literal: "true false",
};

(() => {
    const hljs = Reflect.get(window, "hljs");
    const number = { className: "number", begin: /(\b\d+\.?\d*|\B\.\d+)([eE][-+]?\d+)?[fu]?/ };
    const directive = { className: "meta", begin: "#", end: "$" };
    const contains = [hljs.C_LINE_COMMENT_MODE, hljs.C_BLOCK_COMMENT_MODE, number, directive];
    hljs.registerLanguage("glsl", () => ({ keywords: GLSL_WORDS, contains }));
    document.querySelectorAll("code.language-glsl").forEach((code) => hljs.highlightBlock(code));
})();
