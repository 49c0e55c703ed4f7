// A strategy's state as rows, and the ring of pegs that they may count on.
/* exported makeRows, makeRing */

/**
 * Gives every step as many lines as the longest has. Rows that repeat a heading are a list, which
 * grows and shrinks. Blank lines make up for that, so the rows after it keep their places.
 * @type {(steps: Notes[]) => Notes[]}
 */
function aligned(steps) {
  const longest = steps.reduce((most, notes) => (notes.length > most.length ? notes : most), []);
  const headings = longest.map(([heading]) => heading);
  const listEnd = headings.findLastIndex((heading, line) => headings.indexOf(heading) < line);
  return steps.map((notes) => {
    const rest = [...notes];
    return headings.map((_, line) => {
      const place = headings.indexOf(rest[0]?.[0]);
      const isEarly = place > Math.max(listEnd, line) && line + rest.length < headings.length;
      return (isEarly ? undefined : rest.shift()) ?? ["", []];
    });
  });
}

/** @type {(parent: HTMLElement, steps: Notes[]) => (step: number) => void} */
function makeRows(parent, steps) {
  const list = add(parent, "dl", "rows");
  const tables = aligned(steps);
  const [start = []] = tables;
  list.style.setProperty("--rows", String(start.length));
  const lines = start.map(() => [add(list, "dt"), add(list, "dd")]);
  lines.forEach(([, cell], line) => reserve(cell, tables.map((notes) => notes[line][1])));
  return (step) =>
    tables[step]?.forEach(([heading, row], line, notes) => {
      const [term, description] = lines[line];
      // Rows under one heading form a group, which is named once.
      write(term, heading === notes[line - 1]?.[0] ? "" : heading);
      write(description, ...row);
    });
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
