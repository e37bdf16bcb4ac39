// Finds a page's demos and figures, and brings them to life.
/* global Engine, LiveDemo, LiveFigure, PixelHistory, reportMisfits, showFault */
/* global connectFigure, connectKeys, connectNotches, connectPointer, connectSize, lendKeys */
/* global addReset, connectExercises, connectModels, connectShaders, rememberFigures */
"use strict";

/** @param {string} selector */
function findAll(selector) {
    return [...document.querySelectorAll(selector)].filter((it) => it instanceof HTMLElement);
}

/**
 * The demo whose keys a figure should have: the last before it, or else the first.
 * @param {HTMLElement} figure
 * @param {LiveDemo[]} demos
 */
function leaderOf(figure, demos) {
    const same = demos.filter((demo) => demo.canvas.dataset.demo === figure.dataset.follows);
    const before = Node.DOCUMENT_POSITION_PRECEDING;
    return same.findLast((it) => figure.compareDocumentPosition(it.root) & before) ?? same.at(0);
}

/**
 * @param {HTMLElement} root
 * @param {Engine} engine
 */
function startDemo(root, engine) {
    const demo = new LiveDemo(root, engine);
    connectKeys(demo);
    connectPointer(demo, new PixelHistory(demo));
    connectSize(demo);
    return demo;
}

/** `data-live` on the document says how far this has got: loading, ready or failed. */
async function start() {
    const [demoRoots, figureRoots] = [findAll(".live-demo"), findAll(".fig[data-args]")];
    const roots = [...demoRoots, ...figureRoots];
    const page = document.documentElement;
    // The whole book on one page names every engine. It is for paper, and stays still.
    const [file, ...others] = findAll("[data-engine]").map((it) => it.dataset.engine);
    page.dataset.live = "ready";
    if (!file || others.length > 0) return reportMisfits("figure");
    page.dataset.live = "loading";
    // The controls take their room now, so that the page does not jump later.
    page.classList.add("fig-live");
    let engine;
    try {
        engine = await Engine.load(file);
    } catch (error) {
        page.classList.remove("fig-live");
        page.dataset.live = "failed";
        showFault(roots[0] ?? findAll("[data-shader]")[0], `This browser can show only the still pictures.\n${error}`);
        return;
    }
    const demos = demoRoots.map((root) => startDemo(root, engine));
    // A figure runs its lesson with no options, so a demo that has some is another scene.
    const leaders = demos.filter((demo) => (demo.root.dataset.options ?? "[]") === "[]");
    const figures = figureRoots.map((root) => new LiveFigure(root, engine, leaders));
    for (const figure of figures) {
        connectFigure(figure);
        connectNotches(figure);
        addReset(figure);
        const leader = leaderOf(figure.root, demos);
        if (leader) lendKeys(leader, figure.root);
    }
    rememberFigures(figures);
    connectModels(demos);
    reportMisfits("figure");
    connectExercises();
    await connectShaders(demos, (root) => startDemo(root, engine));
    page.dataset.live = "ready";
}

start();
