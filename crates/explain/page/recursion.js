// A tree that has code, run as a debugger would: the running line, the call stack, and the reason.
/* exported makeRecursion */

/** The lines of a listing, in the order that `Lesson::code` gives them. */
const [ENTRY, TEST, BEFORE, MOVE, AFTER, END] = [0, 1, 2, 3, 4, 5];

/** @typedef {{step: number, call: Placed, line: number}} Moment A call, at one of its lines. */

/**
 * The moments of a call and of all beneath it, in order.
 * @param {Placed} call
 * @param {string} by Which ones to keep: see `PACES`.
 * @returns {Moment[]}
 */
function momentsOf(call, by) {
  /** @type {(line: number, step: number) => Moment[]} */
  const at = (line, step) => [{ step, call, line }];
  if (call.halves.length === 0) return at(TEST, call.last);
  const [before, after] = call.halves.map((half, side) => {
    const line = side ? AFTER : BEFORE;
    if (half.tower[0] === 0 && by !== "zero") return [];
    if (by === "blocks") return at(line, half.last);
    return [...(by === "moves" ? [] : at(line, half.first - 1)), ...momentsOf(half, by)];
  });
  const end = by === "calls" || by === "zero" ? at(END, call.last) : [];
  return [...before, ...at(MOVE, call.step), ...after, ...end];
}

/** @type {(call: Placed) => number} The line of its caller that made this call. */
const callingLine = (call) => (call === call.parent?.halves[0] ? BEFORE : AFTER);

/** @type {(moment: Moment) => Placed} The call on top of the stack. */
const topOf = ({ call, line }) =>
  line === BEFORE ? call.halves[0] : line === AFTER ? call.halves[1] : call;

/**
 * @param {HTMLElement} parent
 * @param {Placed} root
 * @param {Record<string, Line[]>} code
 * @param {Size} size
 * @param {string} by
 * @returns {Show}
 */
function makeRecursion(parent, root, code, size, by) {
  /** @type {(call: Placed) => Line[]} */
  const linesOf = (call) => code[JSON.stringify(call.tower)];
  const moments = [{ step: 0, call: root, line: ENTRY }, ...momentsOf(root, by)];
  const lowest = by === "zero" ? 0 : 1;
  const showCode = makeListing(parent, linesOf(root));
  const pair = add(parent, "div", "pair");
  const showStack = makeStack(pair, root.tower[0] + 1 - lowest);
  // The first row has every label, so it fixes how much room is left for the tree.
  showStack(moments[0]);
  const showTree = makeTree(pair, root, size, { lowest, words: ({ tower }) => [[wayOf(tower)]] });
  fromTemplate(parent, "tree-legend");

  /** @type {(moment: Moment) => Scene} */
  const sceneOf = (moment) => {
    const { step, call, line } = moment;
    const { purpose, detail } = linesOf(call)[line];
    const aim = call.parent && linesOf(call.parent)[callingLine(call)].purpose;
    const isWork = line === MOVE || line === TEST;
    const reason = aim && isWork ? `to ${aim}, ${purpose}` : purpose;
    const top = topOf(moment);
    const isBlock = by === "blocks" && top !== call;
    const since = isBlock ? top.first - 1 : line === MOVE ? step - 1 : step;
    return {
      ...sceneAt(size.positions, step, call.tower, since),
      bar: isWork ? call.step : undefined,
      focus: top.tower[0],
      reason: [[sentence(reason), "strong"], ...detail],
    };
  };

  return {
    scenes: moments.map(sceneOf),
    show(index) {
      const moment = moments[index];
      showCode(moment);
      showStack(moment);
      showTree(moment.step, moment.call, pathTo(topOf(moment)));
    },
  };
}

/** @type {(parent: HTMLElement, lines: Line[]) => (moment: Moment) => void} With the call's sum. */
function makeListing(parent, lines) {
  const listing = add(parent, "ol", "code");
  const items = lines.map(() => add(listing, "li"));
  return ({ call: { first, step, last, halves }, line: running }) => {
    const sum = ["", `${step - first}`, "+ 1", `+ ${last - step}`, `= ${last - first + 1}`];
    const terms = ["moves", ...(halves.length > 0 ? sum : ["0"])];
    items.forEach((item, line) => {
      item.classList.toggle("now", line === running);
      item.ariaCurrent = String(line === running);
      write(item, [lines[line].code, "source"], [terms[line], "term"]);
    });
  };
}

/** @type {(parent: HTMLElement, depth: number) => (moment: Moment) => void} A row for each call. */
function makeStack(parent, depth) {
  const body = add(fromTemplate(parent, "stack"), "tbody");
  const rows = Array.from({ length: depth }, () => add(body, "tr"));
  return (moment) => {
    const path = pathTo(topOf(moment));
    rows.forEach((row, level) => {
      const [call, callee] = path.slice(level);
      const line = call === moment.call ? moment.line + 1 : callee && callingLine(callee) + 1;
      const [disks, ...pegs] = call?.tower ?? ["", -1, -1, -1];
      const cells = [disks, ...pegs.map((peg) => data.marks[peg]), call && (line ?? "new")];
      row.className = call === moment.call ? "now" : call ? "open" : "";
      cells.forEach((cell, column) => write(row.cells[column] ?? add(row, "td"), `${cell ?? ""}`));
    });
  };
}
