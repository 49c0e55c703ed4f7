// The keyboard: what each key does, who gets it, and keeping the focus in view.

/** @param {number} notches */
function changeSpeed(notches) {
  const wanted = speedList.selectedIndex + notches;
  speedList.selectedIndex = Math.max(0, Math.min(speedList.length - 1, wanted));
}

/** @type {Record<string, ((update: AddressUpdate) => void) | undefined>} */
const KEYS = {
  " ": togglePlay,
  ArrowLeft: (update) => seek(index - 1, update),
  ArrowRight: (update) => seek(index + 1, update),
  Home: (update) => seek(0, update),
  End: (update) => seek(Infinity, update),
  Escape: (update) => seek(index, update),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
};

/** @type {(key: string) => boolean} Whether a key belongs to the control that has the focus. */
function belongsToControl(key) {
  if (document.activeElement instanceof HTMLSelectElement) return true;
  if (key !== " ") return false;
  // In `try` there is nothing to play, so Space presses a button or scrolls.
  if (state.view === "try") return true;
  return document.querySelector("button:focus:not([aria-pressed=true])") !== null;
}

/** @type {Element | null} The button or list that a pointer has pressed since the last key. */
let clickedControl = null;

document.addEventListener("pointerdown", ({ target }) => {
  clickedControl = target instanceof Element ? target.closest("button, select") : null;
});

/**
 * A click leaves the focus on its control, but the reader means the next key for the player. A list
 * has no event for being closed, so the focus is taken away only now, when that key arrives.
 * @param {KeyboardEvent} event
 */
function releaseClickedControl(event) {
  const control = clickedControl;
  // An open list needs its keys. Inside `:is`, a browser that does not know `:open` ignores it.
  if (control?.matches(":is(:open)")) return;
  clickedControl = null;
  if (event.key === "Tab" || control !== document.activeElement) return;
  if (control instanceof HTMLElement) control.blur();
  // This key is already on its way to the list, where it would choose another option.
  const movesThroughList = /^(Arrow|Page)(Up|Down)$/.test(event.key);
  if (control instanceof HTMLSelectElement && movesThroughList) event.preventDefault();
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  releaseClickedControl(event);
  const peg = state.view === "try" ? pegOfKey(event.key) : undefined;
  const action = peg === undefined ? KEYS[event.key] : () => pick(peg);
  if (!action || belongsToControl(event.key)) return;
  event.preventDefault();
  // A key that is held down repeats. That suits going on, but would undo a lift or a pause.
  const isToggle = peg !== undefined || event.key === " ";
  if (event.repeat && isToggle) return;
  action(event.repeat ? "throttled" : "replace");
});

/** @type {(id: string) => number} How much of the page an element covers by staying in view. */
function heightCoveredBy(id) {
  const element = byId(id, HTMLElement);
  return getComputedStyle(element).position === "sticky" ? element.offsetHeight : 0;
}

// On a phone the page scrolls beneath the board and the controls. The browser counts what lies
// under them as in view, so it would leave the focus there.
document.addEventListener("focusin", ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.matches(":focus-visible")) return;
  if (!target.closest("#paces, #view")) return;
  const gap = 8;
  target.style.scrollMarginTop = `${heightCoveredBy("top") + heightCoveredBy("stage") + gap}px`;
  target.style.scrollMarginBottom = `${heightCoveredBy("controls") + gap}px`;
  target.scrollIntoView({ block: "nearest" });
});
