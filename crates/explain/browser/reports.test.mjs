// The pages of `hanoi compare`. They are made from made-up reports, so nothing is timed.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { hanoi, open, texts } from "./browser.mjs";

const LAPTOP = { width: 1024, height: 768 };
const PHONE = { width: 390, height: 844 };

/** Nanoseconds a move. Several rows are close together, as they really are. */
const TIMES = {
  textbook: 3.2,
  "recursive-plain": 3.0,
  recursive: 0.36,
  "iterative-plain": 3.6,
  iterative: 0.39,
  "binary-plain": 2.9,
  binary: 0.05,
  "parallel-plain": 12,
  parallel: 0.05,
  "memo-plain": 0.07,
  memo: 0.0505,
  memory: 0.044,
};
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, place) => first + place);

const folder = mkdtempSync(join(tmpdir(), "reports-"));
after(() => rmSync(folder, { recursive: true }));

function save(name, sizes, times, keys = {}) {
  const report = (disks) => {
    const results = Object.entries(times).map(([row, time]) => {
      const median = time + 20 / 2 ** disks;
      const runs = range(-10, 10).map((run) => median * (1 + run / 200));
      return { name: row, ns_per_move: median, spread_ns: 0, run_ns: runs };
    });
    return JSON.stringify({ disks, threads: 2, machine: { cpu: "one" }, results, ...keys });
  };
  const file = join(folder, name);
  writeFileSync(file, sizes.map(report).join("\n"));
  return file;
}

const SLOWER = { ...TIMES, recursive: 1.5, memo: 0.2 };
const ADDED = { textbook: 3.2, binary: 0.05, mine: 4, yours: 4.1, "a-solver-with-a-very-long-name-indeed": 3.9 };
const PAGES = {
  "one size": [save("one.json", [22], TIMES)],
  "a sweep": [save("sweep.json", range(4, 16), TIMES)],
  "an added solver": [save("mine.json", range(4, 16), { ...TIMES, mine: 4 })],
  "added solvers": [save("added.json", range(4, 16), ADDED)],
  "tall towers": [save("tall.json", range(1, 128), { textbook: 3.2, binary: 0.05 })],
  changes: [save("old.json", [22], TIMES), save("new.json", [22], SLOWER, { threads: 1 })],
  "changes in a sweep": [save("olds.json", range(4, 16), TIMES), save("news.json", range(4, 16), SLOWER)],
};

const show = (name, viewport) =>
  open(1, { viewport, edit: () => hanoi("compare", "--format", "html", "--reports", ...PAGES[name]) });

/** Each chart that is shown, with its box, and the words, colour and box of each of its texts. */
const charts = (page) =>
  page.$$eval("svg", (all) => {
    const box = (element) => element.getBoundingClientRect().toJSON();
    const text = (element) => ({ ...box(element), words: element.textContent.trim(), colour: element.getAttribute("fill") });
    const shown = all.filter((svg) => box(svg).width > 0);
    return shown.map((svg) => ({ ...box(svg), texts: [...svg.querySelectorAll("text")].map(text) }));
  });

/** A text's box has a little room above and below its letters. */
const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top + 3 < other.bottom && other.top + 3 < one.bottom;

for (const name of Object.keys(PAGES)) {
  for (const viewport of [LAPTOP, PHONE]) {
    test(`${name}, at ${viewport.width} px: the page fits, and every text in its charts can be read`, async () => {
      const page = await show(name, viewport);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      const shown = await charts(page);
      assert.equal(shown.length, await page.locator("figure").count());
      for (const chart of shown) {
        for (const [place, text] of chart.texts.entries()) {
          assert.ok(text.height >= 12, `${text.words} is too small`);
          assert.ok(text.left >= chart.left - 2 && text.right <= chart.right + 2, `${text.words} is cut off`);
          const covered = chart.texts.slice(place + 1).find((other) => overlap(text, other));
          assert.equal(covered?.words, undefined, `${text.words} is overlapped`);
        }
      }
    });
  }
}

for (const viewport of [LAPTOP, PHONE]) {
  test(`at ${viewport.width} px a table has one line a row, and a hint just if it is cut off`, async () => {
    for (const name of Object.keys(PAGES)) {
      const page = await show(name, viewport);
      const heights = await page.$$eval("tr:has(td)", (rows) => rows.map((row) => row.getBoundingClientRect().height));
      assert.ok(Math.max(...heights) < 36, name);
      const isCutOff = await page.$eval(".scroll", (box) => box.scrollWidth > box.clientWidth + 1);
      const hasHint = await page.$eval(".hint", (hint) => hint.getBoundingClientRect().width > 0);
      assert.equal(hasHint, isCutOff, name);
    }
  });
}

/** The headings of the columns that can be seen without scrolling. */
const headingsInView = (page) =>
  page.$$eval("th", (cells) =>
    cells.filter((cell) => cell.getBoundingClientRect().right <= innerWidth).map((cell) => cell.textContent),
  );

test("the figures that matter are in view on a phone, and on a laptop so is every time", async () => {
  for (const [name, viewport, due] of [
    ["one size", PHONE, ["ns a move", "speed vs textbook"]],
    ["a sweep", PHONE, ["recursive", "binary"]],
    ["an added solver", PHONE, ["mine"]],
    ["changes in a sweep", PHONE, ["disks", "change"]],
    ["a sweep", LAPTOP, Object.keys(TIMES)],
  ]) {
    const seen = await headingsInView(await show(name, viewport));
    assert.deepEqual(due.filter((heading) => !seen.includes(heading)), [], name);
  }
});

test("the labels of the lines are in the order of the lines' ends", async () => {
  const page = await show("a sweep", LAPTOP);
  const fromSlowest = Object.keys(TIMES).sort((one, other) => TIMES[other] - TIMES[one]);
  for (const chart of await charts(page)) {
    const labels = chart.texts.filter((text) => text.words in TIMES).sort((one, other) => one.top - other.top);
    assert.ok(chart.width > 800 && labels.length === 12);
    // In the chart of whole towers, lines that are close together end on the same pixel.
    const apart = ["parallel-plain", "textbook", "recursive", "memo-plain", "memory"];
    const order = labels.map((label) => label.words);
    assert.deepEqual(
      order.filter((name) => apart.includes(name)),
      fromSlowest.filter((name) => apart.includes(name)),
    );
  }
});

test("each added solver has a colour of its own", async () => {
  const [chart] = await charts(await show("added solvers", LAPTOP));
  const labels = chart.texts.filter((text) => /^(binary|mine|yours|a-solver)/.test(text.words));
  assert.equal(new Set(labels.map((label) => label.colour)).size, 4);
});

test("a caveat is on the first screen with the finding, and the rows that changed stand out", async () => {
  const page = await show("changes", PHONE);
  const caveat = await page.locator(".finding + .caveat").boundingBox();
  assert.ok(caveat.y + caveat.height < PHONE.height);
  assert.deepEqual(await texts(page, "tr:has(.marked) > :first-child"), ["recursive", "memo"]);
  const weights = await page.$$eval("td:nth-child(2)", (cells) => cells.map((cell) => getComputedStyle(cell).fontWeight));
  assert.deepEqual(weights.slice(0, 3), ["700", "700", "400"]);
});

test("the chart of changes in a sweep has a scale, and names only the lines that changed", async () => {
  const [chart] = await charts(await show("changes in a sweep", LAPTOP));
  const words = chart.texts.map((text) => text.words);
  assert.equal(words.filter((text) => /× (slower|faster)$|^same$/.test(text)).length, 5);
  assert.deepEqual(words.filter((text) => text in TIMES).sort(), ["memo", "recursive"]);
});
