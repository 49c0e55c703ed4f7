// A strategy's state as rows, and the ring of pegs that they may count on.
/* exported makeRows, makeRing */

/** @type {(parent: HTMLElement, steps: [string, Row][][]) => (step: number) => void} */
function makeRows(parent, steps) {
  const list = add(parent, "dl", "rows");
  const length = Math.max(...steps.map((notes) => notes.length));
  list.style.setProperty("--rows", String(length));
  const lines = Array.from({ length }, () => [add(list, "dt"), add(list, "dd")]);
  return (step) => {
    const notes = steps[step] ?? [];
    lines.forEach(([term, description], index) => {
      const [heading, row] = notes[index] ?? ["", []];
      // Rows under one heading form a group, which is named once.
      write(term, heading === notes[index - 1]?.[0] ? "" : heading);
      write(description, ...row);
    });
  };
}

/** @type {(parent: HTMLElement, ring: number[], positions: Position[]) => (step: number) => void} */
function makeRing(parent, ring, positions) {
  const figure = fromTemplate(parent, "ring");
  const arrow = figure.querySelector("path");
  ring.forEach((peg) => add(figure, "p", "", `peg ${data.marks[peg]}`));
  return (step) => {
    const [before, after] = [positions[Math.max(step - 1, 0)], positions[step]];
    const [rank] = movedRanks(before, after);
    const [from, to] = [before, after].map((position) => ring.indexOf(position[rank]));
    // The arrow is drawn from place 0 to place 1. Its mirror image goes the other way round.
    const turn = `rotate(${120 * from}) scale(${to === (from + 1) % 3 ? 1 : -1} 1)`;
    arrow?.setAttribute("transform", step === 0 ? "scale(0)" : turn);
  };
}
