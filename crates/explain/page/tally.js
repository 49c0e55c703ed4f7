// A tally: a box for each move, grouped by disk, so that the terms of 1 + 2 + 4 can be counted.
/* exported makeTally */

/** @type {(positions: Position[], rank: number) => number[]} The steps at which a disk moves. */
const stepsOfDisk = (positions, rank) =>
  [...positions.keys()].filter((step) => step > 0 && positions[step][rank] !== positions[step - 1][rank]);

/**
 * A disk's boxes or, if there is no room for them, one bar that fills up and gives their number.
 * @type {(track: HTMLElement, steps: number[]) => (step: number) => void}
 */
function makeBoxes(track, steps) {
  const boxes = steps.map(() => add(track, "i"));
  if (track.scrollWidth <= track.clientWidth) {
    return (step) =>
      boxes.forEach((box, index) => {
        box.classList.toggle("done", steps[index] < step);
        box.classList.toggle("now", steps[index] === step);
      });
  }
  track.replaceChildren();
  const bar = add(track, "span", "", String(steps.length));
  return (step) => {
    const made = steps.filter((other) => other <= step).length;
    bar.style.setProperty("--filled", `${(100 * made) / steps.length}%`);
  };
}

/** @type {(parent: HTMLElement, caption: string, size: Size) => (step: number) => void} */
function makeTally(parent, caption, { tower, positions }) {
  const figure = add(parent, "div", "tally");
  figure.style.setProperty("--disks", String(tower.disks));
  add(figure, "p", "caption", caption);
  const ranks = [...Array(tower.disks).keys()].reverse();
  // All the tracks are laid out before any is filled, so that each knows its width.
  const tracks = ranks.map((rank) => add(add(figure, "div", "", `disk ${rank + 1}`), "div", "boxes"));
  const parts = ranks.map((rank, index) => makeBoxes(tracks[index], stepsOfDisk(positions, rank)));
  return (step) => parts.forEach((show) => show(step));
}
