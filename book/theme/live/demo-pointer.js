// Shares the pointer between a lesson and the history of a pixel.
/* global connectMouse, followDrag, placeOf */
/* exported connectPointer */
"use strict";

/** How far one notch of a wheel scrolls, for each `deltaMode`. */
const NOTCH = [100, 3, 1];

/**
 * A drag is the lesson's, and so is a click. One that does nothing there picks a pixel, if
 * it was not needed to take hold of the picture.
 * @param {LiveDemo} demo
 * @param {PixelHistory} [history] With none, the page is the demo's, and nothing scrolls.
 */
function connectPointer(demo, history) {
    const { canvas } = demo;
    const gestures = demo.root.dataset.gestures?.split(" ") ?? [];
    /** @param {MouseEvent} event */
    const place = (event) => placeOf(event, canvas);
    /**
     * @param {PointerAction} action
     * @param {MouseEvent} event
     */
    const send = (action, event, notches = 0) => {
        const [x, y] = place(event);
        demo.change((lesson) => lesson.pointer(action, x, y, notches));
    };

    const isOwn = gestures.includes("click");
    const drags = gestures.includes("drag") || demo.ask((lesson) => lesson.hears("mouse_look")) === true;
    /**
     * A lesson that takes clicks hears a press at once, unless it may be the start of a scroll.
     * @param {PointerEvent} event
     */
    const isDirect = ({ pointerType }) =>
        !history || (isOwn && !history.isOpen && (pointerType !== "touch" || canvas.matches(".tapped")));
    connectMouse(demo, isDirect);
    /**
     * @param {PointerEvent} press
     * @param {boolean} wasHeld
     */
    const click = (press, wasHeld) => {
        const [x, y] = place(press);
        let acted = false;
        if (isOwn ? !history?.isOpen : drags) {
            demo.change((lesson) => (acted = lesson.click(x, y) || isOwn));
        }
        if (history?.isOpen || (wasHeld && !acted)) history?.pick(x, y);
    };

    canvas.addEventListener("pointerdown", (press) => {
        if (press.button !== 0 || !press.isPrimary || isDirect(press)) return;
        // Until a picture that drags is tapped, a finger going up or down scrolls the page.
        const isTapped = canvas.matches(".tapped");
        const isFinger = press.pointerType === "touch";
        const wasHeld = isFinger ? isTapped || !drags : document.activeElement === canvas;
        /** @type {PointerEvent | undefined} */
        let last;
        /** @param {PointerEvent} event */
        const move = (event) => {
            if (!drags) return;
            if (!last) send("down", press);
            send("drag", (last = event));
        };
        /** @type {Parameters<typeof followDrag>[3]} */
        const end = (event, dragged) => {
            if (last) send("up", last);
            if (dragged || event.type === "pointercancel") return;
            canvas.focus({ preventScroll: true });
            canvas.classList.toggle("tapped", isFinger && drags);
            click(press, wasHeld);
        };
        followDrag(press, canvas, move, end, !isTapped);
    });
    canvas.addEventListener("blur", () => canvas.classList.remove("tapped"));
    // On a phone, a tap on plain text leaves the focus where it is.
    addEventListener("pointerdown", ({ target }) => target === canvas || canvas.classList.remove("tapped"));

    /** @param {WheelEvent} event */
    const turn = (event) => {
        // A reader who is only scrolling past must not be caught.
        if (document.activeElement !== canvas) return;
        event.preventDefault();
        send("scroll", event, -event.deltaY / NOTCH[event.deltaMode]);
    };
    if (!history || gestures.includes("wheel")) canvas.addEventListener("wheel", turn, { passive: false });
}
