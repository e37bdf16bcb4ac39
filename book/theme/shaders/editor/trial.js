// Tries the reader's shaders in one demo, out of sight, before any picture is made with them.
/* global GL, LOOP, RUNAWAY_COLOR, withoutComments */
/* exported tryShaders */
"use strict";

/** The side of the first picture. It is small so that a loop with no end is found quickly. */
const TRIAL_SIDE = 48;
/** A picture that takes more milliseconds than this has hung. */
const LONGEST_PICTURE = 10_000;

/**
 * How a trial ended: `refusal` is the lesson's error, and `complaint` the compiler's.
 * @typedef {{kind: "drawn" | "no picture" | "runaway" | "hung"} | {kind: "refused", refusal: string, complaint?: Complaint}} Outcome
 */

/**
 * Waits for the drawing, too.
 * @param {WebGL2RenderingContext} gl
 */
function hasRunaway(gl) {
    const pixels = new Uint8Array(4 * TRIAL_SIDE ** 2);
    gl.readPixels(0, 0, TRIAL_SIDE, TRIAL_SIDE, GL.RGBA, GL.UNSIGNED_BYTE, pixels);
    return pixels.some((_, at) => at % 4 === 0 && RUNAWAY_COLOR.every((level, n) => pixels[at + n] === level));
}

/**
 * Whether the drawing ends in time. The page stays usable meanwhile.
 * @param {WebGL2RenderingContext} gl
 */
async function finishes(gl) {
    const [fence, start] = [gl.fenceSync(GL.SYNC_GPU_COMMANDS_COMPLETE, 0), performance.now()];
    gl.flush();
    const isDone = () => fence && gl.getSyncParameter(fence, GL.SYNC_STATUS) === GL.SIGNALED;
    while (!isDone() && !gl.isContextLost() && performance.now() - start < LONGEST_PICTURE) {
        await new Promise((later) => setTimeout(later, 2));
    }
    const finished = isDone();
    gl.deleteSync(fence);
    return finished;
}

/**
 * If they draw, the demo keeps them and shows the picture. If not, it is left as it was.
 * @param {LiveDemo} demo
 * @param {Map<string, string>} shaders
 * @returns {Promise<Outcome>}
 */
async function tryShaders(demo, shaders) {
    const painter = /** @type {WebGlPainter} */ (demo.painter);
    // The shaders that it had may be what stopped it.
    if (!demo.lesson) painter.shaders = undefined;
    if (!demo.lesson || !painter.bridge) demo.recover();
    const { bridge, shaders: before = new Map() } = painter;
    if (!bridge) return { kind: "no picture" };

    const { width, height } = demo.canvas;
    /** @type {(width: number, height: number) => string | undefined} */
    const refusalAt = (...size) => demo.ask((lesson) => {
        lesson.resize(...size);
        let refusal;
        try {
            painter.draw(lesson);
        } catch (error) {
            if (typeof error !== "string") throw error;
            refusal = error;
        }
        lesson.resize(width, height);
        return refusal;
    });
    /** @returns {Promise<Outcome>} */
    const run = async () => {
        const refusal = refusalAt(Math.min(TRIAL_SIDE, width), Math.min(TRIAL_SIDE, height));
        if (bridge.gl.isContextLost()) return { kind: "hung" };
        if (!demo.lesson) return { kind: "no picture" };
        if (refusal) return { kind: "refused", refusal, complaint: bridge.complaint };
        if (![...shaders.values()].some((text) => withoutComments(text).search(LOOP) >= 0)) return { kind: "drawn" };
        if (hasRunaway(bridge.gl)) return { kind: "runaway" };
        refusalAt(width, height);
        return { kind: (await finishes(bridge.gl)) ? "drawn" : "hung" };
    };
    [painter.shaders, painter.isLent, bridge.complaint] = [shaders, true, undefined];
    const outcome = await run();
    painter.isLent = false;
    if (outcome.kind !== "drawn") painter.shaders = before;
    if (outcome.kind === "drawn") demo.paint();
    else if (outcome.kind === "hung") painter.abandon();
    return outcome.kind === "drawn" && !painter.bridge ? { kind: "hung" } : outcome;
}
