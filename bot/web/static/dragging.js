// Dragging something with one pointer. Anything else that happens meanwhile lets go of it.

const SLACK = 12; // pixels that a tap may slip

/**
 * `start` is the pointerdown. `lift` is called once it has become a drag, and returns what follows
 * the pointer. Then `drop` is called, with the element under it or with nothing. If another pointer
 * or button comes first, only `drop` is.
 */
export function drag(start, lift, drop) {
  const until = new AbortController();
  const listen = (kind, handler) =>
    addEventListener(kind, handler, { signal: until.signal, capture: true });
  let ghost = null;

  function end(target) {
    until.abort();
    ghost?.remove();
    drop(target);
  }

  listen("pointermove", ({ pointerId, buttons, clientX, clientY }) => {
    if (pointerId !== start.pointerId) return;
    if (buttons > 1) return end(null); // a second mouse button gives no pointerdown
    if (!ghost && Math.hypot(clientX - start.clientX, clientY - start.clientY) > SLACK) {
      document.body.append((ghost = lift()));
    }
    if (ghost) Object.assign(ghost.style, { left: `${clientX}px`, top: `${clientY}px` });
  });
  listen("pointerup", ({ pointerId, clientX, clientY }) => {
    if (pointerId !== start.pointerId) return;
    if (ghost) end(document.elementFromPoint(clientX, clientY));
    else until.abort(); // a tap, whose click follows
  });
  listen("contextmenu", (event) => {
    event.preventDefault();
    if (start.pointerType === "mouse") end(null); // a finger gives one just by resting
  });
  listen("keydown", (event) => event.key === "Escape" && end(null));
  listen("pointerdown", () => end(null));
  listen("pointercancel", () => end(null));
  listen("blur", (event) => event.target === window && end(null));
}
