// A strategy's state as rows, and the ring of pegs that it may count round.
/* exported makeRows, makeRing */

/**
 * Gives every step as many lines as the longest has, so that rows do not jump about.
 *
 * Rows that repeat a heading, such as `push`, are a list that grows and shrinks. Blank lines go
 * after the list, so that a row such as `pop` is on the same line at every step.
 * @type {(steps: Notes[]) => Notes[]}
 */
function padToLongest(steps) {
  const longest = steps.reduce((most, notes) => (notes.length > most.length ? notes : most), []);
  const headings = longest.map(([heading]) => heading);
  const endOfList = headings.findLastIndex((heading, line) => headings.indexOf(heading) < line);
  return steps.map((notes) => {
    const remaining = [...notes];
    return headings.map((_, line) => {
      const [nextHeading] = remaining[0] ?? [];
      const usualLine = headings.indexOf(nextHeading);
      const belongsLower = usualLine > endOfList && usualLine > line;
      const hasLineToSpare = line + remaining.length < headings.length;
      if (belongsLower && hasLineToSpare) return ["", []];
      return remaining.shift() ?? ["", []];
    });
  });
}

/** @type {(parent: HTMLElement, steps: Notes[]) => (step: number) => void} */
function makeRows(parent, steps) {
  const list = add(parent, "dl", "rows");
  const paddedSteps = padToLongest(steps);
  const start = paddedSteps[0] ?? [];
  list.style.setProperty("--rows", String(start.length));
  const lines = start.map(() => ({ term: add(list, "dt"), description: add(list, "dd") }));
  lines.forEach(({ description }, line) => {
    const rows = paddedSteps.map((notes) => notes[line]).map(([, row]) => row);
    reserveHeight(description, rows);
  });
  return (step) => {
    let previousHeading = "";
    paddedSteps[step]?.forEach(([heading, row], line) => {
      // Rows under one heading form a group, which is named once.
      write(lines[line].term, heading === previousHeading ? "" : heading);
      write(lines[line].description, ...row);
      previousHeading = heading;
    });
  };
}

/** @type {(parent: HTMLElement, ring: number[], positions: Position[]) => (step: number) => void} */
function makeRing(parent, ring, positions) {
  const figure = fromTemplate(parent, "ring");
  const arrow = figure.querySelector("path");
  ring.forEach((peg) => add(figure, "p", "", `peg ${data.marks[peg]}`));

  /** @type {(step: number) => string} The template's arrow runs clockwise from place 0 to place 1. */
  function transformOfArrow(step) {
    if (step === 0) return "scale(0)";
    const [rank] = movedRanks(positions[step - 1], positions[step]);
    const from = ring.indexOf(positions[step - 1][rank]);
    const to = ring.indexOf(positions[step][rank]);
    const isClockwise = to === (from + 1) % 3;
    return `rotate(${120 * from}) scale(${isClockwise ? 1 : -1} 1)`;
  }

  return (step) => arrow?.setAttribute("transform", transformOfArrow(step));
}
