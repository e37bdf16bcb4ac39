// Fetches the shader editor when the reader first wants it, or has edits to be shown.
/* global PAGE_NAME, loadScript, part, savedWork, showFault */
/* exported connectShaders, loadShaderEditor */
"use strict";

async function loadShaderEditor() {
    await loadScript("editor.js");
    return window.shaderEditor;
}

/**
 * @param {LiveDemo[]} demos
 * @param {(root: HTMLElement) => LiveDemo} start
 */
async function connectShaders(demos, start) {
    const roots = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".bench")]);
    if (roots.length === 0) return;
    /** @type {ShaderBenches | undefined} */
    let benches;
    /** @param {HTMLElement} root Where to say so if it fails. */
    const load = async (root) => {
        try {
            const { ShaderBenches } = await loadShaderEditor();
            showFault(root);
            benches ??= new ShaderBenches(roots, demos, start);
        } catch (error) {
            showFault(root, `The editor has not loaded. Any edits that you saved are kept.\n${error}`);
        }
        return benches;
    };
    for (const root of roots) {
        const [code, button] = [part(root, "pre > code", HTMLElement), part(root, ".bench-open", HTMLElement)];
        button.addEventListener("click", async () => (await load(root))?.open(root));
        code.addEventListener("pointerdown", () => load(root));
        code.addEventListener("click", async (click) => {
            // The reader is selecting, to copy.
            if (getSelection()?.isCollapsed !== false) (await load(root))?.open(root, click);
        });
    }
    const restore = async () => savedWork.keys(savedWork.key(PAGE_NAME, "shader")).length > 0 && !benches && load(roots[0]);
    savedWork.addEventListener("change", restore);
    await restore();
}
