// The buttons, the lists and the browser's own Back, each wired to the player. The page starts here.

/** @type {(id: string, choices: Map<string, string>, choose: (value: string) => void) => void} */
function addChoices(id, choices, choose) {
  for (const [value, words] of choices) {
    const button = add(byId(id, HTMLElement), "button", "", words);
    button.value = value;
    button.onclick = () => choose(value);
  }
}

addChoices("views", VIEWS, chooseView);
addChoices("paces", PACES, choosePace);

for (const { tower } of data.sizes) {
  diskList.add(new Option(counted(tower.disks, "disk"), String(tower.disks)));
}
diskList.onchange = () => go({ disks: Number(diskList.value), step: 0, moves: "" });

byId("back", HTMLElement).onclick = () => seek(index - 1);
byId("forward", HTMLElement).onclick = () => seek(index + 1);
byId("again", HTMLElement).onclick = () => go({ step: 0, moves: "" });

/** The last move may be made while Pause is held down. The press must not then count as Play. */
let wasPausePressed = false;
const playButton = byId("play", HTMLElement);
playButton.addEventListener("pointerdown", () => (wasPausePressed = isPlaying()));
playButton.addEventListener("keydown", ({ repeat }) => {
  if (!repeat) wasPausePressed = isPlaying();
});
playButton.onclick = () => {
  if (wasPausePressed) seek(index);
  else togglePlay();
  wasPausePressed = false;
};

// Playing on would pull the slider's knob from under the pointer.
slider.onpointerdown = () => seek(index);
slider.oninput = () => seek(slider.valueAsNumber, "throttled");
slider.onchange = () => seek(slider.valueAsNumber);

byId("view", HTMLElement).onclick = ({ target }) => {
  const bar = target instanceof Element && target.closest("[data-step]");
  if (!bar) return;
  const step = Number(bar.getAttribute("data-step"));
  const scene = view.scenes.findIndex((scene) => scene.bar === step);
  setPlaying(false);
  // Going by block, a move inside a block has no scene.
  if (scene < 0) go({ step, by: "moves" });
  else seek(scene, "push");
};

/** Shows what the address says, standing still, and says so if a part of it was not understood. */
function followAddress() {
  const { wanted, problem } = readAddress();
  setPlaying(false);
  go(wanted, "replace");
  // Only the view knows how many calls and returns follow a step.
  const hasLine = state.line === wanted.line;
  const cause = problem ?? (hasLine ? undefined : `“line=${wanted.line}” must be at most ${state.line}`);
  if (cause) warn(`The link was not understood: ${cause}.`);
}

// Back, Forward and a pasted link all fire `popstate` at once. `hashchange` comes later, and by then
// the player could have written its own step over the new address.
addEventListener("popstate", followAddress);

/** A view is drawn for the room that it has, so it is drawn again when this changes. */
function roomForView() {
  // On a phone the page scrolls, and the window's height changes whenever the address bar slides away.
  const doesPageScroll = getComputedStyle(byId("controls", HTMLElement)).position === "sticky";
  const { fontSize } = getComputedStyle(document.body);
  return [innerWidth, doesPageScroll ? "any height" : innerHeight, fontSize].join();
}

let drawnFor = roomForView();
addEventListener("resize", () => {
  if (roomForView() === drawnFor) return;
  drawnFor = roomForView();
  build();
  draw();
});

followAddress();
