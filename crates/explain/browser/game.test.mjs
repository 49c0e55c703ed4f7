// The reader's own game, in `try`: taps, keys, the map and detours.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, drawn, open, press, verify, visit } from "./browser.mjs";

/** The lines of one layer of the map, each as a list of points. */
async function paths(page, name) {
  const outline = await page.getAttribute(`.map .${name}`, "d");
  const pointsOf = (path) => path.split("L").map((point) => point.split(",").map(parseFloat));
  return outline.split("M").slice(1).map(pointsOf);
}

test("the reader moves disks by tap or key, and an illegal move is refused with its rule", async () => {
  const page = await open(2, { address: "view=try", viewport: PHONE });
  const tap = (label) => page.getByRole("button", { name: `Peg ${label}` }).click();
  await tap("B");
  assert.equal(await page.textContent("#verdict"), "Not allowed: there is no disk on that peg.");
  for (const label of "ACAC") await tap(label);
  assert.equal(await page.textContent("#verdict"), "Not allowed: a larger disk may not go on a smaller.");
  assert.deepEqual(await drawn(page), [[2], [], [1]]);
  await press(page, ..."321323");
  assert.equal(
    await page.textContent("#verdict"),
    "Solved in 4 moves. The shortest way takes 2² − 1 = 3 moves. The first detour was step 1.",
  );
  await press(page, "Home", ..."12");
  await page.reload();
  await press(page, ..."1323");
  assert.equal(await page.textContent("#verdict"), "Solved in 2² − 1 = 3 moves.");
  await page.click("#again");
  assert.deepEqual(await drawn(page), [[2, 1], [], []]);
});

test("on the map every move is one short line, and the shortest way is one side", async () => {
  const page = await open(6, { flags: ["--to", "B"], address: "disks=5&view=try" });
  assert.equal(new Set((await paths(page, "dots")).map(String)).size, 243);
  for (const [[x0, y0], [x1, y1]] of await paths(page, "lines")) assert.ok(Math.hypot(x1 - x0, y1 - y0) < 101 / 31);
  const [shortest] = await paths(page, "shortest");
  assert.deepEqual(
    shortest.map(([, y]) => Math.round(y)),
    Array(32).fill(87),
  );
  await press(page, ..."1213");
  assert.deepEqual(await paths(page, "taken"), [shortest.slice(0, 3)]);
  await page.selectOption("#disks", "6");
  assert.equal(await page.locator(".map").count(), 0);
});

test("a detour is marked even if no position comes twice", async () => {
  const page = await open(3, { address: "view=try" });
  // Disk 1 goes to the right peg by way of the middle.
  await press(page, ..."12");
  assert.match(await page.textContent("#status"), /^Your step 1: a detour/);
  await press(page, ..."23");
  assert.doesNotMatch(await page.textContent("#status"), /detour/);
  await press(page, ..."123213212313");
  assert.match(await page.textContent("#verdict"), /^Solved in 8 moves\..* The first detour was step 1\.$/);

  const [taken] = await paths(page, "taken");
  assert.equal(new Set(taken.map(String)).size, 9);
  assert.deepEqual(await paths(page, "detours"), [taken.slice(0, 2)]);
  const strokes = await page.$$eval(".detours, .taken", (paths) => paths.map((path) => getComputedStyle(path).stroke));
  assert.equal(new Set([...strokes, "none"]).size, 3);
});

/** The moves between the outer pegs that always stop on the middle one. They visit every position. */
function tour(disks, from, to) {
  if (disks === 0) return [];
  const there = tour(disks - 1, from, to);
  const back = tour(disks - 1, to, from);
  return [...there, [from, 2], ...back, [2, to], ...there];
}

test("a move is a detour exactly if `hanoi verify` finds the goal no closer after it", async () => {
  const flags = ["--from", "3", "--to", "2"];
  const moves = tour(3, 3, 1);
  const page = await open(3, { labels: "1,2,3", flags });
  await visit(page, `view=try&moves=${moves.flat().join("")}`);
  const remainingAfter = (step) => {
    const lines = moves.slice(0, step).map((pegs) => pegs.join(" "));
    return verify(lines.join("\n"), "--disks", "3", "--labels", "1,2,3", ...flags).remaining;
  };
  let before = 7;
  let detours = 0;
  for (let step = 1; step <= moves.length; step++) {
    await press(page, "ArrowRight");
    const after = remainingAfter(step);
    if (after >= before) detours++;
    assert.equal((await page.textContent("#status")).includes("a detour"), after >= before, `step ${step}`);
    assert.equal((await paths(page, "detours")).length, detours, `step ${step}`);
    before = after;
  }
  assert.ok(detours > 0 && detours < moves.length);
});

test("a label of one letter or digit is its peg's key", async () => {
  for (const { labels, keys, hint } of [
    { labels: "0,1,2", keys: "0201", hint: "0, 1 or 2." },
    { labels: "3,2,1", keys: "3132", hint: "3, 2 or 1." },
    { labels: "A,B,C", keys: "acAB", hint: "A, B or C." },
    { labels: "A,B,C", keys: "1312", hint: "A, B or C." },
    { labels: "left,middle,right", keys: "1312", hint: "1, 2 or 3 for the left, middle or right peg." },
  ]) {
    const page = await open(3, { labels, address: "view=try" });
    await press(page, ...keys);
    assert.deepEqual(await drawn(page), [[3], [2], [1]], `${labels}: ${keys}`);
    assert.ok((await page.textContent("#reason")).endsWith(`press ${hint}`), labels);
  }
});
