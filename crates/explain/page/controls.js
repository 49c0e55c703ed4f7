// The buttons, the keys and the browser's own Back, each wired to the player.

/** @type {(id: string, choices: Map<string, string>, choose: (value: string) => void) => void} */
function addChoices(id, choices, choose) {
  for (const [value, words] of choices) {
    const button = add(byId(id, HTMLElement), "button", "", words);
    Object.assign(button, { value, onclick: () => choose(value) });
  }
}

addChoices("paces", PACES, (by) => go({ by }));

/** The strategies share their steps. The reader's own are another count, so this one waits here. */
let shared = START;
addChoices("views", VIEWS, (view) => {
  if (state.view !== "try") shared = state;
  const step = shared.disks === state.disks ? shared.step : 0;
  go({ view, step: view === "try" ? state.moves.length / 2 : step });
});

const diskChoice = byId("disks", HTMLSelectElement);
for (const { tower } of data.sizes) {
  diskChoice.add(new Option(counted(tower[0], "disk"), String(tower[0])));
}
diskChoice.onchange = () => go({ disks: Number(diskChoice.value), step: 0, moves: "" });

data.marks.forEach((mark, peg) => {
  add(add(byId("labels", HTMLElement), "p", "", mark), "span", "role");
  const button = add(byId("pegs", HTMLElement), "button");
  Object.assign(button, { ariaLabel: `Peg ${data.labels[peg]}`, onclick: () => pick(peg) });
});

byId("back", HTMLElement).onclick = () => seek(index - 1);
byId("play", HTMLElement).onclick = togglePlay;
byId("forward", HTMLElement).onclick = () => seek(index + 1);
byId("again", HTMLElement).onclick = () => go({ step: 0, moves: "" });
byId("view", HTMLElement).onclick = ({ target }) => {
  const bar = target instanceof Element && target.closest(".node");
  if (!bar) return;
  const step = Number(bar.getAttribute("data-step"));
  const wanted = view.scenes.findIndex((scene) => scene.bar === step);
  setPlaying(false);
  // A block hides the moves inside it.
  if (wanted < 0) go({ step, by: "moves" });
  else seek(wanted, "push");
};
slider.oninput = () => seek(slider.valueAsNumber, "later");
slider.onchange = () => seek(slider.valueAsNumber);

/** @param {number} notches */
function changeSpeed(notches) {
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + notches));
}

/** @type {Record<string, ((how: Writing) => void) | undefined>} */
const KEYS = {
  " ": togglePlay,
  ArrowLeft: (how) => seek(index - 1, how),
  ArrowRight: (how) => seek(index + 1, how),
  Home: (how) => seek(0, how),
  End: (how) => seek(Infinity, how),
  Escape: (how) => seek(index, how),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
};

/** @type {(key: string) => boolean} Whether a key is left to the control that has the focus. */
function isTaken(key) {
  if (document.activeElement instanceof HTMLSelectElement) return true;
  // Space has nothing to play in `try`, and nothing to do on the button that is already chosen.
  const button = document.querySelector("button:focus:not([aria-pressed=true])");
  return key === " " && (state.view === "try" || button !== null);
}

let isPointing = false;
document.addEventListener("pointerdown", () => (isPointing = true));
document.addEventListener("keydown", (event) => {
  isPointing = false;
  const peg = state.view === "try" ? ["1", "2", "3"].indexOf(event.key) : -1;
  const action = peg >= 0 ? () => pick(peg) : KEYS[event.key];
  if (!action || isTaken(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action(event.repeat ? "later" : "replace");
});

/** @param {string} controls Those that a pointer has used give the keys back to the player. */
function release(controls) {
  const focused = document.activeElement;
  if (isPointing && focused instanceof HTMLElement && focused.matches(controls)) focused.blur();
}
document.addEventListener("click", () => release("button"));
document.addEventListener("change", () => release("select"));

addEventListener("hashchange", () => go(readAddress(), "replace"));
// A tree is drawn for the room that it has. A phone's address bar changes only the height.
const room = () => `${innerWidth} ${getComputedStyle(document.body).fontSize}`;
let drawnFor = room();
addEventListener("resize", () => {
  if (room() === drawnFor) return;
  drawnFor = room();
  build();
  draw();
});

go(readAddress(), "replace");
