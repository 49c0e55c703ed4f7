// The buttons, the keys and the browser's own Back, each wired to the player.

/**
 * @param {string} parent
 * @param {string} name
 * @param {Map<string, string>} choices
 * @param {(value: string) => void} choose
 */
function addChoices(parent, name, choices, choose) {
  for (const [value, words] of choices) {
    const button = add(byId(parent, HTMLElement), "button", "", words);
    Object.assign(button, { name, value, onclick: () => choose(value) });
  }
}

addChoices("paces", "by", PACES, (by) => go({ by }));
addChoices("views", "view", VIEWS, (view) => {
  // The strategies share their steps. The reader's own are another count.
  const step = view === "try" ? state.moves.length / 2 : state.view === "try" ? 0 : state.step;
  go({ view, step });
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
  const step = target instanceof Element && target.closest(".node")?.getAttribute("data-step");
  if (step) seek(sceneFor(Number(step)), "push");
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

document.addEventListener("keydown", (event) => {
  const peg = state.view === "try" ? ["1", "2", "3"].indexOf(event.key) : -1;
  const action = peg >= 0 ? () => pick(peg) : KEYS[event.key];
  // Space presses a button that the keyboard has reached, unless it is the one already chosen.
  const isTaken =
    event.key === " " && document.querySelector("button:focus:not([aria-pressed=true])");
  if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action(event.repeat ? "later" : "replace");
});

// A button that was clicked does not keep the focus, so Space still plays after it.
document.addEventListener("click", ({ detail }) => {
  const focused = document.activeElement;
  if (detail > 0 && focused instanceof HTMLButtonElement) focused.blur();
});

addEventListener("hashchange", () => go(readAddress(), "replace"));
// A tree is drawn for the room that it has. A phone's address bar changes only the height.
const room = () => `${innerWidth} ${getComputedStyle(document.body).fontSize}`;
let drawnFor = room();
addEventListener("resize", () => {
  if (room() !== drawnFor) go(state, "later");
  drawnFor = room();
});

go(readAddress(), "replace");
