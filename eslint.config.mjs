import js from "@eslint/js";
import globals from "globals";

export default [
    { ignores: ["**/target/", "**/codemirror/bundle.js"] },
    js.configs.recommended,
    { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
    {
        // Classic scripts, because a page at file:// may not load modules.
        files: ["book/theme/**/*.js"],
        languageOptions: { sourceType: "script", globals: globals.browser },
        rules: { strict: ["error", "global"] },
    },
    {
        // These run in Node, and hand functions to the browser.
        files: ["**/*.mjs"],
        languageOptions: { globals: { ...globals.node, ...globals.browser } },
    },
];
