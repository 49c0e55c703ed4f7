// A tree that has code, shown as a debugger would: the running line, the call stack, and the reason.
/* exported makeRecursion */

/** The lines of the code, in the order that `Lesson::code` gives them. */
const LINE = { entry: 0, test: 1, firstHalf: 2, move: 3, secondHalf: 4, end: 5 };

/** @typedef {{step: number, call: PlacedNode, line: number}} Moment A call, at one of its lines. */

/**
 * The moments at which the player stops, in a call and in all the calls below it.
 * @param {PlacedNode} call
 * @param {string} by A key of `PACES`.
 * @returns {Moment[]}
 */
function momentsOf(call, by) {
  if (call.halves.length === 0) return [{ step: call.last, call, line: LINE.test }];
  const stopsAtCalls = by === "calls" || by === "zero";

  /** @type {(half: PlacedNode, line: number) => Moment[]} */
  function momentsOfHalf(half, line) {
    if (half.tower.disks === 0 && by !== "zero") return [];
    if (by === "blocks") return [{ step: half.last, call, line }];
    const calling = stopsAtCalls ? [{ step: half.first - 1, call, line }] : [];
    return [...calling, ...momentsOf(half, by)];
  }

  const [before, after] = call.halves;
  const returning = stopsAtCalls ? [{ step: call.last, call, line: LINE.end }] : [];
  return [
    ...momentsOfHalf(before, LINE.firstHalf),
    { step: call.step, call, line: LINE.move },
    ...momentsOfHalf(after, LINE.secondHalf),
    ...returning,
  ];
}

/** @type {(call: PlacedNode) => number} The line of its caller that made this call. */
const callingLine = (call) => (call === call.parent?.halves[0] ? LINE.firstHalf : LINE.secondHalf);

/** @type {(moment: Moment) => PlacedNode} On a line that makes a call, this is the new call. */
function topOfStack({ call, line }) {
  if (line === LINE.firstHalf) return call.halves[0];
  if (line === LINE.secondHalf) return call.halves[1];
  return call;
}

/** @type {(moment: Moment) => string} The same at every pace. No two calls have the same `step`. */
const keyOf = ({ call, line }) => `${call.step}:${line}`;

/** @type {(root: PlacedNode) => Map<string, number>} The `stop` of each call and return, by its key. */
function stopsOf(root) {
  const stops = new Map();
  let stop = 0;
  for (const moment of momentsOf(root, "zero")) {
    stop = moment.line === LINE.move ? 0 : stop + 1;
    stops.set(keyOf(moment), stop);
  }
  return stops;
}

/** @type {(call: PlacedNode) => string} Such as `the call for 2 disks (A → B)`. */
function nameOf({ tower }) {
  const route = tower.disks > 0 ? ` (${routeOf(tower)})` : "";
  return `the call for ${counted(tower.disks, "disk")}${route}`;
}

/** @type {(moment: Moment) => string} The call that starts or returns at this moment, in words. */
function eventOf(moment) {
  const top = topOfStack(moment);
  if (top !== moment.call) return `${nameOf(top)} starts`;
  const isReturning = moment.line === LINE.test || moment.line === LINE.end;
  return isReturning ? `${nameOf(top)} returns` : "";
}

/**
 * How far the run has got, on the scale of a node's `step`. After each move, calls start until one
 * has no disks, and then calls return. So that one, half a step on, is over once another returns.
 * @type {(moment: Moment) => number}
 */
const progressOf = ({ step, line }) => (line === LINE.end ? step + 0.5 : step);

/**
 * @param {HTMLElement} parent
 * @param {PlacedNode} root
 * @param {Record<string, Line[]>} code
 * @param {Size} size
 * @param {string} by A key of `PACES`.
 * @returns {View}
 */
function makeRecursion(parent, root, code, size, by) {
  /** @type {(call: PlacedNode) => Line[]} */
  const linesOf = (call) => code[JSON.stringify(call.tower)];
  const moments = [{ step: 0, call: root, line: LINE.entry }, ...momentsOf(root, by)];
  const stops = by === "calls" || by === "zero" ? stopsOf(root) : undefined;
  const fewestDisks = by === "zero" ? 0 : 1;

  const showCode = makeListing(parent, linesOf(root));
  const pair = add(parent, "div", "pair");
  const showStack = makeStack(pair, root.tower.disks + 1 - fewestDisks);
  fromTemplate(parent, "tree-legend");
  // The tree gets the room that the code and the stack leave, so they are filled in first.
  showCode(moments[0]);
  showStack(moments[0]);
  /** @type {Wordings} A call for no disks moves nothing, so its bar has no arrow. */
  const wordings = ({ tower }) =>
    tower.disks === 0 ? [] : [[counted(tower.disks, "disk"), routeOf(tower)]];
  const showTree = makeTree(add(pair, "div", "tree"), root, size, { fewestDisks, wordings });

  /** @type {(moment: Moment) => number} The step since which the moment shows disks as moved. */
  function previousStep(moment) {
    if (moment.line === LINE.move) return moment.step - 1;
    const top = topOfStack(moment);
    const isBlock = by === "blocks" && top !== moment.call;
    return isBlock ? top.first - 1 : moment.step;
  }

  /** @type {(moment: Moment) => Scene} */
  function sceneOf(moment) {
    const { step, call, line } = moment;
    const { purpose, detail } = linesOf(call)[line];
    const callersPurpose = call.parent && linesOf(call.parent)[callingLine(call)].purpose;
    // A call's own work is its move or, with no disks, its test.
    const isOwnWork = line === LINE.move || line === LINE.test;
    const reason = callersPurpose && isOwnWork ? `to ${callersPurpose}, ${purpose}` : purpose;
    const scene = sceneAt(size.positions, step, call.tower, previousStep(moment));
    return {
      ...scene,
      action: scene.action || eventOf(moment),
      stop: stops?.get(keyOf(moment)),
      bar: isOwnWork ? call.step : undefined,
      disksInCall: topOfStack(moment).tower.disks,
      reason: [[sentence(reason), "strong"], ...detail],
    };
  }

  return {
    scenes: moments.map(sceneOf),
    show(index) {
      const moment = moments[index];
      showCode(moment);
      showStack(moment);
      showTree(moment.step, moment.call, pathTo(topOfStack(moment)), progressOf(moment));
    },
  };
}

/** @type {(call: PlacedNode) => string[]} The column beside the code: the moves that each line makes. */
function movesByLine({ first, step, last, halves }) {
  if (halves.length === 0) return ["moves", "0"];
  return ["moves", "", `${step - first}`, "+ 1", `+ ${last - step}`, `= ${last - first + 1}`];
}

/** @type {(parent: HTMLElement, lines: Line[]) => (moment: Moment) => void} */
function makeListing(parent, lines) {
  const listing = add(parent, "ol", "code");
  const items = lines.map(() => add(listing, "li"));
  return (moment) => {
    const terms = movesByLine(moment.call);
    items.forEach((item, line) => {
      item.classList.toggle("now", line === moment.line);
      item.ariaCurrent = String(line === moment.line);
      write(item, [lines[line].code, "source"], [terms[line], "term"]);
    });
  };
}

/** @type {(moment: Moment, call: PlacedNode, callee?: PlacedNode) => string} The line that a call is at. */
function lineNumberOf(moment, call, callee) {
  if (call === moment.call) return String(moment.line + 1);
  return callee ? String(callingLine(callee) + 1) : "new";
}

/** @type {(parent: HTMLElement, depth: number) => (moment: Moment) => void} A row for each call. */
function makeStack(parent, depth) {
  const table = fromTemplate(parent, "stack");
  const columns = [...table.querySelectorAll("th")];
  const body = add(table, "tbody");
  const rows = Array.from({ length: depth }, () => add(body, "tr"));
  rows.forEach((row) => columns.forEach(() => add(row, "td")));
  return (moment) => {
    const calls = pathTo(topOfStack(moment));
    rows.forEach((row, level) => {
      const call = calls.at(level);
      const texts = call && [
        String(call.tower.disks),
        ...pegsOf(call.tower).map((peg) => data.marks[peg]),
        lineNumberOf(moment, call, calls.at(level + 1)),
      ];
      row.classList.toggle("now", call === moment.call);
      row.classList.toggle("open", call !== undefined && call !== moment.call);
      [...row.cells].forEach((cell, column) => write(cell, texts?.[column] ?? ""));
    });
  };
}
