// Passes the mouse to a lesson as a window does: hover, both buttons, and capture.
/* global SWIPE_REACH */
/* exported connectMouse, placeOf */
"use strict";

/** The bits of `buttons`, by `button`: the main one, the middle and the right. */
const BUTTON_BITS = [1, 4, 2];

/**
 * In framebuffer pixels, from the lower left. A captured mouse points at the middle.
 * @param {MouseEvent} event
 * @param {HTMLCanvasElement} canvas
 */
function placeOf({ pageX, pageY }, canvas) {
    if (document.pointerLockElement === canvas) return [canvas.width / 2, canvas.height / 2];
    const box = canvas.getBoundingClientRect();
    const x = ((pageX - scrollX - box.left) * canvas.width) / box.width;
    return [x, ((box.bottom + scrollY - pageY) * canvas.height) / box.height];
}

/**
 * @param {LiveDemo} demo
 * @param {(press: PointerEvent) => boolean} isDirect Whether a press of the main button is
 *     the lesson's from the start.
 */
function connectMouse(demo, isDirect) {
    const { canvas } = demo;
    const [hovers, hasRight, looks] = demo.ask((lesson) =>
        [lesson.hears("hover"), lesson.hears("right_button"), lesson.hears("mouse_look")]) ?? [];
    const isCaptured = () => document.pointerLockElement === canvas;
    /** @type {Set<number>} The buttons whose presses the lesson has heard. */
    const held = new Set();

    /**
     * @param {number} button
     * @param {PointerAction} action
     * @param {number[]} place
     */
    const send = (button, action, [x, y]) =>
        demo.change((lesson) => (button === 0 ? lesson.pointer(action, x, y, 0) : lesson.rightButton(action, x, y)));

    /**
     * A finger cannot be captured, so it drags to look, and taps to click.
     * @param {PointerEvent} press
     */
    const lookByFinger = (press) => {
        const over = new AbortController();
        let [last, travel] = [press, 0];
        /** @param {PointerEvent} event */
        const follow = (event) => {
            if (event.pointerId !== press.pointerId) return;
            const [right, up] = [event.clientX - last.clientX, last.clientY - event.clientY];
            if (event.type !== "pointermove") {
                over.abort();
                if (event.type === "pointercancel" || travel >= SWIPE_REACH) return;
                send(0, "down", [canvas.width / 2, canvas.height / 2]);
                return send(0, "up", [canvas.width / 2, canvas.height / 2]);
            }
            [last, travel] = [event, travel + Math.hypot(right, up)];
            demo.change((lesson) => lesson.mouseLook(right, up));
        };
        listenToPointer(canvas, follow, over.signal);
    };

    /** @param {PointerEvent} event */
    const press = (event) => {
        const { button, pointerId } = event;
        if (button === 0 ? !isDirect(event) : button !== 2 || !hasRight) return;
        canvas.focus({ preventScroll: true });
        if (looks && button === 0 && !isCaptured()) {
            if (event.pointerType !== "mouse") return lookByFinger(event);
            // A browser refuses for a moment after Escape. The next click asks again.
            return void Promise.resolve(canvas.requestPointerLock()).catch(() => {});
        }
        if (!isCaptured()) canvas.setPointerCapture(pointerId);
        held.add(button);
        send(button, "down", placeOf(event, canvas));
    };

    // A second button's press and release arrive as moves.
    listenToPointer(canvas, (event) => {
        const isFinger = event.pointerType === "touch";
        // While one finger holds a key's button, the one on the picture is not the primary.
        if (isFinger && event.type === "pointerdown" && held.size > 0) return;
        if (!(isFinger && isDirect(event)) && !event.isPrimary) return;
        const place = placeOf(event, canvas);
        const hasMoved = event.type === "pointermove" && event.button === -1;
        if (isCaptured() && hasMoved) {
            return demo.change((lesson) => lesson.mouseLook(event.movementX, -event.movementY));
        }
        if (hovers && !isCaptured() && (hasMoved || event.type === "pointerdown")) {
            demo.change((lesson) => lesson.hover(place[0], place[1]));
        }
        for (const button of held) {
            if ((event.buttons & BUTTON_BITS[button]) === 0) {
                held.delete(button);
                send(button, "up", place);
            } else if (hasMoved) send(button, "drag", place);
        }
        if (event.buttons & BUTTON_BITS[event.button] && !held.has(event.button)) press(event);
    });
    if (hasRight) canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("blur", () => isCaptured() && document.exitPointerLock());
}

/**
 * @param {HTMLElement} element
 * @param {(event: PointerEvent) => void} listener
 * @param {AbortSignal} [signal]
 */
function listenToPointer(element, listener, signal) {
    const types = /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]);
    for (const type of types) element.addEventListener(type, listener, { signal });
}
