// Moving a disk with a mouse or a finger in `try`: by two taps, or by dragging it.

/** A press that has moved fewer pixels than this is still a tap. */
const DRAG_THRESHOLD = 8;

/**
 * @typedef {object} Press A pointer that has gone down on a peg.
 * @property {number} peg
 * @property {PointerEvent} start
 * @property {boolean} isDrag
 * @property {boolean} isOnlyLifting It has lifted a disk, and has not left that disk's peg.
 */

/** @type {Press | undefined} */
let press;
/** Whether the last press was a drag. The browser may follow a drag with a click. */
let wasDrag = false;

const pegButtons = PEGS.map((peg) => {
  const button = add(byId("pegs", HTMLElement), "button");
  button.ariaLabel = `Peg ${data.labels[peg]}`;
  button.onclick = (event) => {
    const isFromKeyboard = event.detail === 0;
    if (isFromKeyboard || !wasDrag) pick(peg);
  };
  button.onpointerdown = (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    press = { peg, start: event, isDrag: false, isOnlyLifting: false };
    wasDrag = false;
  };
  return button;
});

/** @type {(event: PointerEvent) => number | undefined} The peg that the pointer is on, above or below. */
function pegAt({ clientX }) {
  if (clientX < pegButtons[0].getBoundingClientRect().left) return undefined;
  return PEGS.find((peg) => clientX <= pegButtons[peg].getBoundingClientRect().right);
}

/** @param {PointerEvent} event Draws the lifted disk under the pointer. */
function carryDisk({ clientX, clientY }) {
  const board = byId("board", HTMLElement);
  const { left, bottom } = board.getBoundingClientRect();
  board.classList.add("dragging");
  board.style.setProperty("--pointer-left", `${clientX - left}px`);
  board.style.setProperty("--pointer-bottom", `${bottom - clientY}px`);
}

/** @param {number | undefined} peg Where the disk is dropped. With no peg, it goes back. */
function endPress(peg) {
  if (!press) return;
  const { isDrag, isOnlyLifting } = press;
  press = undefined;
  wasDrag = isDrag;
  byId("board", HTMLElement).classList.remove("dragging");
  if (!isDrag || liftedFrom === undefined) return;
  // An unsteady tap leaves its disk lifted, as a steady one does.
  if (isOnlyLifting && peg === liftedFrom) return;
  pick(peg ?? liftedFrom);
  // The disk has been carried there already, so it does not travel again.
  document.getAnimations().forEach((animation) => animation.finish());
}

document.addEventListener("pointermove", (event) => {
  if (event.pointerId !== press?.start.pointerId) return;
  if (!press.isDrag) {
    const { clientX, clientY } = press.start;
    if (Math.hypot(event.clientX - clientX, event.clientY - clientY) < DRAG_THRESHOLD) return;
    press.isDrag = true;
    press.isOnlyLifting = liftedFrom === undefined;
    if (press.isOnlyLifting) lift(press.peg);
  }
  if (pegAt(event) !== press.peg) {
    press.isOnlyLifting = false;
    // Until now, this could have been the unsteady tap that puts another peg's disk here.
    if (liftedFrom !== undefined && liftedFrom !== press.peg) lift(press.peg);
  }
  if (liftedFrom === press.peg) carryDisk(event);
});

// Chromium would take a quick drag for a fling, and the next tap for the touch that stops the fling.
byId("pegs", HTMLElement).addEventListener("touchmove", (event) => {
  if (press?.isDrag && event.touches.length === 1 && event.cancelable) event.preventDefault();
});

document.addEventListener("pointerup", (event) => {
  if (event.pointerId === press?.start.pointerId) endPress(pegAt(event));
});

document.addEventListener("pointercancel", () => endPress(undefined));
