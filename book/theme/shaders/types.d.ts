// What the editor's and the inspector's scripts share.

/** codemirror/bundle.js. */
declare const CodeMirror: typeof import("./codemirror/exports.mjs");

type EditorView = InstanceType<typeof CodeMirror.EditorView>;
type EditorState = EditorView["state"];
type ViewUpdate = import("@codemirror/view", { with: { "resolution-mode": "import" } }).ViewUpdate;
type ProblemEffect = import("@codemirror/state", { with: { "resolution-mode": "import" } }).StateEffectType<Problem | undefined>;

/** Something to tell the reader about a shader. In `message`, backticks enclose code. */
interface Problem {
    /** Counted from 1. */
    line?: number;
    message: string;
    /** The compiler's own words. */
    detail?: string;
    /** The shader runs all the same. */
    isNote?: boolean;
    /** A button, and what it does. */
    action?: [string, () => void];
}

/** A variable of a shader. */
interface Declaration {
    /** `in`, `out`, `uniform`, or for a variable of `main`, `local`. */
    storage: string;
    type: string;
    name: string;
    line: number;
}
