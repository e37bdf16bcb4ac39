// GLSL for CodeMirror: colours and indentation.
/* global CodeMirror, GLSL_WORDS */
/* exported glslLanguage */
"use strict";

const INDENT = 4;

function glslLanguage() {
    const { HighlightStyle, StreamLanguage, indentUnit, syntaxHighlighting, tags } = CodeMirror;
    const styles = { keyword: "keyword", type: "typeName", built_in: "typeName", literal: "number" };
    const words = new Map(Object.entries(styles).flatMap(([kind, style]) =>
        Reflect.get(GLSL_WORDS, kind).split(" ").map((/** @type {string} */ word) => [word, style])));
    const language = StreamLanguage.define({
        startState: () => ({ depth: 0, inComment: false }),
        token(stream, state) {
            if (state.inComment || stream.match("/*")) {
                state.inComment = !stream.match(/^.*?\*\//);
                if (state.inComment) stream.skipToEnd();
                return "comment";
            }
            if (stream.match(/^(\/\/|#).*/)) return "comment";
            if (stream.match(/^(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?[fu]?/)) return "number";
            if (stream.match(/^\w+/)) return words.get(stream.current()) ?? null;
            const mark = stream.next();
            if (mark === "{" || mark === "(") state.depth++;
            if (mark === "}" || mark === ")") state.depth = Math.max(state.depth - 1, 0);
            return null;
        },
        indent: (state, after) => INDENT * Math.max(state.depth - Number(/^[})]/.test(after)), 0),
        languageData: { commentTokens: { line: "//" }, indentOnInput: /^\s*\}$/ },
    });
    const colors = HighlightStyle.define([
        { tag: tags.comment, color: "var(--code-comment)" },
        { tag: tags.keyword, color: "var(--code-keyword)" },
        { tag: tags.typeName, color: "var(--code-name)" },
        { tag: tags.number, color: "var(--code-literal)" },
    ]);
    return [language, syntaxHighlighting(colors), indentUnit.of(" ".repeat(INDENT))];
}
